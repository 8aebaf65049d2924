/** What Title and Result share. */
import type Phaser from "phaser";
import {
  button,
  depth,
  go,
  motes,
  music,
  resetState,
  settings,
  sfx,
  sprite,
  vignette,
} from "../frame/index.ts";

/** The night sky with its fireflies and music. Returns the backdrop. */
export function nightSky(scene: Phaser.Scene): Phaser.GameObjects.Sprite {
  const { width, height, colors } = settings;
  music(scene, "music");
  motes(scene, [colors.accent, colors.text], { count: 36, size: 1.2 }).setDepth(depth.ground);
  vignette(scene, 0.35, colors.outline);
  return sprite(scene, width / 2, height / 2, "title-backdrop");
}

/** The button, also pressed by Enter or Space, that starts a new run. */
export function newRunButton(scene: Phaser.Scene, x: number, y: number, text: string) {
  const start = () => {
    sfx(scene, "click");
    resetState();
    go(scene, "Play");
  };
  return button(scene, x, y, text, start, { keys: ["ENTER", "SPACE"] }).setDepth(depth.hud);
}
