/** Light that brings the painted backdrops and the lawn to life. */
import type Phaser from "phaser";
import { depth, glow, settings } from "../frame/index.ts";
import { watchTheme } from "./themes.ts";

const { width, height, colors } = settings;

/** Where the backdrops have their lanterns. */
export const lanterns = {
  title: [[177, 459], [1110, 444], [1130, 586]],
  play: [[36, 163], [34, 398], [1244, 185], [1246, 451]],
};

export function flickerLanterns(scene: Phaser.Scene, places: number[][]): void {
  for (const [index, [x, y]] of places.entries()) {
    const light = glow(scene, x, y, 58, colors.accent, 0.1).setDepth(depth.background + 0.5);
    const flicker = { alpha: 0.42, ease: "Sine.InOut", yoyo: true, repeat: -1 };
    scene.tweens.add({ targets: light, duration: 520 + 170 * index, ...flicker });
  }
}

/** Gives each garden its own moonlight, on the lawn and on the backdrop around it. */
export function addMoonlight(scene: Phaser.Scene, backdrop: Phaser.GameObjects.Sprite): void {
  const light = glow(scene, width * 0.45, height * 0.45, 1, colors.text, 0);
  light.setDisplaySize(width * 1.5, height * 1.6).setDepth(depth.ground + 0.5);
  watchTheme(scene, ({ moonlight, sky }) => {
    backdrop.setTint(sky);
    light.setTint(moonlight).setAlpha(0);
    scene.tweens.add({ targets: light, alpha: 0.16, duration: 600 });
  });
}
