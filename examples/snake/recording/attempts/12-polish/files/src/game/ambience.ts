/** Light that brings the painted backdrops and the lawn to life. */
import type Phaser from "phaser";
import { depth, glow, settings, state, watch } from "../frame/index.ts";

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

/** The light on each garden's lawn. Muted, so that none is taken for a portal's. */
const moods = [0x6f8fd8, 0x2fb89a, 0x8a5fe0, 0x2f6fe8, 0xa548d0];

/** Gives each garden its own moonlight. */
export function addMoonlight(scene: Phaser.Scene): void {
  const light = glow(scene, width * 0.45, height * 0.45, 1, moods[0], 0);
  light.setDisplaySize(width * 1.5, height * 1.6).setDepth(depth.ground + 0.5);
  watch(
    scene,
    () => state.garden,
    (garden) => {
      light.setTint(moods[garden - 1]).setAlpha(0);
      scene.tweens.add({ targets: light, alpha: 0.2, duration: 600 });
    },
  );
}
