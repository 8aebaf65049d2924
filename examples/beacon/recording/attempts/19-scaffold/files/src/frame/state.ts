/**
 * The game's state, with the values that a new game starts from. Scenarios assert on these.
 *
 * Title's Play button and Result's Retry call `resetState()`. Play's `create` does not: it opens on
 * the state that it finds. Rules and HUD read these values every frame, never a private copy.
 */
export const initialState = {
  /** Points. When set, the HUD and Result show it and scoring goes on from it. */
  score: 0,
  /** The lantern's light, 0 to 100. When set, the bar and the pool follow, and 0 loses. */
  light: 100,
  /**
   * The stage: waves 1 to 3, or 4 for the Queen. A break keeps the number of the wave just ended.
   * Play opens at the start of this stage, with its banner, and Result names it as the stage
   * reached. Scenarios set it only before a scene starts.
   */
  wave: 1,
  /** What Play is doing. Scenarios only read it. */
  phase: "wave" as "wave" | "break" | "queen" | "ending",
  /**
   * Moths of this wave that have yet to spawn. Play fills it as each wave starts. When set to 0 in
   * mid-wave, no more spawn, and the wave ends as usual once the living ones are gone.
   */
  toSpawn: 18,
  /** Sparks thrown in this run. Scenarios only read it. */
  thrown: 0,
  /** Small moths killed in this run. A kill that makes it a multiple of 5 drops oil, also once set. */
  kills: 0,
  /** Kills in the current streak. When set (always with `streakTime`), `multiplier` follows. */
  streak: 0,
  /** Seconds until the streak resets. Each kill puts it at 4. When set, it counts down from there. */
  streakTime: 0,
  /** 1 + floor(streak / 5), at most 4, kept up to date every frame. Scenarios only read it. */
  multiplier: 1,
  /** Seconds until the next dash: 1.2 at the press, exactly 0 when ready. Scenarios only read it. */
  dashCooldown: 0,
  /** The Queen's health, 0 to 120. When set in her fight, her bar follows and hits go on from it. */
  queenHealth: 120,
  /** What the Queen is doing; "travel" is her flight to the other perch. Scenarios only read it. */
  queenAction: "none" as
    | "none"
    | "enter"
    | "rest"
    | "fanWarning"
    | "fan"
    | "diveWarning"
    | "dive"
    | "dazed"
    | "travel",
  /** Decided as the ending starts. Result shows the screen for it, so it needs no scene data. */
  outcome: "none" as "none" | "won" | "lost",
  /** Whether this run beat the saved best. When set, Result shows "New best: N" for "Best: N". */
  newBest: false,
};
