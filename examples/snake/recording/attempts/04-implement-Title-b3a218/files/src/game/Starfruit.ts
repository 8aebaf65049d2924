import type Phaser from "phaser";
import { bob, burst, glow, ring, settings, sprite } from "../frame/index.ts";
import { layers } from "./layers.ts";
import { feel } from "./tuning.ts";

const gold = settings.colors.accent;

/** Pops in with a ring, then bobs on a soft glow. */
export class Starfruit {
  private readonly sprite: Phaser.GameObjects.Sprite;
  private readonly light: Phaser.GameObjects.Image;

  constructor(
    private readonly scene: Phaser.Scene,
    x: number,
    y: number,
    private readonly scale = 1,
  ) {
    const { popMs, ring: radius, bob: lift } = feel.starfruit;
    this.light = glow(scene, x, y, 62 * scale, gold, 0).setDepth(layers.light);
    this.sprite = sprite(scene, x, y, "starfruit").setDepth(layers.starfruit);
    this.sprite.setScale(0).setAngle(-6);
    scene.tweens.add({ targets: this.light, alpha: 0.45, duration: popMs });
    scene.tweens.add({ targets: this.sprite, scale, duration: popMs, ease: "Back.Out" });
    const sway = { angle: 6, duration: 1100, ease: "Sine.InOut", yoyo: true, repeat: -1 };
    scene.tweens.add({ targets: this.sprite, ...sway });
    bob(this.sprite, lift * scale, 700);
    ring(scene, x, y, radius * scale, gold);
  }

  /** Vanishes in a spray of gold. */
  eat(sparks = feel.eating.sparks): void {
    const { x, y } = this.sprite;
    burst(this.scene, x, y, gold, { count: sparks, speed: 300 * this.scale, texture: "fx-star" });
    this.destroy();
  }

  destroy(): void {
    this.scene.tweens.killTweensOf([this.light, this.sprite]);
    this.light.destroy();
    this.sprite.destroy();
  }
}
