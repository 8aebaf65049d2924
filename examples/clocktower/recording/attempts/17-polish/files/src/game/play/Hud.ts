/** The strip along the top: spring, lives, the level's name, gears and time. All of it follows the state. */
import Phaser from "phaser";
import { type Bar, bar, css, depth, flash, glow, label, pop, ring, settings, sprite, state, vignette, watch } from "../../frame/index.ts";
import { GearSlot } from "../GearSlot.ts";
import { levelOf } from "../levels.ts";
import { clockTime, isWithinPar } from "../progress.ts";
import { feel, hud, spring } from "../tuning.ts";
import { isSpringLow } from "./Mainspring.ts";

const { width, colors } = settings;
const stripHeight = 70;
const rowY = 34;
const springBar = { x: 200, width: 260, height: 24 };
const lifeXs = [390, 436, 482, 528];
const slotXs = [890, 936, 982];
const slotSize = 40;

type Pinnable = Phaser.GameObjects.Components.ScrollFactor & Phaser.GameObjects.Components.Depth;

/** Fixes something to the screen, over the world. */
export function pin<Target extends Pinnable>(target: Target): Target {
  target.setScrollFactor(0);
  target.setDepth(depth.hud);
  return target;
}

export class Hud {
  private readonly bar: Bar;
  private readonly icon: Phaser.GameObjects.Sprite;
  private readonly alarm: Phaser.GameObjects.Image;
  /** Gears on their way to their slots, which stay empty until then. */
  private readonly flying = new Set<number>();
  /** Reddens the edges of the screen as the spring runs out. */
  private readonly dread: Phaser.GameObjects.Image;
  private shownSpring = state.spring;
  private clock = 0;

  constructor(private readonly scene: Phaser.Scene) {
    pin(scene.add.rectangle(width / 2, stripHeight / 2, width, stripHeight, colors.outline, hud.stripAlpha));
    pin(scene.add.rectangle(width / 2, stripHeight + 1, width, 3, colors.darkBrass));
    this.dread = vignette(scene, 0, colors.danger);
    this.alarm = pin(glow(scene, springBar.x, rowY, 100, colors.danger, 0)).setDisplaySize(460, 110);
    this.icon = pin(sprite(scene, 40, rowY, "spring-icon"));
    this.bar = this.addSpringBar();
    this.addLives();
    pin(label(scene, 710, rowY, levelOf(state.level).name, "hud")).setName("levelText");
    this.addSlots();
    this.addClock();
  }

  update(seconds: number): void {
    this.clock += seconds;
    // It falls with the spring, but sweeps back up.
    this.shownSpring = Math.min(state.spring, this.shownSpring + (spring.full * seconds) / hud.sweepTime);
    this.bar.setValue(this.shownSpring / spring.full);
    this.icon.setAngle((this.shownSpring - spring.full) * 7.2);
    const beat = isSpringLow() ? Math.abs(Math.sin(this.clock * Math.PI * 2)) : 0;
    this.bar.setScale(1 + beat * 0.02, 1 + beat * 0.18);
    this.alarm.setAlpha(beat * 0.8);
    const urgency = isSpringLow() && state.phase === "playing" ? 1.4 - state.spring / spring.low : 0;
    this.dread.setAlpha(urgency * (0.2 + beat * 0.16));
  }

  /** Sends a gear from its place in the world to its slot. */
  flyGear(index: number, worldX: number, worldY: number): void {
    const { scene } = this;
    const { scrollX, scrollY } = scene.cameras.main;
    const gear = pin(sprite(scene, worldX - scrollX, worldY - scrollY, "gear")).setName("flyingGear");
    this.flying.add(index);
    scene.tweens.add({
      targets: gear,
      x: { value: slotXs[index], ease: "Cubic.In" },
      y: { value: rowY, ease: "Sine.InOut" },
      scale: { from: 1.4, to: slotSize / gear.width },
      angle: 360,
      duration: feel.gear.flightMs,
      onComplete: () => {
        gear.destroy();
        this.flying.delete(index);
        pin(ring(scene, slotXs[index], rowY, 48, colors.paleBrass));
      },
    });
  }

  private addSpringBar(): Bar {
    const { scene } = this;
    const { x, width: across, height } = springBar;
    const rim = pin(scene.add.rectangle(x, rowY, across + 4, height + 4, colors.darkBrass));
    rim.setRounded(height / 2 + 2);
    const made = pin(bar(scene, x, rowY, across, height)).setName("springBar");
    // A notch at each quarter: the first is where the warning starts.
    for (const share of [-0.25, 0, 0.25]) made.add(scene.add.rectangle(share * across, 0, 2, height - 6, colors.outline, 0.45));
    watch(scene, isSpringLow, (isLow) => made.setColor(isLow ? colors.danger : colors.accent).setData("low", isLow));
    return made;
  }

  /** The time, over the par. Both turn copper once that is passed. */
  private addClock(): void {
    const { scene } = this;
    const time = pin(label(scene, 1075, 22, "", "hud", { plain: true })).setName("timeText");
    const par = pin(label(scene, 1075, 54, `par ${clockTime(levelOf(state.level).parSeconds)}`, "small", { plain: true })).setName("parText");
    watch(scene, () => clockTime(state.time), (text) => time.setText(text));
    watch(scene, isWithinPar, (isWithin, isFirst) => {
      time.setColor(css(isWithin ? colors.text : colors.copper));
      par.setColor(css(isWithin ? colors.paleBrass : colors.copper));
      if (!isFirst) pop(time, 1.6);
    });
  }

  private addLives(): void {
    for (const [index, x] of lifeXs.entries()) {
      const life = pin(sprite(this.scene, x, rowY, "life")).setName(`life-${index + 1}`);
      watch(
        this.scene,
        () => index < state.lives,
        (isLeft, isFirst) => {
          const alpha = isLeft ? 1 : hud.lostLifeAlpha;
          if (isFirst) return void life.setAlpha(alpha);
          pop(life, 1.8);
          flash(life, colors.danger);
          this.scene.tweens.add({ targets: life, alpha, duration: 300, ease: "Quad.In" });
        },
      );
    }
  }

  private addSlots(): void {
    for (const [index, x] of slotXs.entries()) {
      const slot = pin(new GearSlot(this.scene, x, rowY, slotSize)).setName(`slot-${index + 1}`);
      watch(
        this.scene,
        () => state.gearsHeld[index] && !this.flying.has(index),
        (isFilled, isFirst) => {
          slot.setFilled(isFilled);
          if (!isFirst) pop(slot, 1.6);
        },
      );
    }
  }
}
