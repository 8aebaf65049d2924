type Direction = "up" | "down" | "left" | "right";

/**
 * The game's state, with the values that a new game starts from. Scenarios assert on these.
 *
 * Play's grid model works on these values and keeps no private copy: a scenario may set any of
 * them in mid-play, and play goes on from there. Setting one changes no other. Play's `create`
 * keeps `garden`, `hearts`, `score` and `fruit`, and goes to ready at that garden's start.
 * A new run, from Title or Result, calls `resetState` first.
 */
export const initialState = {
  /** Points. When set, the HUD follows. On Result it already includes the heart bonus. */
  score: 0,
  /** Hearts left, 0 to 3. When set, the HUD follows. Result shows a bonus of 50 for each. */
  hearts: 3,
  /** The garden, 1 to 5. When set, its hedges, portals, starfruit, speed, HUD and hint apply. */
  garden: 1,
  /**
   * Starfruit eaten in this garden, and so the index of the one on the board. When set, the
   * starfruit, the counter and garden 5's portal colours follow.
   */
  fruit: 0,
  /** The state of Play. Scenarios set only "ready" or "moving", and only from one of those two. */
  phase: "ready" as "ready" | "moving" | "crashed" | "cleared",
  /**
   * Milliseconds until the next step while moving, or else until the phase ends. Scenarios set it
   * to time the next step, or far above a step's length to keep the snake where it is.
   */
  timer: 2000,
  /**
   * The snake's cells as "column,row", head first. It changes at each step, and sprites follow.
   * When set (always to adjacent cells, never through a portal), the snake is redrawn there.
   */
  snake: ["2,3", "1,3", "0,3"],
  /** The direction of the last step, or of the start. When set, the snake goes on that way. */
  heading: "right" as Direction,
  /** Queued turns, oldest first, at most 2. When set, the next steps take them. */
  turns: [] as Direction[],
  /** Cells of growth owed. When set, the tail stays in place for that many steps. */
  growth: 0,
  /** Warp charge in cells, 0 to 5. When set, the head's glow and the next bite follow it. */
  charge: 0,
  /** What the last crash hit. When set before Result opens, it chooses the sentence of a loss. */
  cause: "none" as "none" | "hedge" | "edge" | "self",
  /** How the run ended. Result opens on it, works out the stars and records the best score. */
  outcome: "none" as "none" | "won" | "lost",
};

/** State that is saved whenever it changes, and that outlives a new game and a reload. */
export const savedState = {};
