/** Lets work that was sent back start beside repairs further upstream that cannot touch it. */
import { isCheckpoint, type TaskRecord, taskOf } from "../../protocol/run-state.ts";
import { mayOverlap } from "../../workspace/globs.ts";
import { isHanded, writesOf } from "../plan.ts";
import { isVoid } from "./staleness.ts";
import { planOf, type View } from "./view.ts";

/** Among more tasks than this, repairs simply take their turn, so that a decision stays cheap. */
const mostTasks = 100;

/** The tasks upstream that are not done, or come after one that is not. */
const unsettledAbove = ({ state }: View, task: TaskRecord): Set<TaskRecord> => {
  const found = new Set([task]);
  for (const { planned } of found) {
    for (const id of planned.needs) {
      if (found.size > mostTasks + 1) break;
      const need = taskOf(state, id);
      if (need.state !== "done" || need.unsettled > 0) found.add(need);
    }
  }
  found.delete(task);
  return found;
};

/** Whether new work of `upstream` could change these files, or a value that the task is handed. */
const feeds = (
  view: View,
  upstream: TaskRecord,
  task: TaskRecord,
  files: ReadonlyArray<string>,
): boolean => {
  const [from, to] = [planOf(view, upstream.id), planOf(view, task.id)];
  const isValue =
    to.needs.includes(from.id) && isHanded(to, from) && upstream.accepted?.value !== undefined;
  // A list that is read again may bring tasks that nobody knows of yet.
  return isValue || from.expand !== undefined || mayOverlap(writesOf(view.plan, from), files);
};

const isApart = (view: View, task: TaskRecord): boolean => {
  const { reads, see, gate } = planOf(view, task.id);
  if (task.planned.needs.length > mostTasks) return false;
  const needs = task.planned.needs.map((id) => taskOf(view.state, id));
  if (needs.some((need) => need.state !== "done" || isVoid(view, need))) return false;
  const above = [...unsettledAbove(view, task)];
  if (above.length > mostTasks || above.some(isCheckpoint)) return false;
  const moving = new Set(above.filter(({ state }) => state !== "done"));
  for (const upstream of moving) {
    for (const other of above) {
      if (feeds(view, upstream, other, planOf(view, other.id).reads)) moving.add(other);
    }
  }
  const used = [...reads, ...see, ...(gate === undefined ? [] : (gate.reads ?? ["**"]))];
  return ![...moving].some((upstream) => feeds(view, upstream, task, used));
};

/** The tasks that wait only for repairs that are no concern of theirs. */
export const apartFromRepairs = (view: View): Array<TaskRecord> => {
  const { sentBack } = view.state;
  if (sentBack.size > mostTasks) return [];
  return [...sentBack].filter(
    (task) => task.state === "pending" && task.unsettled > 0 && isApart(view, task),
  );
};
