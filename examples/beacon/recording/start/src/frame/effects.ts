/** Light, particles and motion. Each is cheap enough for a phone, and cleans up after itself. */
import Phaser from "phaser";
import { settings } from "./settings.ts";
import { label } from "./ui.ts";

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
): void {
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
  if (!additive) return;
  const light = glow(scene, x, y, speed / 4, [color].flat()[0], 0.7).setDepth(depth.effects);
  scene.tweens.add({ targets: light, alpha: 0, duration: 220, onComplete: () => light.destroy() });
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
  { count = 30, fall = 0 } = {},
) {
  const lifespan = 6000;
  const emitter = scene.add.particles(0, 0, "fx-dot", {
    x: { min: 0, max: settings.width },
    y: { min: 0, max: settings.height },
    speedX: { min: -14, max: 14 },
    speedY: { min: fall - 14, max: fall + 8 },
    scale: { min: 0.12, max: 0.36 },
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
    scale: (radius * 2) / wave.width,
    alpha: 0,
    duration: 420,
    ease: "Cubic.Out",
    onComplete: () => wave.destroy(),
  });
}

/** Text that rises and fades, such as "+10". */
export function floatText(scene: Phaser.Scene, x: number, y: number, text: string, color?: number) {
  const note = label(scene, x, y, text, "hud", { color: color ?? settings.colors.accent });
  note.setDepth(depth.effects);
  scene.tweens.add({ targets: note, y: y - 48, duration: 750, ease: "Cubic.Out" });
  const onComplete = () => note.destroy();
  scene.tweens.add({ targets: note, alpha: 0, delay: 450, duration: 300, onComplete });
}

/** About 3 pixels for a hit, 12 for an explosion. Off for players who ask for less motion. */
export function shake(scene: Phaser.Scene, pixels = 5, milliseconds = 160): void {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  scene.cameras.main.shake(milliseconds, pixels / settings.width, true);
}

/** Fills a sprite with one colour for a moment, to show a hit. */
export function flash(target: Phaser.GameObjects.Sprite, color = 0xffffff): void {
  if (!target.active || target.tintMode === Phaser.TintModes.FILL) return;
  const { tint, tintMode } = target;
  target.setTint(color).setTintMode(Phaser.TintModes.FILL);
  target.scene.time.delayedCall(70, () => target.setTint(tint).setTintMode(tintMode));
}

/** Swells an object and lets it spring back to scale 1. An Arcade body swells with its sprite. */
export function pop(
  target: Phaser.GameObjects.GameObject & Phaser.GameObjects.Components.Transform,
  from = 1.25,
): void {
  const scale = { from, to: 1 };
  target.scene.tweens.add({ targets: target, scale, duration: 220, ease: "Back.Out" });
}
