/** All that a scene needs from the frame. */
export type { ImageKey, SoundKey } from "../generated/catalog.ts";
export { Controls } from "./controls.ts";
export * from "./effects.ts";
export { go } from "./flow.ts";
export { pausable } from "./pause.ts";
export { settings } from "./settings.ts";
export { music, sfx } from "./sound.ts";
export { actor, dress, sprite } from "./sprites.ts";
export { load, random, recordScore, resetState, save, state } from "./store.ts";
export { css, paint } from "./textures.ts";
export { type Bar, type Button, bar, button, label, panel } from "./ui.ts";
