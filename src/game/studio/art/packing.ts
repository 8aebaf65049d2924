/** Trims an image's frames and joins them into the sheet that the game loads. */
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { gridOf } from "../asset-plan.ts";
import { type Box, boxAround } from "./pixels.ts";
import { type Drawing, imageTag, rasterize, svgOf } from "./raster.ts";
import { type Art, enlarged } from "./sheets.ts";

/**
 * The part of a sprite's frames that its sheet needs, if that is less than the whole. One clear pixel
 * stays around it, so that smoothing at its edge looks as it did.
 */
export const trimOf = ({ image, frames, density }: Art): Box | undefined => {
  const inks = frames.map(({ inked }) => inked);
  const box = boxAround(inks, density);
  if (image.kind !== "sprite" || box.width === 0) return undefined;
  const [x, y] = [Math.max(0, box.x - 1), Math.max(0, box.y - 1)];
  const width = Math.min(image.size[0], box.x + box.width + 1) - x;
  const height = Math.min(image.size[1], box.y + box.height + 1) - y;
  return width * height < image.size[0] * image.size[1] ? { x, y, width, height } : undefined;
};

export interface Packing {
  readonly art: Art;
  readonly trim: Box | undefined;
}

/** What a frame loses is clear, so it does no harm where it lies over its neighbours. */
const sheetDrawing = ({ art: { image, frames, density }, trim }: Packing): Drawing => {
  const cell = enlarged(trim ? { ...image, size: [trim.width, trim.height] } : image, density);
  const [width, height] = cell.size;
  const { columns, rows } = gridOf(cell);
  const size = [columns * width, rows * height] as const;
  const tags = frames.map(({ png }, index) => {
    const x = (index % columns) * width - (trim?.x ?? 0) * density;
    const y = Math.floor(index / columns) * height - (trim?.y ?? 0) * density;
    return imageTag(png, [x, y, ...enlarged(image, density).size]);
  });
  return { svg: svgOf(size, tags.join("")), size };
};

/** The PNG file of each, or undefined if its frames could not be joined. */
export const sheetsOf = Effect.fnUntraced(function* (packings: ReadonlyArray<Packing>) {
  const isRedrawn = ({ art, trim }: Packing): boolean =>
    art.frames.length > 1 || trim !== undefined;
  const joined = yield* rasterize(packings.filter(isRedrawn).map(sheetDrawing));
  const pictures = joined.map(Either.getOrUndefined);
  return packings.map((it) => (isRedrawn(it) ? pictures.shift() : it.art.frames[0])?.png);
});
