import type Phaser from "phaser";
import { burst, glow, type ImageKey, pop, ring, settings, sprite } from "../frame/index.ts";
import type { PortalColor } from "./gardens.ts";
import { layers } from "./layers.ts";
import { feel } from "./tuning.ts";

export const portalLooks: Record<PortalColor, { key: ImageKey; tint: number }> = {
  blue: { key: "portal-blue", tint: settings.colors.portalBlue },
  orange: { key: "portal-orange", tint: settings.colors.portalOrange },
  pink: { key: "portal-pink", tint: settings.colors.portalPink },
};

/** A swirling portal on a pool of its own light, which draws specks in. */
export class Portal {
  readonly sprite: Phaser.GameObjects.Sprite;
  private readonly light: Phaser.GameObjects.Image;
  private readonly specks: Phaser.GameObjects.Particles.ParticleEmitter;

  constructor(
    private readonly scene: Phaser.Scene,
    x: number,
    y: number,
    readonly color: PortalColor,
    private readonly scale = 1,
  ) {
    const { key, tint } = portalLooks[color];
    this.light = glow(scene, x, y, 78 * scale, tint, 0.55).setDepth(layers.light);
    const flicker = { alpha: 0.35, duration: 900, ease: "Sine.InOut", yoyo: true, repeat: -1 };
    scene.tweens.add({ targets: this.light, ...flicker });
    this.sprite = sprite(scene, x, y, key).setScale(scale).setDepth(layers.portals);
    this.specks = scene.add.particles(x, y, "fx-dot", {
      emitZone: {
        type: "random",
        source: {
          getRandomPoint: (point: Phaser.Types.Math.Vector2Like) => {
            const angle = Math.random() * 2 * Math.PI;
            point.x = Math.cos(angle) * 54;
            point.y = Math.sin(angle) * 54;
          },
        },
      },
      moveToX: 0,
      moveToY: 0,
      lifespan: 1100,
      frequency: 170,
      scale: { start: 0.3, end: 0.1 },
      alpha: { values: [0, 1, 0.6, 0], interpolation: "linear" },
      tint,
      blendMode: "ADD",
    });
    this.specks.setScale(scale).setDepth(layers.portals);
  }

  /** Grows into being. */
  popIn(duration: number, delay = 0): this {
    const targets = this.sprite.setScale(0);
    this.scene.tweens.add({ targets, scale: this.scale, duration, delay, ease: "Back.Out" });
    return this;
  }

  /** The head dives in here and bursts out of `twin`. */
  warpTo(twin: Portal): void {
    const { pulse, ring: radius, sparks } = feel.portal;
    const { tint } = portalLooks[this.color];
    const { x, y } = twin.sprite;
    pop(this.sprite, pulse);
    pop(twin.sprite, pulse);
    ring(this.scene, x, y, radius * this.scale, tint);
    burst(this.scene, x, y, tint, { count: sparks, speed: 260 * this.scale, texture: "fx-star" });
  }

  destroy(): void {
    this.scene.tweens.killTweensOf([this.light, this.sprite]);
    for (const part of [this.sprite, this.light, this.specks]) part.destroy();
  }
}
