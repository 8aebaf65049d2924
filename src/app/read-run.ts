/** Reads a workspace's last run from its journal, whether it is live or has ended. */
import * as Effect from "effect/Effect";
import { foldEvents } from "../protocol/apply-event.ts";
import { type CannotJudge, UsageError } from "../protocol/errors.ts";
import type { TimedEvent } from "../protocol/events.ts";
import type { RunState } from "../protocol/run-state.ts";
import { onDisk } from "../workspace/disk.ts";
import { readJournal } from "../workspace/journal.ts";
import { journalPath, latestRun } from "../workspace/runs.ts";

export interface StoredRun {
  readonly file: string;
  readonly events: ReadonlyArray<TimedEvent>;
  readonly state: RunState;
}

export const readRun = (workspace: string): Effect.Effect<StoredRun, UsageError | CannotJudge> =>
  Effect.gen(function* () {
    const run = latestRun(workspace);
    if (run === undefined) {
      const message = `There is no run in ${workspace}. Name the workspace with --dir, or start a run.`;
      return yield* new UsageError({ message });
    }
    const file = journalPath(workspace, run);
    const { events } = yield* Effect.flatten(onDisk(() => readJournal(file)));
    return { file, events, state: foldEvents(events) };
  });
