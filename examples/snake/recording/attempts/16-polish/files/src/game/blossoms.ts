/** Each garden's own flowers, scattered so that neighbouring hedges differ. */
import type Phaser from "phaser";
import { css, paint, state } from "../frame/index.ts";
import { type Cell, centreOf, placeOf } from "./grid.ts";
import { currentTheme, type Flower } from "./themes.ts";
import { board } from "./tuning.ts";

type Pen = CanvasRenderingContext2D;
/** Its x and y in the tile, and its radius. */
type Bloom = [number, number, number];

const fullTurn = 2 * Math.PI;
/** Painted this much larger than shown, to be as sharp as the hedge. */
const density = 2;
/** Where the hedge's art has its two white blossoms. */
const ownBlossoms = [[36, 15], [16, 35]];
const sprays: Bloom[][] = [
  [[35, 16, 9], [17, 35, 6]],
  [[17, 19, 7.5]],
  [[16, 35, 8], [28, 13, 5], [38, 33, 6]],
  [],
  [[32, 33, 9.5]],
  [[14, 16, 5.5], [36, 15, 6.5], [25, 37, 5]],
  [[38, 37, 5.5], [22, 25, 8]],
];
/** A leaf of the hedge's art, and its colours. */
const leaf = { path: "M-5.5 -2C-6 3 -2 5 0 6.5C2 5 6 3 5.5 -2Q0 -7 -5.5 -2Z", lit: 0x3aaa90, shade: 0x17565c };

export function addBlossoms(scene: Phaser.Scene, cell: Cell): Phaser.GameObjects.Image {
  const [column, row] = placeOf(cell);
  const spray = (column * 3 + row * 2 + Math.floor((column + row) / 5)) % sprays.length;
  const size = board.cell * density;
  const texture = paint(scene, `blossoms-${state.garden}-${spray}`, [size, size], (pen) => {
    pen.scale(density, density);
    for (const [x, y] of ownBlossoms) paintLeaf(pen, x, y);
    for (const bloom of sprays[spray]) paintFlower(pen, bloom, currentTheme().flower);
  });
  const { x, y } = centreOf(cell);
  return scene.add.image(x, y, texture).setScale(1 / density);
}

function paintLeaf(pen: Pen, x: number, y: number): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(-0.35);
  Object.assign(pen, { shadowColor: css(leaf.shade, 0.5), shadowOffsetY: 1.5 * density });
  pen.fillStyle = css(leaf.lit);
  pen.fill(new Path2D(leaf.path));
  pen.restore();
}

function paintFlower(pen: Pen, [x, y, radius]: Bloom, flower: Flower): void {
  const petals = new Path2D();
  const half = radius / 2;
  for (let petal = 0; petal < flower.petals; petal++) {
    const angle = x + (petal * fullTurn) / flower.petals;
    const [across, down] = [half * Math.cos(angle), half * Math.sin(angle)];
    petals.moveTo(x + 2 * across, y + 2 * down);
    petals.ellipse(x + across, y + down, half, half * flower.plumpness * 0.8, angle, 0, fullTurn);
  }
  const lit = pen.createLinearGradient(x - radius, y - radius, x + radius, y + radius);
  lit.addColorStop(0, css(flower.color, 1, 0.2));
  lit.addColorStop(1, css(flower.color, 1, -0.18));
  Object.assign(pen, { strokeStyle: css(leaf.shade), lineWidth: 2, lineJoin: "round" }).stroke(petals);
  Object.assign(pen, { fillStyle: lit }).fill(petals);
  pen.beginPath();
  pen.arc(x, y, radius * 0.27, 0, fullTurn);
  Object.assign(pen, { fillStyle: css(flower.heart) }).fill();
}
