/** Renders the design's mockups, one for each scene. */
import { basename } from "node:path";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { imageMeta } from "image-meta";
import type { Finding } from "../../../protocol/verdict.ts";
import type { Design } from "../design.ts";
import { faultAt, isFile, onDisk, readText } from "../files.ts";
import { fontFilesFor } from "../fonts/lettering.ts";
import { rasterize } from "./raster.ts";

export const renderMockups = Effect.fnUntraced(function* (root: string, design: Design) {
  const paths = design.scenes.map(({ key }) => `design/mockups/${key}.svg`);
  const present = paths.filter((path) => isFile(root, path));
  const svgs = yield* onDisk(() => present.map((path) => readText(root, path)));
  const fonts = yield* Effect.promise(() => fontFilesFor(svgs.join(), design.language));
  const renderings = yield* rasterize(
    svgs.map((svg) => ({ svg, size: design.size, withText: true, fonts })),
  );
  const pictures: Array<{ scene: string; path: string; png: Buffer }> = [];
  const failures: Array<Finding> = [];
  for (const path of paths) {
    const rendering = renderings[present.indexOf(path)] ?? Either.left("It is missing.");
    if (Either.isLeft(rendering)) failures.push(faultAt(path, `${path}: ${rendering.left}`));
    else if (rendering.right.blank) failures.push(faultAt(path, `${path}: It is blank.`));
    else pictures.push({ scene: basename(path, ".svg"), path, png: rendering.right.png });
  }
  return { pictures, failures };
});

/** An SVG mockup as a PNG, if its text may need fonts that a browser's system lacks. */
export const withBundledFonts = Effect.fnUntraced(function* (svg: Buffer) {
  const fonts = yield* Effect.promise(() => fontFilesFor(svg.toString()));
  if (fonts.length === 0) return undefined;
  const { width, height } = Either.getOrUndefined(Either.try(() => imageMeta(svg))) ?? {};
  if (width === undefined || height === undefined) return undefined;
  const drawing = { svg: svg.toString(), size: [width, height], withText: true, fonts } as const;
  const [rendering] = yield* rasterize([drawing]);
  return rendering && Either.getOrUndefined(rendering)?.png;
});
