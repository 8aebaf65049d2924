/** All that a scene needs from the frame. */
export { type ImageKey, images, type SoundKey } from "../generated/catalog.ts";
export { Controls } from "./controls.ts";
export * from "./effects.ts";
export { go } from "./flow.ts";
export { bob, pop, squash } from "./motion.ts";
export { banner, tooltip } from "./notices.ts";
export { pausable } from "./pause.ts";
export { settings } from "./settings.ts";
export { music, sfx } from "./sound.ts";
export { actor, dress, parallax, sprite, tiled } from "./sprites.ts";
export { random, recordScore, resetState, state, watch } from "./store.ts";
export { type LabelOptions, label } from "./text.ts";
export { css, paint } from "./textures.ts";
export { type Bar, type Button, type ButtonOptions, bar, button, panel } from "./ui.ts";
