/** How much of an object is hidden behind what is drawn over it. */
import { intersection } from "../boxes.ts";
import type { Box, Point } from "../page-api.ts";
import { paintAt } from "./opacity.ts";
import { isMasked, type Sight } from "./sight.ts";
import type { Thing } from "./thing.ts";

/** A player does not notice what is behind this much paint. */
const hiding = 0.75;
const pointsAcross = 8;

export interface Cover {
  /** Of the part that is on screen, from 0 to 1. */
  readonly share: number;
  readonly points: ReadonlyArray<Point>;
  /** What hides the most of it. */
  readonly by?: Thing;
}

export const isMostly = ({ share }: Cover): boolean => share > 0.5;

/** A cover goes by the name of its container, if it has none itself. */
export const coverLabel = (by: Thing): string =>
  ([by, ...by.ancestors].find(({ name }) => name !== "") ?? by).label;

/** A scene's later camera draws over all that an earlier one drew. */
const isInFront = (other: Thing, thing: Thing): boolean => {
  const cameras = thing.scene === other.scene ? (thing.scene?.sys.cameras.cameras ?? []) : [];
  const turnOf = ({ camera }: Thing) => (camera ? cameras.indexOf(camera) : -1);
  return (turnOf(other) - turnOf(thing) || other.order - thing.order) > 0;
};

/** All whose box lies over some of it, but for its own children. */
export const thingsOver = (sight: Sight, thing: Thing): Array<Thing> => {
  const box = thing.seenBox;
  return sight.things.filter((other) => {
    const seen = box && isInFront(other, thing) ? other.seenBox : undefined;
    return box && seen && intersection(seen, box) && !other.ancestors.includes(thing);
  });
};

const gridOver = ({ x, y, width, height }: Box): Array<Point> =>
  Array.from({ length: pointsAcross ** 2 }, (_, at) => ({
    x: x + (((at % pointsAcross) + 0.5) * width) / pointsAcross,
    y: y + ((Math.floor(at / pointsAcross) + 0.5) * height) / pointsAcross,
  }));

/** A picture's clear margin is no part of it. Words, and what paints nothing, fill their box. */
const pointsOf = (thing: Thing, box: Box): Array<Point> => {
  const grid = gridOver(box);
  const parts = [thing, ...thing.descendants].filter(({ text }) => text === undefined);
  const painted = grid.filter((point) => parts.some((part) => paintAt(part, point) >= 0.4));
  return painted.length > 0 ? painted : grid;
};

const canHide = (thing: Thing): boolean =>
  !isMasked(thing) &&
  [thing, ...thing.ancestors].every(({ object }) => (object.blendMode ?? 0) <= 0);

/** `undefined` for what is off screen. */
export const coverOf = (
  sight: Sight,
  thing: Thing,
  over: ReadonlyArray<Thing> = thingsOver(sight, thing),
): Cover | undefined => {
  const box = thing.seenBox;
  if (box === undefined) return undefined;
  if (sight.isWiped(thing, hiding)) return { share: 1, points: gridOver(box) };
  const covers = over.filter(canHide);
  if (covers.length === 0) return { share: 0, points: [] };
  const all = pointsOf(thing, box);
  const paints = covers.map((cover) => all.map((point) => cover.alpha * paintAt(cover, point)));
  const points = all.filter(
    (_, at) => paints.reduce((clear, paint) => clear * (1 - (paint[at] ?? 0)), 1) <= 1 - hiding,
  );
  const totals = paints.map((paint) => paint.reduce((sum, alpha) => sum + alpha));
  const by = points.length > 0 ? covers[totals.indexOf(Math.max(...totals))] : undefined;
  return { share: points.length / all.length, points, by };
};
