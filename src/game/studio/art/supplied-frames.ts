/** Turns a picture of the user's into the frames of a planned image. */
import * as Either from "effect/Either";
import { imageMeta } from "image-meta";
import { frameCount, type ImagePlan } from "../asset-plan.ts";
import { imageTag, svgOf } from "./raster.ts";

export const resaveAdvice = "Save it anew as PNG.";

/** How far from the planned shape one picture may be, as a factor. Beyond it may lie a sheet. */
const mostMisshapen = 1.2;
const stripTolerance = 0.02;

/** By Exif orientation, from 1: the transforms that set a camera's picture upright. */
const uprightings = (width: number, height: number): Array<Array<number>> => [
  [1, 0, 0, 1, 0, 0],
  [-1, 0, 0, 1, width, 0],
  [-1, 0, 0, -1, width, height],
  [1, 0, 0, -1, 0, height],
  [0, 1, 1, 0, 0, 0],
  [0, 1, -1, 0, height, 0],
  [0, -1, -1, 0, height, width],
  [0, -1, 1, 0, 0, width],
];

/** One picture serves for every frame. A backdrop or a tile is cropped to fill its size. */
export const suppliedFrames = (
  bytes: Buffer,
  image: ImagePlan,
): Either.Either<Array<string>, string> => {
  const meta = Either.getOrUndefined(Either.try(() => imageMeta(bytes)));
  const { type, width = 0, height = 0, orientation = 1 } = meta ?? {};
  if (type !== "png" && type !== "jpg") {
    return Either.left(`It is ${type ? `a ${type} file` : "no picture"}. ${resaveAdvice}`);
  }
  const turn = uprightings(width, height)[orientation - 1] ?? [1, 0, 0, 1, 0, 0];
  const [across, down] = turn[0] === 0 ? [height, width] : [width, height];
  const [wide, high] = image.size;
  const count = frameCount(image);
  const shapes = across / down / (wide / high);
  const parts = Math.abs(shapes / count - 1) <= stripTolerance ? count : 1;
  if (count > parts && Math.max(shapes, 1 / shapes) > mostMisshapen) {
    return Either.left(
      `It is ${across} by ${down}. Supply one picture in the shape of ${wide} by ${high}, or ` +
        `${count} frames side by side in the shape of ${count * wide} by ${high}.`,
    );
  }
  const picture = imageTag(bytes, [0, 0, width, height], type === "png" ? type : "jpeg");
  const whole = image.kind === "background" || image.kind === "tile" ? "slice" : "meet";
  // A margin would show a strip's next frame.
  const fit = parts > 1 ? "none" : `xMidYMid ${whole}`;
  const frames = Array.from({ length: count }, (_, frame) => {
    const view = [((frame % parts) * across) / parts, 0, across / parts, down].join(" ");
    return svgOf(
      image.size,
      `<svg width="${wide}" height="${high}" viewBox="${view}" preserveAspectRatio="${fit}">` +
        `<g transform="matrix(${turn.join(" ")})">${picture}</g></svg>`,
    );
  });
  return Either.right(frames);
};
