/** The design's numbers, each written once. Positions are centres on the 1280 x 720 screen. */
import type { PestKind } from "../frame/state.ts";

export interface Point {
  x: number;
  y: number;
}

const points = (...pairs: Array<[number, number]>): Point[] => pairs.map(([x, y]) => ({ x, y }));

// The clock and the flow of a game. A new game's gold, lives and countdown are in frame/state.ts.

/** The rules advance in steps of this many seconds, so that speed never changes an outcome. */
export const stepSeconds = 1 / 60;
/** Allows for rounding when steps are added up to a time. */
export const epsilon = 1e-6;

export const flow = {
  secondsBetweenWaves: 5,
  clearBonus: 40,
  earlyCallBonus: 10,
  /** Real time between the win or loss and Result. */
  endingMilliseconds: 1200,
  /** At this many lives or fewer, the number stays red. */
  lowLives: 3,
};

// The mountain

export const waypoints = points(
  [-40, 570], [1020, 570], [1080, 530], [1080, 450], [1020, 410], [300, 410],
  [240, 370], [240, 290], [300, 250], [800, 250], [860, 210], [860, 160],
);

/** Plot 1 comes first. */
export const plotCentres = points(
  [200, 490], [400, 490], [600, 490], [800, 490], [990, 490], [1170, 490],
  [150, 330], [330, 330], [540, 330], [750, 330], [960, 320], [660, 170],
);

export const fieldLayout = {
  garden: { x: 860, y: 115 },
  mist: { y: 130, alpha: 0.4 },
  plotHitSize: 96,
  /** A tower is drawn this far above the centre of its plot. */
  towerLift: 12,
  selectRingRadius: 46,
  range: { lineWidth: 2, fillAlpha: 0.12 },
  /** The plot that pulses to invite the first click. */
  suggestedPlot: 3,
  invitePulse: 520,
};

// Towers

export const towerKinds = ["frog", "spider", "sparrow"] as const;
export type TowerKind = (typeof towerKinds)[number];

export interface TowerStats {
  /** To build the first level, or to upgrade to a later one. */
  cost: number;
  damage: number;
  /** Seconds between attacks. */
  interval: number;
  range: number;
  /** The share of its speed that a hit pest loses. */
  slow?: number;
  /** The radius within which all pests are hit. */
  blast?: number;
}

export const towerLevels: Record<TowerKind, TowerStats[]> = {
  frog: [
    { cost: 50, damage: 8, interval: 0.5, range: 150 },
    { cost: 60, damage: 15, interval: 0.45, range: 160 },
    { cost: 90, damage: 26, interval: 0.4, range: 170 },
  ],
  spider: [
    { cost: 60, damage: 3, interval: 0.8, range: 150, slow: 0.4 },
    { cost: 50, damage: 6, interval: 0.6, range: 165, slow: 0.5 },
    { cost: 70, damage: 10, interval: 0.4, range: 180, slow: 0.6 },
  ],
  sparrow: [
    { cost: 80, damage: 18, interval: 1.4, range: 170, blast: 80 },
    { cost: 80, damage: 34, interval: 1.3, range: 180, blast: 90 },
    { cost: 120, damage: 56, interval: 1.2, range: 190, blast: 100 },
  ],
};

export const flightSeconds: Record<TowerKind, number> = { frog: 0.12, spider: 0.2, sparrow: 0.35 };
export const slowSeconds = 2.5;
/** The share of all that was spent on a tower which selling it returns. */
export const refundShare = 0.5;

// Pests and waves

export interface PestStats {
  hp: number;
  /** Pixels a second. */
  speed: number;
  bounty: number;
  /** The lives that it takes on entering the garden. */
  bite: number;
  /** A boss has its own health bar, and its hp is never multiplied. */
  isBoss?: boolean;
}

export const pestStats: Record<PestKind, PestStats> = {
  aphid: { hp: 30, speed: 95, bounty: 4, bite: 1 },
  grasshopper: { hp: 45, speed: 160, bounty: 6, bite: 1 },
  caterpillar: { hp: 140, speed: 70, bounty: 10, bite: 2 },
  beetle: { hp: 1800, speed: 55, bounty: 100, bite: 10, isBoss: true },
};

/** `count` pests, the first at `from` seconds into the wave and then one `every` so many seconds. */
const group = (kind: PestKind, count: number, from: number, every = 0) => ({ kind, count, from, every });

export const waves = [
  { hpFactor: 1, groups: [group("aphid", 6, 0, 1.2)] },
  { hpFactor: 1, groups: [group("aphid", 12, 0, 0.5)] },
  { hpFactor: 1.2, groups: [group("aphid", 6, 0, 0.5), group("grasshopper", 6, 3, 1)] },
  { hpFactor: 1.4, groups: [group("caterpillar", 5, 0, 1.6), group("aphid", 10, 6, 0.4)] },
  { hpFactor: 1.8, groups: [group("aphid", 20, 0, 0.3), group("grasshopper", 6, 7, 0.8)] },
  { hpFactor: 2, groups: [group("caterpillar", 6, 0, 1.2), group("grasshopper", 10, 6, 0.6)] },
  {
    hpFactor: 2.2,
    groups: [
      group("caterpillar", 6, 0, 1),
      group("aphid", 20, 5, 0.25),
      group("grasshopper", 8, 10, 0.6),
    ],
  },
  {
    hpFactor: 2.4,
    groups: [
      group("caterpillar", 4, 0, 1),
      group("beetle", 1, 5),
      group("aphid", 16, 8, 0.3),
      group("grasshopper", 8, 14, 0.6),
    ],
  },
];

