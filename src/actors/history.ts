/** The whole run so far, for a task that asks for it instead of a small pack. */
import { foldEvents } from "../protocol/apply-event.ts";
import { few } from "../protocol/counted.ts";
import type { TimedEvent } from "../protocol/events.ts";
import type { ContextPack } from "../protocol/messages.ts";
import { onSettlement } from "../protocol/settlement.ts";
import { runtimeAgent } from "./plan.ts";

type History = NonNullable<ContextPack["history"]>;

const mostSummary = 2000;

/** What other agents have changed since this task's work was last accepted, in their own words. */
export const changesSince = (history: History, id: string): Array<string> => {
  const accepted = history.filter(({ verdict }) => verdict === "PASS");
  const last = accepted.findLastIndex(({ task }) => task === id);
  if (last === -1) return [];
  return accepted.slice(last + 1).map(({ task, files, message }) => {
    const summary = message.type === "TASK_DONE" ? message.summary : undefined;
    const account = summary ? ` It says: ${summary.slice(0, mostSummary)}` : "";
    return `Since your last work, ${task} changed ${few(files) || "nothing"}.${account}`;
  });
};

/** The latest accepted attempt of each of these tasks. */
export const acceptedOf = (history: History, ids: ReadonlyArray<string>): History =>
  ids.flatMap(
    (id) => history.findLast(({ task, verdict }) => task === id && verdict === "PASS") ?? [],
  );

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
