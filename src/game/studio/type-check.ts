/** Checks a game's types with Gatecrew's own TypeScript and Phaser, under the template's rules. */
import { realpathSync } from "node:fs";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import { CannotJudge } from "../../protocol/errors.ts";
import type { Finding } from "../../protocol/verdict.ts";
import { matcher } from "../../workspace/globs.ts";
import { packagePath } from "../../workspace/package-root.ts";
import { runProcess } from "../../workspace/process.ts";
import { dependencyPath } from "./dependencies.ts";
import { faultAt, filesIn, inScratchFolder, onDisk, readText, writeFile } from "./files.ts";
import { Recent } from "./recent.ts";

const mostFindings = 20;

/** All that the compiler could read of a game. Gates that agree on it share one run. */
const importable = ["**/*.{ts,tsx,mts,cts,json}", "!dist/**", "!node_modules/**", "!.gatecrew/**"];
const recent = new Recent<Array<Finding>>(50);

const findingsIn = (output: string): Array<Finding> =>
  [...output.matchAll(/^(.+)\((\d+),(\d+)\): error TS\d+: (.*(?:\n {2}.*)*)/gm)].map(
    ([, path = "", line, column, message = ""]) => {
      // What the compiler says of a file outside the game could quote it.
      if (path.startsWith("..")) return { reason: "The game imports a file outside its folder." };
      const [reason = "", ...detail] = message.split("\n");
      const finding = faultAt(`${path}:${line}:${column}`, reason);
      return detail.length === 0 ? finding : { ...finding, output: detail.slice(0, 4).join("\n") };
    },
  );

const compile = (root: string): Effect.Effect<Array<Finding>, CannotJudge> =>
  inScratchFolder(
    Effect.fnUntraced(function* (folder) {
      const cwd = yield* onDisk(() => realpathSync(root));
      yield* onDisk(() => {
        const phaser = dependencyPath("phaser", "types", "phaser.d.ts");
        const project = {
          extends: packagePath("config", "pipelines", "game", "template", "tsconfig.json"),
          compilerOptions: { paths: { phaser: [phaser] } },
          files: [phaser, ...filesIn(cwd, ["src/**/*.ts"]).map((path) => join(cwd, path))],
          include: [],
        };
        writeFile(folder, "tsconfig.json", JSON.stringify(project));
      });
      const tsc = dependencyPath("typescript", "bin", "tsc");
      const { exitCode, stdout, output } = yield* runProcess({
        command: [process.execPath, tsc, "--project", folder, "--pretty", "false"],
        cwd,
        env: {},
        timeoutSeconds: 120,
      });
      const findings = findingsIn(stdout);
      if (exitCode === 0 || findings.length > 0) return findings;
      return yield* new CannotJudge({ message: `TypeScript could not check the game:\n${output}` });
    }),
  );

/** Errors in files that match `except` are left to a later gate. */
export const typeErrors = Effect.fnUntraced(function* (
  root: string,
  except: ReadonlyArray<string> = [],
) {
  const input = yield* onDisk(() =>
    filesIn(root, importable).map((path) => [path, readText(root, path)]),
  );
  const findings = recent.get(input) ?? recent.set(input, yield* compile(root));
  const isExcepted = ({ blame }: Finding): boolean =>
    blame !== undefined && "path" in blame && matcher(except)(blame.path);
  return findings.filter((finding) => !isExcepted(finding)).slice(0, mostFindings);
});
