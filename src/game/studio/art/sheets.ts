/** Renders a batch's images to sheets of frames, and finds what is wrong with them. */
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import type { Finding } from "../../../protocol/verdict.ts";
import { type Batch, frameCount, gridOf, type ImagePlan, sourcePath } from "../asset-plan.ts";
import { faultAt, isFile, onDisk, readBytes, readText, suppliedPath } from "../files.ts";
import { type Drawing, imageTag, type Picture, rasterize, svgOf } from "./raster.ts";

export interface Art {
  readonly image: ImagePlan;
  readonly source: string;
  readonly frames: ReadonlyArray<Picture>;
}

const leastFill = 0.6;
const mostEdgeShare = 0.2;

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

/** A user's picture holds its frames side by side, and is fitted into the planned size. */
const suppliedFrames = (bytes: Buffer, type: "png" | "jpeg", image: ImagePlan): Array<string> => {
  const [width, height] = image.size;
  const count = frameCount(image);
  return Array.from({ length: count }, (_, frame) =>
    svgOf(image.size, imageTag(bytes, [-frame * width, 0, count * width, height], type)),
  );
};

const sourceOf = (root: string, batch: Batch, image: ImagePlan) => {
  const supplied = suppliedPath(root, image.key, ["png", "jpg", "jpeg"]);
  const source = supplied ?? sourcePath(batch, image);
  const read = (): Either.Either<Array<string>, string> => {
    if (!isFile(root, source)) return Either.left(`${source} is missing.`);
    if (supplied === undefined) return framesOf(readText(root, source), frameCount(image));
    const type = supplied.endsWith(".png") ? "png" : "jpeg";
    return Either.right(suppliedFrames(readBytes(root, supplied), type, image));
  };
  return { image, source, svgs: read() };
};

const faultsOf = ({ image, source, frames }: Art): Array<string> => {
  if (frames.every((frame) => frame.blank)) return ["It is blank: empty, or one flat colour."];
  if (!source.endsWith(".svg")) return [];
  const faults = image.animations
    .filter((animation) => new Set(animation.frames).size > 1)
    .filter((animation) => new Set(animation.frames.map((at) => frames[at]?.digest)).size === 1)
    .map(
      ({ name }) => `Nothing moves in "${name}". Give each frame its values, as in [[0|12|24]].`,
    );
  const [width, height] = image.size;
  const fills = frames.map(({ drawn }) => Math.max(drawn[0] / width, drawn[1] / height));
  if (Math.max(...fills) < leastFill) {
    const drawn = frames[0]?.drawn.join(" by ");
    faults.push(`It is too small: ${drawn} pixels are drawn of the planned ${width} by ${height}.`);
  }
  return faults;
};

export const duplicatesIn = (arts: ReadonlyArray<Art>): Array<Finding> => {
  const pixels = (art: Art): string => art.frames.map((frame) => frame.digest).join();
  return arts.flatMap((art) => {
    const first = arts.find((other) => pixels(other) === pixels(art));
    if (first === undefined || first === art) return [];
    return [faultAt(art.source, `${art.image.key} is the same picture as ${first.image.key}.`)];
  });
};

export const renderArt = Effect.fnUntraced(function* (root: string, batch: Batch) {
  const sources = yield* onDisk(() => batch.images.map((image) => sourceOf(root, batch, image)));
  const renderings = yield* rasterize(
    sources.flatMap(({ image, svgs }) =>
      Either.getOrElse(svgs, () => []).map((svg) => ({ svg, size: image.size })),
    ),
  );
  const arts: Array<Art> = [];
  const failures: Array<Finding> = [];
  const warnings: Array<Finding> = [];
  for (const { image, source, svgs } of sources) {
    const about = (fault: string): Finding => faultAt(source, `${image.key}: ${fault}`);
    const frames = Either.flatMap(svgs, ({ length }) => Either.all(renderings.splice(0, length)));
    if (Either.isLeft(frames)) {
      failures.push(about(frames.left));
      continue;
    }
    const art = { image, source, frames: frames.right };
    arts.push(art);
    failures.push(...faultsOf(art).map(about));
    if (image.kind === "sprite" && art.frames.some((frame) => frame.edgeShare > mostEdgeShare)) {
      warnings.push(about("It looks cut off at an edge."));
    }
  }
  return { arts, failures, warnings };
});

export const sheetDrawing = ({ image, frames }: Art): Drawing => {
  const [width, height] = image.size;
  const { columns, rows } = gridOf(image);
  const size = [columns * width, rows * height] as const;
  const tags = frames.map(({ png }, index) =>
    imageTag(png, [(index % columns) * width, Math.floor(index / columns) * height, width, height]),
  );
  return { svg: svgOf(size, tags.join("")), size };
};

/** The PNG file that the game loads, or undefined if its frames could not be joined. */
export const sheetsOf = Effect.fnUntraced(function* (arts: ReadonlyArray<Art>) {
  const isAnimated = (art: Art): boolean => art.frames.length > 1;
  const joined = yield* rasterize(arts.filter(isAnimated).map(sheetDrawing));
  const pictures = joined.map(Either.getOrUndefined);
  return arts.map((art) => (isAnimated(art) ? pictures.shift() : art.frames[0])?.png);
});
