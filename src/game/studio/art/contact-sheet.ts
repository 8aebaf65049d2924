/** Shows art by itself: each frame enlarged, and the seams of what repeats. */
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { bodySpan, type ImagePlan } from "../asset-plan.ts";
import {
  type Cell,
  captionHeight,
  cellOf,
  dashedTag,
  gap,
  groundTag,
  movedTag,
  pagesOf,
  patchTag,
  type Size,
  type View,
} from "./layout.ts";
import { rasterize, svgOf } from "./raster.ts";
import type { Art } from "./sheets.ts";

const room = [1368, 968] as const;
/** An image is enlarged until its longer side lies between these. */
const side = { least: 100, most: 300 };
const mostZoom = 8;

/** Mid greys, against which both a black outline and a white highlight show. */
const checks =
  '<pattern id="checks" width="24" height="24" patternUnits="userSpaceOnUse">' +
  '<path d="M0 0h24v24H0z" fill="#8c8c8c"/><path d="M0 0h12v24h12V12H0z" fill="#828282"/>' +
  "</pattern>";

const copiesOf = ({ kind }: ImagePlan): number => (kind === "tile" ? 2 : 1);

const zoomFor = (image: ImagePlan, length: number, round: (zoom: number) => number): number =>
  Math.max(1, Math.min(mostZoom, round(length / copiesOf(image) / Math.max(...image.size))));

/** One zoom for all, but for an image that it would make too large to fit or too small to judge. */
const zoomAmong = (images: ReadonlyArray<ImagePlan>) => {
  const most = (image: ImagePlan): number => zoomFor(image, side.most, Math.floor);
  const zooms = images.filter(({ kind }) => kind !== "background").map(most);
  const shared = zooms.sort((a, b) => a - b)[Math.floor(zooms.length / 4)] ?? 1;
  return (image: ImagePlan): number =>
    Math.min(most(image), Math.max(shared, zoomFor(image, side.least, Math.ceil)));
};

const bodyTag = (image: ImagePlan, zoom: number): string => {
  if (image.body === undefined) return "";
  const corner = [bodySpan(image, 0)[0] * zoom, bodySpan(image, 1)[0] * zoom] as const;
  return dashedTag(corner, [image.body[0] * zoom, image.body[1] * zoom], "#0ff");
};

const cellsOf = (image: ImagePlan, pngs: ReadonlyArray<Buffer>, wanted: number): Array<Cell> => {
  const { key, size, animations } = image;
  const copies = copiesOf(image);
  const zoom = Math.min(
    wanted,
    room[0] / (size[0] * copies),
    (room[1] - captionHeight) / (size[1] * copies),
  );
  const percent = `${Math.round(zoom * 100)}%`;
  const one: Size = [size[0] * zoom, size[1] * zoom];
  const whole: Size = [one[0] * copies, one[1] * copies];
  const ground = `<rect width="${whole[0]}" height="${whole[1]}" fill="url(#checks)"/>`;
  return pngs.map((png, index) => {
    const begins = index === 0 || animations.some(({ frames }) => frames[0] === index);
    const content = ground + patchTag(png, one, [copies, copies]);
    const caption = `${key}${pngs.length > 1 ? ` ${index}` : ""}, ${percent}`;
    const body = begins ? bodyTag(image, zoom) : "";
    return cellOf(`${key} (${percent})`, whole, content + body, caption);
  });
};

/** Every frame, with its number and zoom, drawn anew if enlarged. A tile is shown repeated. */
export const contactSheets = Effect.fnUntraced(function* (arts: ReadonlyArray<Art>) {
  const zoomOf = zoomAmong(arts.map(({ image }) => image));
  const isRedrawn = ({ image, density }: Art): boolean => zoomOf(image) > density;
  const redrawn = yield* rasterize(
    arts
      .filter(isRedrawn)
      .flatMap(({ image, svgs }) =>
        svgs.map((svg) => ({ svg, size: image.size, scale: zoomOf(image) })),
      ),
  );
  const cells = arts.flatMap((art) => {
    const pngs = art.frames.map((frame) => {
      const sharp = isRedrawn(art) ? redrawn.shift() : undefined;
      return ((sharp && Either.getOrUndefined(sharp)) ?? frame).png;
    });
    return cellsOf(art.image, pngs, zoomOf(art.image));
  });
  return pagesOf(cells, room).map(({ content, size: [width, height], names }): View => {
    const size = [width + 2 * gap, height + 2 * gap] as const;
    const svg = svgOf(size, checks + groundTag("#555") + movedTag(gap, gap, content));
    const shows = `frames of ${names.join(", ")}`;
    return { name: "frames", shows, drawing: { svg, size, withText: true } };
  });
});

export type Repeats = "across" | "down" | "both";

/** A backdrop, repeated and shifted by half, so that the sides that must meet are in the middle. */
export const seamsOf = ({ image, frames }: Art, repeats: Repeats): Array<View> =>
  frames.slice(0, 1).map(({ png }) => {
    const { key, size } = image;
    const [across, down] = [Number(repeats !== "down"), Number(repeats !== "across")];
    const patch = patchTag(png, size, [1 + across, 1 + down]);
    const shifted = movedTag((-across * size[0]) / 2, (-down * size[1]) / 2, patch);
    const ways = repeats === "both" ? "across and down" : repeats;
    return {
      name: `seams-${key}`,
      shows: `${key} repeated ${ways}, with its sides meeting in the middle`,
      drawing: { svg: svgOf(size, groundTag("#8c8c8c") + shifted), size },
    };
  });
