/** Sends failures back to the tasks that own them. Repair adds no edge to the graph. */

import { few } from "../../protocol/counted.ts";
import { isCheckpoint, isRechecking, type TaskRecord } from "../../protocol/run-state.ts";
import { descendantsOf } from "../../protocol/task-graph.ts";
import { isActive } from "../../protocol/task-state.ts";
import type { Blame, Failure } from "../../protocol/verdict.ts";
import { matcher, mayOverlap } from "../../workspace/globs.ts";
import { writesOf } from "../plan.ts";
import { type Decision, planOf, type View } from "./view.ts";

/** The tasks that a blame could mean, likeliest first. */
const suspectsOf = (view: View, blame: Blame): Array<string> => {
  const latestFirst = [...view.graph.values()].reverse();
  if ("task" in blame) {
    const items = latestFirst.filter(({ group }) => group === blame.task);
    return items.length > 0 ? items.map(({ id }) => id) : [blame.task];
  }
  const isBlamed = matcher([blame.path]);
  const writers = [...view.state.files].filter(([path]) => isBlamed(path)).reverse();
  const allowed = latestFirst.filter((task) => {
    const writes = writesOf(view.plan, task);
    return matcher(writes)(blame.path) || mayOverlap(writes, [`${blame.path}/**`]);
  });
  return [
    ...writers.flatMap(([, { writer }]) => writer ?? []),
    ...allowed.filter(({ outputs }) => matcher(outputs)(blame.path)).map(({ id }) => id),
    ...allowed.map(({ id }) => id),
  ];
};

export const ownerFinder = (
  view: View,
  reporter: TaskRecord,
): ((failure: Failure) => string | undefined) => {
  const downstream = descendantsOf(view.state, reporter);
  const canRepair = (id: string): boolean => {
    const task = view.state.tasks.get(id);
    if (task === undefined || isCheckpoint(task) || task.accepted?.skipped === true) return false;
    // A task downstream can work only while the reporter stays accepted.
    if (task === reporter || downstream.has(task)) {
      return isRechecking(reporter) && task.accepted !== undefined;
    }
    return true;
  };
  const fallback = canRepair(reporter.id) ? reporter.id : undefined;
  return ({ blame }) =>
    (blame === undefined ? undefined : suspectsOf(view, blame).find(canRepair)) ?? fallback;
};

/** Why the task may ask for no further round, if it may not. */
export const spentRounds = ({ state, plan }: View, task: TaskRecord): string | undefined => {
  if (task.repairs >= plan.repairRounds) {
    return `Its repair rounds are spent (${task.repairs} of ${plan.repairRounds})`;
  }
  if (!isCheckpoint(task) || state.roundsSpent < plan.maxRounds) return undefined;
  const rounds = `${state.roundsSpent} of ${plan.maxRounds}`;
  return `The run's rounds of repair and polish are spent (${rounds})`;
};

const longStreak = ({ state: { blocks }, plan }: View): string | undefined =>
  blocks < plan.maxBlocks
    ? undefined
    : `Work was sent back ${blocks} times in a row, and the run got no further`;

/** For the failures of a checkpoint, of a recheck, or of a dispute. */
export const repair = (
  view: View,
  reporter: TaskRecord,
  failures: ReadonlyArray<Failure>,
): Decision => {
  const task = reporter.id;
  const ownerOf = ownerFinder(view, reporter);
  const byOwner = new Map<string, Array<Failure>>();
  for (const failure of failures) {
    const owner = ownerOf(failure);
    if (owner === undefined) {
      const reason = `No task can repair this: ${failure.reason}`;
      return [{ type: "task_escalated", task, cause: "no_owner", reason, failures }];
    }
    byOwner.set(owner, [...(byOwner.get(owner) ?? []), failure]);
  }
  const owners = [...byOwner.keys()];
  const spent = spentRounds(view, reporter) ?? longStreak(view);
  if (spent !== undefined) {
    const reason = `${spent}, with failures left for ${few(owners)}.`;
    return [{ type: "task_escalated", task, cause: "repairs", reason, failures }];
  }
  const finder = planOf(view, task).agents.length === 0 ? `The gate of ${task}` : task;
  const reopenings = [...byOwner].flatMap(([owner, own]): Decision => {
    const record = view.state.tasks.get(owner);
    // An owner at work is already replacing what failed. If that does not mend it, it fails again.
    if (record === undefined || (isActive(record.state) && !isRechecking(record))) return [];
    if (record.state === "escalated" || record.state === "failed") return [];
    const note =
      owner === task
        ? "Your accepted work no longer passes its gate, as the files have changed since."
        : `${finder} found failures in work that you own.`;
    return [{ type: "task_reopened", task: owner, by: "repair", note, failures: own }];
  });
  return [{ type: "repair_requested", task, owners, failures }, ...reopenings];
};
