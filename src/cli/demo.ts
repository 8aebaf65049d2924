/** `gatecrew demo`. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { newWorkspace, realFolder } from "../app/choose-workspace.ts";
import { type Demo, defaultDemo, demoNames, readDemo } from "../app/demos.ts";
import { launchOf } from "../app/launch.ts";
import { readRecording } from "../backends/replay/recording.ts";
import { readPipeline } from "../pipeline/source.ts";
import type { RunState } from "../protocol/run-state.ts";
import { printedCommand, shownPath } from "../workspace/printed-command.ts";
import { driveRun, exitCodeOf } from "./drive-run.ts";
import { execute } from "./execute.ts";
import type { RunFlags } from "./flags/run.ts";

const invitation = ({ edit }: Demo, pipeline: string, workspace: string): Array<string> => {
  const file = join(workspace, edit.file);
  const line = readFileSync(file, "utf8")
    .split("\n")
    .findIndex((text) => text.includes(edit.find));
  const own = (agent: string): string =>
    printedCommand("run", pipeline, "snake but with portals", "--agent", agent);
  return [
    "",
    `See an edit rejected. ${edit.purpose}`,
    `In ${shownPath(file)}${line === -1 ? "" : `:${line + 1}`}, change`,
    `    ${edit.find}`,
    "to",
    `    ${edit.replace}`,
    "and run:",
    `    ${printedCommand("verify", shownPath(workspace))}`,
    "",
    "Make your own, with a model's API key or with the coding agent that you already use:",
    `    ${own("anthropic:claude-opus-5")}`,
    `    ${own("claude-code")}`,
    `    ${own("external")}`,
  ];
};

export const demo = (name: string | undefined, flags: RunFlags): Promise<void> =>
  execute(flags, (output) =>
    Effect.gen(function* () {
      if (flags.list) {
        const demos = yield* Either.all(demoNames().map(readDemo));
        for (const each of demos) output.line(`${each.name}  ${each.description}`);
        output.document({
          demos: demos.map((each) => ({ name: each.name, description: each.description })),
        });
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
      if (summary.verdict === "PASS") invitation(chosen, pipeline, workspace).forEach(output.line);
      return exitCodeOf(summary);
    }),
  );
