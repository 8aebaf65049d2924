/** All that a scene needs from the frame. */
export { type ImageKey, images, type SoundKey } from "../generated/catalog.ts";
export { Controls } from "./controls.ts";
export * from "./effects.ts";
export { fadeHud } from "./fade.ts";
export { go } from "./flow.ts";
export { bob, pop, squash } from "./motion.ts";
export { banner } from "./notices.ts";
export { pausable } from "./pause.ts";
export { settings } from "./settings.ts";
export { music, sfx } from "./sound.ts";
export { actor, dress, parallax, sprite, tiled } from "./sprites.ts";
export { declareState, random, recordScore, resetState, state, watch } from "./store.ts";
export { type LabelOptions, label } from "./text.ts";
export { css, paint } from "./textures.ts";
export { tooltip } from "./tooltip.ts";
export { Bar, Button, type ButtonOptions, bar, button, panel } from "./ui.ts";
