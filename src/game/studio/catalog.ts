/** Turns the asset plan into src/generated/catalog.ts, so that a wrong key is a type error. */
import { type AssetPlan, frameCount } from "./asset-plan.ts";

export const catalogPath = "src/generated/catalog.ts";

const union = (keys: ReadonlyArray<string>): string =>
  keys.length === 0 ? " never" : keys.map((key) => `\n  | ${JSON.stringify(key)}`).join("");

export const catalog = (plan: AssetPlan): string => {
  const images = plan.batches.flatMap((batch) => batch.images);
  const sounds = plan.batches.flatMap((batch) => batch.sounds.map(({ key }) => key));
  const rows = images.map((image) => {
    const { key, kind, size, body, body_offset: bodyOffset, animations } = image;
    const row = { kind, size, body, bodyOffset, frames: frameCount(image), animations };
    return `  ${JSON.stringify(key)}: ${JSON.stringify(row)},`;
  });
  const animations = images.flatMap(({ key, animations: own }) =>
    own.map(({ name }) => `${key}-${name}`),
  );
  return [
    "/** The assets of contracts/assets.yaml. Gatecrew rewrites this file. */",
    'import type { ImagePlan } from "../frame/textures.ts";',
    "",
    `export type ImageKey =${union(images.map(({ key }) => key))};`,
    `export type SoundKey =${union(sounds)};`,
    `export type AnimationKey =${union(animations)};`,
    "",
    "export const images: Record<ImageKey, ImagePlan> = {",
    ...rows,
    "};",
    `export const sounds: SoundKey[] = ${JSON.stringify(sounds)};`,
    "",
  ].join("\n");
};
