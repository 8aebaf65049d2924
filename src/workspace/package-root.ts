/** Finds the files that ship with Gatecrew, from source and from a bundle alike. */
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

export const packagePath = (...segments: ReadonlyArray<string>): string =>
  join(dirname(createRequire(import.meta.url).resolve("gatecrew/package.json")), ...segments);
