/** The design's numbers. Lengths are in pixels at game size, and times in milliseconds. */

export const board = { cell: 52, columns: 21, rows: 11, left: 94, top: 84, border: 6 };

export const rules = {
  hearts: 3,
  startLength: 3,
  queuedTurns: 2,
  readyMs: 2000,
  lastChanceMs: 120,
  crashedMs: 1000,
  clearedMs: 1500,
  /** How long the snake waits after a pause. */
  resumeMs: 400,
  /** The wait after a portal, in steps. */
  portalWait: 2,
  /** In cells. */
  warpCharge: 5,
  arrowReach: 4,
  growthPerFruit: 2,
  points: { fruit: 10, warpBite: 30, heart: 50 },
  /** The score that a win needs for its first, second and third star. */
  starScores: [0, 900, 1150],
  /** A step's length in each garden. Their layouts are in gardens.ts. */
  stepMs: [220, 200, 185, 170, 160],
};

export const pointer = { swipe: 30, tapDeadZone: 26, tapBelow: 70 };

/** Menus show the game's sprites this much larger. */
export const menuScale = 1.5;

export const feel = {
  portal: { smallest: 0.3, pulse: 1.25, ring: 70, sparks: 14 },
  starfruit: { popMs: 200, ring: 60, bob: 3 },
  eating: { swell: 1.25, bulgeMsPerSegment: 40, sparks: 10, centsPerFruit: 100 },
  warpBite: { sparks: 24, ring: 100, shake: 3 },
  turning: { ms: 70, wobbleDegrees: 8, wobbleMs: 120 },
  crash: { bump: 10, shake: 9 },
  clear: { burstMs: 800, popInMs: 400 },
  /** The banner takes a spare y when its own would hide something. */
  banner: { y: 370, spareYs: [130, 610], stayMs: 1200, fadeMs: 250 },
  shuffle: { popMs: 200 },
  result: { darken: 0.4, starGapMs: 300 },
};

export const titleShow = {
  y: 330,
  entryX: 480,
  exitX: 800,
  hedgeX: 640,
  fruitX: 1020,
  segments: 6,
  /** Pixels a second. */
  speed: 220,
};
