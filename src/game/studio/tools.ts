/** The studio's tools for agents: seeing their art, and reading Phaser's manual and genre notes. */
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { defineTool, type Tool, ToolError } from "../../backends/tool.ts";
import { nearest } from "../../protocol/document.ts";
import { packagePath } from "../../workspace/package-root.ts";
import { previewArt } from "./art-preview.ts";
import { dependencyPath } from "./dependencies.ts";
import { onDisk } from "./files.ts";
import { previewLevel } from "./level-preview.ts";
import { previewMockups } from "./previews.ts";
import { readReports } from "./reports.ts";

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
  previewLevel,
  readReports,
  manual(
    "phaser_manual",
    "Reads a page of Phaser 4's own manual, such as phaser4-core, physics-arcade, particles, " +
      "tweens, cameras, tilemaps or input-keyboard-mouse-touch.",
    phaserPages,
  ),
  manual(
    "genre_notes",
    "Reads short notes on what makes a genre play well: platformer, top-down, shooter, puzzle, " +
      "arcade, tower-defence, cards, idle, simulation, roguelike or brawler.",
    genrePages,
  ),
];
