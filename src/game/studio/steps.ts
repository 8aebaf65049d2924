/** The studio's steps: all that is derived from the agents' work, the same way every time. */
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import { defineStep, type Step } from "../../backends/step.ts";
import type { CannotJudge } from "../../protocol/errors.ts";
import { readPlan } from "./asset-plan.ts";
import { mergeAssets } from "./assets.ts";
import { catalog, catalogPath } from "./catalog.ts";
import { type Checked, claimOf, given, onDisk, writeFile } from "./files.ts";
import { keepFonts } from "./fonts/lettering.ts";
import { sceneList, sceneListPath } from "./scene-list.ts";
import { ship } from "./ship.ts";

/** `work` gives a summary of what it wrote. */
const step = (name: string, work: (root: string) => Effect.Effect<Checked<string>, CannotJudge>) =>
  defineStep({
    name,
    params: Schema.Struct({}),
    run: (_, { directory }) => Effect.map(work(directory), claimOf),
  });

const written = (root: string, path: string, text: string): string => {
  writeFile(root, path, text);
  return `wrote ${path}`;
};

export const studioSteps: ReadonlyArray<Step> = [
  step("game_catalog", (root) =>
    onDisk(() => Either.map(readPlan(root), (plan) => written(root, catalogPath, catalog(plan)))),
  ),
  step("game_scene_list", (root) =>
    onDisk(() => Either.right(written(root, sceneListPath, sceneList(root)))),
  ),
  step("game_merge_assets", (root) => given(readPlan(root), (plan) => mergeAssets(root, plan))),
  step("game_fonts", (root) => onDisk(async () => Either.right(await keepFonts(root)))),
  step("game_ship", ship),
];
