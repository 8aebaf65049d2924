import Phaser from "phaser";
import { depth, glow, settings } from "../frame/index.ts";

/** Flickering light over a lantern, a candle or a window that is painted in a backdrop. */
export function lantern(scene: Phaser.Scene, x: number, y: number, radius = 44): void {
  scene.tweens.add({
    targets: glow(scene, x, y, radius, settings.colors.accent, 0.12).setDepth(depth.ground),
    alpha: 0.4,
    duration: Phaser.Math.Between(600, 1500),
    ease: "Sine.InOut",
    yoyo: true,
    repeat: -1,
  });
}
