/** Cells and directions. A cell is "column,row", as in the state. */
import type { initialState } from "../frame/state.ts";
import { board } from "./tuning.ts";

export type Cell = string;
export type Direction = (typeof initialState)["heading"];

const offsets: Record<Direction, [number, number]> = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
};

export const directions = Object.keys(offsets) as Direction[];

export const opposite: Record<Direction, Direction> = {
  up: "down",
  down: "up",
  left: "right",
  right: "left",
};

export const isHorizontal = (direction: Direction): boolean => offsets[direction][1] === 0;

/** In radians, for a sprite that faces right. */
export const angleOf = (direction: Direction): number =>
  Math.atan2(offsets[direction][1], offsets[direction][0]);

export const cellAt = (column: number, row: number): Cell => `${column},${row}`;

export const placeOf = (cell: Cell) => cell.split(",").map(Number) as [number, number];

export function ahead(cell: Cell, direction: Direction, cells = 1): Cell {
  const [column, row] = placeOf(cell);
  const [across, down] = offsets[direction];
  return cellAt(column + across * cells, row + down * cells);
}

export function isOnBoard(cell: Cell): boolean {
  const [column, row] = placeOf(cell);
  return column >= 0 && column < board.columns && row >= 0 && row < board.rows;
}

export function centreOf(cell: Cell): { x: number; y: number } {
  const [column, row] = placeOf(cell);
  return { x: board.left + board.cell * (column + 0.5), y: board.top + board.cell * (row + 0.5) };
}

/** Every cell of the box with these corners. */
export function span(from: Cell, to: Cell): Cell[] {
  const [[left, top], [right, bottom]] = [placeOf(from), placeOf(to)];
  const cells: Cell[] = [];
  for (let column = left; column <= right; column++) {
    for (let row = top; row <= bottom; row++) cells.push(cellAt(column, row));
  }
  return cells;
}
