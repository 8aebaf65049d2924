/** The line of advice at the bottom of the square. It shows the newest hint only. */
import type Phaser from "phaser";
import { css, depth, label, paint, pop, settings, state, watch } from "../frame/index.ts";
import { animate } from "./flame.ts";
import { isLow } from "./lantern.ts";
import { hintTimes, hud } from "./tuning.ts";

const { colors } = settings;

/** A dark ribbon that fades out at both ends. */
function ribbonTexture(scene: Phaser.Scene): string {
  return paint(scene, "hint-ribbon", [256, 40], (pen) => {
    const fill = pen.createLinearGradient(0, 0, 256, 0);
    for (const at of [0, 0.15, 0.85, 1]) fill.addColorStop(at, css(colors.outline, at % 1 ? 0.6 : 0));
    pen.fillStyle = fill;
    pen.fillRect(0, 0, 256, 40);
  });
}

export class Hints {
  private readonly line: Phaser.GameObjects.Text;
  private hasExplainedOil = false;
  private hasExplainedStreak = false;

  constructor(private readonly scene: Phaser.Scene) {
    this.line = label(scene, settings.width / 2, hud.hintY, "").setName("hintText").setDepth(depth.hud);
    const ribbon = scene.add.image(this.line.x, this.line.y, ribbonTexture(scene)).setDepth(depth.hud - 1);
    animate(ribbon, () => ribbon.setDisplaySize(this.line.width + 160, 40).setAlpha(this.line.alpha));
    const controls = scene.game.device.input.touch
      ? "Stick to move. Tap to throw sparks."
      : "WASD or arrows to move. Click to throw. Space to dash.";
    this.show(controls, hintTimes.controls);
    watch(scene, isLow, (low) => {
      if (low && state.light > 0) this.show("The lantern is fading! Find oil!", hintTimes.fading, colors.danger);
    });
    let before = 0;
    watch(
      scene,
      () => state.streak,
      (kills) => {
        if (kills === 0 && before > 0) this.streakLost();
        before = kills;
      },
    );
  }

  oilDropped(): void {
    if (this.hasExplainedOil) return;
    this.hasExplainedOil = true;
    this.show("Grab the oil to refill the lantern!", hintTimes.oil, colors.accent);
  }

  fadeOut(afterSeconds = 0): void {
    const { tweens } = this.scene;
    tweens.killTweensOf(this.line);
    tweens.add({ targets: this.line, alpha: 0, delay: afterSeconds * 1000, duration: 250 });
  }

  /** The least urgent hint: while another shows, it waits for the next lost streak. */
  private streakLost(): void {
    if (this.hasExplainedStreak || this.line.alpha > 0 || isLow()) return;
    this.hasExplainedStreak = true;
    this.show("When the lantern dims, your kill streak resets.", hintTimes.streak);
  }

  private show(text: string, seconds: number, color = colors.text): void {
    pop(this.line.setText(text).setColor(css(color, 1, 0.15)).setAlpha(1), 0.8);
    this.fadeOut(seconds);
  }
}