// Feel: sizes in pixels, and times in milliseconds unless they say otherwise.

export const feel = {
  build: { fromScale: 0.6, duration: 250 },
  upgradeLeaves: 8,
  sellFade: 200,
  recoil: 5,
  tongueWidth: 5,
  webSize: 28,
  slowWebAlpha: 0.7,
  seedArc: 50,
  blastDuration: 300,
  hopHeight: 10,
  hitSquashSeconds: 0.08,
  pestBar: { width: 44, height: 6 },
  /** Stains that touch share `alpha` between them, down to `palest`. */
  stain: { size: 56, stay: 2000, alpha: 0.75, palest: 0.2 },
  bounty: {
    merge: { milliseconds: 200, reach: 150 },
    /** From the kill to the left end of its number. */
    offset: { x: 10, y: -36 },
    rise: 54,
    /** Its font grows by `growth` with each further kill. */
    size: 28,
    growth: 4,
    largest: 44,
  },
  bite: { leaves: 6, shake: 150 },
  boss: { entryShake: 400, deathShake: 300, splashSize: 300, warningSeconds: 2, stepLength: 28 },
  /** In front of a tower, a boss thins out from its feet up, to `alpha` at its top. */
  bossVeil: { alpha: 0.3, seconds: 0.25 },
  coinFlight: 520,
  /** The least time between two plays of one sound. */
  soundGap: 80,
};

// Play's HUD. `left` is where a line of text begins.

export const topBar = {
  panel: { x: 296, y: 36, width: 560, height: 56 },
  gold: { iconX: 48, left: 72 },
  lives: { iconX: 240, left: 264 },
  waveX: 490,
  speed: { x: 1085, width: 130, height: 56 },
  boss: { y: 92, nameX: 70, barX: 346, width: 440, height: 18 },
};

export const bottomBar = {
  panel: { x: 640, y: 672, width: 1280, height: 96 },
  build: {
    x: { frog: 156, spider: 448, sparrow: 740 } satisfies Record<TowerKind, number>,
    width: 280,
    height: 80,
    iconSize: 60,
    coinSize: 24,
  },
  tower: {
    left: 28,
    upgradeX: 520,
    sellX: 765,
    width: 220,
    height: 68,
    promise: { x: 206, y: 608, width: 384, height: 32 },
  },
  /** Upgrade and sell ignore the pointer for this long after they appear, in real time. */
  doubleClickGuard: 250,
  status: { left: 900, previewY: 690, previewGap: 62, iconSize: 32, gaugeWidth: 236 },
  call: { x: 1215, width: 110, height: 68 },
};

export const scrollLayout = { x: 340, y: 150, width: 400, height: 96, unroll: 280, stay: 2200 };

export const hintLayout = {
  x: 640,
  y: 608,
  lastTipDuration: 4000,
  warningDuration: 1500,
  /** The first hint stands `lift` above the suggested plot. */
  callout: { lift: 96, width: 310, height: 62, textSize: 36, fadedAlpha: 0.3 },
};

// The menus

/** Where the three guardians stand on Title and Result. */
export const lineUp = {
  x: { frog: 830, spider: 990, sparrow: 1150 } satisfies Record<TowerKind, number>,
  y: 550,
};

export const titleLayout = {
  /** The centre of the column of words, on the blank left half. */
  x: 380,
  titleY: 160,
  seal: { x: 590, y: 160, size: 72 },
  taglineY: 260,
  startY: 370,
  bestY: 435,
  help: { y: 560, width: 620, height: 170, lineHeight: 45 },
  mistY: 330,
  /** The path in the backdrop, from the foot of the mountain up to its mist. */
  trail: points(
    [975, 482], [1040, 467], [1095, 450], [1112, 432], [1085, 416], [1010, 404],
    [940, 389], [906, 366], [915, 345], [960, 328],
  ),
  guardianNameY: 620,
  guardianSkillY: 655,
};

export const resultLayout = {
  /** The centre of the sheet of paper, and of the words on it. */
  x: 400,
  sheet: { y: 360, width: 600, height: 560 },
  title: { y: 160, size: 72 },
  remarkY: 230,
  tally: { left: 170, y: 310, lineHeight: 55 },
  seal: { x: 570, y: 355, size: 130 },
  /** Where the pavilion stands in the backdrop. */
  summit: { x: 990, y: 140 },
  againY: 505,
  homeY: 585,
  /** How much ink lies over the landscape after a loss. */
  gloom: 0.35,
};

/** A win earns the first grade whose lives it has kept. */
export const grades = [
  { lives: 10, name: "极品" },
  { lives: 6, name: "上品" },
  { lives: 0, name: "良品" },
];

/** A seal comes down from this many times its size. */
export const stamping = { fromScale: 2, milliseconds: 300 };
