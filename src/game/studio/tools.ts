/** The studio's tools for agents: seeing their art, and reading Phaser's manual and genre notes. */
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import type { Attempt } from "../../backends/backend.ts";
import { defineTool, type Tool, ToolError } from "../../backends/tool.ts";
import { nearest } from "../../protocol/document.ts";
import type { Finding } from "../../protocol/verdict.ts";
import { digestOf } from "../../workspace/digest.ts";
import { packagePath } from "../../workspace/package-root.ts";
import { contactSheets } from "./art/contact-sheet.ts";
import { renderMockups } from "./art/mockups.ts";
import { rasterize } from "./art/raster.ts";
import { readBatch, readPlan } from "./asset-plan.ts";
import { renderBatches } from "./assets.ts";
import { dependencyPath } from "./dependencies.ts";
import { readDesign } from "./design.ts";
import { type Checked, onDisk, writeFile } from "./files.ts";

const linesOf = (findings: ReadonlyArray<Finding>): string =>
  findings.map(({ location, reason }) => `${location}: ${reason}`).join("\n");

const needed = <A>(checked: Checked<A>): Either.Either<A, ToolError> =>
  Either.mapLeft(checked, (findings) => new ToolError({ message: linesOf(findings) }));

const showing = (attempt: Attempt, pictures: ReadonlyArray<Buffer>, notes: Array<Finding>) =>
  onDisk(() => ({
    text: linesOf(notes) || "All of it renders. Whether it is good is for you to judge.",
    images: pictures.map((png) => {
      const name = `preview-${digestOf(png).slice(0, 12)}.png`;
      writeFile(attempt.evidenceDirectory, name, png);
      return join(attempt.evidenceDirectory, name);
    }),
  }));

const previewArt = defineTool({
  name: "preview_art",
  description:
    "Renders planned assets and shows every frame on the game's background colour, enlarged " +
    "and at true size. Lists what is wrong with the images and sounds.",
  input: Schema.Struct({
    batch: Schema.optional(Schema.String).annotations({
      description: "The key of a batch in contracts/assets.yaml. Default: all batches.",
    }),
  }),
  run: Effect.fnUntraced(function* ({ batch }, attempt) {
    const root = attempt.directory;
    const { style } = yield* needed(readDesign(root));
    const batches =
      batch === undefined
        ? (yield* needed(readPlan(root))).batches
        : [yield* needed(readBatch(root, batch))];
    const { arts, failures, warnings } = yield* renderBatches(root, batches);
    const sheets = yield* rasterize(contactSheets(arts, style?.palette.background ?? "#555555"));
    const pictures = sheets.filter(Either.isRight).map(({ right }) => right.png);
    return yield* showing(attempt, pictures, [...failures, ...warnings]);
  }),
});

const previewMockups = defineTool({
  name: "preview_mockups",
  description: "Shows the design's mockup of each scene.",
  input: Schema.Struct({}),
  run: Effect.fnUntraced(function* (_, attempt) {
    const design = yield* needed(readDesign(attempt.directory));
    const { pictures, failures } = yield* renderMockups(attempt.directory, design);
    return yield* showing(attempt, pictures, failures);
  }),
});

/** A tool that reads one of a folder's pages. `pages` gives their files by name. */
const manual = (name: string, description: string, pages: () => Map<string, string>): Tool =>
  defineTool({
    name,
    description,
    input: Schema.Struct({
      page: Schema.optional(Schema.String).annotations({
        description: "The page to read. Leave it out to list them.",
      }),
    }),
    run: Effect.fnUntraced(function* ({ page }) {
      const files = yield* onDisk(pages);
      if (page === undefined) return { text: [...files.keys()].join("\n") };
      const file = files.get(page);
      if (file !== undefined) return { text: yield* onDisk(() => readFileSync(file, "utf8")) };
      const message = `There is no page "${page}".${nearest(page, files.keys())}`;
      return yield* new ToolError({ message });
    }),
  });

const phaserPages = (): Map<string, string> => {
  const folder = dependencyPath("phaser", "skills");
  const skills = readdirSync(folder, { withFileTypes: true }).filter((it) => it.isDirectory());
  return new Map(skills.map(({ name }) => [name, join(folder, name, "SKILL.md")]));
};

const genrePages = (): Map<string, string> => {
  const folder = packagePath("config", "pipelines", "game", "genres");
  return new Map(readdirSync(folder).map((name) => [basename(name, ".md"), join(folder, name)]));
};

export const studioTools: ReadonlyArray<Tool> = [
  previewArt,
  previewMockups,
  manual(
    "phaser_manual",
    "Reads a page of Phaser 4's own manual, such as phaser4-core, physics-arcade, particles, " +
      "tweens, cameras, tilemaps or input-keyboard-mouse-touch.",
    phaserPages,
  ),
  manual(
    "genre_notes",
    "Reads short notes on what makes a genre play well: platformer, top-down, shooter, puzzle, " +
      "tower-defence, cards, idle, simulation, roguelike or brawler.",
    genrePages,
  ),
];
