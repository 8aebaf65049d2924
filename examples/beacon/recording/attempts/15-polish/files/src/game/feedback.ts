/** Effects that several things in the square share. */
import type Phaser from "phaser";
import { burst, css, depth, flash, glow, label, pop, settings, sfx, shake } from "../frame/index.ts";
import { type Point, sparkCounts } from "./tuning.ts";

const { colors } = settings;

export const gold = [colors.accent, colors.flame, colors.ember];

/** A shake that never cuts a harder one short. */
export function rumble(scene: Phaser.Scene, pixels: number): void {
  const { isRunning, intensity } = scene.cameras.main.shakeEffect;
  if (isRunning && intensity.x * settings.width > pixels) return;
  shake(scene, pixels, 90 + pixels * 24);
}

/** A brief bloom of light. */
export function flare(scene: Phaser.Scene, at: Point, radius: number, color: number, time = 0.15) {
  const light = glow(scene, at.x, at.y, radius, color, 0.85).setDepth(depth.effects);
  const onComplete = () => light.destroy();
  scene.tweens.add({ targets: light, alpha: 0, duration: time * 1000, onComplete });
}

/** Light that was lost: big, thickly edged, and drawn over the ring and smoke that come with it. */
export function floatLoss(scene: Phaser.Scene, { x, y }: Point, loss: number): void {
  const note = label(scene, x, y, `-${loss}`, "heading", { color: colors.danger });
  note.setColor(css(colors.danger, 1, 0.12)).setStroke(css(colors.outline), 12).setPadding(6);
  pop(note.setDepth(depth.effects + 1), 1.5);
  scene.tweens.add({ targets: note, y: y - 56, duration: 900, ease: "Cubic.Out" });
  scene.tweens.add({ targets: note, alpha: 0, delay: 650, duration: 250, onComplete: () => note.destroy() });
}

/** Eases an object's alpha towards a value, in about 0.1 s. Call it on each frame. */
export function easeAlpha(object: { alpha: number }, to: number, seconds: number): void {
  object.alpha += (to - object.alpha) * Math.min(1, 20 * seconds);
}

/** A hit that does not kill. The darker the `tint`, the weaker the flash. */
export function showHit(target: Phaser.GameObjects.Sprite, at: Point, tint?: number): void {
  flash(target, tint);
  burst(target.scene, at.x, at.y, gold, { count: sparkCounts.hit, speed: 280, size: 0.6 });
  sfx(target.scene, "hit");
}

/** The alpha of something that blinks, which never quite goes out of sight. */
export const blink = (seconds: number) => (Math.sin(seconds * 30) > 0 ? 1 : 0.5);
