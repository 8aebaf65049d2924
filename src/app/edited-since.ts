/** Finds what has become of a run's files since it last looked at them. */
import { join } from "node:path";
import { sameEntry } from "../protocol/change.ts";
import { changesSinceBaseline } from "../protocol/run-state.ts";
import { WorkspaceFiles } from "../workspace/files.ts";
import { statOf } from "../workspace/stat-cache.ts";
import { entryAt, withChanges } from "../workspace/tree.ts";
import type { StoredRun } from "./read-run.ts";

/** The files that were changed or deleted. One that is older than the run is not read. */
export const editedSince = (workspace: string, { state, events }: StoredRun): Array<string> => {
  const files = new WorkspaceFiles(workspace, []);
  const { baseline } = state.started;
  const first = files.store.has(baseline) ? files.listing(baseline) : new Map();
  // Some file systems keep times to two seconds.
  const began = (events[0]?.time ?? 0) - 2000;
  return [...withChanges(first, changesSinceBaseline(state))]
    .filter(([path]) => (statOf(join(workspace, path))?.ctimeMs ?? Infinity) >= began)
    .filter(([path, entry]) => !sameEntry(entry, entryAt(workspace, path)))
    .map(([path]) => path);
};
