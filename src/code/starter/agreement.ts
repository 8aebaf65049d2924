/** Whether Gatecrew's own `interface` check suits a project that has no type checker. */
import { extname, join } from "node:path";
import type { FileSystem } from "@effect/platform/FileSystem";
import * as Effect from "effect/Effect";
import { codeFaults } from "../../gates/checks/interface/code.ts";
import { isTest } from "../../gates/checks/test-paths.ts";
import { matcher } from "../../workspace/globs.ts";
import type { Project } from "../project/detect.ts";
import { codeFiles } from "../project/layout.ts";
import type { Agreement } from "./gate.ts";

/** A glob for each top folder and extension, or for a file at the top its name. */
const globsOver = (paths: ReadonlyArray<string>): Array<string> => [
  ...new Set(
    paths.map((path) => {
      const [top] = path.split("/");
      const ending = /\.(?:test|spec)\.\w+$/.exec(path)?.[0] ?? extname(path);
      return top === path ? path : `${top}/**/*${ending}`;
    }),
  ),
];

const isSource = matcher([
  ...codeFiles,
  ...["!.*", "!*.config.*", "!setup.py", "!{.*,docs,examples,scripts,bench*}/**"],
]);

/** It only reads the files. Undefined where they do not agree as they are. */
export const findAgreement = ({
  files: { root, paths },
}: Project): Effect.Effect<Agreement | undefined, never, FileSystem> => {
  const code = paths.filter(isSource);
  const [source, tests] = [code.filter((path) => !isTest(path)), code.filter(isTest)];
  const uses = globsOver(tests);
  const overlaps = tests.some(matcher(globsOver(source)));
  const declares = [...globsOver(source), ...(overlaps ? uses.map((glob) => `!${glob}`) : [])];
  const side = (globs: ReadonlyArray<string>) =>
    paths.filter(matcher(globs)).map((path) => ({ path, file: join(root, path), named: true }));
  const sides = { declares: side(declares), uses: side(uses) };
  return Effect.scoped(codeFaults(sides, { root, seconds: 60, aliases: {} })).pipe(
    Effect.match({
      onFailure: () => undefined,
      onSuccess: (faults) => (faults.length === 0 ? { declares, uses } : undefined),
    }),
  );
};
