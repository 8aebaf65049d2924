/** Spikes, on floors and ceilings. */
import type Phaser from "phaser";
import { glow, settings, sprite } from "../../frame/index.ts";
import { flicker } from "../effects.ts";
import { type Box, bodyBox } from "./bodies.ts";
import { type Grid, middleOf } from "./Grid.ts";
import { layer } from "./layers.ts";

/** Draws them all, and returns the boxes that harm. */
export function addSpikes(scene: Phaser.Scene, grid: Grid): Box[] {
  let hanging = 0;
  return grid.find("^v").map(({ column, row }) => {
    const isHanging = grid.is("v", column, row);
    const spikes = sprite(scene, middleOf(column), middleOf(row), "spikes").setDepth(layer.prop);
    const warning = glow(scene, spikes.x, spikes.y + (isHanging ? -4 : 4), 78, settings.colors.danger, 0.7);
    flicker(warning, 0.7, 700).setDepth(layer.light);
    if (isHanging) spikes.setFlipY(true).setName(`hanging-${++hanging}`);
    return bodyBox("spikes", spikes.x, spikes.y, isHanging);
  });
}
