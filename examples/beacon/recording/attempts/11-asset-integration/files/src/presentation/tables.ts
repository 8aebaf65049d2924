/** How each asset is shown and heard. Nothing here can change the rules or a physics body. */
import type { Look } from "../frame/sprites.ts";
import type { ImageKey, SoundKey } from "../generated/catalog.ts";

/** Redder than the accent, which turns grey when it is added to the blue cobbles. */
const amber = 0xff8a1e;
const moonlight = 0x8ea8e8;
const teal = 0x5fe6c8;
const magenta = 0xff5fd2;

/** One moth in three states: it keeps the look it was made with. */
const armoured: Look = {
  shadow: { below: 42, width: 76 },
  halo: { color: moonlight, radius: 70, alpha: 0.22 },
};

/**
 * Applied by `sprite()` and `actor()`. The scenes draw the glows of the lantern, the windows,
 * the oil carriers and the Queen. Halos on moths stay cool, so that amber marks a carrier.
 */
export const looks: Partial<Record<ImageKey, Look>> = {
  lamplighter: {
    shadow: { below: 35, width: 58 },
    halo: { color: amber, radius: 88, alpha: 0.32 },
  },
  lantern: { shadow: { below: 56, width: 112 } },
  drifter: { shadow: { below: 34, width: 54 } },
  zigzagger: {
    shadow: { below: 32, width: 46 },
    halo: { color: teal, radius: 50, alpha: 0.18 },
  },
  armoured,
  "armoured-cracked": armoured,
  "armoured-bare": armoured,
  queen: { shadow: { below: 96, width: 200 } },
  spark: { halo: { color: amber, radius: 46, alpha: 0.4 } },
  dust: { halo: { color: magenta, radius: 38, alpha: 0.35 } },
  oil: {
    shadow: { below: 25, width: 36 },
    halo: { color: amber, radius: 84, alpha: 0.4 },
  },
};

/** From 0 to 1. Effects default to 0.6 and music to 0.35. */
export const volumes: Partial<Record<SoundKey, number>> = {
  // Heard several times a second. Their files are the quietest, at -23 to -17 dB.
  throw: 0.33,
  hit: 0.35,
  pop: 0.35,
  // Now and then. `dim` is a loud file, and stands about 10 dB over a kill.
  dash: 0.42,
  refill: 0.45,
  stun: 0.5,
  dim: 0.5,
  // Rare and big.
  bell: 0.6,
  screech: 0.6,
  win: 0.8,
  lose: 0.6,
  music: 0.26,
};

/** Images that replace the frame's own buttons and panels. Their corners are not stretched. */
export const skin: { button?: ImageKey; panel?: ImageKey } = {};
