/** Moves between scenes. */
import Phaser from "phaser";
import { scenes } from "../generated/scenes.ts";
import { settings } from "./settings.ts";
import { label } from "./text.ts";

/** Starts a scene at once and fades it in. For a scene that is not written yet, shows its name. */
export function go(from: Phaser.Scene, key: string, data: object = {}): void {
  const next = from.scene.get(key);
  if (!next) {
    label(from, settings.width / 2, 40, `No scene "${key}" yet`).setScrollFactor(0);
    return;
  }
  next.events.once(Phaser.Scenes.Events.CREATE, () => next.cameras.main.fadeIn(200));
  from.scene.start(key, data);
}

/** Starts the scene that the game opens on. */
export function goHome(from: Phaser.Scene): void {
  const First = scenes[0];
  const home = First && from.scene.manager.scenes.find((scene) => scene instanceof First);
  if (home) from.scene.start(home.scene.key);
  else label(from, settings.width / 2, settings.height / 2, settings.title, "title");
}
