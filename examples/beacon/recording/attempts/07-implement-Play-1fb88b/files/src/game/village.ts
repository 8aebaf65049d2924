/** The square, whose windows light up as the village takes heart. */
import type Phaser from "phaser";
import { glow, motes, settings, sprite, state } from "../frame/index.ts";
import { layers } from "./space.ts";
import { ending, windowPairs } from "./tuning.ts";

const { width, height, colors } = settings;

export class Village {
  private readonly lights: Array<Phaser.GameObjects.Image | Phaser.GameObjects.Sprite> = [];

  constructor(private readonly scene: Phaser.Scene) {
    sprite(scene, width / 2, height / 2, "village");
    motes(scene, [colors.accent, colors.moonlight], { count: 22, size: 0.8 });
    for (let cleared = 1; cleared < state.wave; cleared++) this.lightWindows(cleared);
  }

  lightWindows(clearedWave: number): void {
    const { scene } = this;
    for (const { x, y } of windowPairs[clearedWave - 1]) {
      for (const part of [glow(scene, x, y, 75, colors.accent), sprite(scene, x, y, "window-light")]) {
        const { alpha } = part;
        this.lights.push(part.setAlpha(0).setDepth(layers.light));
        scene.tweens.add({ targets: part, alpha, duration: 900 });
      }
    }
  }

  darken(): void {
    const { tweens } = this.scene;
    for (const part of this.lights) {
      tweens.killTweensOf(part);
      tweens.add({ targets: part, alpha: 0, duration: ending.darken * 1000 });
    }
  }
}
