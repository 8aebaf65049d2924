/** The tool that shows an agent the game's art, and measures its sprites and sounds. */
import { basename } from "node:path";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import type { Attempt } from "../../backends/backend.ts";
import { defineTool, ToolError } from "../../backends/tool.ts";
import { nearest } from "../../protocol/document.ts";
import { contactSheets, seamsOf } from "./art/contact-sheet.ts";
import { extentLines } from "./art/extents.ts";
import type { View } from "./art/layout.ts";
import { sceneViews } from "./art/scene-views.ts";
import { assetsOf, readBatch, readPlan } from "./asset-plan.ts";
import { renderBatches } from "./assets.ts";
import { readDesign } from "./design.ts";
import { needed, saved, verdictOn } from "./previews.ts";
import { soundLine } from "./sound/report.ts";

const Input = Schema.Struct({
  batch: Schema.optional(Schema.String).annotations({
    description: "The key of a batch in contracts/assets.yaml. Default: all batches.",
  }),
  keys: Schema.optional(Schema.Array(Schema.String)).annotations({
    description: "Only these images and sounds. A small image alone is shown larger. Default: all.",
  }),
  seams: Schema.optional(
    Schema.Array(
      Schema.Struct({ key: Schema.String, repeats: Schema.Literal("across", "down", "both") }),
    ),
  ).annotations({
    description: "Backdrops that repeat. Each is also shown so, to see whether its sides meet.",
  }),
});

interface Keyed {
  readonly key: string;
}

const allAmong = (keys: ReadonlyArray<string>, planned: ReadonlyArray<Keyed>, lack: string) => {
  const known = planned.map(({ key }) => key);
  const unknown = keys.find((key) => !known.includes(key));
  return unknown === undefined
    ? Either.void
    : Either.left(new ToolError({ message: `${lack} "${unknown}".${nearest(unknown, known)}` }));
};

/** Each line has its picture's place and file name, as some clients show one and some the other. */
const captioned = Effect.fnUntraced(function* (attempt: Attempt, views: ReadonlyArray<View>) {
  const paths = yield* saved(
    attempt,
    views.map(({ name, drawing }) => [name, drawing]),
  );
  const images = paths.filter((path) => path !== undefined);
  const captions = views.map(({ shows }, index) => {
    const path = paths[index];
    if (path === undefined) return `This could not be shown: ${shows}`;
    return `Picture ${images.indexOf(path) + 1}, ${basename(path)}: ${shows}`;
  });
  return { images, captions };
});

export const previewArt = defineTool({
  name: "preview_art",
  description:
    "Shows each frame of the planned images on grey, enlarged if small, with the physics body dashed. " +
    "Then shows sprites and tiles at true size, beside the other batches', on their scenes' " +
    "backdrops. Measures where each animation is drawn, gives each sound's length and volume, and lists what " +
    "is wrong.",
  input: Input,
  run: Effect.fnUntraced(function* ({ batch, keys = [], seams = [] }, attempt) {
    const root = attempt.directory;
    const design = yield* needed(readDesign(root));
    const { batches } = yield* needed(readPlan(root));
    const offered = batch === undefined ? batches : [yield* needed(readBatch(root, batch))];
    const place = batch === undefined ? "The plan" : `The batch ${batch}`;
    const planned = offered.flatMap(assetsOf);
    const repeating = seams.map(({ key }) => key);
    const backdrops = planned.filter(({ kind }) => kind === "background");
    yield* allAmong(keys, planned, `${place} has no asset`);
    yield* allAmong(repeating, backdrops, `${place} has no backdrop`);
    const isWanted = ({ key }: Keyed): boolean =>
      keys.length === 0 || keys.includes(key) || repeating.includes(key);
    const chosen = offered.filter((each) => assetsOf(each).some(isWanted));
    const { failures, warnings, ...rendered } = yield* renderBatches(root, chosen);
    const arts = rendered.arts.filter(({ image }) => isWanted(image));
    const others = batches
      .filter(({ key }) => arts.length > 0 && !chosen.some((it) => it.key === key))
      .map((other) => ({ ...other, sounds: [] }));
    // Others' work may have been accepted since this attempt's copy was made.
    const accepted = yield* renderBatches(attempt.workspace, others);
    const drawn = new Map([...rendered.arts, ...accepted.arts].map((art) => [art.image.key, art]));
    const pieces = batches
      .flatMap(({ images }) => images)
      .map((image) => ({
        ...image,
        picture: drawn.get(image.key)?.frames[0],
        isWanted: arts.some((art) => art.image.key === image.key),
      }));
    const { views, leftOut } = yield* sceneViews(root, design, pieces);
    const { images, captions } = yield* captioned(attempt, [
      ...(yield* contactSheets(arts)),
      ...views,
      ...seams.flatMap(({ key, repeats }) => {
        const art = drawn.get(key);
        return art === undefined ? [] : seamsOf(art, repeats);
      }),
    ]);
    const lines = [
      verdictOn([...failures, ...warnings]),
      ...arts.flatMap(extentLines),
      ...rendered.sounds.filter(isWanted).map(soundLine),
      ...captions,
      ...(leftOut > 0 ? [`Scene pictures left out: ${leftOut}. Pick backdrops by \`keys\`.`] : []),
    ];
    return { text: lines.join("\n"), images };
  }),
});
