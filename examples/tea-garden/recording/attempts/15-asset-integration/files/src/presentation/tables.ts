/** How each asset is shown and heard. Nothing here can change the rules or a physics body. */
import type { Look } from "../frame/sprites.ts";
import type { ImageKey, SoundKey } from "../generated/catalog.ts";
import "./inkSkin.ts";

/**
 * Applied by `sprite()` and `actor()`.
 * No shadows or halos: the design's ink style rules out cast shadows and highlights, and the
 * characters already stand out by their paper edge.
 */
export const looks: Partial<Record<ImageKey, Look>> = {
  // Turns its white edging indigo, which would otherwise bleach the pest under it.
  web: { tint: 0x86a9d0 },
};

/** From 0 to 1. Effects default to 0.6 and music to 0.35. */
export const volumes: Partial<Record<SoundKey, number>> = {
  music: 0.26,
  // Frequent. The files of lick and spit are about 10 dB quieter than burst, so they are set higher.
  lick: 0.45,
  spit: 0.45,
  burst: 0.25,
  pop: 0.35,
  // Answers to the player.
  tap: 0.5,
  build: 0.5,
  upgrade: 0.5,
  sell: 0.55,
  // Warnings and endings, above all else.
  bite: 0.7,
  gong: 0.6,
  win: 0.8,
  lose: 0.6,
};

/**
 * Images that replace the frame's own buttons and panels. Their corners are not stretched.
 * The plan has none: inkSkin.ts paints them, and the bars, with the brush instead.
 */
export const skin: { button?: ImageKey; panel?: ImageKey } = {};
