/** Makes a clock case of the solid wood: a carved frieze, inlaid panels, and portholes on the works inside. */
import type Phaser from "phaser";
import { css, paint, settings } from "../../frame/index.ts";
import { blend, disc, fullTurn, hand, pendulum, spin, swing, wheel } from "../brasswork.ts";
import { tile } from "../tuning.ts";
import type { Grid, Patch } from "./Grid.ts";
import { layer } from "./layers.ts";

const { colors } = settings;
/** The most tiles that one panel spans. */
const bay = { across: 4, down: 4 };
const portRadius = 56;

/** Whether a cell is block under open air, and so is carved. */
const hasFrieze = (grid: Grid, column: number, row: number) => grid.is("#", column, row) && !grid.is("#%H", column, row - 1);

/** The upright masses of block: neighbouring columns that begin and end in the same rows, all with a frieze or all without. */
function masses(grid: Grid): Patch[] {
  const found: Patch[] = [];
  for (const { column, row } of grid.find("#")) {
    if (row > 0 && grid.is("#", column, row - 1)) continue;
    let down = 1;
    while (row + down < grid.rows && grid.is("#", column, row + down)) down++;
    const before = found.find((it) => it.column + it.across === column && it.row === row && it.down === down);
    if (before && hasFrieze(grid, before.column, row) === hasFrieze(grid, column, row)) before.across++;
    else found.push({ column, row, across: 1, down });
  }
  return found;
}

/** Cuts a span into nearly equal whole parts, each as its start and length. */
function divide(from: number, length: number, most: number): Array<[number, number]> {
  const count = Math.ceil(length / most);
  const cut = (index: number) => Math.round((index * length) / count);
  return Array.from({ length: count }, (_, index) => [from + cut(index), cut(index + 1) - cut(index)]);
}

function panelTexture(scene: Phaser.Scene, across: number, down: number, isInlaid: boolean): string {
  const [width, height] = [across * tile, down * tile];
  return paint(scene, `cabinet-${across}-${down}-${isInlaid}`, [width, height], (pen) => {
    const outline = (inset: number, lineWidth: number, strokeStyle: string | CanvasGradient) => {
      pen.beginPath();
      pen.roundRect(inset, inset, width - 2 * inset, height - 2 * inset, 7);
      Object.assign(pen, { lineWidth, strokeStyle }).stroke();
    };
    const falling = (...stops: string[]) => blend(pen, [0, 0, width * 0.3, height], ...stops);
    outline(14, 5, falling(css(colors.outline, 0.6), css(colors.outline, 0.3), css(colors.lightWalnut, 0.6)));
    pen.fillStyle = falling(css(colors.outline, 0.4), css(colors.outline, 0.18));
    pen.fill();
    if (across < 2 || !isInlaid) return;
    outline(26, 1.5, css(colors.darkBrass, 0.7));
    pen.fillStyle = css(colors.darkBrass, 0.9);
    const diamond = (x: number, y: number, size: number) =>
      new Path2D(`M${x} ${y - size * 1.5}l${size} ${size * 1.5}l${-size} ${size * 1.5}l${-size} ${-size * 1.5}z`);
    for (const x of [27, width - 27]) for (const y of [27, height - 27]) pen.fill(diamond(x, y, 4));
    if (down < 3) return;
    pen.fill(diamond(width / 2, height / 2, 6));
    pen.stroke(diamond(width / 2, height / 2, 13));
  });
}

function portTexture(scene: Phaser.Scene, isDial: boolean): string {
  const middle = portRadius + 4;
  return paint(scene, `porthole-${isDial}`, [2 * middle, 2 * middle], (pen) => {
    pen.translate(middle, middle);
    const rim = blend(pen, [-40, -40, 40, 40], css(colors.darkBrass, 1, 0.18), css(colors.darkBrass, 1, -0.4));
    disc(pen, 0, 0, middle, css(colors.outline, 0.6));
    disc(pen, 0, 0, portRadius, rim);
    disc(pen, 0, 0, portRadius - 8, css(colors.outline));
    if (isDial) disc(pen, 0, 0, portRadius - 10, css(colors.lightWalnut, 0.75));
    for (let mark = 0; mark < 12; mark++) {
      pen.rotate(fullTurn / 12);
      disc(pen, 0, 4 - portRadius, 1.6, css(colors.outline, 0.7));
      if (isDial) pen.fillRect(-1.5, 13 - portRadius, 3, 9);
    }
  });
}

/** What shows in each level's portholes: a pendulum, a wheel or a dial. */
const movements: Array<(scene: Phaser.Scene, index: number) => Phaser.GameObjects.Image[]> = [
  (scene) => [swing(pendulum(scene, 0, -47, 62, 17, colors.darkBrass), 19, 2)],
  (scene) => [spin(wheel(scene, 0, 0, 46, 22, colors.walnut), 8)],
  (scene, index) => [hand(scene, 0, 0, 26, colors.darkWalnut).setAngle(index * 47), spin(hand(scene, 0, 0, 40, colors.darkWalnut), 12)],
];

/** A row of carved teeth under each brass edge. */
function addFrieze(scene: Phaser.Scene, grid: Grid): void {
  const texture = paint(scene, "frieze", [tile, tile], (pen) => {
    pen.fillStyle = blend(pen, [0, 24, 0, 46], css(colors.outline, 0.5), css(colors.outline, 0));
    pen.fillRect(0, 24, tile, 22);
    for (let x = 3; x < tile; x += 16) {
      pen.fillStyle = css(colors.walnut, 1, 0.04);
      pen.fillRect(x, 26, 10, 9);
    }
  });
  for (const { column, row, across } of grid.patches((at, on) => hasFrieze(grid, at, on))) {
    scene.add.tileSprite(column * tile, row * tile, across * tile, tile, texture).setOrigin(0).setDepth(layer.carving);
  }
}

export function addCabinet(scene: Phaser.Scene, grid: Grid, level: number): void {
  addFrieze(scene, grid);
  let wideBays = 0;
  for (const mass of masses(grid)) {
    const frieze = hasFrieze(grid, mass.column, mass.row) ? 1 : 0;
    for (const [column, across] of divide(mass.column, mass.across, bay.across)) {
      for (const [tier, [row, down]] of divide(mass.row + frieze, mass.down - frieze, bay.down).entries()) {
        if (down < 2) continue;
        const [x, y] = [(column + across / 2) * tile, (row + down / 2) * tile - 6 * frieze];
        const hasPort = frieze > 0 && tier === 0 && across >= 3 && down >= 3 && wideBays++ % 3 === 1;
        scene.add.image(x, y, panelTexture(scene, across, down, !hasPort)).setDepth(layer.carving);
        if (!hasPort) continue;
        const port = [scene.add.image(0, 0, portTexture(scene, level === 3)), ...movements[level - 1](scene, wideBays)];
        // It is smaller in a narrow panel, to stay inside the bevel.
        scene.add.container(x, y, port).setScale(Math.min(across, down) > 3 ? 1 : 0.8).setDepth(layer.carving);
      }
    }
  }
}
