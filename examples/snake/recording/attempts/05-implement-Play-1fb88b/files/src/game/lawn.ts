/** The board's floor, which is the same in every garden. */
import type Phaser from "phaser";
import { css, depth, paint, settings, sprite } from "../frame/index.ts";
import { cellAt, centreOf, placeOf, span } from "./grid.ts";
import { board } from "./tuning.ts";

const { stone, outline } = settings.colors;
const [width, height] = [board.columns * board.cell, board.rows * board.cell];
/** Room around the border for its shadow. */
const margin = 28;

export function layLawn(scene: Phaser.Scene): void {
  for (const cell of span(cellAt(0, 0), cellAt(board.columns - 1, board.rows - 1))) {
    const [column, row] = placeOf(cell);
    const { x, y } = centreOf(cell);
    sprite(scene, x, y, (column + row) % 2 ? "lawn-dark" : "lawn-light").setDepth(depth.ground);
  }
  const size: [number, number] = [width + 2 * margin, height + 2 * margin];
  const texture = paint(scene, "lawn-border", size, paintBorder);
  const border = scene.add.image(board.left + width / 2, board.top + height / 2, texture);
  border.setName("border").setDepth(depth.ground + 1);
}

/** A kerb of stone blocks, lit from the top left, with a shadow on both sides. */
function paintBorder(pen: CanvasRenderingContext2D): void {
  const { border, cell } = board;
  const frame = (out: number, lineWidth: number, style: string | CanvasGradient) => {
    pen.beginPath();
    pen.roundRect(-out, -out, width + 2 * out, height + 2 * out, out + 2);
    pen.lineWidth = lineWidth;
    pen.strokeStyle = style;
    pen.stroke();
  };
  pen.translate(margin, margin);
  pen.save();
  Object.assign(pen, { shadowColor: css(outline), shadowBlur: 16, shadowOffsetY: 4 });
  frame(border / 2, border + 4, css(outline));
  pen.restore();

  const lit = pen.createLinearGradient(0, 0, width / 3, height * 1.4);
  lit.addColorStop(0, css(stone, 1, 0.25));
  lit.addColorStop(1, css(stone, 1, -0.2));
  frame(border / 2, border, lit);
  frame(border - 1, 1.5, css(stone, 0.7, 0.55));

  pen.fillStyle = css(outline, 0.45);
  for (let x = cell; x < width; x += cell) {
    for (const y of [-border, height]) pen.fillRect(x - 1, y, 2, border);
  }
  for (let y = cell; y < height; y += cell) {
    for (const x of [-border, width]) pen.fillRect(x, y - 1, border, 2);
  }
}
