/** What a change makes stale. Changed inputs rerun the agent; a void receipt reruns only the gate. */
import type { Change } from "../../protocol/change.ts";
import { few } from "../../protocol/counted.ts";
import { isCheckpoint, type TaskRecord, taskOf } from "../../protocol/run-state.ts";
import { descendantsOf } from "../../protocol/task-graph.ts";
import { digestOfValue } from "../../workspace/digest.ts";
import { matcher } from "../../workspace/globs.ts";
import { isHanded } from "../plan.ts";
import { buildersIn, isBuiltBy } from "./builds.ts";
import { type Decision, planOf, type View } from "./view.ts";

/** A task that is only assigned has not been staged yet, so it will see the change anyway. */
const hasSeenInputs = (task: TaskRecord): boolean =>
  task.attempts > (task.state === "assigned" ? 1 : 0) && !isCheckpoint(task);

export const reopenForInputs = (
  task: TaskRecord,
  note: string,
  changes?: ReadonlyArray<Change>,
): Decision =>
  hasSeenInputs(task) && task.state !== "assigned"
    ? [{ type: "task_reopened", task: task.id, by: "inputs", note, failures: [], changes }]
    : [];

export const staleReaders = (
  view: View,
  readers: Iterable<TaskRecord>,
  changes: ReadonlyArray<Change>,
  account = "",
): Decision =>
  [...readers].filter(hasSeenInputs).flatMap((task) => {
    const { reads, readsParts } = planOf(view, task.id);
    const isRead = matcher(reads);
    const matters = (change: Change): boolean => {
      const parts = readsParts.get(change.path);
      return parts === undefined ? isRead(change.path) : view.touchesParts(change, parts);
    };
    const read = changes.filter(matters);
    const paths = read.map(({ path }) => path);
    return paths.length === 0
      ? []
      : reopenForInputs(task, `Inputs changed: ${few(paths)}.${account}`, read);
  });

/** An edit makes its file's readers stale. Those of a built file wait for what is built anew. */
export const staleAfterEdit = (view: View, changes: ReadonlyArray<Change>): Decision => {
  const { state } = view;
  const builders = buildersIn(state);
  const others = changes.filter(({ path }) => !builders.some((it) => isBuiltBy(it, path)));
  return [
    ...staleReaders(view, state.tasks.values(), others),
    ...builders.flatMap((builder) => {
      const own = changes.map(({ path }) => path).filter((path) => isBuiltBy(builder, path));
      const note = `What it built has changed, and is made anew: ${few(own)}.`;
      return own.length > 0 ? reopenForInputs(builder, note) : [];
    }),
  ];
};

/** Only tasks downstream are made stale by accepted work. */
export const staleAfterPass = (
  view: View,
  task: TaskRecord,
  changes: ReadonlyArray<Change>,
): Decision => {
  const { state } = view;
  const dependents = Array.from(task.dependents, (id) => taskOf(state, id));
  // Nothing downstream can have run before a task that it needs has.
  if (!dependents.some((dependent) => dependent.attempts > 0)) return [];
  const { value, summary } = task.claimed?.claim.type === "TASK_DONE" ? task.claimed.claim : {};
  const account = summary === undefined ? "" : `\n${task.id} says: ${summary}`;
  const isNewValue = digestOfValue([value]) !== digestOfValue([task.accepted?.value]);
  const takers = dependents.filter(({ id }) => isHanded(planOf(view, id), planOf(view, task.id)));
  const note = `What ${task.id} returned has changed.`;
  return [
    ...(changes.length > 0 ? staleReaders(view, descendantsOf(state, task), changes, account) : []),
    ...(isNewValue ? takers.flatMap((taker) => reopenForInputs(taker, note)) : []),
  ];
};

/** Why a done task's receipt no longer speaks of the present gate, files and epoch, if it does not. */
export const whyVoid = (view: View, task: TaskRecord): string | undefined => {
  const { accepted } = task;
  const { gate } = planOf(view, task.id);
  if (accepted === undefined || gate === undefined) return undefined;
  if (accepted.voided) return "its receipt is void";
  if (accepted.receipt === undefined) return undefined;
  if (accepted.receipt.definition !== gate.definition) return "its gate has changed";
  const { changeLog, epoch } = view.state;
  const since = changeLog.slice(accepted.revision);
  const changed = gate.reads === undefined ? since : since.filter(matcher(gate.reads));
  if (changed.length > 0) return `${few([...new Set(changed)])} changed`;
  const isOld = isCheckpoint(task) && accepted.receipt.epoch !== epoch;
  return isOld ? "there has been a repair since" : undefined;
};

export const isVoid = (view: View, task: TaskRecord): boolean => whyVoid(view, task) !== undefined;
