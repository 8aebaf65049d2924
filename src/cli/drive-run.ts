/** Runs a pipeline for `run`, `resume` and `demo`: its lines, its summary and its exit code. */

import type { FileSystem } from "@effect/platform/FileSystem";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import type { RunRequest } from "../app/prepare-run.ts";
import { readRun } from "../app/read-run.ts";
import { runPipeline } from "../app/run-pipeline.ts";
import type { Observer } from "../protocol/apply-event.ts";
import { type CannotJudge, exitCodes, type UsageError } from "../protocol/errors.ts";
import { type RunSummary, summarise } from "../protocol/run-summary.ts";
import { writeJunit } from "../ui/junit.ts";
import { runLines } from "../ui/lines/run-lines.ts";
import { commandOn, nextLines, summaryLines } from "../ui/lines/summary-lines.ts";
import { runSuites } from "../ui/run-junit.ts";
import { isOpenToReview } from "../ui/standing.ts";
import { shownPath } from "../workspace/printed-command.ts";
import { isAttended, isLive, type Output } from "./execute.ts";
import type { CommonFlags } from "./flags/common.ts";
import { tellGithub } from "./github.ts";

type Request = Omit<RunRequest, "attended" | "observer">;

const takeOne = (workspace: string): string => commandOn(workspace, "work", "next");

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
    ? [`Tasks wait for an outside agent or for you. Take one: ${takeOne(workspace)}`]
    : []),
  "",
];

export const exitCodeOf = ({ verdict }: RunSummary): number => exitCodes[verdict ?? "ERROR"];

/** Shows the run as it goes. In a terminal, an escalation waits there for a decision. */
export const showRun = (
  request: Request,
  flags: CommonFlags,
  output: Output,
): Effect.Effect<RunSummary, UsageError | CannotJudge, FileSystem> =>
  Effect.gen(function* () {
    const { workspace } = request;
    const attended = isAttended(flags);
    let hasBegun = false;
    // Added first, so that it speaks once the view has left the screen.
    yield* Effect.addFinalizer((exit) =>
      Effect.sync(() => {
        if (!hasBegun || !Exit.isInterrupted(exit) || flags.watch) return;
        output.line(`\nNothing is lost. To go on: ${commandOn(workspace, "resume")}`);
      }),
    );
    const live = isLive(flags) ? yield* Effect.promise(() => import("./live-view.ts")) : undefined;
    const view = live && (yield* live.openLiveView(workspace));
    const lines = view?.observe ?? runLines(output.line, "brief");
    const observer: Observer = (event, state) => {
      if (!hasBegun) openingLines(request, event.type === "run_resumed").forEach(output.line);
      hasBegun = true;
      lines(event, state);
      if (event.type === "question_asked" && attended && view === undefined) {
        const command = commandOn(workspace, "review", "answer", event.task, "YOUR ANSWER");
        output.line(`To answer, from another terminal: ${command}`);
      }
    };
    let state = yield* runPipeline({ ...request, attended, observer });
    while (view !== undefined && !flags.watch && (yield* view.awaitDecision(state))) {
      state = yield* runPipeline({ ...request, fresh: false, attended, observer });
    }
    return summarise(state, workspace);
  }).pipe(Effect.scoped);

export const writeRunJunit = (
  { junit }: CommonFlags,
  summary: RunSummary,
): Effect.Effect<void, UsageError | CannotJudge, FileSystem> =>
  junit === undefined
    ? Effect.void
    : Effect.flatMap(readRun(summary.workspace), ({ events }) =>
        writeJunit(junit, runSuites(summary, events)),
      );

export const driveRun: typeof showRun = (request, flags, output) =>
  Effect.gen(function* () {
    const summary = yield* showRun(request, flags, output);
    yield* writeRunJunit(flags, summary);
    yield* tellGithub(output, ({ publishRun }) => publishRun(summary));
    summaryLines(summary).forEach(output.line);
    if (summary.verdict === "PASS")
      nextLines(request.source, request.workspace).forEach(output.line);
    if (isLive(flags)) {
      const [what, command] = summary.tasks.some(isOpenToReview)
        ? ["To decide in a browser", "review"]
        : ["For its report", "report"];
      output.line(`\n${what}: ${commandOn(request.workspace, command)}`);
    }
    output.document(summary);
    return summary;
  });
