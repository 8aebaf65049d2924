/** The patch of wood that hides a gear, and fades as the mouse comes near. */
import type Phaser from "phaser";
import { tile, world } from "../tuning.ts";
import { approach, type Box, boxAround } from "./bodies.ts";
import { type Grid, middleOf } from "./Grid.ts";
import { addEdges, tilePatch } from "./scenery.ts";

const kinds = "%H";

const distance = (one: Box, other: Box) =>
  Math.hypot(
    Math.max(0, one.left - other.right, other.left - one.right),
    Math.max(0, one.top - other.bottom, other.top - one.bottom),
  );

export class FalsePanel {
  private readonly cells: Box[];
  private readonly parts: Array<Phaser.GameObjects.TileSprite | Phaser.GameObjects.Image>;
  private alpha = 1;

  constructor(scene: Phaser.Scene, grid: Grid) {
    this.cells = grid.find(kinds).map(({ column, row }) => boxAround(middleOf(column), middleOf(row), tile, tile));
    const patches = grid.patches((column, row) => grid.is(kinds, column, row));
    this.parts = [...patches.map((patch) => tilePatch(scene, patch, "false-panel")), ...addEdges(scene, grid, kinds)];
  }

  update(seconds: number, mouse: Box): void {
    const { reach, openAlpha, fadeTime } = world.panel;
    const isNear = this.cells.some((cell) => distance(cell, mouse) <= reach);
    this.alpha = approach(this.alpha, isNear ? openAlpha : 1, ((1 - openAlpha) * seconds) / fadeTime);
    for (const part of this.parts) part.setAlpha(this.alpha);
  }
}
