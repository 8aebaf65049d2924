/** A level's tiles, and what is solid among them. levels/schema.json explains the characters. */
import type { Cell, Level } from "../levels.ts";
import { tile } from "../tuning.ts";
import type { Box } from "./bodies.ts";

/** A rectangle of cells, from its top left one. */
export interface Patch extends Cell {
  across: number;
  down: number;
}

/** The middle of a column or a row. */
export const middleOf = (index: number): number => (index + 0.5) * tile;

/** Where something that is in this cell stands. */
export const floorOf = ({ column, row }: Cell) => ({ x: middleOf(column), y: (row + 1) * tile });

/** So that a box that only touches a cell is not in it. */
export const hair = 0.001;

/** The columns or rows that a span lies in. */
function spanned(from: number, to: number): number[] {
  const first = Math.floor((from + hair) / tile);
  return Array.from({ length: Math.floor((to - hair) / tile) - first + 1 }, (_, index) => first + index);
}

export class Grid {
  readonly columns: number;
  readonly rows: number;
  readonly width: number;
  readonly height: number;

  constructor(private readonly level: Level) {
    this.columns = level.width;
    this.rows = level.height;
    this.width = level.width * tile;
    this.height = level.height * tile;
  }

  /** Whether a cell is one of these characters. Above and below the map, its last rows go on. */
  is(kinds: string, column: number, row: number): boolean {
    const cell = this.level.rows[Math.max(0, Math.min(row, this.rows - 1))][column];
    return kinds.includes(cell ?? "#");
  }

  /** The cells of these kinds, from left to right. */
  find(kinds: string): Cell[] {
    const cells: Cell[] = [];
    for (let column = 0; column < this.columns; column++) {
      for (let row = 0; row < this.rows; row++) if (this.is(kinds, column, row)) cells.push({ column, row });
    }
    return cells;
  }

  /** The cells that pass a test, merged into few rectangles, from left to right. */
  patches(test: (column: number, row: number) => boolean): Patch[] {
    const patches: Patch[] = [];
    for (let row = 0; row < this.rows; row++) {
      for (let column = 0; column < this.columns; column++) {
        let across = 0;
        while (column + across < this.columns && test(column + across, row)) across++;
        if (across === 0) continue;
        const above = patches.find((it) => it.column === column && it.across === across && it.row + it.down === row);
        if (above) above.down++;
        else patches.push({ column, row, across, down: 1 });
        column += across;
      }
    }
    return patches.sort((one, other) => one.column - other.column);
  }

  /** Whether a box is in a block, or beyond the map's sides. */
  blocks({ left, right, top, bottom }: Box): boolean {
    return spanned(left, right).some((column) => spanned(top, bottom).some((row) => this.is("#", column, row)));
  }

  /** The y of the first block or shelf that is level with a box's bottom or below it, or Infinity. */
  floorUnder({ left, right, bottom }: Box): number {
    const columns = spanned(left, right);
    for (let row = Math.ceil((bottom - hair) / tile); row < this.rows; row++) {
      if (columns.some((column) => this.is("#=", column, row))) return row * tile;
    }
    return Infinity;
  }
}
