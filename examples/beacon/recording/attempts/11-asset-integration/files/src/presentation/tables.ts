/** How each asset is shown and heard. Nothing here can change the rules or a physics body. */
import type { Look } from "../frame/sprites.ts";
import type { ImageKey, SoundKey } from "../generated/catalog.ts";

/** A moth keeps its first look when its picture is swapped for the cracked one. */
const armoured: Look = {
  shadow: { below: 44, width: 84 },
  halo: { color: 0x93a6bd, radius: 76, alpha: 0.2 },
};

/**
 * Applied by `sprite()` and `actor()`. The scenes draw the glows of the lantern, lamplighter and oil.
 * The lantern has no shadow, as it gives the light and hangs in the sky on Result.
 */
export const looks: Partial<Record<ImageKey, Look>> = {
  lamplighter: { shadow: { below: 36, width: 58 } },
  oil: { shadow: { below: 22, width: 38 } },
  drifter: { shadow: { below: 34, width: 58 } },
  zigzagger: {
    shadow: { below: 32, width: 50 },
    halo: { color: 0x5ff0c8, radius: 54, alpha: 0.18 },
  },
  armoured,
  "armoured-cracked": armoured,
  // Faint and violet, so that her magenta warning glow still stands out.
  queen: {
    shadow: { below: 92, width: 200 },
    halo: { color: 0x8d5be0, radius: 170, alpha: 0.2 },
  },
  // Shots are not additive: their dark outlines keep them clear over the pool of light.
  spark: { halo: { color: 0xffb938, radius: 44, alpha: 0.4 } },
  dust: { halo: { color: 0xff62d6, radius: 38, alpha: 0.32 } },
};

/** From 0 to 1. Effects default to 0.6 and music to 0.35. */
export const volumes: Partial<Record<SoundKey, number>> = {
  throw: 0.2,
  clank: 0.26,
  pop: 0.34,
  dash: 0.35,
  puff: 0.45,
  refill: 0.5,
  screech: 0.55,
  dim: 0.6,
  bell: 0.6,
  lose: 0.7,
  win: 0.75,
  music: 0.3,
};

/** Images that replace the frame's own buttons and panels. Their corners are not stretched. */
export const skin: { button?: ImageKey; panel?: ImageKey } = {};
