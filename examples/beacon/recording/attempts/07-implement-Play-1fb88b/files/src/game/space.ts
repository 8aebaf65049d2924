/** Geometry of the square, and the order in which it is drawn. */
import Phaser from "phaser";
import { depth, settings } from "../frame/index.ts";
import type { Point } from "./tuning.ts";

/** The night's shade lies under the actors, so that moths stay easy to see at the edges. */
export const layers = {
  shade: depth.ground - 1,
  light: depth.ground,
  marks: depth.ground + 1,
  actor: (y: number) => y + 200,
  queen: depth.effects - 200,
  shots: depth.effects - 100,
};

export const distance = (from: Point, to: Point) => Math.hypot(to.x - from.x, to.y - from.y);

export const bearing = (from: Point, to: Point) => Math.atan2(to.y - from.y, to.x - from.x);

export function advance(mover: Point, angle: number, pixels: number): void {
  mover.x += Math.cos(angle) * pixels;
  mover.y += Math.sin(angle) * pixels;
}

/** The point so many pixels from another, at an angle. */
export function ahead({ x, y }: Point, angle: number, pixels: number): Point {
  const point = { x, y };
  advance(point, angle, pixels);
  return point;
}

export function inside(
  { x, y }: Point,
  bounds: { left: number; right: number; top: number; bottom: number },
): Point {
  return {
    x: Phaser.Math.Clamp(x, bounds.left, bounds.right),
    y: Phaser.Math.Clamp(y, bounds.top, bounds.bottom),
  };
}

export const touching = (one: Point & { radius: number }, other: Point & { radius: number }) =>
  distance(one, other) <= one.radius + other.radius;

export const offScreen = ({ x, y }: Point, margin = 0) =>
  x < -margin || x > settings.width + margin || y < -margin || y > settings.height + margin;
