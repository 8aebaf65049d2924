/** `gatecrew review`, from a shell. */
import * as Effect from "effect/Effect";
import { readRun } from "../app/read-run.ts";
import { reviewRun } from "../app/review-run.ts";
import { decodeAt } from "../protocol/document.ts";
import { UsageError } from "../protocol/errors.ts";
import { ReviewRequest } from "../protocol/requests.ts";
import { summarise } from "../protocol/run-summary.ts";
import { commandOn, openLines } from "../ui/lines/summary-lines.ts";
import { existingWorkspace } from "./arguments.ts";
import { execute } from "./execute.ts";
import type { CommonFlags } from "./flags/common.ts";

type Words = Readonly<Record<"decision" | "task" | "text", string | undefined>>;

export const review = ({ decision, task, text }: Words, flags: CommonFlags): Promise<void> =>
  execute(flags, (output) =>
    Effect.gen(function* () {
      const workspace = existingWorkspace(flags);
      if (decision === undefined) {
        const summary = summarise((yield* readRun(workspace)).state, workspace);
        const lines = openLines(summary).slice(1);
        (lines.length > 0 ? lines : ["Nothing waits for a person."]).forEach(output.line);
        const tasks = summary.tasks.filter(
          ({ state }) => state === "escalated" || state === "wait_input",
        );
        output.document({ run: summary.run, tasks });
        return 0;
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
