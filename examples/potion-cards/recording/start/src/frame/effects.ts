/** Light, particles and motion. Each is cheap enough for a phone, and cleans up after itself. */
import Phaser from "phaser";
import { pop } from "./motion.ts";
import { settings } from "./settings.ts";
import { label } from "./text.ts";

/** Draw order. Keep the world between `ground` and `effects`. */
export const depth = { background: -100, ground: -50, effects: 2000, vignette: 3000, hud: 4000 };

const { ADD, NORMAL } = Phaser.BlendModes;

/** Among objects of equal depth, draws `lower` just before `upper`. */
export function placeUnder<Lower extends Phaser.GameObjects.GameObject>(
  upper: Phaser.GameObjects.GameObject,
  lower: Lower,
): Lower {
  const { children } = upper.scene;
  if (children.exists(upper)) children.moveBelow(lower, upper);
  return lower;
}

/** A pool of light. Tween its alpha or scale to make it flicker. */
export function glow(
  scene: Phaser.Scene,
  x: number,
  y: number,
  radius: number,
  color: number,
  alpha = 0.5,
): Phaser.GameObjects.Image {
  const light = scene.add.image(x, y, "fx-glow").setDisplaySize(radius * 2, radius * 2);
  return light.setTint(color).setAlpha(alpha).setBlendMode(ADD);
}

/** Darkens the edges of the screen. */
export function vignette(scene: Phaser.Scene, alpha = 0.6, color = 0x000000) {
  const { width, height } = settings;
  const shade = scene.add
    .image(width / 2, height / 2, "fx-vignette")
    .setTint(color)
    .setAlpha(alpha);
  return shade
    .setDisplaySize(width + 40, height + 40)
    .setScrollFactor(0)
    .setDepth(depth.vignette);
}

/** A spray of particles. On a light background, or for dust and leaves, set `additive: false`. */
export function burst(
  scene: Phaser.Scene,
  x: number,
  y: number,
  color: number | number[],
  { count = 20, speed = 380, size = 0.9, gravity = 0, texture = "fx-dot", additive = true } = {},
) {
  const emitter = scene.add.particles(x, y, texture, {
    emitting: false,
    speed: { min: speed / 4, max: speed },
    lifespan: { min: 250, max: 650 },
    scale: { start: size, end: 0 },
    rotate: { min: 0, max: 360 },
    gravityY: gravity,
    tint: color,
    blendMode: additive ? ADD : NORMAL,
  });
  emitter.setDepth(depth.effects).explode(count);
  scene.time.delayedCall(700, () => emitter.destroy());
  if (!additive) return emitter;
  const light = glow(scene, x, y, speed / 4, [color].flat()[0], 0.7).setDepth(depth.effects);
  scene.tweens.add({ targets: light, alpha: 0, duration: 220, onComplete: () => light.destroy() });
  return emitter;
}

/** Leaves fading particles behind a moving object, until that is destroyed. */
export function trail(target: Phaser.GameObjects.Sprite, color: number | number[], size = 0.6) {
  const { scene } = target;
  const emitter = scene.add.particles(0, 0, "fx-dot", {
    follow: target,
    frequency: 16,
    lifespan: 280,
    speed: { min: 0, max: 30 },
    scale: { start: size, end: 0 },
    tint: color,
    blendMode: ADD,
  });
  target.once(Phaser.GameObjects.Events.DESTROY, () => {
    emitter.emitting = false;
    scene.time.delayedCall(300, () => emitter.destroy());
  });
  return placeUnder(target, emitter).setDepth(target.depth);
}

/** Specks that drift over the whole screen: fireflies, dust, or with `fall`, snow and petals. */
export function motes(
  scene: Phaser.Scene,
  color: number | number[],
  { count = 30, fall = 0, texture = "fx-dot", size = 1 } = {},
) {
  const lifespan = 6000;
  const emitter = scene.add.particles(0, 0, texture, {
    x: { min: 0, max: settings.width },
    y: { min: 0, max: settings.height },
    speedX: { min: -14, max: 14 },
    speedY: { min: fall - 14, max: fall + 8 },
    scale: { min: 0.12 * size, max: 0.36 * size },
    rotate: { start: 0, end: 360, random: true },
    alpha: { values: [0, 0.8, 0.3, 0.7, 0], interpolation: "linear" },
    frequency: lifespan / count,
    advance: lifespan,
    lifespan,
    tint: color,
  });
  return emitter.setScrollFactor(0).setDepth(depth.effects);
}

