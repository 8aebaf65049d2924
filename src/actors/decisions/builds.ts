/** The outputs of a `derived` task are a build: whoever changes them, that task has the last word. */
import { type Change, sameEntry } from "../../protocol/change.ts";
import type { RunState, TaskRecord } from "../../protocol/run-state.ts";
import { matcher } from "../../workspace/globs.ts";

export const isBuiltBy = ({ planned: { builds } }: TaskRecord, path: string): boolean =>
  builds !== undefined && matcher(builds)(path);

export const buildersIn = ({ tasks }: RunState): Array<TaskRecord> =>
  [...tasks.values()].filter(({ planned }) => planned.builds !== undefined);

export interface Built {
  /** Against the last build, whatever lay in its place meanwhile. */
  readonly changes: ReadonlyArray<Change>;
  /** The edited files that the new build has left as they are. */
  readonly adopted?: ReadonlyArray<string>;
}

/** What a task's accepted work means to those who read it. */
export const builtOf = (
  state: RunState,
  task: TaskRecord,
  promoted: ReadonlyArray<Change>,
): Built => {
  if (task.planned.builds === undefined) return { changes: promoted };
  const changes = new Map(promoted.map((change) => [change.path, change]));
  const adopted: Array<string> = [];
  for (const [path, { entry, unedited }] of state.files) {
    if (sameEntry(entry, unedited) || !isBuiltBy(task, path)) continue;
    const written = changes.get(path);
    if (written === undefined) adopted.push(path);
    changes.set(path, { path, before: unedited, after: written ? written.after : entry });
  }
  return {
    changes: [...changes.values()].filter((it) => !sameEntry(it.before, it.after)),
    adopted,
  };
};
