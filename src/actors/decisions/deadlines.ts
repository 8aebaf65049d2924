/** Which attempts to stop. A task is given to another attempt only once its worker confirms that. */
import type { StopCause } from "../../protocol/events.ts";
import type { TaskRecord } from "../../protocol/run-state.ts";
import { isWithLead } from "./lead.ts";
import { type Decision, planOf, type View } from "./view.ts";

const overdue = (view: View, task: TaskRecord): StopCause | undefined => {
  if (task.state !== "running" || task.agent === undefined) return undefined;
  if (view.untimed.has(task.agent)) return undefined;
  if (view.now - task.startedAt > planOf(view, task.id).timeoutSeconds * 1000) return "timeout";
  const heartbeatSeconds = view.plan.agents.get(task.agent)?.heartbeatSeconds ?? Infinity;
  return view.now - task.lastSignAt > heartbeatSeconds * 1000 ? "silence" : undefined;
};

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
