/** `gatecrew review`: the page, or one decision from a shell. */

import * as Effect from "effect/Effect";
import * as Option from "effect/Option";
import { readRun } from "../app/read-run.ts";
import { reviewRun } from "../app/review-run.ts";
import { decodeAt } from "../protocol/document.ts";
import { UsageError } from "../protocol/errors.ts";
import { ReviewRequest } from "../protocol/requests.ts";
import { summarise } from "../protocol/run-summary.ts";
import { commandOn, openLines } from "../ui/lines/summary-lines.ts";
import { waitsForPerson } from "../ui/standing.ts";
import { existingWorkspace } from "./arguments.ts";
import { execute, isAttended, type Output } from "./execute.ts";
import type { CommonFlags } from "./flags/common.ts";

type Words = Readonly<Record<"decision" | "task" | "text", string | undefined>>;

type ReviewFlags = CommonFlags & { readonly port?: number };

const unopenedSeconds = 20;

/** With no terminal, the caller may be a script. So a page that nobody opens is closed again. */
const servePage = (workspace: string, flags: ReviewFlags, output: Output) =>
  Effect.gen(function* () {
    const { serveReview } = yield* Effect.promise(() => import("../app/serve-review.ts"));
    const { url, opened } = yield* serveReview(workspace, flags.port);
    output.line(`\nReview it at ${url}`);
    if (!isAttended(flags) && flags.port === undefined) {
      output.line(`It closes unless it is opened within ${unopenedSeconds} s. --port keeps it.`);
      if (Option.isNone(yield* Effect.timeoutOption(opened, unopenedSeconds * 1000))) return 0;
    }
    output.line("Press Ctrl-C to stop.");
    return yield* Effect.never;
  });

export const review = ({ decision, task, text }: Words, flags: ReviewFlags): Promise<void> =>
  execute(flags, (output) =>
    Effect.gen(function* () {
      const workspace = existingWorkspace(flags);
      if (decision === undefined) {
        const summary = summarise((yield* readRun(workspace)).state, workspace);
        const lines = openLines(summary, summary.tasks.length).slice(1);
        (lines.length > 0 ? lines : ["Nothing waits for a person."]).forEach(output.line);
        const tasks = summary.tasks.filter(waitsForPerson);
        output.document({ run: summary.run, tasks });
        const isWanted = isAttended(flags) || (lines.length > 0 && !process.env.CI);
        const serves = !flags.json && !flags.headless && (isWanted || flags.port !== undefined);
        return serves ? yield* servePage(workspace, flags, output) : 0;
      }
      const known = yield* decodeAt(ReviewRequest.fields.decision, decision, () => "review");
      if (task === undefined)
        return yield* new UsageError({ message: `Name the task: review ${known} TASK.` });
      const live = yield* reviewRun(workspace, { op: "review", decision: known, task, text });
      output.line(
        live
          ? "Recorded. The run goes on."
          : `Recorded. To go on: ${commandOn(workspace, "resume")}`,
      );
      output.document({ decision, task, live });
      return 0;
    }),
  );
