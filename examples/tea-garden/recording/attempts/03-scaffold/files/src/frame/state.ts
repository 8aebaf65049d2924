export type PestKind = "aphid" | "grasshopper" | "caterpillar" | "beetle";

/** A pest of the current wave that has yet to enter. The real waves give only `kind` and `at`. */
export interface QueuedPest {
  kind: PestKind;
  /** It enters once `waveTime` has reached this many seconds. */
  at: number;
  /** Pixels along the path at which it enters. Default 0. */
  progress?: number;
  /** Its hp and maxHp, not multiplied. Default: the design's, for `state.wave`. */
  hp?: number;
  /** Pixels a second before any slowing; 0 stands still. Default: the design's. */
  speed?: number;
}

/**
 * The game's state, with the values that a new game starts from. Scenarios assert on these.
 * Play and Result open on the state that they find: 开始守园 and 再守一次 call `resetState()`.
 * Seconds are those of the rules' clock, which `speed` multiplies and a pause stops.
 */
export const initialState = {
  /** Coins in hand. When set, the HUD and the buttons' greying follow at once. */
  gold: 130,
  /** The garden's lives, never below 0. When set, the HUD follows. */
  lives: 10,
  /** The wave shown, 1 to 8. When set, the HUD, new pests' hp and what a clear means follow. */
  wave: 1,
  /** Becomes `wave` on a clear. A countdown previews, and then starts, wave `wavesCleared + 1`. */
  wavesCleared: 0,
  /**
   * "over" is the 1.2 s before Result, and after. Setting "wave" only ends the countdown: it goes
   * on with `queue` and `waveTime` as they are, with no refill, banner or bonus.
   */
  phase: "countdown" as "countdown" | "wave" | "over",
  /** Seconds to the next wave, shown rounded up. When set, it counts down from there. */
  countdown: 3,
  /** Seconds since this wave began. When set, it runs on from there. */
  waveTime: 0,
  /**
   * Pests yet to enter, sorted by `at`: filled as a wave starts, and each taken off as it enters.
   * When set, it replaces the rest of the wave. In the phase "wave", an empty queue and an empty
   * path are a clear.
   */
  queue: [] as QueuedPest[],
  /** The clock's multiplier. When set, the clock and the speed button follow. */
  speed: 1 as 1 | 2,
  /** The selected plot, 1 to 12 as in the design, with or without a tower; 0 for none. Never set. */
  selectedPlot: 0,
  /** Pests destroyed in this game, not those that got in. When set, it counts on from there. */
  kills: 0,
  /** Decided as the phase becomes "over". Scenarios set it only to open Result, which shows it. */
  outcome: "none" as "none" | "won" | "lost",
};

/** Nothing more is saved: the frame's `best` is the most lives left at a win, by `recordScore`. */
export const savedState = {};
