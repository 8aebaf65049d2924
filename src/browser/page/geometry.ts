/** Boxes and 2D transforms. */
import type { Box, Point } from "../page-api.ts";

/** Not a tuple: most runs end before V8 has learnt to take an array apart without an iterator. */
export type Matrix = Readonly<Record<"a" | "b" | "c" | "d" | "x" | "y", number>>;

export const identity: Matrix = { a: 1, b: 0, c: 0, d: 1, x: 0, y: 0 };

export const apply = (matrix: Matrix, x: number, y: number): Point => ({
  x: matrix.a * x + matrix.c * y + matrix.x,
  y: matrix.b * x + matrix.d * y + matrix.y,
});

/** `parent`, then a move, a turn and a scaling. */
export const transformed = (
  parent: Matrix,
  origin: Point,
  rotation: number,
  scaleX: number,
  scaleY: number,
): Matrix => {
  const cos = Math.cos(rotation);
  const sin = Math.sin(rotation);
  const { x, y } = apply(parent, origin.x, origin.y);
  const { a, b, c, d } = parent;
  return {
    a: (a * cos + c * sin) * scaleX,
    b: (b * cos + d * sin) * scaleX,
    c: (c * cos - a * sin) * scaleY,
    d: (d * cos - b * sin) * scaleY,
    x,
    y,
  };
};

/** Clockwise from the top left. */
export const cornersOf = ({ x, y, width, height }: Box): Array<Point> => [
  { x, y },
  { x: x + width, y },
  { x: x + width, y: y + height },
  { x, y: y + height },
];

export const boxAround = (points: ReadonlyArray<Point>): Box | undefined => {
  if (points.length === 0) return undefined;
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
};

export const centreOf = ({ x, y, width, height }: Box): Point => ({
  x: x + width / 2,
  y: y + height / 2,
});

export const distance = (from: Point, to: Point): number =>
  Math.hypot(from.x - to.x, from.y - to.y);

export const nearestTo = <A extends Point>(from: Point, points: ReadonlyArray<A>): A | undefined =>
  points.reduce<A | undefined>(
    (best, point) => (best && distance(from, best) <= distance(from, point) ? best : point),
    undefined,
  );

export const holdsPoint = (box: Box, { x, y }: Point): boolean =>
  x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;

/** By the even-odd rule. */
export const isInPolygon = (corners: ReadonlyArray<Point>, { x, y }: Point): boolean => {
  const crossed = corners.filter((to, at) => {
    const from = corners.at(at - 1) ?? to;
    if (from.y > y === to.y > y) return false;
    return x < from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y);
  });
  return crossed.length % 2 === 1;
};
