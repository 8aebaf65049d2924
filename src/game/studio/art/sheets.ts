/** Renders a batch's images to frames, and finds what is wrong with them. */
import { posix } from "node:path";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import type { Finding } from "../../../protocol/verdict.ts";
import {
  type Batch,
  frameCount,
  gridOf,
  type ImagePlan,
  longestSheetSide,
  sourcePath,
} from "../asset-plan.ts";
import { faultAt, isFile, onDisk, readBytes, readText } from "../files.ts";
import { suppliedPath } from "../supplied.ts";
import { type Box, boxAround } from "./pixels.ts";
import { type Picture, rasterize } from "./raster.ts";
import { resaveAdvice, suppliedFrames } from "./supplied-frames.ts";

export interface Art {
  readonly image: ImagePlan;
  readonly source: string;
  /** The drawing of each frame. */
  readonly svgs: ReadonlyArray<string>;
  /** Pixels of a frame for each pixel of its planned size. */
  readonly density: number;
  readonly frames: ReadonlyArray<Picture>;
}

const leastFill = 0.6;
const mostEdgeShare = 0.15;
const filledEdgeShare = 0.5;
const mostSourceCharacters = 5_000_000;

/** `[[a|b|c]]` stands for a in the first frame, b in the second and c in the third. */
export const framesOf = (svg: string, count: number): Either.Either<Array<string>, string> => {
  const choices = /\[\[([^[\]]*)\]\]/g;
  for (const [whole, list = ""] of svg.matchAll(choices)) {
    const { length } = list.split("|");
    if (length !== count) {
      return Either.left(`${whole.slice(0, 60)} has ${length} values for ${count} planned frames.`);
    }
  }
  return Either.right(
    Array.from({ length: count }, (_, frame) =>
      svg.replace(choices, (_whole, list: string) => list.split("|")[frame]?.trim() ?? ""),
    ),
  );
};

/** Puts the PNG files beside a drawing into it, as the renderer is given no access to files. */
const withPictures = (root: string, source: string): string =>
  readText(root, source).replace(/href="([\w-]+\.png)"/g, (whole, name: string) => {
    const path = posix.join(posix.dirname(source), name);
    if (!isFile(root, path)) return whole;
    return `href="data:image/png;base64,${readBytes(root, path).toString("base64")}"`;
  });

export const enlarged = (image: ImagePlan, by: number): ImagePlan => ({
  ...image,
  size: [image.size[0] * by, image.size[1] * by],
});

/** Backdrops and tiles are never enlarged. A picture whose sheet would grow too large gets less. */
const densityOf = (image: ImagePlan, wanted: number): number => {
  if (image.kind === "background" || image.kind === "tile" || wanted === 1) return 1;
  const dense = enlarged(image, wanted);
  const fits = gridOf(dense).rows * dense.size[1] <= longestSheetSide;
  return fits ? wanted : densityOf(image, wanted - 1);
};

const sourceOf = (root: string, batch: Batch, image: ImagePlan, density: number) => {
  const supplied = suppliedPath(root, image.key, "images");
  const source = supplied ?? sourcePath(batch, image);
  const read = (): Either.Either<Array<string>, string> => {
    if (!isFile(root, source)) return Either.left(`${source} is missing.`);
    if (supplied === undefined) {
      return readText(root, source).length > mostSourceCharacters
        ? Either.left("It is over 5 MB. Define what repeats once, and <use> it.")
        : framesOf(withPictures(root, source), frameCount(image));
    }
    return suppliedFrames(readBytes(root, supplied), image);
  };
  return { image, source, density: densityOf(image, density), svgs: read() };
};

/** Around what can be seen in any frame, in pixels of the planned size. */
export const drawnBox = ({ frames, density }: Pick<Art, "frames" | "density">): Box =>
  boxAround(
    frames.map(({ drawn }) => drawn),
    density,
  );

/** The share of the planned width or height that a box spans, whichever is more. */
export const fillOf = ({ width, height }: Box, { size }: ImagePlan): number =>
  Math.max(width / size[0], height / size[1]);

