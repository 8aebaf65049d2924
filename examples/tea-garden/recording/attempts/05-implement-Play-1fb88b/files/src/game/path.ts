/** The path up the terraces, measured in pixels from its start. */
import Phaser from "phaser";
import { type Point, waypoints } from "./tuning.ts";

export const distance = (from: Point, to: Point): number => Math.hypot(to.x - from.x, to.y - from.y);

export const between = (from: Point, to: Point, share: number): Point => ({
  x: Phaser.Math.Linear(from.x, to.x, share),
  y: Phaser.Math.Linear(from.y, to.y, share),
});

const legs: Array<{ from: Point; to: Point; start: number; length: number; facesLeft: boolean }> = [];
let walked = 0;
for (const [index, to] of waypoints.slice(1).entries()) {
  const from = waypoints[index];
  const length = distance(from, to);
  // On a leg that goes straight up, a walker still faces the way that it came.
  const facesLeft = to.x === from.x ? (legs.at(-1)?.facesLeft ?? false) : to.x < from.x;
  legs.push({ from, to, start: walked, length, facesLeft });
  walked += length;
}

export const pathLength = walked;

export function pointOnPath(progress: number): Point & { facesLeft: boolean } {
  const { from, to, start, length, facesLeft } = legs.findLast((leg) => leg.start <= progress) ?? legs[0];
  return { ...between(from, to, Phaser.Math.Clamp((progress - start) / length, 0, 1)), facesLeft };
}
