/** How each animation runs, where that differs from contracts/assets.yaml. */
import type { Pace } from "../frame/loader.ts";
import type { AnimationKey } from "../generated/catalog.ts";

export const paces: Partial<Record<AnimationKey, Pace>> = {
  // Each idle holds a blink. As planned they blinked slowly every 1.5 s, and looked sleepy.
  "hedgehog-idle": { fps: 7, rest: 2000 },
  "rabbit-idle": { fps: 8, rest: 1500 },
  "toad-idle": { fps: 5, rest: 1900 },
  "owl-queen-idle": { fps: 6, rest: 2200 },
  // The embers keep up with the flame of the doubling slot.
  "cauldron-idle": { fps: 7 },
};
