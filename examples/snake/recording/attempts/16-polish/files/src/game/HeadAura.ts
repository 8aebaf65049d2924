import type Phaser from "phaser";
import { glow, settings, state } from "../frame/index.ts";
import { layers } from "./layers.ts";
import { rules } from "./tuning.ts";

/** What surrounds the head: a pulsing ring while it waits, and a glow and sparks while charged. */
export class HeadAura {
  private readonly ring: Phaser.GameObjects.Image;
  private readonly light: Phaser.GameObjects.Image;
  private readonly sparks: Phaser.GameObjects.Particles.ParticleEmitter;

  constructor(scene: Phaser.Scene) {
    this.ring = scene.add.image(0, 0, "fx-ring").setName("readyRing").setDisplaySize(88, 88);
    const scale = this.ring.scale * 1.3;
    const pulse = { scale, alpha: 0.5, duration: 380, ease: "Sine.InOut", yoyo: true, repeat: -1 };
    scene.tweens.add({ targets: this.ring.setDepth(layers.arrow), ...pulse });
    this.light = glow(scene, 0, 0, 80, 0xffffff).setName("headGlow").setDepth(layers.aura);
    this.sparks = scene.add.particles(0, 0, "fx-star", {
      follow: this.light,
      emitting: false,
      frequency: 22,
      lifespan: 480,
      speed: { min: 50, max: 130 },
      scale: { start: 0.75, end: 0 },
      rotate: { min: 0, max: 90 },
      blendMode: "ADD",
    });
    this.sparks.setDepth(layers.aura);
    this.tint(settings.colors.portalBlue);
  }

  tint(color: number): void {
    this.light.setTint(color);
    this.sparks.setParticleTint(color);
  }

  follow({ x, y }: { x: number; y: number }, isResting: boolean): void {
    const strength = 0.25 + (0.75 * state.charge) / rules.warpCharge;
    const isCharged = state.charge > 0;
    this.ring.setPosition(x, y).setVisible(isResting || state.phase === "ready");
    this.light.setPosition(x, y).setVisible(isCharged).setAlpha(strength);
    this.sparks.emitting = isCharged;
    if (isCharged) this.sparks.setAlpha(strength);
  }
}
