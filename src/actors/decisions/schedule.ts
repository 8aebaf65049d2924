/** What to start next: an attempt, a checkpoint, or the recheck of a void receipt. */
import { isCheckpoint, isRechecking, type TaskRecord, taskOf } from "../../protocol/run-state.ts";
import { mayOverlap } from "../../workspace/globs.ts";
import { writesOf } from "../plan.ts";
import { escalate } from "./react.ts";
import { apartFromRepairs } from "./side-by-side.ts";
import { isVoid, whyVoid } from "./staleness.ts";
import { type Decision, nextToken, planOf, type View } from "./view.ts";

const isAwaitingRepair = ({ state }: View, task: TaskRecord): boolean =>
  task.awaiting.some((owner) => (state.tasks.get(owner)?.state ?? "done") !== "done");

const startGates = (
  view: View,
  tasks: ReadonlyArray<TaskRecord>,
  purpose: "claim" | "recheck",
): Decision =>
  tasks.map((task) => ({
    type: "gate_started",
    task: task.id,
    token: nextToken(view.state, task.id),
    purpose,
    reason: whyVoid(view, task),
  }));

const loadOf = ({ state }: View, agent: string): number => state.busySlots.get(agent)?.size ?? 0;

/** An attempt that waits for an answer gives up its seat, which the lead may need to answer it. */
const hasSeat = ({ staff, state }: View, agent: string): boolean => {
  const seats = staff.get(agent)?.seats;
  if (seats === undefined) return true;
  const seated = [...state.active]
    .filter((task) => task.state === "assigned" || task.state === "running")
    .filter((task) => staff.get(task.agent ?? "")?.seats === seats);
  return seated.length < seats.count;
};

/** The agents with a free worker, least loaded first. */
const freeAgents = (view: View, agents: ReadonlyArray<string>): Array<string> =>
  agents
    .filter((agent) => !view.state.agentsDown.has(agent) && hasSeat(view, agent))
    .filter((agent) => loadOf(view, agent) < (view.plan.agents.get(agent)?.concurrency ?? 0))
    .sort((a, b) => loadOf(view, a) - loadOf(view, b));

/** A scope is held from assignment until the verdict. */
const isScopeFree = (view: View, task: TaskRecord, agent: string): boolean => {
  const writes = writesOf(view.plan, planOf(view, task.id), agent);
  if (writes.length === 0) return true;
  for (const other of view.state.active) {
    if (isRechecking(other)) continue;
    if (mayOverlap(writes, writesOf(view.plan, planOf(view, other.id), other.agent))) return false;
  }
  return true;
};

const assign = (view: View, task: TaskRecord, agent: string): Decision => {
  const busy = view.state.busySlots.get(agent);
  let slot = 0;
  while (busy?.has(slot)) slot += 1;
  return [
    { type: "task_assigned", task: task.id, token: nextToken(view.state, task.id), agent, slot },
  ];
};

const start = (view: View, task: TaskRecord, free: ReadonlyArray<string>): Decision => {
  if (task.notBefore > view.now || isAwaitingRepair(view, task)) return [];
  const agent = free.find((name) => isScopeFree(view, task, name));
  if (agent === undefined && !isCheckpoint(task)) return [];

  const unproven = task.planned.needs
    .map((id) => taskOf(view.state, id))
    .filter((need) => isVoid(view, need));
  const due = unproven.filter((need) => !isAwaitingRepair(view, need));
  if (due.length > 0) return startGates(view, due, "recheck");
  // A need that awaits repair cannot be proven before the rework that it waits for has run.
  if (unproven.length > 0 && task.accepted === undefined) return [];
  return agent === undefined ? startGates(view, [task], "claim") : assign(view, task, agent);
};

/** One move, or none. The coordinator asks again until there is none. */
export const nextMove = (view: View): Decision => {
  for (const queue of view.state.ready.values()) {
    const [first] = queue;
    if (first === undefined) continue;
    const { agents } = first.planned;
    if (agents.length > 0 && agents.every((agent) => view.state.agentsDown.has(agent))) {
      return escalate(first, "crashes", `${agents.join(", ")} kept crashing, and was stopped.`);
    }
    const free = freeAgents(view, agents);
    if (agents.length > 0 && free.length === 0) continue;
    for (const task of queue) {
      const decision = start(view, task, free);
      if (decision.length > 0) return decision;
    }
  }
  for (const task of apartFromRepairs(view)) {
    const decision = start(view, task, freeAgents(view, task.planned.agents));
    if (decision.length > 0) return decision;
  }
  return [];
};

/** Before a run passes, every void gate runs on the final tree. */
export const finalRechecks = (view: View): Decision => {
  const tasks = [...view.state.tasks.values()];
  if (tasks.some((task) => task.state !== "done")) return [];
  return startGates(
    view,
    tasks.filter((task) => isVoid(view, task)),
    "recheck",
  );
};

/** Nothing is at work and no cooldown runs, so nothing more will happen by itself. */
export const isIdle = ({ state, now }: View): boolean =>
  state.active.size === 0 &&
  [...state.ready.values()].every((queue) => [...queue].every((task) => task.notBefore <= now));
