/** Lays out art to be looked at: each frame enlarged, and sprites as they will stand in the game. */
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import type { ImagePlan } from "../asset-plan.ts";
import { captionTag, type Drawing, imageTag, type Picture, rasterize, svgOf } from "./raster.ts";
import type { Art } from "./sheets.ts";

const sheetWidth = 1400;
const sheetHeight = 1000;
const gap = 16;
const captionHeight = 20;
const enlargedSide = 280;

/** A picture for an agent: the start of its file's name, and what it shows. */
export interface View {
  readonly name: string;
  readonly shows: string;
  readonly drawing: Drawing;
}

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
  return pagesOf(cells, [sheetWidth, sheetHeight]).map(({ content, bottom }): View => {
    const size = [sheetWidth, Math.ceil(bottom + gap)] as const;
    const drawing = { svg: svgOf(size, groundTag(background) + content), size, withText: true };
    return { name: "frames", shows: "frames, enlarged, under their keys", drawing };
  });
});

export interface Stage {
  readonly size: Drawing["size"];
  readonly background: string;
}

type Still = ImagePlan & Picture;

const stillsOf = (arts: ReadonlyArray<Art>, kind: ImagePlan["kind"]): Array<Still> =>
  arts.flatMap(({ image, frames: [first] }) =>
    image.kind === kind && first !== undefined ? [{ ...image, ...first }] : [],
  );

/** Each backdrop, under the see-through ones of its scene that follow it. */
const stacksOf = (arts: ReadonlyArray<Art>): Array<Array<Still>> => {
  const stacks: Array<Array<Still>> = [];
  for (const layer of stillsOf(arts, "background")) {
    const under = stacks.filter(([base]) => base?.scene === layer.scene).at(-1);
    if (layer.opaque || under === undefined) stacks.push([layer]);
    else under.push(layer);
  }
  return stacks;
};

const keysOf = (stack: ReadonlyArray<Still>): string =>
  stack.map(({ key }) => key).join(" + ") || "the plain colour";

/** All sprites at their true size, on each stack of backdrops, or on the plain colour. */
export const lineUps = (arts: ReadonlyArray<Art>, { size, background }: Stage): Array<View> => {
  const cells = [...stillsOf(arts, "sprite"), ...stillsOf(arts, "ui")].map((sprite) =>
    cellOf(sprite.key, sprite.png, sprite.size),
  );
  const stacks = stacksOf(arts);
  // In the middle, where play is.
  const pages = pagesOf(cells, [size[0] * 0.7, size[1]]).map(({ content, bottom }) => {
    const corner = [size[0] * 0.15, (size[1] - bottom) / 2].map(Math.round).join(" ");
    return `<g transform="translate(${corner})">${content}</g>`;
  });
  const scenes =
    pages.length === 0
      ? stacks.filter(({ length }) => length > 1).map((stack) => ({ stack, sprites: "" }))
      : pages.flatMap((sprites) =>
          (stacks.length > 0 ? stacks : [[]]).map((stack) => ({ stack, sprites })),
        );
  return scenes.map(({ stack, sprites }) => {
    const layers = stack.map(({ png }) => imageTag(png, [0, 0, ...size])).join("");
    return {
      name: "in-game",
      shows: `${sprites ? "sprites at true size on " : ""}${keysOf(stack)}`,
      drawing: { svg: svgOf(size, groundTag(background) + layers + sprites), size, withText: true },
    };
  });
};

/** Each backdrop, repeated and shifted by half, so that its four sides meet in the middle. */
export const seams = (arts: ReadonlyArray<Art>, background: string): Array<View> =>
  stillsOf(arts, "background").map(({ key, png, size }) => {
    const [x, y] = [Math.round(size[0] / 2), Math.round(size[1] / 2)];
    const copies = [x - size[0], x].flatMap((left) =>
      [y - size[1], y].map((top) => imageTag(png, [left, top, ...size])),
    );
    return {
      name: "seams",
      shows: `${key} repeated, with its seams through the middle`,
      drawing: { svg: svgOf(size, groundTag(background) + copies.join("")), size },
    };
  });
