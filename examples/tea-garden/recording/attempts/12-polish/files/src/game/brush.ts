/** Strokes of a writing brush, for textures made with `paint`. */
import Phaser from "phaser";
import type { Point } from "./tuning.ts";

/** A stroke that lands heavily and then tapers. `along` gives its course for a share from 0 to 1. */
export function stroke(pen: CanvasRenderingContext2D, along: (share: number) => Point, weight: number): void {
  const steps = 120;
  const sides: [Point[], Point[]] = [[], []];
  for (let step = 0; step <= steps; step++) {
    const share = step / steps;
    const { x, y } = along(share);
    const ahead = along(share + 0.001);
    const across = Math.atan2(ahead.y - y, ahead.x - x) + Math.PI / 2;
    const pressure = 0.22 + 0.78 * Math.sin(share ** 0.55 * Math.PI) + 0.08 * Math.sin(share * 31);
    const [dx, dy] = [Math.cos(across), Math.sin(across)].map((part) => (part * pressure * weight) / 2);
    sides[0].push({ x: x + dx, y: y + dy });
    sides[1].unshift({ x: x - dx, y: y - dy });
  }
  pen.beginPath();
  for (const { x, y } of sides.flat()) pen.lineTo(x, y);
  pen.fill();
}

/** A line drawn freehand, which wavers a little. */
export function line(from: Point, to: Point) {
  return (share: number): Point => {
    const waver = Math.sin(share * 7 + from.x + from.y) * 0.6;
    return {
      x: Phaser.Math.Linear(from.x, to.x, share) + waver,
      y: Phaser.Math.Linear(from.y, to.y, share) + waver,
    };
  };
}

/** A circle in the middle of a square, drawn in one turn that does not quite close. */
export function turn(middle: number, radius: number, start = -1, extent = 0.985) {
  return (share: number): Point => {
    const angle = start + share * Math.PI * 2 * extent;
    return { x: middle + Math.cos(angle) * radius, y: middle + Math.sin(angle) * radius };
  };
}
