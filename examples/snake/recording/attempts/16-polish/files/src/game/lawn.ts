/** The board's floor, in each garden's own colour. */
import type Phaser from "phaser";
import { css, depth, paint, settings, sprite } from "../frame/index.ts";
import { cellAt, centreOf, placeOf, span } from "./grid.ts";
import { type Theme, watchTheme } from "./themes.ts";
import { board, feel } from "./tuning.ts";

const { stone, outline } = settings.colors;
const [width, height] = [board.columns * board.cell, board.rows * board.cell];
/** Room around the border for its shadow. */
const margin = 28;
const washAlpha = 0.7;
/** The wash dims the tiles' own grass, so it brings some. */
const tuft = "M-2 0Q-3 -4 -6 -6M0 0V-9M2 0Q3 -4 6 -6";

export function layLawn(scene: Phaser.Scene): void {
  for (const cell of span(cellAt(0, 0), cellAt(board.columns - 1, board.rows - 1))) {
    const [column, row] = placeOf(cell);
    const { x, y } = centreOf(cell);
    sprite(scene, x, y, (column + row) % 2 ? "lawn-dark" : "lawn-light").setDepth(depth.ground);
  }
  washLawn(scene);
  const size: [number, number] = [width + 2 * margin, height + 2 * margin];
  const texture = paint(scene, "lawn-border", size, paintBorder);
  const border = scene.add.image(board.left + width / 2, board.top + height / 2, texture);
  border.setName("border").setDepth(depth.ground + 1);
}

/** Lays the garden's colour over the tiles, fading from the last garden's. */
function washLawn(scene: Phaser.Scene): void {
  let wash: Phaser.GameObjects.Image | undefined;
  watchTheme(scene, (theme, isFirst) => {
    const old = wash;
    wash = scene.add.image(board.left, board.top, washOf(scene, theme)).setOrigin(0);
    wash.setDepth(depth.ground + 0.25).setAlpha(isFirst ? washAlpha : 0);
    if (!old) return;
    const duration = feel.clear.popInMs;
    scene.tweens.add({ targets: wash, alpha: washAlpha, duration });
    scene.tweens.add({ targets: old, alpha: 0, duration, onComplete: () => old.destroy() });
  });
}

function washOf(scene: Phaser.Scene, { lawn }: Theme): string {
  const { cell, columns, rows } = board;
  return paint(scene, `lawn-wash-${lawn[0]}`, [width, height], (pen) => {
    for (let column = 0; column < columns; column++) {
      for (let row = 0; row < rows; row++) {
        pen.fillStyle = css(lawn[(column + row) % 2]);
        pen.fillRect(column * cell, row * cell, cell, cell);
        if ((column * 2 + row * 3) % 5 > 2) continue;
        pen.save();
        const [across, down] = [(column * 7 + row * 11) % 28, (column * 13 + row * 5) % 26];
        pen.translate(column * cell + 12 + across, row * cell + 18 + down);
        Object.assign(pen, { strokeStyle: css(lawn[0], 1, 0.13), lineWidth: 2, lineCap: "round" });
        pen.stroke(new Path2D(tuft));
        pen.restore();
      }
    }
  });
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
