/** The assets of contracts/assets.yaml. Gatecrew rewrites this file. */
import type { ImagePlan } from "../frame/textures.ts";

export type ImageKey = string;
export type SoundKey = string;
export type AnimationKey = string;

export const images: Record<ImageKey, ImagePlan> = {};
export const sounds: SoundKey[] = [];
