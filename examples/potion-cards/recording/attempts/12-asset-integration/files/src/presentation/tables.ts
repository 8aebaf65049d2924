/** How each asset is shown and heard. Nothing here can change the rules or a physics body. */
import type { Look } from "../frame/sprites.ts";
import type { ImageKey, SoundKey } from "../generated/catalog.ts";

const amber = 0xdd9440;

/** Applied by `sprite()` and `actor()`. */
export const looks: Partial<Record<ImageKey, Look>> = {
  // A shadow or a halo is hidden while its sprite is in a container, as nearly all of this game's are.
  "owl-queen": { scenes: ["Result"], shadow: { below: 124, width: 310, scales: true } },
  toad: { scenes: ["Result"], shadow: { below: 124, width: 280, scales: true } },
  // The served bottle flies over pale walls and paper. Result lights its own.
  potion: { scenes: ["Play"], halo: { color: amber, radius: 80, alpha: 0.4, additive: false } },
};

/** From 0 to 1. Effects default to 0.6 and music to 0.35. */
export const volumes: Partial<Record<SoundKey, number>> = {
  // Frequent: several times a turn.
  deal: 0.23,
  plop: 0.11,
  clink: 0.16,
  // Occasional: once a customer at most.
  bell: 0.22,
  perfect: 0.26,
  good: 0.22,
  spoil: 0.16,
  combo: 0.28,
  // Rare and big: once a game.
  win: 0.51,
  lose: 0.29,
  music: 0.15,
};

/** Images that replace the frame's own buttons and panels. Their corners are not stretched. */
export const skin: { button?: ImageKey; panel?: ImageKey } = {};
