/** Another request in a workspace whose pipeline takes changes goes on with the run that is there. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import { sameWords, withChange } from "../pipeline/request-text.ts";
import { type CannotJudge, UsageError } from "../protocol/errors.ts";
import { onDisk } from "../workspace/disk.ts";
import type { WorkspaceFiles } from "../workspace/files.ts";
import type { Ledger } from "../workspace/ledger.ts";
import { latestRun } from "../workspace/runs.ts";
import { entryAt } from "../workspace/tree.ts";
import { jobOf } from "./choose-workspace.ts";
import type { RunRequest } from "./prepare-run.ts";
import { readRun } from "./read-run.ts";

export interface Change {
  readonly file: string;
  readonly request: string;
}

export interface Continuation {
  /** For a change, it asks for the job that the workspace's run began with. */
  readonly request: RunRequest;
  readonly change?: Change | undefined;
}

const textOf = (workspace: string, file: string): string =>
  readFileSync(join(workspace, file), "utf8");

/** The latest change again, or the whole request file, only resumes. */
export const continuationOf = (
  given: RunRequest,
): Effect.Effect<Continuation, UsageError | CannotJudge> =>
  Effect.gen(function* () {
    const { source, workspace, request: words = "", launch } = given;
    const { name, takes_changes: takesChanges, request_file: file } = source.value;
    const plain = { request: given };
    if (!takesChanges || file === undefined || given.fresh || words.trim() === "") return plain;
    if (latestRun(workspace) === undefined || entryAt(workspace, file)?.kind !== "file")
      return plain;
    const { state } = yield* readRun(workspace);
    const { job } = state.started;
    const request = { ...given, request: job.request, inputs: { ...job.inputs, ...given.inputs } };
    if (latestRun(workspace, [jobOf(request), name]) !== state.started.run) return plain;
    const known = [
      job.request,
      state.change?.request,
      yield* onDisk(() => textOf(workspace, file)),
    ];
    const isNew = !known.some((text) => text !== undefined && sameWords(text, words));
    const isChanged = isNew || state.change !== undefined;
    if (isChanged && (launch.record !== undefined || given.recording !== undefined)) {
      const message =
        `${workspace} holds a run for another request, which makes this one a change. A change ` +
        "is neither recorded nor replayed. For something new, choose another folder with --dir.";
      return yield* new UsageError({ message });
    }
    return { request, change: isNew ? { file, request: words.trim() } : undefined };
  });

/** The file comes first: a crash in between can then repeat the request, but never lose it. */
export const addChange = (files: WorkspaceFiles, ledger: Ledger, change: Change): void => {
  const { file: path, request } = change;
  const digest = files.store.keepBytes(withChange(textOf(files.root, path), request));
  const changes = files.prepare([{ path, after: { digest, kind: "file" } }]);
  files.promote(changes);
  ledger.record([{ type: "change_requested", request, changes }]);
  ledger.sync();
};
