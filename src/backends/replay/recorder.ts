/** Writes a run's recording from its events, so that a resumed run's recording is whole too. */
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import * as Either from "effect/Either";
import type { Observer } from "../../protocol/apply-event.ts";
import { type Entry, sameEntry } from "../../protocol/change.ts";
import { UsageError } from "../../protocol/errors.ts";
import type { EventOf } from "../../protocol/events.ts";
import { onSettlement, type Settlement } from "../../protocol/settlement.ts";
import type { WorkspaceFiles } from "../../workspace/files.ts";
import { shownPath } from "../../workspace/printed-command.ts";
import { fileNameOf, writeAtomically } from "../../workspace/runs.ts";
import { entryAt } from "../../workspace/tree.ts";
import {
  type Files,
  indexFile,
  type RecordedAttempt,
  type RecordingIndex,
  readIndex,
  storedPath,
} from "./recording.ts";

/** A folder takes a recording only if it is empty, or holds this same run's. */
export const checkRecordingTarget = (
  directory: string,
  run: string | undefined,
): Either.Either<void, UsageError> => {
  const isEmpty =
    !existsSync(directory) ||
    Either.getOrUndefined(Either.try(() => readdirSync(directory)))?.length === 0;
  if (isEmpty || (run !== undefined && Either.getOrUndefined(readIndex(directory))?.run === run)) {
    return Either.void;
  }
  const message = `${shownPath(directory)} is not empty. Record into a new folder, so that nothing is lost.`;
  return Either.left(new UsageError({ message }));
};

const write = (file: string, content: string | Uint8Array): void => {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
};

class Recorder {
  private index: RecordingIndex | undefined;

  constructor(
    private readonly directory: string,
    private readonly files: WorkspaceFiles,
  ) {}

  private keep(folder: string, files: Files): void {
    const { store, root } = this.files;
    for (const { path, entry } of files) {
      if (entry === undefined) continue;
      if (!store.has(entry.digest)) {
        if (existsSync(storedPath(folder, path))) continue;
        if (!sameEntry(entryAt(root, path), entry)) {
          throw new Error(`${path} has changed since the run began. Record a run with --fresh.`);
        }
        store.keep(root, path, entry);
      }
      write(storedPath(folder, path), readFileSync(store.pathOf(entry.digest)));
    }
  }

  private save(index: RecordingIndex): void {
    this.index = index;
    // Were it ever torn, a resume would not know the folder for its own.
    writeAtomically(indexFile(this.directory), `${JSON.stringify(index, null, 2)}\n`, 0o666);
  }

  start({ run, name, job, launch, baseline }: EventOf<"run_started">): void {
    const start = Array.from(this.files.listing(baseline), ([path, entry]: [string, Entry]) => ({
      path,
      entry,
    }));
    const agent = (launch.thenAgent ?? launch.agent)?.replace(/^replay:.*/, "replay");
    this.save({
      format: 1,
      run,
      name,
      job: { ...job, pipeline: basename(job.pipeline) },
      agent,
      start,
      judgements: [],
      attempts: [],
    });
    this.keep(join(this.directory, "start"), start);
  }

  judge({ digest, model, text }: EventOf<"judgement_given">): void {
    if (this.index === undefined) return;
    const others = this.index.judgements.filter((earlier) => earlier.digest !== digest);
    this.save({ ...this.index, judgements: [...others, { digest, model, text }] });
  }

  settle({ task, round, claimed, verdict, failures, questions }: Settlement): void {
    if (this.index === undefined) return;
    const position = String(this.index.attempts.length + 1).padStart(2, "0");
    const name = `${position}-${fileNameOf(task.id)}`;
    const folder = join(this.directory, "attempts", name);
    const attempt: RecordedAttempt = {
      task: task.id,
      round,
      attempt: task.claims,
      questions,
      message: claimed.claim,
      verdict,
      failures: failures.map((failure) => ({ ...failure, evidence: undefined })),
      files: claimed.changes.map(({ path, after }) => ({ path, entry: after })),
    };
    this.keep(join(folder, "files"), attempt.files);
    // Where the workspace was is of no use to a replay, and may name its user.
    const text = JSON.stringify(attempt, null, 2).replaceAll(this.files.root, ".");
    write(join(folder, "attempt.json"), `${text}\n`);
    this.save({ ...this.index, attempts: [...this.index.attempts, name] });
  }
}

/** Only what `agents` hand in is recorded: commands and steps run for real in a replay. */
export const recorder = (
  directory: string,
  files: WorkspaceFiles,
  agents: ReadonlySet<string>,
): Observer => {
  const self = new Recorder(directory, files);
  const settlements = onSettlement((settlement) => {
    if (agents.has(settlement.task.agent ?? "")) self.settle(settlement);
  });
  return (event, state) => {
    if (event.type === "run_started") self.start(event);
    if (event.type === "judgement_given") self.judge(event);
    settlements(event, state);
  };
};
