/** How each animation runs, where that differs from contracts/assets.yaml. */
import type { Pace } from "../frame/loader.ts";
import type { AnimationKey } from "../generated/catalog.ts";

export const paces: Partial<Record<AnimationKey, Pace>> = {
  // A quick twitch of the ears, then stillness, as of a toy at rest.
  "mouse-idle": { fps: 8, rest: 700 },
  // Quick enough for the legs to keep up with the floor.
  "beetle-walk": { fps: 16, outOfStep: true },
};
