/** `gatecrew run --watch`. */
import type { FileSystem } from "@effect/platform/FileSystem";
import * as Effect from "effect/Effect";
import type { Scope } from "effect/Scope";
import type { Trouble } from "../app/watch/loop.ts";
import { type PipelineWatch, runSubject } from "../app/watch/run-subject.ts";
import type { RunSummary } from "../protocol/run-summary.ts";
import { detailLines, verdictLine } from "../ui/lines/summary-lines.ts";
import { showRun, writeRunJunit } from "./drive-run.ts";
import type { Output } from "./execute.ts";
import type { CommonFlags } from "./flags/common.ts";
import { type Told, watch } from "./watch.ts";

const told = (summary: RunSummary): Told => ({
  details: detailLines(summary),
  verdict: verdictLine(summary, "STOPPED"),
  document: summary,
});

export const watchRun = (
  request: Parameters<typeof showRun>[0],
  flags: CommonFlags,
  output: Output,
): Effect.Effect<never, Trouble, FileSystem | Scope> => {
  let { fresh } = request;
  const run: PipelineWatch<RunSummary>["run"] = (source, watching) => {
    const running = showRun({ ...request, source, fresh, watch: watching }, flags, output);
    fresh = false;
    return running;
  };
  return watch(
    {
      subject: (isOwn) => runSubject({ ...request, isOwn, run }),
      tell: (summary) => Effect.as(writeRunJunit(flags, summary), told(summary)),
    },
    flags,
    output,
  );
};
