/** Effects of this game that the frame does not have. */
import Phaser from "phaser";
import { burst, depth, glow, label, pop, settings } from "../frame/index.ts";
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

/** A number that springs up and fades. The frame's `floatText` has figures that read as letters. */
export function floatNumber(scene: Phaser.Scene, x: number, y: number, text: string, color = colors.accent, size = 28) {
  const { Clamp } = Phaser.Math;
  const [left, top] = [Clamp(x, 50, settings.width - 50), Clamp(y, 140, settings.height - 40)];
  const note = label(scene, left, top, text, "body", { color, size }).setDepth(depth.effects + 1);
  pop(note, 0.5);
  scene.tweens.add({ targets: note, y: top - 48, duration: 800, ease: "Cubic.Out" });
  scene.tweens.add({ targets: note, alpha: 0, delay: 550, duration: 250, onComplete: () => note.destroy() });
}

/** A ring that closes on a point, to show how long an attack takes to charge. */
export function closingRing(scene: Phaser.Scene, at: Point, radius: number, color: number, seconds: number) {
  const wave = scene.add.image(at.x, at.y, "fx-ring").setTint(color).setDepth(depth.effects);
  scene.tweens.add({
    targets: wave.setDisplaySize(radius * 2, radius * 2).setAlpha(0),
    scale: 0.3,
    alpha: { value: 1, ease: "Cubic.Out" },
    duration: seconds * 1000,
    ease: "Quad.In",
    onComplete: () => wave.destroy(),
  });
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
    speedY: { min: -100, max: -50 },
    scale: { start: 0.7, end: 2.4 },
    alpha: { start: 0.7, end: 0 },
    lifespan: 1500,
    frequency: 55,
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
