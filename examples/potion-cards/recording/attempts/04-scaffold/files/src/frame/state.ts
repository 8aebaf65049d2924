/**
 * The game's state, with the values that a new game starts from. Scenarios assert on these.
 *
 * A card is a code: its red, yellow and blue strengths and then its tip, leaving out what is 0.
 *   Emberberry r1 r2 r3         Sunpetal y1 y2 y3         Dewcap b1 b2 b3
 *   Foxglow r2y1 r3y3t6         Frog Fern y2b1 y3b2t3     Dusk Plum r1b2 r2b3t4
 *   Dragon Chilli r4t3 r5t3     Honeycomb y4t3 y5t4       Moon Pearl b4t3 b6t6
 *   Lucky Acorn b1t10 r1t12 y1t16
 *
 * Scenes open on the state that they find: only "Open the stall" and "Play again" reset it.
 * In Play, scenarios set values only while `phase` is "choosing". The screen then shows them within
 * 0.3 s, and the rules use them as they are, even if the piles no longer add up to `owned`.
 */
export const initialState = {
  /** 1 to 5. Play opens on this day's morning. In Shop and Result, the day just ended. Only given. */
  day: 1,
  /**
   * Play's step: "morning" (banner, gift and first deal), "dealing" (refill, redraw, customer coming),
   * "choosing" (the only one that takes input), "paying" (1.4 s from Brew) or "closing". Never set.
   */
  phase: "morning" as "morning" | "dealing" | "choosing" | "paying" | "closing",
  /** Today's customer, from 1. Set: the HUD follows, the order stays, and the day goes on from there. */
  customer: 1,
  /** The purse, in coins. Set: the HUD, the rent bar and the shop's buttons follow. */
  coins: 0,
  /** Every card owned. Day 3's morning adds the gift. Given: Play deals from it and Shop shows it. */
  owned: [
    ...["r1", "r1", "r2", "r2", "r3"],
    ...["y1", "y1", "y2", "y2", "y3"],
    ...["b1", "b1", "b2", "b2", "b3"],
  ],
  /** The draw pile, top card first. Set: its count follows, and cards are drawn in this sequence. */
  deck: [] as string[],
  /** The hand's five places from the left, with "" for a gap. Set: these cards lie there, undealt. */
  hand: ["", "", "", "", ""],
  /** The 0 to 3 cards in the slots, first slot first. Set: slots, totals, panel and Brew follow. */
  cauldron: [] as string[],
  /** The discard pile. Set: its count follows. */
  discard: [] as string[],
  /** The cauldron's strengths, with the fire's doubling and without a held card. Never set. */
  totals: { red: 0, yellow: 0, blue: 0 },
  /** The strengths ordered. Set: the bubble and the panel follow, and `price` stays as it is. */
  order: { red: 0, yellow: 0, blue: 0 },
  /** Coins for a Good brew, with the Queen's doubling already in it. Set: shown and paid as it is. */
  price: 0,
  /** Today's customers with an awkward order, rising, chosen each morning. Set: later orders obey it. */
  awkwardAt: [] as number[],
  /** Redraws left today. Set: the button follows. */
  redraws: 2,
  /** Of the latest brew. It stays until the next brew. Never set. */
  grade: "none" as "none" | "perfect" | "good" | "spoiled",
  /** Perfect brews in a row today. Set: the plaque follows, and the next brew goes on from it. */
  streak: 0,
  /** The longest streak of this game, or 0 if none reached 2. Set: it counts on, and Result shows it. */
  bestCombo: 0,
  /** Perfect brews in this game. Set: it counts on, and Result shows and ranks it. */
  perfects: 0,
  /** Customers served in this game, at any grade. Set: it counts on, and Result shows it. */
  served: 0,
  /** Removals left tonight. Shop opens with 2. Never set. */
  removalsLeft: 2,
  /** Given: Result shows this ending. The shortfall of a loss is the rent of `day` less `coins`. */
  outcome: "none" as "none" | "won" | "lost",
};

/** State that is saved whenever it changes, and that outlives a new game and a reload. */
export const savedState = {
  /** A game has been won, even with 0 coins left. Title then shows `best`, the most coins left in a win. */
  hasWon: false,
};
