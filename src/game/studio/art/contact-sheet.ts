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
  /** How the text beside the picture names it. */
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly content: string;
}

interface Page {
  readonly content: string;
  readonly bottom: number;
  readonly names: string;
}

/** Rows of cells within `size`, on as many pages as they need. Each page comes with its height. */
const pagesOf = (cells: ReadonlyArray<Cell>, [width, height]: Drawing["size"]) => {
  const pages: Array<Page> = [];
  const names = new Set<string>();
  let [content, x, y, bottom] = ["", gap, gap, 0];
  const page = (): Page => ({ content, bottom, names: [...names].join(", ") });
  for (const cell of cells) {
    if (x > gap && x + cell.width > width) [x, y] = [gap, bottom + gap];
    if (content !== "" && y + cell.height > height) {
      pages.push(page());
      names.clear();
      [content, x, y, bottom] = ["", gap, gap, 0];
    }
    content += `<g transform="translate(${x} ${y})">${cell.content}</g>`;
    names.add(cell.name);
    x += cell.width + gap;
    bottom = Math.max(bottom, y + cell.height);
  }
  return content === "" ? pages : [...pages, page()];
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
    name: caption,
    width: Math.max(width * copies, caption.length * 9),
    height: captionHeight + height * copies,
    content: captionTag(caption, 0, 14) + tags.join(""),
  };
};

const copiesOf = ({ image }: Art): number => (image.kind === "tile" ? 2 : 1);

const zoomOf = (art: Art): number =>
  Math.max(1, Math.min(8, Math.floor(enlargedSide / copiesOf(art) / Math.max(...art.image.size))));

const zoomText = (zoom: number): string =>
  zoom === 1 ? "true size" : `${Math.round(zoom * 100)}%`;

const groundTag = (color: string): string => `<rect width="100%" height="100%" fill="${color}"/>`;

/** Every frame, numbered, and drawn anew if it is small enough to enlarge. A tile is shown repeated. */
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
      const cell = cellOf(caption, png, [size[0] * zoom, size[1] * zoom], copies);
      return { ...cell, name: `${key} (${zoomText(zoom)})` };
    });
  });
  return pagesOf(cells, [sheetWidth, sheetHeight]).map(({ content, bottom, names }): View => {
    const size = [sheetWidth, Math.ceil(bottom + gap)] as const;
    const drawing = { svg: svgOf(size, groundTag(background) + content), size, withText: true };
    return { name: "frames", shows: `frames of ${names}`, drawing };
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

/**
 * The wanted sprites at their true size, on each stack of backdrops, or on the plain colour. If
 * some backdrops are wanted, only their stacks are shown.
 */
export const lineUps = (
  arts: ReadonlyArray<Art>,
  { size, background }: Stage,
  isWanted: (asset: { readonly key: string }) => boolean,
): Array<View> => {
  const cells = [...stillsOf(arts, "sprite"), ...stillsOf(arts, "ui")]
    .filter(isWanted)
    .map((sprite) => cellOf(sprite.key, sprite.png, sprite.size));
  const all = stacksOf(arts);
  const wanted = all.filter((stack) => stack.some(isWanted));
  const stacks = wanted.length > 0 ? wanted : all;
  // In the middle, where play is.
  const pages = pagesOf(cells, [size[0] * 0.7, size[1]]).map(({ content, bottom, names }) => {
    const corner = [size[0] * 0.15, (size[1] - bottom) / 2].map(Math.round).join(" ");
    return { sprites: `<g transform="translate(${corner})">${content}</g>`, names };
  });
  const scenes =
    pages.length === 0
      ? wanted
          .filter(({ length }) => length > 1)
          .map((stack) => ({ stack, sprites: "", names: "" }))
      : pages.flatMap((page) =>
          (stacks.length > 0 ? stacks : [[]]).map((stack) => ({ stack, ...page })),
        );
  return scenes.map(({ stack, sprites, names }) => {
    const layers = stack.map(({ png }) => imageTag(png, [0, 0, ...size])).join("");
    return {
      name: "in-game",
      shows: `${names && `${names} at true size on `}${keysOf(stack)}`,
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
