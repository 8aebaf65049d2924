/** Small helpers for points and timers. Angles are in radians. */
import Phaser from "phaser";
import { BOUNDS } from "./tuning.ts";

export interface Point {
  x: number;
  y: number;
}

export const radians = Phaser.Math.DegToRad;
export const distance = (a: Point, b: Point) => Math.hypot(b.x - a.x, b.y - a.y);
export const angleTo = (from: Point, to: Point) => Math.atan2(to.y - from.y, to.x - from.x);

/** The point that lies `pixels` from another along an angle. */
export function ahead(from: Point, angle: number, pixels: number): Point {
  return { x: from.x + Math.cos(angle) * pixels, y: from.y + Math.sin(angle) * pixels };
}

export function advance(point: Point, angle: number, pixels: number): void {
  Object.assign(point, ahead(point, angle, pixels));
}

/** Moves a point to the nearest place where the lamplighter can walk. */
export function keepInSquare(point: Point): void {
  point.x = Phaser.Math.Clamp(point.x, BOUNDS.left, BOUNDS.right);
  point.y = Phaser.Math.Clamp(point.y, BOUNDS.top, BOUNDS.bottom);
}

/** A timer after `dt` more seconds. It ends at exactly 0, whatever the rounding. */
export const countDown = (left: number, dt: number) => (left - dt < 1e-4 ? 0 : left - dt);

/** Eases a value towards a target, all but reaching it in `seconds`. */
export function ease(value: number, target: number, dt: number, seconds: number): number {
  return target + (value - target) * Math.exp((-4 * dt) / seconds);
}

/** The same for an angle, by the shorter way round. */
export function turn(angle: number, target: number, dt: number, seconds: number): number {
  return angle + ease(0, Phaser.Math.Angle.Wrap(target - angle), dt, seconds);
}
