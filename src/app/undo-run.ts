/** Takes back the last stretch of work in a workspace: its files, and its part of the journal. */
import { mkdirSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import { buildersIn, isBuiltBy } from "../actors/decisions/builds.ts";
import type { Change } from "../protocol/change.ts";
import type { CannotJudge, UsageError } from "../protocol/errors.ts";
import type { TimedEvent } from "../protocol/events.ts";
import { onDisk } from "../workspace/disk.ts";
import { WorkspaceFiles } from "../workspace/files.ts";
import { readJournal } from "../workspace/journal.ts";
import { takeLease } from "../workspace/lease.ts";
import { journalPath, markLatest, newRunId, runPath } from "../workspace/runs.ts";
import { Staging } from "../workspace/staging.ts";
import { statOf } from "../workspace/stat-cache.ts";
import { statePath } from "../workspace/state-folder.ts";
import { endStrays } from "../workspace/strays.ts";
import { type TakenBack, takeBack } from "../workspace/take-back.ts";
import { readRun } from "./read-run.ts";

export interface Undone extends TakenBack {
  readonly run: string;
  /** `rework` is what the run did when it was resumed after a PASS. */
  readonly what: "run" | "change" | "rework";
  readonly request: string | undefined;
  /** The folder with the files as they were just before. */
  readonly keepsake: string;
}

const changesOf = (event: TimedEvent): ReadonlyArray<Change> => {
  switch (event.type) {
    case "run_started":
      return event.laid ?? [];
    case "promotion_started":
    case "change_requested":
    case "files_withdrawn":
      return event.changes;
    default:
      return [];
  }
};

/** A stretch begins with the run, with a change request or after a PASS, and changes some file. */
const lastStretch = (events: ReadonlyArray<TimedEvent>): number => {
  const lastChange = events.findLastIndex((event) => changesOf(event).length > 0);
  const start = events.findLastIndex((event, index) => {
    const previous = events[index - 1];
    const followsPass = previous?.type === "run_ended" && previous.verdict === "PASS";
    return index <= lastChange && (followsPass || event.type === "change_requested");
  });
  return Math.max(0, start);
};

/** Moves the journal's events from `start` on into `folder`. With none left, the run is no more. */
const cutJournal = (file: string, start: number, folder: string): void => {
  const lines = readFileSync(file, "utf8").split(/(?<=\n)/);
  writeFileSync(join(folder, "journal.jsonl"), lines.slice(start).join(""));
  if (start === 0) rmSync(file);
  else truncateSync(file, Buffer.byteLength(lines.slice(0, start).join("")));
};

const markPreviousRun = (workspace: string): void => {
  const writtenAt = (run: string): number => statOf(journalPath(workspace, run))?.mtimeMs ?? 0;
  const [run] = readdirSync(statePath(workspace, "runs"))
    .filter((it) => writtenAt(it) > 0)
    .sort((a, b) => writtenAt(b) - writtenAt(a));
  const journal = run === undefined ? undefined : readJournal(journalPath(workspace, run));
  const first = journal?._tag === "Right" ? journal.right.events[0] : undefined;
  if (first?.type === "run_started") markLatest(workspace, first.run, [first.job, first.name]);
};

export const undoRun = (workspace: string): Effect.Effect<Undone, UsageError | CannotJudge> =>
  Effect.gen(function* () {
    // Where there is no run, not even a lease is left behind.
    yield* readRun(workspace);
    yield* takeLease(workspace);
    yield* endStrays(statePath(workspace, "staging"));
    const { file, events, state } = yield* readRun(workspace);
    const { run, baseline, job } = state.started;
    const start = lastStretch(events);
    const stretch = events.slice(start);
    const folder = runPath(workspace, run, "undone", newRunId());
    const keepsake = join(folder, "files");
    const taken = yield* onDisk(() => {
      const files = new WorkspaceFiles(workspace, []);
      mkdirSync(folder, { recursive: true });
      const builders = buildersIn(state);
      const isBuilt = (path: string): boolean => builders.some((it) => isBuiltBy(it, path));
      const result = takeBack(files, stretch.flatMap(changesOf), keepsake, isBuilt);
      const staging = new Staging(files, run, baseline);
      for (const event of stretch) if (event.type === "task_assigned") staging.forget(event.task);
      cutJournal(file, start, folder);
      if (start === 0) markPreviousRun(workspace);
      return result;
    });
    const [first] = stretch;
    const about = { ...taken, run, keepsake };
    if (first?.type === "change_requested") {
      return { ...about, what: "change", request: first.request } as const;
    }
    return { ...about, what: start === 0 ? "run" : "rework", request: job.request } as const;
  }).pipe(Effect.scoped);