const faultsOf = ({ image, source, density, frames }: Art): Array<string> => {
  const isBlank = frames.every((frame) => frame.blank);
  if (!source.endsWith(".svg")) {
    return isBlank
      ? [`It is blank, or cannot be decoded, as when it is cut short or CMYK. ${resaveAdvice}`]
      : [];
  }
  if (isBlank) return ["It is blank: empty, or one flat colour."];
  const faults = image.animations
    .filter((animation) => new Set(animation.frames).size > 1)
    .filter((animation) => new Set(animation.frames.map((at) => frames[at]?.digest)).size === 1)
    .map(
      ({ name }) => `Nothing moves in "${name}". Give each frame its values, as in [[0|12|24]].`,
    );
  const [width, height] = image.size;
  const fills = frames.map(({ drawn }) => fillOf(drawn, image) / density);
  if (Math.max(...fills) < leastFill) {
    const box = drawnBox({ frames, density });
    const drawn = `${box.width} by ${box.height}`;
    faults.push(`It is too small: ${drawn} pixels are drawn of the planned ${width} by ${height}.`);
  }
  return faults;
};

/** Things stand on the bottom, and one that spans its box, as a plank does, is meant to touch. */
const cutSides = ({ edges }: Picture): Array<string> => {
  const spans = [Math.min(edges.left, edges.right), Math.min(edges.top, edges.bottom)];
  if (Math.max(...spans) > filledEdgeShare) return [];
  const meetsBothAlike = Math.abs(edges.left - edges.right) < 0.02;
  if (meetsBothAlike && edges.left > 0 && edges.top > filledEdgeShare) return [];
  const sides = meetsBothAlike ? (["top"] as const) : (["left", "right", "top"] as const);
  return sides.filter((side) => edges[side] > mostEdgeShare);
};

const doubtsOf = ({ image, svgs: [svg = ""], frames }: Art): Array<string> => {
  const cuts = (image.kind === "sprite" ? frames : []).flatMap((frame, index) =>
    cutSides(frame).map((side) => `It looks cut off at the ${side} of frame ${index}.`),
  );
  // resvg misplaces a mask that reaches about two sizes past the picture, and says nothing.
  const wideMasks = [...svg.matchAll(/<mask\s[^>]*userSpaceOnUse[^>]*>/g)].filter(([tag]) =>
    [...tag.matchAll(/\s(width|height)=["']([\d.]+)["']/g)].some(
      ([, side, length]) => Number(length) > 3 * image.size[side === "width" ? 0 : 1],
    ),
  );
  const hint =
    "What it masks may not render. Give it the x, y, width and height of what it covers.";
  return [
    ...cuts.slice(0, 1),
    ...(wideMasks.length > 0 ? [`A mask is over 3 times the picture's size. ${hint}`] : []),
  ];
};

export const duplicatesIn = (arts: ReadonlyArray<Art>): Array<Finding> => {
  const pixels = (art: Art): string => art.frames.map((frame) => frame.digest).join();
  return arts.flatMap((art) => {
    const first = arts.find((other) => pixels(other) === pixels(art));
    if (first === undefined || first === art) return [];
    return [faultAt(art.source, `${art.image.key} is the same picture as ${first.image.key}.`)];
  });
};

export const renderArt = Effect.fnUntraced(function* (root: string, batch: Batch, wanted: number) {
  const sources = yield* onDisk(() =>
    batch.images.map((image) => sourceOf(root, batch, image, wanted)),
  );
  const renderings = yield* rasterize(
    sources.flatMap(({ image, svgs, density }) =>
      Either.getOrElse(svgs, () => []).map((svg) => ({ svg, size: image.size, scale: density })),
    ),
  );
  const arts: Array<Art> = [];
  const failures: Array<Finding> = [];
  const warnings: Array<Finding> = [];
  for (const { image, source, svgs, density } of sources) {
    const about = (fault: string): Finding => faultAt(source, `${image.key}: ${fault}`);
    const frames = Either.flatMap(svgs, ({ length }) => Either.all(renderings.splice(0, length)));
    if (Either.isLeft(frames)) {
      failures.push(about(frames.left));
      continue;
    }
    const art = {
      image,
      source,
      density,
      svgs: Either.getOrElse(svgs, () => []),
      frames: frames.right,
    };
    arts.push(art);
    failures.push(...faultsOf(art).map(about));
    warnings.push(...doubtsOf(art).map(about));
  }
  return { arts, failures, warnings };
});
