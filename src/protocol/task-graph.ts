/** Moves tasks between states, and keeps the indexes that make each decision take constant time. */
import type { EventOf } from "./events.ts";
import { claimsOf, initialTask, type RunState, type TaskRecord, taskOf } from "./run-state.ts";
import { isActive, isWorking, legalMoves, type TaskState } from "./task-state.ts";

const isSettled = (task: TaskRecord): boolean => task.state === "done" && task.unsettled === 0;

const setIn = <A>(sets: Map<string, Set<A>>, key: string): Set<A> => {
  const set = sets.get(key) ?? new Set();
  sets.set(key, set);
  return set;
};

const queueOf = (state: RunState, task: TaskRecord): Set<TaskRecord> =>
  setIn(state.ready, task.planned.agents.join());

const keep = <A>(set: Set<A>, member: A, isMember: boolean): void =>
  void (isMember ? set.add(member) : set.delete(member));

const requeue = (state: RunState, task: TaskRecord): void =>
  keep(queueOf(state, task), task, task.state === "pending" && task.unsettled === 0);

/** Applies a change to a task, then tells everything downstream if it settled or unsettled. */
const update = (state: RunState, task: TaskRecord, change: () => void): void => {
  const wasSettled = isSettled(task);
  change();
  requeue(state, task);
  if (isSettled(task) === wasSettled) return;
  const flipped = [task];
  for (const need of flipped) {
    for (const id of need.dependents) {
      const dependent = taskOf(state, id);
      const before = isSettled(dependent);
      dependent.unsettled += wasSettled ? 1 : -1;
      requeue(state, dependent);
      if (isSettled(dependent) !== before) flipped.push(dependent);
    }
  }
};

export const move = (state: RunState, task: TaskRecord, to: TaskState): void => {
  if (task.state === to) return;
  if (!legalMoves[task.state].includes(to)) {
    throw new Error(`Task "${task.id}" cannot move from ${task.state} to ${to}.`);
  }
  if (task.agent !== undefined && isWorking(task.state) !== isWorking(to)) {
    keep(setIn(state.busySlots, task.agent), task.slot, isWorking(to));
  }
  keep(state.active, task, isActive(to));
  if (!isActive(to)) task.token = undefined;
  update(state, task, () => {
    task.state = to;
  });
};

const unlink = (state: RunState, task: TaskRecord): void => {
  queueOf(state, task).delete(task);
  for (const need of task.planned.needs) state.tasks.get(need)?.dependents.delete(task.id);
};

/** Adds a task, or gives it new needs. They must all be planned already. */
export const plan = (state: RunState, planned: EventOf<"task_planned">): void => {
  const task = state.tasks.get(planned.task) ?? initialTask(planned);
  task.claims = claimsOf(state, task.id);
  state.tasks.set(task.id, task);
  unlink(state, task);
  const needs = planned.needs.map((id) => taskOf(state, id));
  for (const need of needs) need.dependents.add(task.id);
  update(state, task, () => {
    task.planned = planned;
    task.unsettled = needs.filter((need) => !isSettled(need)).length;
  });
};

/** Removes a task that nothing needs any longer. */
export const drop = (state: RunState, task: TaskRecord): void => {
  if (isWorking(task.state)) move(state, task, "pending");
  unlink(state, task);
  state.active.delete(task);
  state.sentBack.delete(task);
  state.promotions.delete(task.id);
  state.droppedClaims.set(task.id, task.claims);
  state.tasks.delete(task.id);
};

/** Everything downstream of a task. `through` can cut the search short at a task. */
export const descendantsOf = (
  state: RunState,
  task: TaskRecord,
  through: (task: TaskRecord) => boolean = () => true,
): Set<TaskRecord> => {
  const found = new Set([task]);
  for (const upstream of found) {
    for (const id of upstream.dependents) {
      const dependent = taskOf(state, id);
      if (through(dependent)) found.add(dependent);
    }
  }
  found.delete(task);
  return found;
};
