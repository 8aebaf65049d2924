/** Measures what a rendered picture shows. */
import { digestOf } from "../../../workspace/digest.ts";

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Measures {
  /** Of the pixels, so equal pictures have equal digests. */
  readonly digest: string;
  /** The box around all that can be seen, and that around all but wholly clear pixels. */
  readonly drawn: Box;
  readonly inked: Box;
  /** Nothing can be seen, or every pixel is the same. */
  readonly blank: boolean;
  /** The share of each side of the picture that is solid. */
  readonly edges: Readonly<Record<"left" | "right" | "top" | "bottom", number>>;
  /** No pixel lets much of what is behind it through. */
  readonly opaque: boolean;
}

const visibleAlpha = 16;
const solidAlpha = 160;

/** Around all that can be seen. It has no width if nothing can. */
export const visibleBox = (
  rgba: Buffer,
  width: number,
  height: number,
  least = visibleAlpha,
): Box => {
  let [left, right, top, bottom] = [width, -1, height, -1];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if ((rgba[(y * width + x) * 4 + 3] ?? 0) < least) continue;
      if (x < left) left = x;
      if (x > right) right = x;
      if (y < top) top = y;
      bottom = y;
    }
  }
  return {
    x: left,
    y: top,
    width: Math.max(0, right - left + 1),
    height: Math.max(0, bottom - top + 1),
  };
};

/** In whole units of `scale` pixels, around all of the boxes that are not empty. */
export const boxAround = (boxes: ReadonlyArray<Box>, scale: number): Box => {
  const full = boxes.filter(({ width }) => width > 0);
  const x = Math.floor(Math.min(...full.map((box) => box.x)) / scale);
  const y = Math.floor(Math.min(...full.map((box) => box.y)) / scale);
  const right = Math.ceil(Math.max(...full.map((box) => box.x + box.width)) / scale);
  const bottom = Math.ceil(Math.max(...full.map((box) => box.y + box.height)) / scale);
  const nothing = { x: 0, y: 0, width: 0, height: 0 };
  return full.length === 0 ? nothing : { x, y, width: right - x, height: bottom - y };
};

const isOpaque = (rgba: Buffer): boolean => {
  for (let at = 3; at < rgba.length; at += 4) if ((rgba[at] ?? 0) < solidAlpha) return false;
  return true;
};

export const measure = (rgba: Buffer, width: number, height: number): Measures => {
  const alphaAt = (x: number, y: number): number => rgba[(y * width + x) * 4 + 3] ?? 0;
  const box = visibleBox(rgba, width, height);
  const solidShare = (length: number, alpha: (along: number) => number): number =>
    Array.from({ length }, (_, along) => alpha(along)).filter((it) => it >= solidAlpha).length /
    length;
  return {
    digest: digestOf(rgba),
    drawn: box,
    inked: visibleBox(rgba, width, height, 1),
    blank: box.width === 0 || rgba.subarray(4).equals(rgba.subarray(0, -4)),
    edges: {
      left: solidShare(height, (y) => alphaAt(0, y)),
      right: solidShare(height, (y) => alphaAt(width - 1, y)),
      top: solidShare(width, (x) => alphaAt(x, 0)),
      bottom: solidShare(width, (x) => alphaAt(x, height - 1)),
    },
    opaque: isOpaque(rgba),
  };
};
