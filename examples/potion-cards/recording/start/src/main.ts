/** Starts the game: the loader first, then the game's scenes, with the frame's own on top. */
import Phaser from "phaser";
import { Boot } from "./frame/boot.ts";
import { fromDisk } from "./frame/loader.ts";
import { Corner, Pause } from "./frame/pause.ts";
import { settings } from "./frame/settings.ts";
import { scenes } from "./generated/scenes.ts";

document.title = settings.title;
document.documentElement.lang = settings.language;

const config: Phaser.Types.Core.GameConfig = {
  type: Phaser.AUTO,
  backgroundColor: settings.colors.background,
  scale: {
    width: settings.width,
    height: settings.height,
    mode: Phaser.Scale.FIT,
    autoCenter: Phaser.Scale.CENTER_BOTH,
  },
  input: { activePointers: 3 },
  disableContextMenu: true,
  // As Phaser does on phones. It costs a GPU little, and draws much faster where there is none.
  render: { maxTextures: 1 },
  physics: { default: "arcade", arcade: { gravity: { x: 0, y: settings.gravity } } },
  scene: [Boot, ...scenes, Pause, Corner],
};
const start = () => new Phaser.Game(config);

if (fromDisk) {
  const script = document.createElement("script");
  document.head.append(Object.assign(script, { src: "packed.js", onload: start }));
} else {
  start();
}
