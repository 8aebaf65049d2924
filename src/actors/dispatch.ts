/** The message that carries out each event. Posting never waits, so the coordinator never blocks. */
import type { RunEvent } from "../protocol/events.ts";
import type { TaskRecord } from "../protocol/run-state.ts";
import type { Bus, ToWorker } from "./control.ts";
import { contextPack, outputShapeOf } from "./decisions/context-pack.ts";
import { planOf, type View } from "./decisions/view.ts";
import { writesOf } from "./plan.ts";

const toWorker = (bus: Bus, { agent = "", slot }: TaskRecord, message: ToWorker): void =>
  bus.workers.get(agent)?.[slot]?.post(message);

export const dispatch = (bus: Bus, view: View, event: RunEvent): void => {
  const record = "task" in event ? view.state.tasks.get(event.task ?? "") : undefined;
  if (event.type === "task_escalated" && record !== undefined) {
    const { onEscalate: command } = planOf(view, record.id);
    const { task, cause, reason } = event;
    const escalation = { task, cause, reason, failures: record.rejection };
    if (command !== undefined) bus.notifier.post({ kind: "Notice", command, escalation });
  }
  const token = record?.token;
  // A later decision may already have overtaken this one.
  if (record === undefined || token === undefined) return;
  if ("token" in event && event.token !== token) return;
  const task = record.id;
  const plan = planOf(view, task);
  switch (event.type) {
    case "task_assigned": {
      const message = { type: "TASK_ISSUED", pack: contextPack(view, record) } as const;
      const mayReturn = !record.wasReturned;
      const changedInputs = record.told.changes;
      toWorker(bus, record, {
        kind: "Issue",
        task,
        token,
        plan,
        message,
        mayReturn,
        changedInputs,
      });
      break;
    }
    case "question_answered":
      toWorker(bus, record, { kind: "Answer", task, token, answer: event.answer });
      break;
    case "attempt_stopping":
      toWorker(bus, record, { kind: "Stop", task, token });
      break;
    case "gate_started": {
      const { changes = [], skipped = false, claim } = record.claimed ?? {};
      const writes = writesOf(view.plan, plan, record.agent);
      const { purpose } = event;
      const shape = outputShapeOf(view, record);
      const returned = shape && {
        shape,
        value: claim?.type === "TASK_DONE" ? claim.value : undefined,
      };
      bus.gatekeeper.post({
        kind: "Judge",
        task,
        token,
        plan,
        purpose,
        changes,
        writes,
        skipped,
        returned,
      });
      break;
    }
  }
};
