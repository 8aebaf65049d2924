/** Cuts a subject out of the plain colour that it was painted on. */
import * as Either from "effect/Either";
import { visibleBox } from "./pixels.ts";

export type Rgb = readonly [number, number, number];

export interface Pixels {
  readonly width: number;
  readonly height: number;
  /** RGBA, not premultiplied. */
  readonly data: Buffer;
}

/** Distances between colours: within `near` is background, and past `far` is subject. */
const [near, far] = [45, 110];
const leastBackground = 0.1;

const distance = (data: Buffer, at: number, [red, green, blue]: Rgb): number =>
  Math.hypot((data[at] ?? 0) - red, (data[at + 1] ?? 0) - green, (data[at + 2] ?? 0) - blue);

/** A model paints only roughly the colour that it is asked for. This is the one that it used. */
const usedKey = ({ data }: Pixels, asked: Rgb): Rgb | undefined => {
  let [red, green, blue, count] = [0, 0, 0, 0];
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] === 0 || distance(data, at, asked) > far) continue;
    red += data[at] ?? 0;
    green += data[at + 1] ?? 0;
    blue += data[at + 2] ?? 0;
    count += 1;
  }
  if (count < (data.length / 4) * leastBackground) return undefined;
  return [red / count, green / count, blue / count];
};

/** The subject loses its outermost pixel, which is part background and would show as a fringe. */
const keyedOut = ({ width, height, data }: Pixels, key: Rgb): Pixels => {
  const cover = Uint8ClampedArray.from(
    { length: width * height },
    (_, pixel) => (255 * (distance(data, pixel * 4, key) - near)) / (far - near),
  );
  const result = Buffer.from(data);
  const around = [-width - 1, -width, -width + 1, -1, 0, 1, width - 1, width, width + 1];
  for (let pixel = 0; pixel < cover.length; pixel++) {
    let alpha = data[pixel * 4 + 3] ?? 0;
    for (const step of around) alpha = Math.min(alpha, cover[pixel + step] ?? 0);
    result[pixel * 4 + 3] = alpha;
  }
  return { width, height, data: result };
};

const trimmed = ({ width, height, data }: Pixels): Either.Either<Pixels, string> => {
  const box = visibleBox(data, width, height);
  if (box.width === 0) return Either.left("Nothing is left once the background is cut away.");
  const rows = Array.from({ length: box.height }, (_, row) => {
    const start = ((box.y + row) * width + box.x) * 4;
    return data.subarray(start, start + box.width * 4);
  });
  return Either.right({ width: box.width, height: box.height, data: Buffer.concat(rows) });
};

/** The subject alone, with no margin. A picture that is already cut out is only trimmed. */
export const matte = (picture: Pixels, asked: Rgb): Either.Either<Pixels, string> => {
  const key = usedKey(picture, asked);
  if (key !== undefined) return trimmed(keyedOut(picture, key));
  const { data } = picture;
  const clear = data.filter((alpha, at) => at % 4 === 3 && alpha === 0).length;
  return clear >= (data.length / 4) * leastBackground
    ? trimmed(picture)
    : Either.left("It was not painted on the plain background, so it cannot be cut out.");
};
