/** The tools that show an agent its art and the design's mockups. */
import { basename, join } from "node:path";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import type { Attempt } from "../../backends/backend.ts";
import { defineTool, ToolError } from "../../backends/tool.ts";
import { nearest } from "../../protocol/document.ts";
import type { Finding } from "../../protocol/verdict.ts";
import { digestOf } from "../../workspace/digest.ts";
import { contactSheets, lineUps, seams } from "./art/contact-sheet.ts";
import { renderMockups } from "./art/mockups.ts";
import { captionTag, type Drawing, imageTag, rasterize, svgOf } from "./art/raster.ts";
import { type Art, drawnBox } from "./art/sheets.ts";
import { assetsOf, bodySpan, readBatch, readPlan } from "./asset-plan.ts";
import { renderBatches } from "./assets.ts";
import { readDesign } from "./design.ts";
import { type Checked, onDisk, writeFile } from "./files.ts";
import { volumeAdvice } from "./sound/mix.ts";
import type { SoundFile } from "./sound/sounds.ts";

const linesOf = (findings: ReadonlyArray<Finding>): string =>
  findings.map(({ location, reason }) => `${location}: ${reason}`).join("\n");

export const needed = <A>(checked: Checked<A>): Either.Either<A, ToolError> =>
  Either.mapLeft(checked, (findings) => new ToolError({ message: linesOf(findings) }));

const verdictOn = (findings: ReadonlyArray<Finding>): string =>
  linesOf(findings) || "All of it renders. Whether it is good is for you to judge.";

/** Renders each drawing to a file that begins with its name, and gives the paths. */
export const shown = Effect.fnUntraced(function* (
  { evidenceDirectory }: Attempt,
  drawings: ReadonlyArray<readonly [name: string, Drawing]>,
) {
  const renderings = yield* rasterize(drawings.map(([, drawing]) => drawing));
  return yield* onDisk(() =>
    renderings.flatMap((rendering, index) => {
      if (Either.isLeft(rendering)) return [];
      const { png } = rendering.right;
      const file = `${drawings[index]?.[0]}-${digestOf(png).slice(0, 8)}.png`;
      writeFile(evidenceDirectory, file, png);
      return [join(evidenceDirectory, file)];
    }),
  );
});

const soundLine = ({ key, measures }: SoundFile): string => {
  if (measures === undefined) return `${key}: supplied, and not measured. Leave its volume out.`;
  const { seconds, decibels, loops } = measures;
  const loudness = `${decibels.toFixed(0)} dB at its loudest`;
  return `${key}: ${seconds.toFixed(2)} s, ${loudness}; ${volumeAdvice(decibels, loops)}`;
};

const spriteLine = (art: Art): Array<string> => {
  const { key, kind, size, body } = art.image;
  if (kind !== "sprite" && kind !== "ui") return [];
  const { x, y, width, height } = drawnBox(art);
  const span = (axis: 0 | 1) => bodySpan(art.image, axis).join(" to ");
  const solid = body ? `; its body is at x ${span(0)}, y ${span(1)}` : "";
  const shows = `x ${x} to ${x + width}, y ${y} to ${y + height}`;
  return [`${key}: drawn at ${shows} of ${size.join(" by ")}${solid}`];
};

export const previewArt = defineTool({
  name: "preview_art",
  description:
    "Shows each frame of the planned images, small ones enlarged, then all sprites so far at true " +
    "size on the stacked backdrops. Measures each sprite, gives each sound's volume, and lists " +
    "what is wrong.",
  input: Schema.Struct({
    batch: Schema.optional(Schema.String).annotations({
      description: "The key of a batch in contracts/assets.yaml. Default: all batches.",
    }),
    keys: Schema.optional(Schema.Array(Schema.String)).annotations({
      description: "Only these images and sounds. Default: all.",
    }),
    seams: Schema.optional(Schema.Boolean).annotations({
      description: "Also shows each backdrop repeated, to see whether its sides meet.",
    }),
  }),
  run: Effect.fnUntraced(function* ({ batch, keys = [], seams: withSeams }, attempt) {
    const root = attempt.directory;
    const { style, size } = yield* needed(readDesign(root));
    const { batches } = yield* needed(readPlan(root));
    const offered = batch === undefined ? batches : [yield* needed(readBatch(root, batch))];
    const planned = offered.flatMap(assetsOf).map(({ key }) => key);
    const unknown = keys.find((key) => !planned.includes(key));
    if (unknown !== undefined) {
      const place = batch === undefined ? "The plan" : `The batch ${batch}`;
      const message = `${place} has no asset "${unknown}".${nearest(unknown, planned)}`;
      return yield* new ToolError({ message });
    }
    const isWanted = ({ key }: { readonly key: string }): boolean =>
      keys.length === 0 || keys.includes(key);
    const chosen = offered.filter((each) => assetsOf(each).some(isWanted));
    const { failures, warnings, ...rendered } = yield* renderBatches(root, chosen);
    const arts = rendered.arts.filter(({ image }) => isWanted(image));
    const others = batches
      .filter(({ key }) => arts.length > 0 && !chosen.some((it) => it.key === key))
      .map((other) => ({ ...other, sounds: [] }));
    // Others' work may have been accepted since this attempt's copy was made.
    const accepted = yield* renderBatches(attempt.workspace, others);
    const background = style?.palette.background ?? "#555555";
    const all = [...rendered.arts, ...accepted.arts];
    const asPlanned = batches
      .flatMap(({ images }) => images)
      .flatMap(({ key }) => all.filter(({ image }) => image.key === key));
    const views = [
      ...(yield* contactSheets(arts, background)),
      ...lineUps(asPlanned, { size, background }, isWanted),
      ...(withSeams ? seams(arts, background) : []),
    ];
    return {
      text: [
        verdictOn([...failures, ...warnings]),
        ...arts.flatMap(spriteLine),
        ...rendered.sounds.filter(isWanted).map(soundLine),
        ...views.map(({ shows }, index) => `Picture ${index + 1}: ${shows}`),
      ].join("\n"),
      images: yield* shown(
        attempt,
        views.map(({ name, drawing }) => [name, drawing]),
      ),
    };
  }),
});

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
    const labelled = pictures.map(({ path, png }) => {
      const scene = basename(path, ".svg");
      const strip = `<rect y="${height}" width="${width}" height="${labelHeight}" fill="#444"/>`;
      const content =
        imageTag(png, [0, 0, width, height]) + strip + captionTag(scene, 8, height + 17);
      return [scene, { svg: svgOf(size, content), size, withText: true }] as const;
    });
    const order = `In order: ${labelled.map(([scene]) => scene).join(", ")}.`;
    return { text: `${order}\n${verdictOn(failures)}`, images: yield* shown(attempt, labelled) };
  }),
});
