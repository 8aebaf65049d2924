/** Which moths come when, and from where. */
import { random, settings } from "../frame/index.ts";
import { ahead, type Point, radians } from "./maths.ts";
import { LANTERN, type MothKind, SPAWN } from "./tuning.ts";

const sides = {
  right: { degrees: 0, spread: 30 },
  bottom: { degrees: 90, spread: 45 },
  left: { degrees: 180, spread: 30 },
  top: { degrees: 270, spread: 45 },
};
export type Side = keyof typeof sides;

export interface Arrival {
  time: number;
  kind: MothKind;
  at: Point;
}

/** Where a ray from the lantern is just outside the screen. */
function offScreen(angle: number): Point {
  const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
  const across = (dx > 0 ? settings.width - LANTERN.x : LANTERN.x) + SPAWN.outside;
  const down = (dy > 0 ? settings.height - LANTERN.y : LANTERN.y) + SPAWN.outside;
  return ahead(LANTERN, angle, Math.min(across / Math.abs(dx), down / Math.abs(dy)));
}

/** Moths from one side, one shortly after another, on rays that keep apart. */
export function group(kind: MothKind, size: number, side: Side, time: number): Arrival[] {
  const { degrees, spread } = sides[side];
  const slack = 2 * spread - SPAWN.apart * (size - 1);
  const rays = Array.from({ length: size }, () => random.realInRange(0, slack))
    .sort((a, b) => a - b)
    .map((offset, index) => radians(degrees - spread + offset + SPAWN.apart * index));
  return random
    .shuffle(rays)
    .map((ray, index) => ({ time: time + index * SPAWN.gap, kind, at: offScreen(ray) }));
}

/** A group at each of the times, cycling through the sides. */
function groups(kind: MothKind, size: number, times: number[], from: Side[]): Arrival[] {
  return times.flatMap((time, index) => group(kind, size, from[index % from.length], time));
}

/** Zig-zaggers from the left and the right at once. */
function pincers(size: number, times: number[]): Arrival[] {
  return [...groups("zigzagger", size, times, ["left"]), ...groups("zigzagger", size, times, ["right"])];
}

const waves: Array<() => Arrival[]> = [
  () => [
    { time: 0, kind: "drifter", at: { x: 1150, y: 330 } },
    ...groups("drifter", 1, [1.5, 3, 4.5, 6, 7.5], ["left", "right", "left", "top", "bottom"]),
    ...groups("drifter", 3, [10, 13.5, 17, 20], ["right", "left", "top", "bottom"]),
  ],
  () => [
    ...groups("zigzagger", 1, [0, 2.5], ["left", "right"]),
    ...groups("zigzagger", 2, [7, 12, 17, 21, 25, 29], ["left", "right"]),
    ...groups("drifter", 3, [4, 9, 14, 18, 22, 26], ["top", "right", "bottom", "left", "top", "bottom"]),
  ],
  () => [
    ...groups("armoured", 1, [0, 5, 10, 14, 18, 22, 25, 28, 31], ["right", "left", "top", "bottom"]),
    ...groups("drifter", 3, [4, 10, 16, 22, 28, 33], ["bottom", "top", "left", "right"]),
    ...groups("zigzagger", 3, [8, 14], ["left", "right"]),
    ...pincers(2, [20, 26, 31]),
    ...pincers(3, [37]),
  ],
];

/** The arrivals of wave 1, 2 or 3, earliest first. */
export const arrivalsOf = (wave: number) => waves[wave - 1]().sort((a, b) => a.time - b.time);
