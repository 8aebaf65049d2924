/** Draw order of the garden, between the frame's `ground` and `effects`. */
export const layers = {
  confetti: -40,
  /** A menu panel on which garden things stand. */
  stage: -30,
  shadows: -20,
  light: -10,
  hedges: 0,
  blossoms: 1,
  portals: 10,
  aura: 20,
  snakeOutline: 30,
  /** Beads count down from here, so that each lies on the one behind it. */
  head: 500,
  arrow: 600,
  starfruit: 700,
};
