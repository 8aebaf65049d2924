/** Pairs each claim with the verdict that it got, for observers that care about whole attempts. */
import type { Observer } from "./apply-event.ts";
import type { EventOf, TimedEvent } from "./events.ts";
import type { PastAttempt } from "./messages.ts";
import type { Outcome } from "./requests.ts";
import { type TaskRecord, taskOf } from "./run-state.ts";

export interface Settlement extends Pick<Outcome, "verdict" | "reason" | "failures"> {
  readonly task: TaskRecord;
  readonly round: number;
  readonly questions: PastAttempt["questions"];
  readonly claimed: EventOf<"task_claimed">;
}

const verdictIn = (
  event: TimedEvent,
): Pick<Outcome, "verdict" | "reason" | "failures"> | undefined => {
  switch (event.type) {
    case "task_passed":
      return { verdict: "PASS", failures: [] };
    case "task_rejected":
      return { verdict: "REJECT", failures: event.failures };
    case "task_escalated":
      return { verdict: "ESCALATE", reason: event.reason, failures: event.failures };
    case "task_failed":
      return { verdict: "FAILED", reason: event.reason, failures: [] };
    case "repair_requested":
      return {
        verdict: "SENT_BACK",
        reason: `It went to ${event.owners.join(", ")}.`,
        failures: [],
      };
    default:
      return undefined;
  }
};

export const onSettlement = (settled: (settlement: Settlement) => void): Observer => {
  const open = new Map<string, Pick<Settlement, "claimed" | "round">>();
  const asked = new Map<string, string>();
  const answered = new Map<string, PastAttempt["questions"]>();
  return (event, state) => {
    if (!("task" in event) || event.task === undefined) return;
    if (event.type === "question_asked") asked.set(event.task, event.question);
    if (event.type === "question_answered") {
      const exchange = { question: asked.get(event.task) ?? "", answer: event.answer };
      answered.set(event.task, [...(answered.get(event.task) ?? []), exchange]);
    }
    if (event.type === "task_claimed" && event.unworked !== true) {
      open.set(event.task, { claimed: event, round: taskOf(state, event.task).round });
    }
    const claim = open.get(event.task);
    const verdict = claim && verdictIn(event);
    if (claim === undefined || verdict === undefined) return;
    open.delete(event.task);
    const questions = answered.get(event.task) ?? [];
    answered.delete(event.task);
    settled({ ...claim, ...verdict, questions, task: taskOf(state, event.task) });
  };
};
