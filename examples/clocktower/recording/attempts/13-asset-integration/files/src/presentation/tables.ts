/** How each asset is shown and heard. Nothing here can change the rules or a physics body. */
import { settings } from "../frame/settings.ts";
import type { Look } from "../frame/sprites.ts";
import type { ImageKey, SoundKey } from "../generated/catalog.ts";

const { colors } = settings;

/** Applied by `sprite()` and `actor()`. The scenes light keys, gears and the bell themselves. */
export const looks: Partial<Record<ImageKey, Look>> = {
  // No shadow: Arcade does not land the mouse, so one would either never show or jump with it.
  mouse: { scenes: ["Title", "Play"], halo: { color: colors.accent, radius: 110, alpha: 0.25 } },
  beetle: {
    halo: { color: colors.danger, radius: 64, alpha: 0.3 },
    shadow: { below: 31, width: 68, scales: true },
  },
  spikes: { halo: { color: colors.danger, radius: 44, alpha: 0.2 } },
  key: { scenes: ["Play"], shadow: { below: 50, width: 60, scales: true } },
};

/** From 0 to 1. Effects default to 0.6 and music to 0.35. */
export const volumes: Partial<Record<SoundKey, number>> = {
  // Frequent.
  jump: 0.13,
  land: 0.21,
  tick: 0.36,
  // Occasional.
  rewind: 0.17,
  chime: 0.22,
  stomp: 0.15,
  hurt: 0.4,
  "wind-down": 0.26,
  click: 0.53,
  // Rare and big.
  bong: 0.42,
  fanfare: 0.51,

  music: 0.14,
};

/** Images that replace the frame's own buttons and panels. Their corners are not stretched. */
export const skin: { button?: ImageKey; panel?: ImageKey } = {};
