/** All that a person needs to decide about one task, and what their edits come to. */

import { readFileSync } from "node:fs";
import { folderFiles } from "../../browser/site.ts";
import type { Change, Entry } from "../../protocol/change.ts";
import type { RunState, TaskRecord } from "../../protocol/run-state.ts";
import { inPipelineOrder } from "../../protocol/run-summary.ts";
import { digestOfValue } from "../../workspace/digest.ts";
import { Store } from "../../workspace/store.ts";
import { entryAt } from "../../workspace/tree.ts";
import type { History, TaskHistory } from "../history.ts";
import { isOpenToReview } from "../standing.ts";
import { textOf } from "./diff.ts";

export interface CaseFile {
  readonly change: Change;
  readonly before: Buffer;
  readonly after: Buffer;
  /** Set if it can be edited. */
  readonly text: string | undefined;
  /** Then an edit goes to the workspace. Otherwise it amends the claim. */
  readonly isInWorkspace: boolean;
}

export interface Case {
  readonly task: TaskRecord;
  readonly history: TaskHistory;
  readonly files: ReadonlyArray<CaseFile>;
  /** The paths of the files that are too many to show. */
  readonly unshown: ReadonlyArray<string>;
  /** Names what is shown, so that no decision is taken on something that the person never saw. */
  readonly version: string;
}

const mostFiles = 100;

export const waitingTasks = (state: RunState): Array<TaskRecord> =>
  inPipelineOrder(state).filter(isOpenToReview);

/** Content that was never replaced is only in the workspace. */
export const contentOf = (workspace: string, path: string, entry: Entry | undefined): Buffer => {
  const store = new Store(workspace);
  if (entry === undefined) return Buffer.alloc(0);
  if (store.has(entry.digest)) return readFileSync(store.pathOf(entry.digest));
  const isPresent = entry.kind !== "link" && entryAt(workspace, path)?.digest === entry.digest;
  return isPresent ? readFileSync(`${workspace}/${path}`) : Buffer.alloc(0);
};

/** With no unaccepted work: what waits for approval, or else the files that the failures name. */
const workspaceChanges = (
  workspace: string,
  task: TaskRecord,
  past: TaskHistory,
): Array<Change> => {
  if (task.halt?.cause === "approval")
    return past.promoted.map((change) => ({ ...change, after: entryAt(workspace, change.path) }));
  const named = task.rejection.flatMap(({ location, blame }) => [
    ...(location === undefined ? [] : [location.replace(/(:\d+)+$/, "")]),
    ...(blame !== undefined && "path" in blame ? [blame.path] : []),
  ]);
  return [...new Set(named)]
    .filter((path) => !path.split("/").includes("") && folderFiles(workspace)(path) !== undefined)
    .map((path) => ({ path, before: entryAt(workspace, path), after: entryAt(workspace, path) }));
};

export const caseOf = (workspace: string, { of, state }: History, task: TaskRecord): Case => {
  const history = of(task.id);
  const claimed = task.claimed?.changes ?? [];
  const isInWorkspace = claimed.length === 0;
  // Against the file as it is now: that is what an approval would replace.
  const changes = isInWorkspace
    ? workspaceChanges(workspace, task, history)
    : claimed.map((change) => ({ ...change, before: entryAt(workspace, change.path) }));
  const files = changes.slice(0, mostFiles).map((change): CaseFile => {
    const before = contentOf(workspace, change.path, change.before);
    const after = contentOf(workspace, change.path, change.after);
    const isFile = change.after !== undefined && change.after.kind !== "link";
    return { change, before, after, isInWorkspace, text: isFile ? textOf(after) : undefined };
  });
  const unshown = changes.slice(mostFiles).map(({ path }) => path);
  const version = digestOfValue([state.started.run, task.id, history.events, changes]);
  return { task, history, files, unshown, version };
};

const withNewlines = (text: string, newline = "\n"): string => text.replace(/\r\n?|\n/g, newline);

/**
 * Stores each file that differs from what was shown, and gives the edits of the claim. A form loses
 * a file's line endings, so they are put back.
 */
export const keepEdits = (
  workspace: string,
  { task, files }: Case,
  typed: (index: number) => string | null,
): Array<Change> => {
  const store = new Store(workspace);
  return files.flatMap(({ change, text, isInWorkspace }, index): Array<Change> => {
    const edited = typed(index);
    if (text === undefined || edited === null || change.after === undefined) return [];
    if (withNewlines(edited) === withNewlines(text)) return [];
    const digest = store.keepBytes(withNewlines(edited, text.includes("\r\n") ? "\r\n" : "\n"));
    const after = { ...change.after, digest };
    if (isInWorkspace) store.place(after, workspace, change.path);
    const own = task.claimed?.changes[index];
    return own === undefined ? [] : [{ ...own, after }];
  });
};
