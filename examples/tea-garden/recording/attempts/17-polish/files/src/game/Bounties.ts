import type Phaser from "phaser";
import { css, depth, label, pop, settings } from "../frame/index.ts";
import { distance } from "./path.ts";
import { feel, type Point } from "./tuning.ts";

const { colors } = settings;
const { merge, offset, rise, growth, largest } = feel.bounty;

interface Sum {
  note: Phaser.GameObjects.Text;
  /** The middle of its kills. */
  at: Point;
  gold: number;
  kills: number;
}

/** The gold that floats up from kills. Kills close in time and place share one larger number. */
export class Bounties {
  /** The numbers that can still be added to. */
  private readonly open = new Set<Sum>();

  constructor(private readonly scene: Phaser.Scene) {}

  show(at: Point, gold: number): void {
    const sum = [...this.open].find((one) => distance(one.at, at) <= merge.reach) ?? this.begin(at);
    sum.gold += gold;
    sum.kills += 1;
    sum.at.x += (at.x - sum.at.x) / sum.kills;
    sum.at.y += (at.y - sum.at.y) / sum.kills;
    const { note, kills } = sum;
    if (kills === 2) note.setColor(css(colors.accent));
    note.setFontSize(Math.min(largest, feel.bounty.size + (kills - 1) * growth));
    pop(note.setText(`+${sum.gold}`).setX(sum.at.x + offset.x), 1.4);
  }

  private begin({ x, y }: Point): Sum {
    const { scene } = this;
    const note = label(scene, x, y + offset.y, "", "hud", { color: colors.text });
    // Coins leave for the upper left, so it grows to the right, and lies over any that cross it.
    note.setName("bountyText").setOrigin(0, 0.5).setDepth(depth.effects + 2);
    const sum = { note, at: { x, y }, gold: 0, kills: 0 };
    this.open.add(sum);
    scene.time.delayedCall(merge.milliseconds, () => this.open.delete(sum));
    scene.tweens.add({ targets: note, y: note.y - rise, duration: 750, ease: "Cubic.Out" });
    const onComplete = () => note.destroy();
    scene.tweens.add({ targets: note, alpha: 0, delay: 520, duration: 280, onComplete });
    return sum;
  }
}
