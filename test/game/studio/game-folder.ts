// A scratch game: the pipeline's template with some files laid over it.
import { cpSync } from "node:fs";
import { packagePath } from "../../../src/workspace/package-root.ts";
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
