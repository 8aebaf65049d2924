/** The draw order of a level, between the frame's `ground` and `effects`. */
import { depth } from "../../frame/index.ts";

export const layer = {
  light: depth.ground,
  track: -40,
  gear: -30,
  tile: -20,
  carving: -18,
  edge: -15,
  shade: -10,
  prop: 0,
  platform: 10,
  beetle: 20,
  /** Over the particles too, so that nothing ever hides the player. */
  mouse: depth.effects + 10,
  note: depth.effects + 20,
};
