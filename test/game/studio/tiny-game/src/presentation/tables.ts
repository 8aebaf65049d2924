import type { Look } from "../frame/sprites.ts";
import type { ImageKey, SoundKey } from "../generated/catalog.ts";

export const looks: Partial<Record<ImageKey, Look>> = {
  star: { halo: { color: 0xffb43c, radius: 90 } },
  jar: { shadow: { below: 46, width: 110 } },
};
export const volumes: Partial<Record<SoundKey, number>> = { ding: 0.4 };
export const skin: { button?: ImageKey; panel?: ImageKey } = {};
