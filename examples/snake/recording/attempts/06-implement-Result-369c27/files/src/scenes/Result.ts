import Phaser from "phaser";
import {
  button,
  confetti,
  depth,
  glow,
  go,
  label,
  panel,
  pop,
  recordScore,
  settings,
  sfx,
  sprite,
  squash,
  state,
} from "../frame/index.ts";
import { gardens } from "../game/gardens.ts";
import { layers } from "../game/layers.ts";
import { newRunButton, nightSky } from "../game/menu.ts";
import { Portal, portalLooks } from "../game/Portal.ts";
import { addRating } from "../game/rating.ts";
import { feel, menuScale, rules } from "../game/tuning.ts";

const { width, height, colors } = settings;
const middle = width / 2;
const portraitY = 230;

const causes: Record<typeof state.cause, string> = {
  hedge: "You hit a hedge",
  edge: "You hit the edge",
  self: "You bit yourself",
  none: "You ran out of hearts",
};

export class Result extends Phaser.Scene {
  constructor() {
    super("Result");
  }

  create(): void {
    nightSky(this);
    const shade = this.add.rectangle(middle, height / 2, width, height, 0, feel.result.darken);
    shade.setDepth(depth.background + 1);
    panel(this, middle, height / 2, 680, 560).setDepth(layers.stage);
    for (const x of [480, 800]) new Portal(this, x, portraitY, "blue", menuScale).popIn(250);

    if (state.outcome === "won") this.showWin();
    else this.showLoss();
    addRating(this);
    this.addScore();
    this.addButtons();
  }

  private showWin(): void {
    const bonus = state.hearts * rules.points.heart;
    const detail = `All ${gardens.length} gardens cleared! Heart bonus +${bonus}`;
    this.addWords("Garden Master!", colors.accent, detail);
    const head = this.addHead("snake-head", colors.accent);
    const hop = { duration: 300, ease: "Quad.Out", yoyo: true, repeat: -1 };
    const y = { from: portraitY + 6, to: portraitY - 12 };
    this.tweens.add({ targets: head, y, ...hop, onRepeat: () => squash(head, 0.14) });
    confetti(
      this,
      Object.values(portalLooks).map(({ tint }) => tint),
    );
    sfx(this, "win");
  }

  private showLoss(): void {
    const detail = `${causes[state.cause]} in garden ${state.garden}.`;
    this.addWords("Tangled Up!", colors.danger, detail);
    const head = this.addHead("snake-dizzy", colors.danger);
    const sway = { duration: 750, ease: "Sine.InOut", yoyo: true, repeat: -1 };
    this.tweens.add({ targets: head, angle: { from: -14, to: 14 }, ...sway });
    sfx(this, "lose");
  }

  private addWords(heading: string, color: number, detail: string): void {
    const title = label(this, middle, 140, heading, "heading", { color });
    pop(title.setName("headingText").setDepth(depth.hud), 1.5);
    const line = label(this, middle, 310, detail, "body", { plain: true });
    line.setName("detailText").setDepth(depth.hud);
  }

  private addHead(key: "snake-head" | "snake-dizzy", light: number): Phaser.GameObjects.Sprite {
    glow(this, middle, portraitY, 100, light, 0.3).setDepth(layers.light);
    const head = sprite(this, middle, portraitY, key).setName("snake-head");
    pop(head.setScale(menuScale).setDepth(layers.head), 0);
    return head;
  }

  private addScore(): void {
    const score = label(this, middle, 475, `Score ${state.score}`, "heading", { plain: true });
    pop(score.setName("scoreText").setDepth(depth.hud), 0.6);
    const isBest = recordScore(state.score);
    const words = isBest ? "New best!" : `Best ${state.best}`;
    const color = isBest ? colors.accent : colors.text;
    const best = label(this, middle, 522, words, "body", { color, plain: true });
    best.setName("bestText").setDepth(depth.hud);
    if (isBest) this.time.addEvent({ delay: 1200, loop: true, callback: () => pop(best, 1.2) });
  }

  private addButtons(): void {
    newRunButton(this, 495, 586, "Play again").setName("againButton");
    const toTitle = () => {
      sfx(this, "click");
      go(this, "Title");
    };
    const menu = button(this, 785, 586, "Menu", toTitle, { color: colors.stone });
    menu.setName("menuButton").setDepth(depth.hud);
  }
}
