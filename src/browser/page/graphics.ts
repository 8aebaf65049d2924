/** Finds what a Graphics object covers, from its list of drawing commands. */
import type { Box, Point } from "../page-api.ts";
import {
  apply,
  boxAround,
  cornersOf,
  identity,
  isInPolygon,
  type Matrix,
  transformed,
} from "./geometry.ts";
import { isRecord } from "./plain.ts";

/** Phaser's command numbers, each with how many values follow it. */
const commands: Readonly<Record<number, readonly [name: string, values: number]>> = {
  0: ["arc", 7],
  1: ["begin", 0],
  2: ["path", 0],
  3: ["rectangle", 4],
  4: ["point", 2],
  5: ["move", 2],
  6: ["line style", 3],
  7: ["fill style", 2],
  8: ["fill", 0],
  9: ["path", 0],
  10: ["triangle", 6],
  11: ["triangle outline", 6],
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

type Draw = (name: string, values: ReadonlyArray<number>, matrix: Matrix, alpha: number) => void;

/** Calls `draw` for each command that is no setting, with the settings that it is drawn in. */
const follow = (buffer: ReadonlyArray<number>, draw: Draw): void => {
  const saved: Array<Matrix> = [];
  const origin = { x: 0, y: 0 };
  let matrix = identity;
  let alpha = 1;
  for (let at = 0; at < buffer.length; ) {
    const command = commands[buffer[at] ?? -1];
    if (command === undefined) break;
    const [name, count] = command;
    const values = buffer.slice(at + 1, at + 1 + count);
    const [x = 0, y = 0, c = 0, d = 0, e = 0] = values;
    at += 1 + count;
    if (name === "fill style") alpha = y;
    else if (name === "gradient") alpha = Math.min(x, y, c, d);
    else if (name === "stops") alpha = faintestOf(e);
    else if (name === "save") saved.push(matrix);
    else if (name === "restore") matrix = saved.pop() ?? identity;
    else if (name === "translate") matrix = transformed(matrix, { x, y }, 0, 1, 1);
    else if (name === "scale") matrix = transformed(matrix, origin, 0, x, y);
    else if (name === "rotate") matrix = transformed(matrix, origin, x, 1, 1);
    else draw(name, values, matrix, alpha);
  }
};

/** The corners that a command gives, in order round its outline. An arc has its circle's. */
const cornersIn = (name: string, values: ReadonlyArray<number>): Array<Point> => {
  const [x = 0, y = 0, c = 0, d = 0, e = 0, f = 0] = values;
  if (name === "point" || name === "move") return [{ x, y }];
  if (name === "arc") return cornersOf({ x: x - c, y: y - c, width: 2 * c, height: 2 * c });
  if (name === "rectangle") return cornersOf({ x, y, width: c, height: d });
  return name.startsWith("triangle")
    ? [
        { x, y },
        { x: c, y: d },
        { x: e, y: f },
      ]
    : [];
};

export const drawingOf = (buffer: ReadonlyArray<number>): Drawing => {
  const points: Array<Point> = [];
  const fills: Array<Drawing["fills"][number]> = [];
  follow(buffer, (name, values, matrix, alpha) => {
    const placed = cornersIn(name, values).map(({ x, y }) => apply(matrix, x, y));
    points.push(...placed);
    const box = name === "rectangle" ? boxAround(placed) : undefined;
    if (box !== undefined) fills.push({ box, alpha });
  });
  return { box: boxAround(points), fills };
};

const arcSteps = 16;

const arcPoints = (values: ReadonlyArray<number>): Array<Point> => {
  const [x = 0, y = 0, radius = 0, start = 0, end = 0, isBackwards] = values;
  const [way, turn] = [isBackwards ? -1 : 1, 2 * Math.PI];
  const ahead = (end - start) * way;
  const sweep = way * (ahead < 0 ? turn + (ahead % turn) : Math.min(ahead, turn));
  return Array.from({ length: arcSteps + 1 }, (_, step) => {
    const angle = start + (sweep * step) / arcSteps;
    return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
  });
};

/** How opaque all of its fills together are at a point of its own. Lines are left out. */
export const fillAlphaAt = (buffer: ReadonlyArray<number>, point: Point): number => {
  let paths: Array<Array<Point>> = [[]];
  let clear = 1;
  follow(buffer, (name, values, matrix, alpha) => {
    const corners = name === "arc" ? arcPoints(values) : cornersIn(name, values);
    const fill = (outline: ReadonlyArray<Point>) => {
      const placed = outline.map(({ x, y }) => apply(matrix, x, y));
      if (isInPolygon(placed, point)) clear *= 1 - alpha;
    };
    if (name === "begin") paths = [[]];
    else if (name === "move") paths.push(corners);
    else if (name === "point" || name === "arc") paths.at(-1)?.push(...corners);
    else if (name === "fill") paths.forEach(fill);
    else if (name === "rectangle" || name === "triangle") fill(corners);
  });
  return 1 - clear;
};
