/** Effects that several things in the square share. */
import type Phaser from "phaser";
import { burst, depth, flash, glow, settings, sfx, shake } from "../frame/index.ts";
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

/** A hit that does not kill. */
export function showHit(target: Phaser.GameObjects.Sprite, at: Point): void {
  flash(target);
  burst(target.scene, at.x, at.y, gold, { count: sparkCounts.hit, speed: 280, size: 0.6 });
  sfx(target.scene, "hit");
}

/** The alpha of something that blinks, which never quite goes out of sight. */
export const blink = (seconds: number) => (Math.sin(seconds * 30) > 0 ? 1 : 0.35);
