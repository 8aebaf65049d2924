/** `gatecrew demo`. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import { newWorkspace, realFolder } from "../app/choose-workspace.ts";
import { allDemos, type Demo, defaultDemo, readDemo } from "../app/demos.ts";
import { launchOf } from "../app/launch.ts";
import { readRecording } from "../backends/replay/recording.ts";
import { readPipeline } from "../pipeline/source.ts";
import type { RunState } from "../protocol/run-state.ts";
import { printedCommand, shownPath } from "../workspace/printed-command.ts";
import { driveRun, exitCodeOf } from "./drive-run.ts";
import { execute, type Output } from "./execute.ts";
import type { RunFlags } from "./flags/run.ts";

const editLines = ({ edit }: Demo, workspace: string): Array<string> => {
  if (edit === undefined) return [];
  const file = join(workspace, edit.file);
  const line = readFileSync(file, "utf8")
    .split("\n")
    .findIndex((text) => text.includes(edit.find));
  return [
    "",
    `See an edit rejected. ${edit.purpose}`,
    `In ${shownPath(file)}${line === -1 ? "" : `:${line + 1}`}, change`,
    `    ${edit.find}`,
    "to",
    `    ${edit.replace}`,
    "and run:",
    `    ${printedCommand("verify", shownPath(workspace))}`,
  ];
};

const invitation = ({ pipeline, own_request }: Demo): Array<string> => {
  const request = own_request ?? (pipeline === "game" ? "snake but with portals" : "YOUR REQUEST");
  return [
    "",
    "Run your own, with a model's API key or with the coding agent that you already use:",
    ...["anthropic:claude-opus-5", "claude-code", "external"].map(
      (agent) => `    ${printedCommand("run", pipeline, request, "--agent", agent)}`,
    ),
  ];
};

const list = (demos: ReadonlyArray<Demo>, output: Output): void => {
  const width = Math.max(...demos.map(({ name }) => name.length));
  for (const { name, description } of demos) output.line(`${name.padEnd(width)}  ${description}`);
  output.document({
    demos: demos.map(({ name, pipeline, description }) => ({ name, pipeline, description })),
  });
};

export const demo = (name: string | undefined, flags: RunFlags): Promise<void> =>
  execute(flags, (output) =>
    Effect.gen(function* () {
      if (flags.list) {
        list(yield* allDemos(), output);
        return 0;
      }
      const chosen = yield* readDemo(name ?? defaultDemo);
      const recording = yield* readRecording(chosen.recording);
      const { pipeline, request, inputs } = recording.index.job;
      const wish = { source: yield* readPipeline(pipeline), request, inputs, fresh: false };
      // A demo that has ended may have been edited since, and the next should be seen from its start.
      const resumes = (state: RunState): boolean => state.ended === undefined;
      const workspace =
        flags.dir === undefined
          ? yield* newWorkspace({ ...wish, name: chosen.name, resumes })
          : realFolder(flags.dir);
      const launch = launchOf({ agent: `replay:${chosen.recording}`, sandbox: flags.sandbox });
      output.line(`${chosen.description}\n`);
      const summary = yield* driveRun({ ...wish, workspace, launch, recording }, flags, output);
      if (summary.verdict === "PASS") {
        [...editLines(chosen, workspace), ...invitation(chosen)].forEach(output.line);
      }
      return exitCodeOf(summary);
    }),
  );
