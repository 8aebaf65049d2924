/** With `--approve`, a task's accepted work waits for a person before anything builds on it. */
import type { Change } from "../../protocol/change.ts";
import { noRework, type TaskRecord } from "../../protocol/run-state.ts";
import { type Decision, planOf, type View } from "./view.ts";

const mostNamed = 12;

/** Follows `task_passed`, so the person reads, and may edit, the files in their own places. */
export const holdForApproval = (
  view: View,
  task: TaskRecord,
  changes: ReadonlyArray<Change>,
): Decision => {
  const { id, group = id, expand } = planOf(view, task.id);
  const isAsked = view.state.launch.approve?.includes(group) === true && expand === undefined;
  const isNew = task.accepted === undefined || changes.length > 0;
  const isFinal = task.purpose === "claim" && task.untold === noRework && !task.claimed?.skipped;
  if (!isAsked || !isNew || !isFinal) return [];
  const paths = changes.filter(({ after }) => after !== undefined).map(({ path }) => path);
  const reason = [
    "It has passed its gate, and waits for your approval. You may edit its files first.",
    ...paths.slice(0, mostNamed),
    ...(paths.length > mostNamed ? [`and ${paths.length - mostNamed} more`] : []),
  ].join("\n");
  return [{ type: "task_escalated", task: id, cause: "approval", reason, failures: [] }];
};
