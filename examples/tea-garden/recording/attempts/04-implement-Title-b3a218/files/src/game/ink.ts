/** How words and seals come onto the paper. */
import type Phaser from "phaser";
import { label, puff, settings, sprite } from "../frame/index.ts";
import { stamping } from "./tuning.ts";

const { colors } = settings;

type Fading = Phaser.GameObjects.GameObject & { alpha: number; setAlpha(alpha: number): unknown };

/** Fades things in where they stand, like ink soaking into paper. */
export function soakIn(scene: Phaser.Scene, targets: Fading[], delay = 0): void {
  for (const target of targets) {
    const { alpha } = target;
    target.setAlpha(0);
    scene.tweens.add({ targets: target, alpha, delay, duration: 320, ease: "Sine.Out" });
  }
}

/** Uncovers a line from left to right, as if a brush were writing it. */
export function brushIn(text: Phaser.GameObjects.Text, duration = 420): void {
  const written = { share: 0 };
  const uncover = () => text.setCrop(0, 0, text.width * written.share, text.height);
  uncover();
  text.scene.tweens.add({
    targets: written,
    share: 1,
    duration,
    ease: "Sine.InOut",
    onUpdate: uncover,
    onComplete: () => text.setCrop(),
  });
}

export interface SealOptions {
  x: number;
  y: number;
  size: number;
  textSize?: number;
  delay?: number;
  onLand?: () => void;
}

/** Brings a cinnabar seal down on the paper, with paper-coloured words on it. */
export function stampSeal(scene: Phaser.Scene, words: string, options: SealOptions) {
  const { x, y, size, textSize = 48, delay = 0, onLand } = options;
  const seal = sprite(scene, 0, 0, "seal").setDisplaySize(size, size);
  const style = { size: textSize, color: colors.panel, plain: true };
  const carving = label(scene, 0, 0, words, "heading", style);
  const whole = scene.add.container(x, y, [seal, carving]);
  scene.tweens.add({
    targets: whole.setScale(stamping.fromScale).setAngle(-14).setAlpha(0),
    scale: 1,
    angle: 0,
    alpha: 1,
    delay,
    duration: stamping.milliseconds,
    ease: "Cubic.In",
    onComplete: () => {
      puff(scene, x, y, colors.accent, { count: 5, size: size / 72, rise: 0 });
      onLand?.();
    },
  });
  return whole;
}
