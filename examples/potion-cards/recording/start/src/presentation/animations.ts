/** How each animation runs, where that differs from contracts/assets.yaml. */
import type { Pace } from "../frame/loader.ts";
import type { AnimationKey } from "../generated/catalog.ts";

export const paces: Partial<Record<AnimationKey, Pace>> = {};
