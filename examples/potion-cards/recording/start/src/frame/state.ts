/** The game's state, with the values that a new game starts from. Scenarios assert on these. */
export const initialState = {
  score: 0,
};

/** State that is saved whenever it changes, and that outlives a new game and a reload. */
export const savedState = {};
