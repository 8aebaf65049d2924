import { depth } from "../../frame/index.ts";

/** Draw order in Play, from the back. */
export const layers = {
  customer: 0,
  counter: 1,
  shade: 2,
  cauldron: 5,
  slots: 10,
  paper: 20,
  hand: 100,
  liftedCard: 200,
  flying: 300,
  tags: depth.effects + 100,
  heldCard: depth.hud + 100,
} as const;
