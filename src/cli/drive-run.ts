/** Runs a pipeline for `run`, `resume` and `demo`: its lines, its summary and its exit code. */
import type { FileSystem } from "@effect/platform/FileSystem";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import type { RunRequest } from "../app/prepare-run.ts";
import { readRun } from "../app/read-run.ts";
import { runPipeline } from "../app/run-pipeline.ts";
import type { Observer } from "../protocol/apply-event.ts";
import { type CannotJudge, exitCodes, type UsageError } from "../protocol/errors.ts";
import { type RunSummary, summarise } from "../protocol/run-summary.ts";
import { fill } from "../protocol/variables.ts";
import { writeJunit } from "../ui/junit.ts";
import { runLines } from "../ui/lines/run-lines.ts";
import { commandOn, summaryLines } from "../ui/lines/summary-lines.ts";
import { runSuites } from "../ui/run-junit.ts";
import { printedCommand, shellWord, shownPath } from "../workspace/printed-command.ts";
import type { Output } from "./execute.ts";
import type { CommonFlags } from "./flags/common.ts";

type Request = Omit<RunRequest, "attended" | "observer">;

const openingLines = (
  { workspace, recording, launch, source }: Request,
  isResumed: boolean,
): Array<string> => [
  `${isResumed ? "Resuming" : "Running"} ${source.value.name} in ${shownPath(workspace)}`,
  ...(recording === undefined
    ? []
    : [
        "This is a replay: the agents' files come from a recording, and every check runs for real.",
      ]),
  ...([launch.agent, launch.thenAgent].includes("external")
    ? [
        `Tasks wait for an outside agent or for you. Take one: ${commandOn(workspace, "work", "next")}`,
      ]
    : []),
  "",
];

const nextLines = ({ source, workspace }: Request): Array<string> =>
  Object.entries(source.value.next ?? {}).flatMap(([purpose, written]) => {
    const command = Either.getOrElse(
      fill(written, { dir: shellWord(shownPath(workspace)) }),
      () => written,
    );
    return ["", `${purpose}:`, `    ${command.replace(/^gatecrew\b/, () => printedCommand())}`];
  });

export const exitCodeOf = ({ verdict }: RunSummary): number => exitCodes[verdict ?? "ERROR"];

export const driveRun = (
  request: Request,
  flags: CommonFlags,
  output: Output,
): Effect.Effect<RunSummary, UsageError | CannotJudge, FileSystem> =>
  Effect.gen(function* () {
    const { workspace } = request;
    const attended = !flags.headless && process.stdout.isTTY === true && !process.env.CI;
    const lines = runLines(output.line, "brief");
    let hasBegun = false;
    const observer: Observer = (event, state) => {
      if (!hasBegun) openingLines(request, event.type === "run_resumed").forEach(output.line);
      hasBegun = true;
      lines(event, state);
      if (event.type === "question_asked" && attended) {
        output.line(
          `To answer, from another terminal: ${commandOn(workspace, "review", "answer", event.task, "YOUR ANSWER")}`,
        );
      }
    };
    const state = yield* runPipeline({ ...request, attended, observer }).pipe(
      Effect.onInterrupt(() =>
        Effect.sync(
          () =>
            hasBegun &&
            output.line(`\nNothing is lost. To go on: ${commandOn(workspace, "resume")}`),
        ),
      ),
    );
    const summary = summarise(state, workspace);
    if (flags.junit !== undefined) {
      yield* writeJunit(flags.junit, runSuites(summary, (yield* readRun(workspace)).events));
    }
    summaryLines(summary).forEach(output.line);
    if (summary.verdict === "PASS") nextLines(request).forEach(output.line);
    output.document(summary);
    return summary;
  });
