/** The game's state, with the values that a new game starts from. Scenarios assert on these. */
export const initialState = {
  score: 0,
};
