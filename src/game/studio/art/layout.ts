/** Sets captioned pictures in rows and pages, for an agent to look at. */
import { captionTag, type Drawing, imageTag } from "./raster.ts";

export type Size = Drawing["size"];

export const gap = 16;
export const captionHeight = 20;

/** A picture for an agent: the start of its file's name, and what it shows. */
export interface View {
  readonly name: string;
  readonly shows: string;
  readonly drawing: Drawing;
}

export interface Cell {
  /** How the text beside the picture names it. */
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly content: string;
}

export interface Page {
  readonly content: string;
  readonly size: Size;
  readonly names: ReadonlyArray<string>;
}

export const groundTag = (fill: string): string =>
  `<rect width="100%" height="100%" fill="${fill}"/>`;

/** Along whole pixels, where a thin line stays sharp. */
export const dashedTag = ([x, y]: Size, [width, height]: Size, color: string): string => {
  const corner = `x="${Math.round(x) + 0.5}" y="${Math.round(y) + 0.5}"`;
  const box = `${corner} width="${width - 1}" height="${height - 1}" fill="none"`;
  return `<rect ${box} stroke="#000"/><rect ${box} stroke="${color}" stroke-dasharray="5 3"/>`;
};

/** Copies of a picture, edge to edge. */
export const patchTag = (png: Buffer, [width, height]: Size, [columns, rows]: Size): string =>
  Array.from({ length: columns * rows }, (_, copy) =>
    imageTag(png, [(copy % columns) * width, Math.floor(copy / columns) * height, width, height]),
  ).join("");

export const cellOf = (
  name: string,
  [width, height]: Size,
  content: string,
  caption = name,
): Cell => ({
  name,
  width: Math.ceil(Math.max(width, caption.length * 8.5)),
  height: Math.ceil(height + captionHeight),
  content: content + captionTag(caption, 0, height + captionHeight - 4),
});

const spanOf = (lengths: ReadonlyArray<number>): number =>
  lengths.reduce((sum, length) => sum + length + gap, -gap);

/** Consecutive groups that each fit into `room`. What is longer than that stands alone. */
const packed = <A>(items: ReadonlyArray<A>, lengthOf: (item: A) => number, room: number) => {
  const groups: Array<Array<A>> = [];
  for (const item of items) {
    const last = groups.at(-1);
    if (last !== undefined && spanOf([...last, item].map(lengthOf)) <= room) last.push(item);
    else groups.push([item]);
  }
  return groups;
};

const heightOf = (row: ReadonlyArray<Cell>): number => Math.max(...row.map((it) => it.height));

export const movedTag = (x: number, y: number, content: string): string =>
  `<g transform="translate(${Math.round(x)} ${Math.round(y)})">${content}</g>`;

const pageOf = (rows: ReadonlyArray<ReadonlyArray<Cell>>): Page => {
  let [content, bottom, right] = ["", -gap, 0];
  for (const row of rows) {
    bottom += gap + heightOf(row);
    let x = 0;
    for (const cell of row) {
      content += movedTag(x, bottom - cell.height, cell.content);
      x += cell.width + gap;
    }
    right = Math.max(right, x - gap);
  }
  const names = [...new Set(rows.flat().map(({ name }) => name))];
  return { content, size: [right, bottom], names };
};

/** As many pages of at most this size as the cells need. Those of a row stand on one line. */
export const pagesOf = (cells: ReadonlyArray<Cell>, [width, height]: Size): Array<Page> => {
  const rows = packed(cells, (cell) => cell.width, width);
  return packed(rows, heightOf, height).map(pageOf);
};
