/** `gatecrew log`. */
import * as Effect from "effect/Effect";
import { readRun } from "../app/read-run.ts";
import { foldEvents } from "../protocol/apply-event.ts";
import { nearest } from "../protocol/document.ts";
import { UsageError } from "../protocol/errors.ts";
import { runLines } from "../ui/lines/run-lines.ts";
import { existingWorkspace } from "./arguments.ts";
import { execute } from "./execute.ts";
import type { CommonFlags } from "./flags/common.ts";

export const log = (task: string | undefined, flags: CommonFlags): Promise<void> =>
  execute(flags, (output) =>
    Effect.gen(function* () {
      const { events, state } = yield* readRun(existingWorkspace(flags));
      if (task !== undefined && !state.tasks.has(task)) {
        const message = `The run has no task "${task}".${nearest(task, state.tasks.keys())}`;
        return yield* new UsageError({ message });
      }
      if (!flags.json) foldEvents(events, runLines(output.line, "full", task));
      const own = events.filter(
        (event) => task === undefined || ("task" in event && event.task === task),
      );
      output.document({ run: state.started.run, events: own });
      return 0;
    }),
  );
