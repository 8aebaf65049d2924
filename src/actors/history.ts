/** The whole run so far, for a task that asks for it instead of a small pack. */
import { foldEvents } from "../protocol/apply-event.ts";
import type { TimedEvent } from "../protocol/events.ts";
import type { ContextPack } from "../protocol/messages.ts";
import { onSettlement } from "../protocol/settlement.ts";
import { runtimeAgent } from "./plan.ts";

type History = NonNullable<ContextPack["history"]>;

export const historyOf = (events: ReadonlyArray<TimedEvent>): History => {
  const history: Array<History[number]> = [];
  const observer = onSettlement(({ task, claimed, verdict, failures, questions }) => {
    // What a step returns is no agent's word, and can be as long as a whole plan.
    if (task.agent === runtimeAgent && verdict === "PASS") return;
    const files = claimed.changes.map(({ path }) => path);
    history.push({ task: task.id, message: claimed.claim, questions, files, verdict, failures });
  });
  foldEvents(events, observer);
  return history;
};
