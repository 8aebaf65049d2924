/** Draws the setting of a level: its backdrops, blocks and shelves, and their shading. */
import type Phaser from "phaser";
import { css, type ImageKey, motes, paint, parallax, settings, tiled, vignette } from "../../frame/index.ts";
import { brass } from "../effects.ts";
import { tile, world } from "../tuning.ts";
import { addCabinet } from "./cabinet.ts";
import type { Grid, Patch } from "./Grid.ts";
import { layer } from "./layers.ts";
import { addTower } from "./tower.ts";

const { colors } = settings;

/** All that looks like a block. False panels are shaded as blocks are, or they would give themselves away. */
const wood = "#%H";

function areaOf({ column, row, across, down }: Patch): [number, number, number, number] {
  return [(column + across / 2) * tile, (row + down / 2) * tile, across * tile, down * tile];
}

export function tilePatch(scene: Phaser.Scene, patch: Patch, key: ImageKey) {
  return tiled(scene, ...areaOf(patch), key).setDepth(layer.tile);
}

/** For each open side of the wood: the way to the air, and the bevel that light from the top left gives it. */
const sides = {
  left: { across: -1, down: 0, bevel: css(colors.lightWalnut, 0.55) },
  right: { across: 1, down: 0, bevel: css(colors.outline, 0.4) },
  under: { across: 0, down: 1, bevel: css(colors.outline, 0.45) },
};

/** Outlines and bevels the open sides of the cells of these kinds. */
export function addEdges(scene: Phaser.Scene, grid: Grid, kinds: string): Phaser.GameObjects.Image[] {
  return Object.entries(sides).flatMap(([name, { across, down, bevel }]) => {
    const texture = paint(scene, `edge-${name}`, [tile, tile], (pen) => {
      // Painted as a right side, and turned.
      pen.translate(tile / 2, tile / 2);
      pen.rotate(Math.atan2(down, across));
      pen.fillStyle = bevel;
      pen.fillRect(tile / 2 - 8, -tile / 2, 8, tile);
      pen.fillStyle = css(colors.outline);
      pen.fillRect(tile / 2 - 3, -tile / 2, 3, tile);
    });
    return grid
      .patches((column, row) => grid.is(kinds, column, row) && !grid.is(wood, column + across, row + down))
      .map((patch) => {
        const [x, y, width, height] = areaOf(patch);
        return scene.add.image(x, y, texture).setDisplaySize(width, height).setDepth(layer.edge);
      });
  });
}

/** Darkens the wood with its distance from the air: one pixel for each tile, smoothly enlarged. */
function addShade(scene: Phaser.Scene, grid: Grid, level: number): void {
  const shades = [0, 0.2, 0.34, 0.44];
  const isBuried = (column: number, row: number, reach: number) => {
    for (let across = -reach; across <= reach; across++) {
      for (let down = -reach; down <= reach; down++) if (!grid.is(wood, column + across, row + down)) return false;
    }
    return true;
  };
  const texture = paint(scene, `shade-${level}`, [grid.columns, grid.rows], (pen) => {
    for (const { column, row } of grid.find(wood)) {
      const cover = shades.findLastIndex((_, reach) => isBuried(column, row, reach));
      pen.fillStyle = css(colors.outline, shades[cover]);
      pen.fillRect(column, row, 1, 1);
    }
  });
  scene.add.image(0, 0, texture).setOrigin(0).setScale(tile).setDepth(layer.shade);
}

/** Each gap sinks into blackness from its lower lip, so that it reads as bottomless. */
function addPits(scene: Phaser.Scene, grid: Grid): void {
  const texture = paint(scene, "pit", [3, 120], (pen) => {
    const dark = pen.createLinearGradient(0, 0, 0, 120);
    dark.addColorStop(0, css(0x000000, 0));
    dark.addColorStop(1, css(0x000000, 0.85));
    pen.fillStyle = dark;
    pen.fillRect(0, 0, 3, 120);
  });
  const bottom = grid.rows - 1;
  const lipOf = (column: number) => {
    let row = bottom;
    while (row > 0 && grid.is(wood, column, row - 1)) row--;
    return row;
  };
  for (const { column, across } of grid.patches((at, row) => row === bottom && !grid.is(wood, at, row))) {
    const top = Math.max(lipOf(column - 1), lipOf(column + across)) * tile;
    const [x, width, fade] = [column * tile, across * tile, 6 * tile];
    const parts = [
      scene.add.image(x, top, texture).setDisplaySize(width, fade),
      scene.add.rectangle(x, top + fade, width, grid.height - top, 0x000000, 0.85),
    ];
    for (const part of parts) part.setOrigin(0).setDepth(layer.light - 1);
  }
}

export function addScenery(scene: Phaser.Scene, grid: Grid, level: number): void {
  const { wall, clockwork } = world.parallax;
  const tint = world.tints[level - 1];
  parallax(scene, "tower-wall", wall, wall).setTint(tint);
  parallax(scene, "clockwork", clockwork, clockwork).setTint(tint);
  addTower(scene, grid, level);
  addPits(scene, grid);

  const blocks = (isCovered: boolean) =>
    grid.patches((column, row) => grid.is("#", column, row) && grid.is(wood, column, row - 1) === isCovered);
  for (const patch of blocks(true)) tilePatch(scene, patch, "block");
  for (const patch of blocks(false)) tilePatch(scene, patch, "block-top");
  for (const [index, patch] of grid.patches((column, row) => grid.is("=", column, row)).entries()) {
    tilePatch(scene, patch, "shelf").setName(`shelf-${index + 1}`);
  }
  addCabinet(scene, grid, level);
  addEdges(scene, grid, "#");
  addShade(scene, grid, level);

  motes(scene, brass, { count: 22, size: 0.8 }).setDepth(layer.light);
  vignette(scene, 0.4);
}
