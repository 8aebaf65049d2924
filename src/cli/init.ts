/** `gatecrew init`: writes a gate and a pipeline from the project's own commands. */
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import * as Effect from "effect/Effect";
import { workspaceAt } from "../app/check-gate.ts";
import { detectProject } from "../code/project/detect.ts";
import { findAgreement } from "../code/starter/agreement.ts";
import { gatePath, pipelinePath, starterFiles } from "../code/starter/files.ts";
import { chooseChecks } from "../code/starter/gate.ts";
import { plainText } from "../gates/failure-text.ts";
import { UsageError } from "../protocol/errors.ts";
import { onDisk } from "../workspace/disk.ts";
import { printedCommand, shownPath } from "../workspace/printed-command.ts";
import { statOf } from "../workspace/stat-cache.ts";
import { execute } from "./execute.ts";
import type { InitFlags } from "./flags/agents.ts";

const refuse = (message: string): UsageError => new UsageError({ message });

/** Returns the paths that it wrote. Whatever is there stays, even a link that leads nowhere. */
const writeNew = (workspace: string, files: ReadonlyMap<string, string>): Array<string> =>
  [...files]
    .filter(([path]) => statOf(join(workspace, path)) === undefined)
    .map(([path, text]) => {
      mkdirSync(dirname(join(workspace, path)), { recursive: true });
      writeFileSync(join(workspace, path), text, { flag: "wx" });
      return path;
    });

const nextSteps = (workspace: string, { dir }: InitFlags): Array<string> => {
  const command = (name: string, file: string, ...words: Array<string>): string =>
    printedCommand(
      name,
      shownPath(join(workspace, file)),
      ...words,
      ...(dir ? ["--dir", dir] : []),
    );
  return [
    `Try the gate:  ${command("check", gatePath)}`,
    `Make a change: ${command("run", pipelinePath, "REQUEST", "--agent", "SPEC")}`,
  ];
};

export const init = (named: string | undefined, given: InitFlags): Promise<void> =>
  execute(given, (output) =>
    Effect.gen(function* () {
      if (named !== undefined) {
        return yield* refuse(`A gate file goes with --hook. For a size, give --preset.`);
      }
      const { preset = "small" } = given;
      const workspace = yield* workspaceAt(given.dir);
      const project = yield* detectProject(workspace);
      const wantsAgreement = preset !== "small" && project.commands.types === undefined;
      const agreement = wantsAgreement ? yield* findAgreement(project) : undefined;
      const choice = chooseChecks(project, preset, agreement);
      if (choice.checks.every(({ spec }) => spec.priority === "P2")) {
        return yield* refuse(
          `Found no test or lint command in ${shownPath(workspace)}, so nothing was written. ` +
            "init reads package.json, a Python project, a Makefile, Cargo.toml and go.mod. " +
            "Add a command to one of them, or write a gate as docs/gates.md shows.",
        );
      }
      const files = starterFiles(project, preset, choice);
      const written = yield* onDisk(() => writeNew(workspace, files));
      const kept = [...files.keys()].filter((path) => !written.includes(path));
      const checks = written.includes(gatePath) ? choice.checks.map(({ spec }) => spec) : [];
      const missing = written.includes(gatePath) ? choice.missing : [];
      const lines = [
        `Found ${project.kinds.join(", ")}.`,
        ...written.map((path) => `Wrote ${path}`),
        ...kept.map((path) => `Kept ${path} as it is. Delete it to have it written anew.`),
        ...checks.map(({ name, priority, params: { cmd = "Gatecrew's own check" } }) => {
          const shown = String(cmd).replaceAll("\n", "; ");
          return `  ${name.padEnd(17)}${shown}${priority === "P2" ? " (only warns)" : ""}`;
        }),
        ...(missing.length > 0 ? [`No command was found for: ${missing.join(", ")}.`] : []),
        ...project.obstacles,
        "",
        ...nextSteps(workspace, given),
      ];
      for (const line of lines) output.line(plainText(line));
      output.document({ project: project.kinds, preset, written, kept, checks, missing });
      return 0;
    }),
  );
