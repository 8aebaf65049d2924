/** Every number of the design, once. Distances are in pixels and times in seconds. */

/** How far a flame's glow swells and shrinks, as a share of its size. */
export const flicker = 0.04;

/** The lantern and its keeper on the rise, as Title and Result show them. */
export const tableau = {
  lantern: { x: 300, y: 420, scale: 2, glowRadius: 260 },
  lamplighter: { x: 150, y: 500, scale: 1.5 },
  moths: { count: 3, radius: 150, lap: 11 },
  groundY: 550,
};

/** What the menus have in common: a heading across the top, and a column on the right. */
export const menu = {
  headingY: 120,
  columnX: 880,
  panel: { width: 520, height: 220 },
};

export const titleLayout = {
  goalY: 205,
  panelY: 375,
  firstLineY: 306,
  lineGap: 46,
  playY: 550,
  bestY: 630,
};

export const resultLayout = {
  detailY: 190,
  panelY: 365,
  scoreY: 315,
  bestY: 378,
  newBestY: 428,
  retryY: 540,
  titleY: 624,
  dawnGlowRadius: 400,
  nightShade: 0.45,
};

export interface Point {
  x: number;
  y: number;
}

export const lantern = {
  x: 640,
  y: 380,
  radius: 44,
  /** A moth this close has reached it. */
  reach: 50,
  fullLight: 100,
  lowLight: 30,
  pool: { radius: 110, perLight: 2.7, ease: 0.3 },
  vignette: { lit: 0.3, dark: 0.65 },
};

export const lamplighter = {
  start: { x: 640, y: 480 },
  bounds: { left: 140, right: 1140, top: 90, bottom: 640 },
  radius: 18,
  speed: 280,
  /** From standing to full speed, and back. */
  ease: 0.08,
  recoil: 3,
  stun: 0.6,
  safe: 1.5,
};

export const dash = { speed: 900, time: 0.2, cooldown: 1.5, afterImages: 4, fade: 0.25 };

export const spark = { offset: 24, speed: 900, radius: 14, range: 450, interval: 0.25 };

export const moths = {
  drifter: { hits: 1, radius: 28, speed: 70, dims: 8, points: 10 },
  zigzagger: { hits: 1, radius: 26, speed: 150, dims: 6, points: 20 },
  armoured: { hits: 3, radius: 36, speed: 55, dims: 15, points: 40 },
};
export type MothKind = keyof typeof moths;

/** The darting dies away between `calmFrom` and `calmAt` pixels from the lantern. */
export const zigzag = { width: 45, period: 1, calmFrom: 160, calmAt: 70 };

export const gates = {
  W: { x: -40, y: 380 },
  E: { x: 1320, y: 380 },
  NW: { x: 120, y: -40 },
  NE: { x: 1160, y: -40 },
  SW: { x: 120, y: 760 },
  SE: { x: 1160, y: 760 },
  N: { x: 640, y: -40 },
  S: { x: 640, y: 760 },
};
export const spawnWarning = { time: 0.6, inset: 30 };

export const mothLetters = { D: "drifter", Z: "zigzagger", A: "armoured" } as const;

export interface Stage {
  total: number;
  /** From the banner, or the Queen's arrival, to the first moth. */
  lead: number;
  interval: number;
  carrierEvery: number;
  /** Kind and gate of each moth. It repeats. */
  run: Array<`${keyof typeof mothLetters}-${keyof typeof gates}`>;
}

const everyWave = { lead: 1, carrierEvery: 6 };

/** The three waves, then the Queen's escort. */
export const stages: Stage[] = [
  {
    ...everyWave,
    total: 14,
    interval: 1.5,
    run: ["D-W", "D-E", "D-NW", "D-SE", "D-NE", "D-SW", "D-N", "D-S"],
  },
  {
    ...everyWave,
    total: 30,
    interval: 0.9,
    run: ["Z-E", "D-NW", "D-SW", "Z-W", "D-N", "D-SE", "Z-NE", "D-S", "Z-SW", "D-E"],
  },
  {
    ...everyWave,
    total: 40,
    interval: 0.75,
    run: ["A-W", "D-NE", "D-S", "Z-E", "Z-SE", "A-NE", "D-N", "Z-SW", "D-SE", "Z-NW"],
  },
  {
    total: Infinity,
    lead: 3,
    interval: 3,
    carrierEvery: 3,
    run: ["D-N", "D-SW", "D-NE", "D-S", "D-NW", "D-SE"],
  },
];
export const waveCount = stages.length - 1;
export const breakTime = 3;

export const oil = {
  bounds: { left: 160, right: 1120, top: 120, bottom: 600 },
  carrierGlow: 44,
  life: 8,
  blink: 2,
  pull: { reach: 100, speed: 400 },
  reach: 40,
  light: 10,
};

export const queen = {
  health: 100,
  enragedAt: 50,
  radius: 85,
  entry: { x: 1420, y: 380 },
  perches: [
    { x: 1060, y: 380 },
    { x: 220, y: 380 },
  ],
  crossTop: 170,
  times: { arrive: 2, fanWarning: 0.8, diveWarning: 1.2, reel: 1, return: 0.8, cross: 2 },
  calm: { rest: 1.5, fans: 2, diveSpeed: 200 },
  enraged: { rest: 0.8, fans: 3, diveSpeed: 250 },
  fan: { gap: 0.7, degrees: [-40, -20, 0, 20, 40] },
  dive: { laneWidth: 120, pips: 6, pipsAbove: 130, reach: 125, dims: 20 },
};

export const dust = { radius: 14, speed: 200, dims: 4 };

export const points = { perWave: 100, oil: 25, brokenDive: 100, win: 1000, perLightLeft: 10 };
export const streak = { step: 8, most: 4 };

export const ending = { won: 2, lost: 1.5, bursts: 5, burstTime: 1.2, darken: 0.6 };

export const shakes = {
  kill: 2,
  stun: 4,
  orb: 4,
  brokenDive: 6,
  moth: 7,
  queen: 10,
  lose: 10,
  dive: 12,
  win: 14,
};

export const sparkCounts = { hit: 6, kill: 18 };

/** Two more light up for each wave cleared. */
export const windowPairs = [
  [
    { x: 90, y: 170 },
    { x: 1190, y: 170 },
  ],
  [
    { x: 330, y: 690 },
    { x: 950, y: 690 },
  ],
  [
    { x: 90, y: 330 },
    { x: 1190, y: 330 },
  ],
];

export const hintTimes = { controls: 6, oil: 4, fading: 3 };

export const hud = {
  bannerY: 190,
  rows: [30, 66],
  flameIcon: { x: 40, y: 36 },
  lightBar: { x: 190, y: 36, width: 240, height: 24 },
  lightTextX: 72,
  queenBar: { width: 440, height: 22 },
  scoreRight: 1140,
  dash: { y: 690, iconX: 530, barX: 650, width: 180, height: 18, keyX: 752 },
  hintY: 640,
  touchDash: { x: 1170, y: 610 },
};
