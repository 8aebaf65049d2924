/** Which attempts to stop. A task is given to another attempt only once its worker confirms that. */
import type { StopCause } from "../../protocol/events.ts";
import type { TaskRecord } from "../../protocol/run-state.ts";
import { isWithLead } from "./lead.ts";
import { type Decision, planOf, type View } from "./view.ts";

/** A program may well work for long in silence, so without a `heartbeat` that is only reported. */
const notableSilenceSeconds = 120;

const isTimed = (view: View, { state, agent = "" }: TaskRecord): boolean =>
  state === "running" && !view.untimed.has(agent);

const overdue = (view: View, task: TaskRecord): StopCause | undefined => {
  if (!isTimed(view, task)) return undefined;
  const agent = view.plan.agents.get(task.agent ?? "");
  const { timeoutSeconds, heartbeatSeconds = agent?.heartbeatSeconds ?? Infinity } = planOf(
    view,
    task.id,
  );
  if (view.now - task.startedAt > timeoutSeconds * 1000) return "timeout";
  return view.now - task.lastSignAt > heartbeatSeconds * 1000 ? "silence" : undefined;
};

export const noticeSilence = (view: View): Decision =>
  [...view.state.active]
    .filter((task) => isTimed(view, task) && task.silenceNoticedAt < task.lastSignAt)
    .filter((task) => view.now - task.lastSignAt > notableSilenceSeconds * 1000)
    .map(({ id }) => ({ type: "silence_noticed", task: id, seconds: notableSilenceSeconds }));

export const stopOverdue = (view: View): Decision => {
  const active = [...view.state.active];
  // With nobody there, questions wait for an answer only while other work goes on.
  // One that is with the lead is not stopped: it may be waiting for the worker that this frees.
  const isStalled = !view.attended && active.every((task) => task.state === "wait_input");
  return active.flatMap((task): Decision => {
    const cause = isStalled && !isWithLead(view, task) ? "question" : overdue(view, task);
    if (cause === undefined || task.stopping !== undefined) return [];
    return [{ type: "attempt_stopping", task: task.id, cause }];
  });
};
