/** The inside of the pedlar's wagon. */
import type Phaser from "phaser";
import { depth, motes, settings, sprite, vignette } from "../../frame/index.ts";
import { lantern } from "../lantern.ts";

const { width, height, colors } = settings;

/** Where the backdrop has the candles that show between the papers, as x and y. */
const candles = [
  [11, 198], [591, 164], [591, 332], [591, 499], [1271, 198], [1153, 58],
  [11, 662], [591, 662], [1031, 662], [1271, 662],
];

export function wagon(scene: Phaser.Scene): void {
  sprite(scene, width / 2, height / 2, "bg-shop");
  vignette(scene, 0.3).setDepth(depth.ground - 1);
  for (const [x, y] of candles) lantern(scene, x, y, 56);
  motes(scene, [colors.lantern, colors.yellow], { count: 40, texture: "fx-star", size: 1.6 }).setDepth(depth.ground);
}
