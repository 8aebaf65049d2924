/** What the tools that show pictures share, and the one that shows the design's mockups. */
import { join } from "node:path";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import type { Attempt } from "../../backends/backend.ts";
import { defineTool, ToolError } from "../../backends/tool.ts";
import type { Finding } from "../../protocol/verdict.ts";
import { digestOf } from "../../workspace/digest.ts";
import { renderMockups } from "./art/mockups.ts";
import { captionTag, type Drawing, imageTag, rasterize, svgOf } from "./art/raster.ts";
import { readDesign } from "./design.ts";
import { type Checked, onDisk, writeFile } from "./files.ts";

const linesOf = (findings: ReadonlyArray<Finding>): string =>
  findings.map(({ location, reason }) => `${location}: ${reason}`).join("\n");

export const needed = <A>(checked: Checked<A>): Either.Either<A, ToolError> =>
  Either.mapLeft(checked, (findings) => new ToolError({ message: linesOf(findings) }));

export const verdictOn = (findings: ReadonlyArray<Finding>): string =>
  linesOf(findings) || "All of it renders. Whether it is good is for you to judge.";

type Named = ReadonlyArray<readonly [name: string, Drawing]>;

/** Renders each drawing to a file that begins with its name. One that fails has no path. */
export const saved = Effect.fnUntraced(function* ({ evidenceDirectory }: Attempt, drawings: Named) {
  const renderings = yield* rasterize(drawings.map(([, drawing]) => drawing));
  return yield* onDisk(() =>
    renderings.map((rendering, index) => {
      if (Either.isLeft(rendering)) return undefined;
      const { png } = rendering.right;
      const file = `${drawings[index]?.[0]}-${digestOf(png).slice(0, 8)}.png`;
      writeFile(evidenceDirectory, file, png);
      return join(evidenceDirectory, file);
    }),
  );
});

export const shown = (attempt: Attempt, drawings: Named) =>
  Effect.map(saved(attempt, drawings), (paths) => paths.filter((path) => path !== undefined));

const labelHeight = 24;

export const previewMockups = defineTool({
  name: "preview_mockups",
  description: "Shows the design's mockup of each scene, with the scene's key under it.",
  input: Schema.Struct({}),
  run: Effect.fnUntraced(function* (_, attempt) {
    const design = yield* needed(readDesign(attempt.directory));
    const { pictures, failures } = yield* renderMockups(attempt.directory, design);
    const [width, height] = design.size;
    const size = [width, height + labelHeight] as const;
    const labelled = pictures.map(({ scene, png }) => {
      const strip = `<rect y="${height}" width="${width}" height="${labelHeight}" fill="#444"/>`;
      const content =
        imageTag(png, [0, 0, width, height]) + strip + captionTag(scene, 8, height + 17);
      return [scene, { svg: svgOf(size, content), size, withText: true }] as const;
    });
    const order = `In order: ${labelled.map(([scene]) => scene).join(", ")}.`;
    return { text: `${order}\n${verdictOn(failures)}`, images: yield* shown(attempt, labelled) };
  }),
});
