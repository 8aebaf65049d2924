/** How each asset is shown and heard. Nothing here can change the rules or a physics body. */
import { settings } from "../frame/settings.ts";
import type { Look } from "../frame/sprites.ts";
import type { ImageKey, SoundKey } from "../generated/catalog.ts";

/**
 * Applied by `sprite()` and `actor()`. The scenes already light the portals, starfruit, exit arrow,
 * stars and charged head, and shade the hedges. Hearts swap textures in place, so a halo would
 * stay on a lost one.
 */
export const looks: Partial<Record<ImageKey, Look>> = {
  // No halo, as a glowing head means a warp bite. Slowed so that it blinks less often.
  "snake-head": { shadow: { below: 19, width: 62 }, animationSpeed: 0.8 },
  "snake-dizzy": { shadow: { below: 19, width: 62 } },
  starfruit: { shadow: { below: 23, width: 42 } },
  "starfruit-icon": { halo: { color: settings.colors.accent, radius: 34, alpha: 0.18 } },
  // The body has no shadow: each would darken the bead behind it while the snake heads up.
};

/** From 0 to 1. Effects default to 0.6 and music to 0.35. */
export const volumes: Partial<Record<SoundKey, number>> = {
  music: 0.28,
  // These two files are quiet (-32 and -20 dB), and would be lost under the music if set lower.
  turn: 0.7,
  click: 0.6,
  // Heard every few seconds. A warp bite stands above a plain one.
  eat: 0.38,
  warp: 0.32,
  "warp-bite": 0.4,
  // Plays together with a bite.
  shuffle: 0.45,
  crash: 0.62,
  clear: 0.6,
  win: 0.78,
  lose: 0.65,
};

/** Images that replace the frame's own buttons and panels. Their corners are not stretched. */
export const skin: { button?: ImageKey; panel?: ImageKey } = {};
