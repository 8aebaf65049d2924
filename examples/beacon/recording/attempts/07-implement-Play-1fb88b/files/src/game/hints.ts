/** The line of advice at the bottom of the square. It shows the newest hint only. */
import type Phaser from "phaser";
import { depth, label, pop, settings, state, watch } from "../frame/index.ts";
import { isLow } from "./lantern.ts";
import { hintTimes, hud } from "./tuning.ts";

export class Hints {
  private readonly line: Phaser.GameObjects.Text;
  private hasExplainedOil = false;

  constructor(private readonly scene: Phaser.Scene) {
    this.line = label(scene, settings.width / 2, hud.hintY, "").setName("hintText").setDepth(depth.hud);
    const controls = scene.game.device.input.touch
      ? "Stick to move. Tap to throw sparks."
      : "WASD or arrows to move. Click to throw. Space to dash.";
    this.show(controls, hintTimes.controls);
    watch(scene, isLow, (low) => {
      if (low && state.light > 0) this.show("The lantern is fading! Find oil!", hintTimes.fading);
    });
  }

  oilDropped(): void {
    if (this.hasExplainedOil) return;
    this.hasExplainedOil = true;
    this.show("Grab the oil to refill the lantern!", hintTimes.oil);
  }

  fadeOut(afterSeconds = 0): void {
    const { tweens } = this.scene;
    tweens.killTweensOf(this.line);
    tweens.add({ targets: this.line, alpha: 0, delay: afterSeconds * 1000, duration: 250 });
  }

  private show(text: string, seconds: number): void {
    pop(this.line.setText(text).setAlpha(1), 0.8);
    this.fadeOut(seconds);
  }
}
