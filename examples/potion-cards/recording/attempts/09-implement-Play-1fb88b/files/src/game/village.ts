/** The village at dusk, with flickering lanterns, fireflies and falling leaves. */
import type Phaser from "phaser";
import { depth, motes, settings, sprite, vignette } from "../frame/index.ts";
import { lantern } from "./lantern.ts";

const { width, height, colors } = settings;

/** Where the backdrop has its lanterns and lit windows, as x and y. */
const lights = [
  [66, 110], [148, 67], [182, 40], [247, 47], [315, 49], [382, 45], [448, 36], [514, 38],
  [577, 44], [640, 49], [703, 45], [767, 38], [834, 36], [898, 44], [967, 47], [1030, 47],
  [1096, 41], [1128, 73], [1214, 116], [111, 178], [108, 262], [1167, 188], [1164, 268],
  [1268, 290],
];

/** Returns the backdrop, for a scene to tint. */
export function village(scene: Phaser.Scene): Phaser.GameObjects.Sprite {
  const backdrop = sprite(scene, width / 2, height / 2, "bg-title");
  for (const [x, y] of lights) lantern(scene, x, y);
  // All of these stay behind the paper, so that no word is covered or dimmed.
  vignette(scene, 0.4, colors.text).setDepth(depth.ground - 1);
  motes(scene, [colors.outline, colors.yellow], { count: 36, size: 1.5 }).setDepth(depth.ground);
  const leaves = { count: 14, fall: 32, texture: "fx-leaf", size: 2.2 };
  motes(scene, [colors.accent, colors.green, colors.wood], leaves).setDepth(depth.ground);
  return backdrop;
}