/** A shock wave. */
export function ring(scene: Phaser.Scene, x: number, y: number, radius: number, color: number) {
  const wave = scene.add.image(x, y, "fx-ring").setTint(color).setScale(0).setDepth(depth.effects);
  scene.tweens.add({
    targets: wave,
    scale: { value: (radius * 2) / wave.width, ease: "Cubic.Out" },
    alpha: { value: 0, ease: "Quad.In" },
    duration: 420,
    onComplete: () => wave.destroy(),
  });
  return wave;
}

/** Text that rises and fades, such as "+10". */
export function floatText(scene: Phaser.Scene, x: number, y: number, text: string, color?: number) {
  const note = label(scene, x, y, text, "hud", { color: color ?? settings.colors.accent });
  pop(note.setDepth(depth.effects), 1.4);
  scene.tweens.add({ targets: note, y: y - 48, duration: 750, ease: "Cubic.Out" });
  const onComplete = () => note.destroy();
  scene.tweens.add({ targets: note, alpha: 0, delay: 450, duration: 300, onComplete });
  return note;
}

/**
 * About 3 pixels for a hit, 12 for an explosion. With `interrupt: false`, a shake that is under way
 * goes on instead. Off for players who ask for less motion.
 */
export function shake(
  scene: Phaser.Scene,
  pixels = 5,
  milliseconds = 160,
  { interrupt = true } = {},
): void {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  scene.cameras.main.shake(milliseconds, pixels / settings.width, interrupt);
}

const darkened = new WeakSet<Phaser.GameObjects.Sprite>();

/** Lights a sprite up for a moment, or darkens it, to show a hit. Its markings stay. */
export function flash(
  target: Phaser.GameObjects.Sprite,
  color = 0xb0b0b0,
  { darken = false } = {},
): void {
  const { MULTIPLY, SCREEN } = Phaser.TintModes;
  const { tint, tintMode } = target;
  if (!target.active || tintMode === SCREEN || darkened.has(target)) return;
  if (darken) darkened.add(target);
  target.setTint(color).setTintMode(darken ? MULTIPLY : SCREEN);
  target.scene.time.delayedCall(80, () => {
    darkened.delete(target);
    target.setTint(tint).setTintMode(tintMode);
  });
}

/** A few seconds of tumbling scraps over the whole screen, for a win. */
export function confetti(scene: Phaser.Scene, color: number[], texture = "fx-leaf") {
  const emitter = scene.add.particles(0, -20, texture, {
    x: { min: 0, max: settings.width },
    speedX: { min: -70, max: 70 },
    speedY: { min: 140, max: 320 },
    rotate: { start: 0, end: 720, random: true },
    scale: { min: 0.45, max: 0.9 },
    alpha: { start: 1, end: 0, ease: "Quart.In" },
    frequency: 20,
    duration: 2200,
    lifespan: 3200,
    tint: color,
  });
  scene.time.delayedCall(5500, () => emitter.destroy());
  return emitter.setScrollFactor(0).setDepth(depth.effects);
}

/** Soft clouds that swell and thin out: dust, steam, smoke, a splash of ink. */
export function puff(
  scene: Phaser.Scene,
  x: number,
  y: number,
  color: number | number[],
  { count = 7, size = 1, rise = 30 } = {},
) {
  const emitter = scene.add.particles(x, y, "fx-cloud", {
    emitting: false,
    speedX: { min: -70 * size, max: 70 * size },
    speedY: { min: -rise - 25 * size, max: -rise + 15 * size },
    lifespan: { min: 350, max: 650 },
    scale: { start: 0.2 * size, end: 0.6 * size, ease: "Cubic.Out" },
    alpha: { start: 0.7, end: 0 },
    rotate: { min: 0, max: 360 },
    tint: color,
  });
  emitter.setDepth(depth.effects).explode(count);
  scene.time.delayedCall(700, () => emitter.destroy());
  return emitter;
}
