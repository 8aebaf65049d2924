/** Lays out art to be looked at: each frame enlarged, and sprites as they will stand in the game. */
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { captionTag, type Drawing, imageTag, rasterize, svgOf } from "./raster.ts";
import type { Art } from "./sheets.ts";

const sheetWidth = 1400;
const sheetHeight = 1000;
const gap = 16;
const captionHeight = 20;
const enlargedSide = 280;

interface Cell {
  readonly width: number;
  readonly height: number;
  readonly content: string;
}

/** Rows of cells within `size`, on as many pages as they need. Each page comes with its height. */
const pagesOf = (cells: ReadonlyArray<Cell>, [width, height]: Drawing["size"]) => {
  const pages: Array<{ content: string; bottom: number }> = [];
  let [content, x, y, bottom] = ["", gap, gap, 0];
  for (const cell of cells) {
    if (x > gap && x + cell.width > width) [x, y] = [gap, bottom + gap];
    if (content !== "" && y + cell.height > height) {
      pages.push({ content, bottom });
      [content, x, y, bottom] = ["", gap, gap, 0];
    }
    content += `<g transform="translate(${x} ${y})">${cell.content}</g>`;
    x += cell.width + gap;
    bottom = Math.max(bottom, y + cell.height);
  }
  return content === "" ? pages : [...pages, { content, bottom }];
};

/** `copies` by `copies` of a picture, under its caption. */
const cellOf = (
  caption: string,
  png: Buffer,
  [width, height]: Drawing["size"],
  copies = 1,
): Cell => {
  const tags = Array.from({ length: copies * copies }, (_, copy) => {
    const [column, row] = [copy % copies, Math.floor(copy / copies)];
    return imageTag(png, [column * width, captionHeight + row * height, width, height]);
  });
  return {
    width: Math.max(width * copies, caption.length * 9),
    height: captionHeight + height * copies,
    content: captionTag(caption, 0, 14) + tags.join(""),
  };
};

const copiesOf = ({ image }: Art): number => (image.kind === "tile" ? 2 : 1);

const zoomOf = (art: Art): number =>
  Math.max(1, Math.min(8, Math.floor(enlargedSide / copiesOf(art) / Math.max(...art.image.size))));

const groundTag = (color: string): string => `<rect width="100%" height="100%" fill="${color}"/>`;

/** Every frame, numbered, and drawn anew at its enlarged size. A tile is shown repeated. */
export const contactSheets = Effect.fnUntraced(function* (
  arts: ReadonlyArray<Art>,
  background: string,
) {
  const isRedrawn = (art: Art): boolean => zoomOf(art) > art.density;
  const redrawn = yield* rasterize(
    arts
      .filter(isRedrawn)
      .flatMap((art) => art.svgs.map((svg) => ({ svg, size: art.image.size, scale: zoomOf(art) }))),
  );
  const cells = arts.flatMap((art) => {
    const { key, size } = art.image;
    const copies = copiesOf(art);
    const zoom = Math.min(
      zoomOf(art),
      (sheetWidth - 2 * gap) / (size[0] * copies),
      (sheetHeight - 2 * gap - captionHeight) / (size[1] * copies),
    );
    return art.frames.map((frame, index) => {
      const sharp = isRedrawn(art) ? redrawn.shift() : undefined;
      const { png } = (sharp && Either.getOrUndefined(sharp)) ?? frame;
      const caption = art.frames.length > 1 ? `${key} frame ${index}` : key;
      return cellOf(caption, png, [size[0] * zoom, size[1] * zoom], copies);
    });
  });
  return pagesOf(cells, [sheetWidth, sheetHeight]).map(({ content, bottom }): Drawing => {
    const size = [sheetWidth, Math.ceil(bottom + gap)] as const;
    return { svg: svgOf(size, groundTag(background) + content), size, withText: true };
  });
});

export interface Stage {
  readonly size: Drawing["size"];
  readonly background: string;
}

/** All sprites at their true size, on each backdrop, or on the plain colour while there is none. */
export const lineUps = (arts: ReadonlyArray<Art>, { size, background }: Stage): Array<Drawing> => {
  const ofKind = (kind: string) =>
    arts.flatMap(({ image, frames: [first] }) =>
      image.kind === kind && first !== undefined ? [{ ...image, png: first.png }] : [],
    );
  const cells = [...ofKind("sprite"), ...ofKind("ui")].map((sprite) =>
    cellOf(sprite.key, sprite.png, sprite.size),
  );
  const backdrops = ofKind("background").map(({ png }) => imageTag(png, [0, 0, ...size]));
  // In the middle, where play is.
  const room = [size[0] * 0.7, size[1]] as const;
  return pagesOf(cells, room).flatMap(({ content, bottom }) => {
    const group = `<g transform="translate(${Math.round(size[0] * 0.15)} ${Math.round((size[1] - bottom) / 2)})">`;
    return (backdrops.length > 0 ? backdrops : [""]).map((backdrop) => ({
      svg: svgOf(size, `${groundTag(background)}${backdrop}${group}${content}</g>`),
      size,
      withText: true,
    }));
  });
};
