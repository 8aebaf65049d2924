/** Derives src/generated/scenes.ts from the scenes that are written so far. */
import { basename } from "node:path";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import { readDesign, SceneKey } from "./design.ts";
import { filesIn } from "./files.ts";

export const sceneListPath = "src/generated/scenes.ts";

export const scenePath = (key: string): string => `src/scenes/${key}.ts`;

/** In the design's order; scenes that it does not know come last. */
const writtenScenes = (root: string): Array<string> => {
  const written = filesIn(root, [scenePath("*")])
    .map((path) => basename(path, ".ts"))
    .filter(Schema.is(SceneKey));
  const designed = Either.match(readDesign(root), {
    onLeft: () => [],
    onRight: (design) => design.scenes.map((scene) => scene.key),
  });
  return [...new Set([...designed.filter((key) => written.includes(key)), ...written])];
};

export const sceneList = (root: string, emptyFrame = false): string => {
  const keys = emptyFrame ? [] : writtenScenes(root);
  return [
    "/** Every scene of src/scenes/. The game opens on the first. Gatecrew rewrites this file. */",
    'import type Phaser from "phaser";',
    ...keys.map((key) => `import { ${key} } from "../scenes/${key}.ts";`),
    "",
    `export const scenes: Array<new () => Phaser.Scene> = [${keys.join(", ")}];`,
    "",
  ].join("\n");
};
