/** What the Queen is doing. "none" is before her fight. */
export type QueenMove =
  | "none"
  | "arrive"
  | "rest"
  | "fanWarning"
  | "fan"
  | "diveWarning"
  | "dive"
  | "reel"
  | "return"
  | "cross";

/**
 * The game's state, with the values that a new game starts from. Scenarios assert on these.
 * Play and Result open on the state that they find, so it is Title's Play and Result's Retry that
 * call `resetState()`. The HUD always follows these values, whoever changes them.
 */
export const initialState = {
  /** Points in this run. When set, scoring goes on from there. */
  score: 0,
  /** The lantern's light, 0 to 100. When set, the bar and pool follow, and 0 loses the game. */
  light: 100,
  /**
   * The stage: wave 1, 2 or 3, or 4 for the Queen. In a break it is still the wave just cleared.
   * Play opens on this stage with its banner, and Result names it. Never set in mid-play.
   */
  wave: 1,
  /** The part of the stage. Play writes it, also as it opens. Scenarios only read it. */
  phase: "wave" as "wave" | "break" | "queen" | "ending",
  /**
   * Moths spawned so far in this stage, 0 again at each new one. When set, the next moth is number
   * `spawned + 1` of the stage, with that number's kind, gate and oil; living moths stay. A wave is
   * cleared whenever this is at its total and no moth is alive, also after a scenario sets it.
   */
  spawned: 0,
  /**
   * Seconds until the next moth, counting down. It becomes 1 when a break leads to a wave, 3 when
   * one leads to the Queen (counting only once she has arrived), and the stage's interval after each
   * spawn. Play does not change it as it opens. Set to 99, it holds moths back; set to 0, one moth
   * spawns on the next frame, with no need of a warning ring, if the stage has any left.
   */
  spawnIn: 1,
  /** Moth kills since the lantern last lost light. When set, the multiplier follows. */
  streak: 0,
  /** Sparks thrown in this run. Scenarios only read it. */
  thrown: 0,
  /** Hits that the Queen has left, 0 to 100. When set, her bar follows, and 50 or less enrages her. */
  queenHealth: 100,
  /**
   * Play writes it, starting with "arrive". Set to "fanWarning" or "diveWarning" while she rests,
   * she starts that warning from its beginning, and her cycle goes on from there.
   */
  queenMove: "none" as QueenMove,
  /** Play writes it as the ending starts. Result opens as the win screen if "won", else as the lose screen. */
  outcome: "none" as "none" | "won" | "lost",
  /** Whether this run beat the best: Play keeps `recordScore`'s answer here. Result shows "New best!" if true. */
  newBest: false,
};

/** State that is saved whenever it changes, and that outlives a new game and a reload. */
export const savedState = {};
