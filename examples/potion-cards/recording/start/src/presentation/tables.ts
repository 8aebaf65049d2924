/** How each asset is shown and heard. Nothing here can change the rules or a physics body. */
import type { Look } from "../frame/sprites.ts";
import type { ImageKey, SoundKey } from "../generated/catalog.ts";

/** Applied by `sprite()` and `actor()`. */
export const looks: Partial<Record<ImageKey, Look>> = {};

/** From 0 to 1. Effects default to 0.6 and music to 0.35. */
export const volumes: Partial<Record<SoundKey, number>> = {};

/** Images that replace the frame's own buttons and panels. Their corners are not stretched. */
export const skin: { button?: ImageKey; panel?: ImageKey } = {};
