/** The design's numbers. Lengths are pixels and times are seconds, unless a name ends in Ms. */

export const feel = {
  jump: { stretch: { x: 0.85, y: 1.2, ms: 120 }, specks: 4 },
  land: { squash: { x: 1.2, y: 0.8, ms: 100 }, specks: 6 },
  key: { spins: 2, spinMs: 500, sparks: 12 },
  gear: { turnMs: 3000, bob: 4, sparks: 16, flightMs: 500 },
};

export const menus = {
  /** How much of the backdrop is hidden behind LevelSelect and Result. */
  veil: 0.65,
  titleHopEveryMs: 3000,
  lockedBrightness: 0.6,
  lockedShake: 6,
};
