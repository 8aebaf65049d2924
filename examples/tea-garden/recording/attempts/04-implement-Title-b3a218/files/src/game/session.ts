/** What the menus share: starting a game, and the music that runs through every scene. */
import Phaser from "phaser";
import { go, music, resetState, sfx } from "../frame/index.ts";

export function startNewGame(scene: Phaser.Scene): void {
  sfx(scene, "tap");
  music(scene, "music");
  resetState();
  go(scene, "Play");
}

/** Starts the music at the player's first click, touch or key. It then loops across scenes. */
export function musicOnFirstInput(scene: Phaser.Scene): void {
  const begin = () => music(scene, "music");
  scene.input.once(Phaser.Input.Events.POINTER_DOWN, begin);
  scene.input.keyboard?.once(Phaser.Input.Keyboard.Events.ANY_KEY_DOWN, begin);
}
