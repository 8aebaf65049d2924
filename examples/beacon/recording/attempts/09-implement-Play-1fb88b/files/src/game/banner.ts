/** Words that show for a moment during play. */
import type Phaser from "phaser";
import { depth, label, pop, settings } from "../frame/index.ts";

const { colors, width } = settings;

function showFor(text: Phaser.GameObjects.Text, seconds: number): void {
  const { tweens } = text.setDepth(depth.hud).scene;
  const delay = seconds * 1000 - 250;
  tweens.add({ targets: text, alpha: 0, delay, duration: 250, onComplete: () => text.destroy() });
}

/** Announces a stage or a break. */
export function banner(scene: Phaser.Scene, title: string, line: string, color = colors.accent) {
  const heading = label(scene, width / 2, 170, title, "heading", { color });
  for (const text of [heading, label(scene, width / 2, 218, line)]) {
    pop(text, 0.4);
    showFor(text, 2);
  }
}

export function controlsHint(scene: Phaser.Scene): void {
  const words = scene.game.device.input.touch
    ? "Stick: move   ·   Touch: throw a spark"
    : "WASD or arrows: move   ·   Mouse: aim   ·   Click or hold: throw";
  showFor(label(scene, width / 2, 618, words, "small", { size: 20 }), 6);
}
