/** Effects of this game that the frame does not have. */
import Phaser from "phaser";
import { burst, depth, glow, settings } from "../frame/index.ts";
import type { Point } from "./maths.ts";

const { colors } = settings;

export const GOLD = [colors.accent, colors.flame];
export const MAGENTA = [colors.dust, colors.queen];
export const SMOKE = [0x59658a, 0x7d86a6, 0x3d4770];

/** A light that is gone in a moment. */
export function flare(scene: Phaser.Scene, at: Point, radius: number, color: number, duration = 140) {
  const light = glow(scene, at.x, at.y, radius, color, 0.9).setDepth(depth.effects);
  scene.tweens.add({ targets: light, alpha: 0, duration, onComplete: () => light.destroy() });
}

/** Gold sparks, and flecks of a moth's wings. */
export function mothBurst(scene: Phaser.Scene, { x, y }: Point, color: number): void {
  burst(scene, x, y, GOLD, { count: 14, speed: 320, texture: "fx-star", size: 0.8 });
  burst(scene, x, y, color, { count: 6, speed: 170, gravity: 260, additive: false });
}

export function magentaPuff(scene: Phaser.Scene, { x, y }: Point, size = 1): void {
  burst(scene, x, y, MAGENTA, { count: Math.round(9 * size), speed: 130 * size, size: 0.7 * size });
}

/** Smoke that rises until the emitter is stopped. */
export function smoke(scene: Phaser.Scene, { x, y }: Point) {
  const emitter = scene.add.particles(x, y, "fx-dot", {
    x: { min: -8, max: 8 },
    speedX: { min: -12, max: 18 },
    speedY: { min: -70, max: -35 },
    scale: { start: 0.7, end: 2.4 },
    alpha: { start: 0.45, end: 0 },
    lifespan: 1500,
    frequency: 80,
    tint: SMOKE,
  });
  return emitter.setDepth(depth.effects);
}

/** A stream of gold that arcs from one point to another. */
export function goldStream(scene: Phaser.Scene, from: Point, to: Point, onArrive: () => void) {
  const { Vector2 } = Phaser.Math;
  const [start, end] = [new Vector2(from.x, from.y), new Vector2(to.x, to.y)];
  for (let index = 0; index < 12; index++) {
    const bend = start.clone().lerp(end, 0.5);
    bend.y -= Phaser.Math.Between(50, 120);
    const path = new Phaser.Curves.QuadraticBezier(start, bend, end);
    const drop = scene.add.image(start.x, start.y, "fx-dot").setTint(GOLD[index % 2]);
    drop.setBlendMode(Phaser.BlendModes.ADD).setDepth(depth.effects).setScale(0.9 - index * 0.04);
    scene.tweens.addCounter({
      delay: index * 20,
      duration: 340,
      ease: "Sine.In",
      onUpdate: (tween) => drop.copyPosition(path.getPoint(tween.getValue() ?? 0)),
      onComplete: () => {
        drop.destroy();
        if (index === 0) onArrive();
      },
    });
  }
}

/** A fading copy of a sprite, in one colour. */
export function afterImage(of: Phaser.GameObjects.Sprite, color: number, duration = 260) {
  const { scene } = of;
  const ghost = scene.add.image(of.x, of.y, of.texture.key, of.frame.name);
  ghost.setFlipX(of.flipX).setRotation(of.rotation).setDepth(of.depth - 1);
  ghost.setTint(color).setTintMode(Phaser.TintModes.FILL).setAlpha(0.6);
  scene.tweens.add({ targets: ghost, alpha: 0, duration, onComplete: () => ghost.destroy() });
  return ghost;
}
