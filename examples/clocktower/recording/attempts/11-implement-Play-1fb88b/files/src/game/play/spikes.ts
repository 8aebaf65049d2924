/** Spikes, on floors and ceilings. */
import type Phaser from "phaser";
import { sprite } from "../../frame/index.ts";
import { type Box, bodyBox } from "./bodies.ts";
import { type Grid, middleOf } from "./Grid.ts";
import { layer } from "./layers.ts";

/** Draws them all, and returns the boxes that harm. */
export function addSpikes(scene: Phaser.Scene, grid: Grid): Box[] {
  let hanging = 0;
  return grid.find("^v").map(({ column, row }) => {
    const isHanging = grid.is("v", column, row);
    const spikes = sprite(scene, middleOf(column), middleOf(row), "spikes").setDepth(layer.prop);
    if (isHanging) spikes.setFlipY(true).setName(`hanging-${++hanging}`);
    return bodyBox("spikes", spikes.x, spikes.y, isHanging);
  });
}
