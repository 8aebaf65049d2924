/** The numbers of the rules, from design/design.yaml. Pixels, seconds and degrees. */
import { depth, settings } from "../frame/index.ts";

const { colors } = settings;

export const LANTERN = { x: 640, y: 370, radius: 44, full: 100, low: 30 };
export const POOL = { radius: 90, perLight: 2.5, veil: 0.45 };
export const BOUNDS = { left: 50, right: 1230, top: 100, bottom: 650 };
export const PLAYER = { x: 640, y: 480, radius: 20, speed: 280, rampUp: 0.08, stun: 0.7, blink: 1 };
export const DASH = { speed: 900, seconds: 0.18, cooldown: 1.2, reach: 30, images: 4 };
export const SPARK = { speed: 850, radius: 12, offset: 24, interval: 0.25, range: 250, shrinksOver: 50 };
export const DUST = { speed: 170, radius: 14, dims: 6 };
export const OIL = { everyKills: 5, seconds: 8, blinks: 2, pull: 90, speed: 320, reach: 36, light: 12 };
export const STREAK = { seconds: 4, killsPerStep: 5, most: 4 };
export const POINTS = { oil: 50, wave: 500, queenHit: 10, queen: 3000, perLight: 20 };
export const STAGE = { waves: 3, breakSeconds: 3, endingSeconds: 1.5 };
export const SPAWN = { outside: 40, gap: 0.35, apart: 10 };

export type MothKind = "drifter" | "zigzagger" | "armoured";
export const MOTHS = {
  drifter: { hits: 1, radius: 28, speed: 75, dims: 8, points: 100, color: colors.drifter },
  zigzagger: { hits: 1, radius: 26, speed: 200, dims: 8, points: 150, color: colors.zigzag },
  armoured: { hits: 3, radius: 38, speed: 55, dims: 15, points: 300, color: colors.armour },
};
export const SWAY = { pixels: 20, period: 2 };
export const ZIGZAG = { degrees: 50, leg: 0.45, straightWithin: 90 };
export const KNOCKBACK = 14;

export const QUEEN = {
  health: 120,
  radius: 80,
  enragedAt: 60,
  oilAt: [90, 60, 30],
  start: { x: 640, y: -140 },
  apex: { x: 640, y: 170 },
  perches: { left: { x: 230, y: 300 }, right: { x: 1050, y: 300 } },
  flight: 2,
  calm: { rest: 1.5, volleys: 2, diveSpeed: 220, escort: "drifter", escorts: 3 },
  enraged: { rest: 0.8, volleys: 3, diveSpeed: 300, escort: "zigzagger", escorts: 2 },
} as const;
export const FAN = { warning: 0.8, gap: 1, orbs: 5, degrees: 18 };
export const DIVE = { warning: 1.2, lane: 140, hitsToBreak: 5, dazed: 1.5, reach: 100, dims: 18 };

/** Draw order. The lamplighter is always over the lantern, which is big enough to hide him. */
export const LAYER = {
  veil: depth.ground - 10,
  pool: depth.ground,
  marks: -20,
  oil: -10,
  lantern: 400,
  lamplighter: 500,
  moths: 1000,
  queen: 1100,
  sparks: 1200,
  dust: 1300,
};
