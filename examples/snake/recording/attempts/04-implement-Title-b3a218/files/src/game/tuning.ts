/** The design's numbers. Lengths are in pixels at game size, and times in milliseconds. */

export const board = { cell: 52 };

/** Menus show the game's sprites this much larger. */
export const menuScale = 1.5;

export const feel = {
  portal: { smallest: 0.3, pulse: 1.25, ring: 70, sparks: 14 },
  starfruit: { popMs: 200, ring: 60, bob: 3 },
  eating: { swell: 1.25, bulgeMsPerSegment: 40, sparks: 10 },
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
