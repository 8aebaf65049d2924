// A scratch game: the pipeline's template with some files laid over it.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as Schema from "effect/Schema";
import { studioChecks } from "../../../src/game/studio/checks.ts";
import { studioSteps } from "../../../src/game/studio/steps.ts";
import { studioTools } from "../../../src/game/studio/tools.ts";
import { packagePath } from "../../../src/workspace/package-root.ts";
import { run } from "../../support/effect.ts";
import { folder, writeFiles } from "../../support/folder.ts";

export function gameFolder(files = {}) {
  const root = folder();
  cpSync(packagePath("config/pipelines/game/template"), root, { recursive: true });
  writeFiles(root, files);
  return root;
}

export const scene = (key, body = "") => `import Phaser from "phaser";
import * as frame from "../frame/index.ts";
export class ${key} extends Phaser.Scene {
  constructor() { super("${key}"); }
  create(): void { frame.label(this, 200, 100, "${key}"); ${body} }
}
`;

/** What scripted agents would write for a whole, very small game. */
export const tinyGameSource = packagePath("test/game/studio/tiny-game");

export function tinyGame(files = {}) {
  const root = gameFolder();
  cpSync(tinyGameSource, root, { recursive: true });
  writeFiles(root, files);
  return root;
}

export function edit(root, path, from, to) {
  const text = readFileSync(join(root, path), "utf8");
  if (text.replace(from, to) === text) throw new Error(`${path} has no ${from}`);
  writeFiles(root, { [path]: text.replace(from, to) });
}

export function check(type, root, params = {}, context = {}) {
  const found = studioChecks.find((each) => each.type === type);
  const given = { root, evidenceDirectory: folder(), ...context };
  return run(found.run(Schema.decodeSync(found.params)(params), given));
}

export const step = (name, directory) =>
  run(studioSteps.find((each) => each.name === name).run({}, { directory }));

export const tool = (name, input, directory, workspace = directory) =>
  run(
    studioTools
      .find((each) => each.name === name)
      .run(input, { directory, workspace, evidenceDirectory: folder() }),
  );

/** A failure as a line: whom it blames, and why. */
export const lines = ({ failures }) => failures.map((it) => `${it.blame?.path} ${it.reason}`);
