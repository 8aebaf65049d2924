/** Measures what a rendered picture shows. */
import { digestOf } from "../../../workspace/digest.ts";

export interface Measures {
  /** Of the pixels, so equal pictures have equal digests. */
  readonly digest: string;
  /** Width and height of the box around all that can be seen. */
  readonly drawn: readonly [number, number];
  /** Nothing can be seen, or every pixel is the same. */
  readonly blank: boolean;
  /** The largest share of one side of the picture that is solid. */
  readonly edgeShare: number;
}

const visibleAlpha = 16;
const solidAlpha = 160;

/** Around all that can be seen. It has no width if nothing can. */
export const visibleBox = (rgba: Buffer, width: number, height: number) => {
  let [left, right, top, bottom] = [width, -1, height, -1];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if ((rgba[(y * width + x) * 4 + 3] ?? 0) < visibleAlpha) continue;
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

export const measure = (rgba: Buffer, width: number, height: number): Measures => {
  const alphaAt = (x: number, y: number): number => rgba[(y * width + x) * 4 + 3] ?? 0;
  const box = visibleBox(rgba, width, height);
  const solidShare = (length: number, alpha: (along: number) => number): number =>
    Array.from({ length }, (_, along) => alpha(along)).filter((it) => it >= solidAlpha).length /
    length;
  return {
    digest: digestOf(rgba),
    drawn: [box.width, box.height],
    blank: box.width === 0 || rgba.subarray(4).equals(rgba.subarray(0, -4)),
    // The bottom is left out: things stand on it.
    edgeShare: Math.max(
      solidShare(width, (x) => alphaAt(x, 0)),
      solidShare(height, (y) => alphaAt(0, y)),
      solidShare(height, (y) => alphaAt(width - 1, y)),
    ),
  };
};
