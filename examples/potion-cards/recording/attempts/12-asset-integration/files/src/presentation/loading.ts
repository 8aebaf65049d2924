/** Which assets load when. All that is not listed here loads before the first scene. */
import type { ImageKey, SoundKey } from "../generated/catalog.ts";

/** Loaded on leaving the first scene, which must not use them, so that it shows sooner. */
export const later: Array<ImageKey | SoundKey> = ["bg-stall", "bg-shop"];
