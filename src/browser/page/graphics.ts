/** Finds what a Graphics object covers, from its list of drawing commands. */
import type { Box, Point } from "../page-api.ts";
import { apply, boxAround, cornersOf, identity, type Matrix, transformed } from "./geometry.ts";
import { isRecord } from "./plain.ts";

/** Phaser's command numbers, each with how many values follow it. */
const commands: Readonly<Record<number, readonly [name: string, values: number]>> = {
  0: ["arc", 7],
  1: ["path", 0],
  2: ["path", 0],
  3: ["rectangle", 4],
  4: ["point", 2],
  5: ["point", 2],
  6: ["line style", 3],
  7: ["fill style", 2],
  8: ["path", 0],
  9: ["path", 0],
  10: ["triangle", 6],
  11: ["triangle", 6],
  14: ["save", 0],
  15: ["restore", 0],
  16: ["translate", 2],
  17: ["scale", 2],
  18: ["rotate", 1],
  21: ["gradient", 8],
  22: ["line style", 6],
  23: ["line style", 1],
  24: ["stops", 5],
  25: ["stops", 5],
  26: ["line style", 6],
  27: ["line style", 6],
  28: ["line style", 1],
};

export interface Drawing {
  readonly box?: Box;
  readonly fills: ReadonlyArray<{ readonly box: Box; readonly alpha: number }>;
}

const faintestOf = (stops: unknown): number =>
  isRecord(stops) && Array.isArray(stops.alphas) ? Math.min(...stops.alphas) : 0;

export const drawingOf = (buffer: ReadonlyArray<number>): Drawing => {
  const points: Array<Point> = [];
  const fills: Array<Drawing["fills"][number]> = [];
  const saved: Array<Matrix> = [];
  const origin = { x: 0, y: 0 };
  let matrix = identity;
  let alpha = 1;
  const add = (corners: ReadonlyArray<Point>) => {
    const placed = corners.map(({ x, y }) => apply(matrix, x, y));
    points.push(...placed);
    return boxAround(placed);
  };
  for (let at = 0; at < buffer.length; ) {
    const command = commands[buffer[at] ?? -1];
    if (command === undefined) break;
    const [name, count] = command;
    const [x = 0, y = 0, c = 0, d = 0, e = 0, f = 0] = buffer.slice(at + 1, at + 1 + count);
    at += 1 + count;
    if (name === "arc") add(cornersOf({ x: x - c, y: y - c, width: 2 * c, height: 2 * c }));
    else if (name === "point") add([{ x, y }]);
    else if (name === "triangle")
      add([
        { x, y },
        { x: c, y: d },
        { x: e, y: f },
      ]);
    else if (name === "fill style") alpha = y;
    else if (name === "gradient") alpha = Math.min(x, y, c, d);
    else if (name === "stops") alpha = faintestOf(e);
    else if (name === "save") saved.push(matrix);
    else if (name === "restore") matrix = saved.pop() ?? identity;
    else if (name === "translate") matrix = transformed(matrix, { x, y }, 0, 1, 1);
    else if (name === "scale") matrix = transformed(matrix, origin, 0, x, y);
    else if (name === "rotate") matrix = transformed(matrix, origin, x, 1, 1);
    else if (name === "rectangle") {
      const box = add(cornersOf({ x, y, width: c, height: d }));
      if (box !== undefined) fills.push({ box, alpha });
    }
  }
  return { box: boxAround(points), fills };
};
