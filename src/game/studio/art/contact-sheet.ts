/** Lays out art to be looked at: enlarged, at its true size, and on the game's own background. */
import { type Drawing, imageTag, svgOf } from "./raster.ts";
import type { Art } from "./sheets.ts";

const sheetWidth = 1400;
const sheetHeight = 1000;
const gap = 16;
const captionHeight = 20;

interface Cell {
  readonly width: number;
  readonly height: number;
  readonly content: string;
}

/** Every frame enlarged, then the first at its true size. A tile is shown repeated. */
const cellOf = ({ image, frames }: Art): Cell => {
  const [width, height] = image.size;
  const room = sheetWidth - 2 * gap;
  const repeat = image.kind === "tile" && frames.length === 1 ? 2 : 1;
  const tallest = image.kind === "background" ? sheetHeight - 3 * gap - captionHeight : 400;
  const zoom = Math.min(
    Math.max(1, Math.min(3, 192 / Math.max(width, height))),
    room / (width * repeat * (frames.length + (image.kind === "background" ? 0 : 1))),
    tallest / (height * repeat),
  );
  const [wide, high] = [width * zoom, height * zoom];
  const tags = Array.from({ length: repeat * repeat }).flatMap((_, copy) =>
    frames.map(({ png }, index) => {
      const top = captionHeight + Math.floor(copy / repeat) * high;
      return imageTag(png, [(index + (copy % repeat)) * wide, top, wide, high]);
    }),
  );
  let right = frames.length * repeat * wide;
  if (zoom > 1 && frames[0] !== undefined) {
    tags.push(imageTag(frames[0].png, [right + 4, captionHeight, width, height]));
    right += width + 4;
  }
  const caption = `${image.key} ${width}x${height}`;
  const text = `<text y="14" font-size="15" font-family="sans-serif" fill="#fff" stroke="#000"
    stroke-width="3" paint-order="stroke">${caption}</text>`;
  return {
    width: Math.max(right, caption.length * 9),
    height: captionHeight + high * repeat,
    content: text + tags.join(""),
  };
};

export const contactSheets = (arts: ReadonlyArray<Art>, background: string): Array<Drawing> => {
  const sheets: Array<Drawing> = [];
  let placed: Array<string> = [];
  let [x, y, bottom] = [gap, gap, 0];
  const finishSheet = (): void => {
    const size = [sheetWidth, Math.ceil(bottom + gap)] as const;
    const ground = `<rect width="100%" height="100%" fill="${background}"/>`;
    sheets.push({ svg: svgOf(size, ground + placed.join("")), size, withText: true });
    [placed, x, y, bottom] = [[], gap, gap, 0];
  };
  for (const cell of arts.map(cellOf).sort((left, right) => left.height - right.height)) {
    if (x > gap && x + cell.width > sheetWidth) [x, y] = [gap, bottom + gap];
    if (placed.length > 0 && y + cell.height > sheetHeight) finishSheet();
    placed.push(`<g transform="translate(${x} ${y})">${cell.content}</g>`);
    x += cell.width + gap;
    bottom = Math.max(bottom, y + cell.height);
  }
  if (placed.length > 0) finishSheet();
  return sheets;
};
