export type Rank = "" | "Apprentice" | "Journeyman" | "Master Clockmaker";

/**
 * The game's state, with the values that a new game starts from. Scenarios assert on these.
 * It is one attempt at a level. Whatever starts an attempt (Climb, Next level, Play again, Try
 * again) resets it and sets `level`. Play and Result open on the state that they find.
 */
export const initialState = {
  /** 1 to 3. Set before Play or Result starts, it chooses the level, whether unlocked or not. */
  level: 1,
  /**
   * 0 to 100, never rounded. When set, the game acts as if it had drained to that: the bar follows,
   * below 25 it warns, and at 0 the mouse winds down on its next footing.
   */
  spring: 100,
  /**
   * Lives left, 0 to 4. It falls at the moment of harm. When set, the HUD follows and nobody is
   * hurt. The lives lost, for Result and the rank, are 4 minus this.
   */
  lives: 4,
  /** Gears 1 to 3, collected in this attempt. When set, the HUD's slots, Result and the rank follow. */
  gearsHeld: [false, false, false],
  /** The number of the key touched last, from 1 in route order, or 0 for the start. Only read. */
  checkpoint: 0,
  /**
   * Seconds from the first move to the bell, never rounded, and shown in whole seconds as "1:04".
   * When set, the HUD follows, and it counts on from there once the mouse has moved.
   */
  time: 0,
  /** "down" from a lost life until the respawn, and "ringing" from the touch of the bell. Only read. */
  phase: "playing" as "playing" | "down" | "ringing",
  /** Decided at the touch of the bell, or with the last life. Set before Result, it chooses its face. */
  outcome: "none" as "none" | "cleared" | "lost",
  /** What took the last life that was lost. Set before Result, it chooses the line that names it. */
  cause: "none" as "none" | "spikes" | "gap" | "beetle" | "spring",
  /** This attempt's rank, worked out at the bell, and "" until then. Result shows what it finds. */
  rank: "" as Rank,
};

/** State that is saved whenever it changes, and that outlives a new game and a reload. */
export const savedState = {
  /** The highest level unlocked, 1 to 3. It never falls. Set before LevelSelect, the cards follow. */
  unlocked: 1,
  /**
   * For each level, which of gears 1 to 3 were ever found. Set before a scene, LevelSelect's slots
   * and counts follow, and Play draws those gears at 60%.
   */
  found: [
    [false, false, false],
    [false, false, false],
    [false, false, false],
  ],
  /** Each level's best rank, or "" if never cleared. Set before LevelSelect, the cards follow. */
  bestRanks: ["", "", ""] as Rank[],
};
