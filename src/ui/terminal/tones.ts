/** The colour of a check's result and of an event, wherever the terminal shows one. */
import type { TimedEvent } from "../../protocol/events.ts";
import type { CheckResult } from "../../protocol/verdict.ts";
import type { Tone } from "./parts.tsx";

const checkTones = { passed: "green", failed: "red", skipped: "dim", error: "yellow" } as const;

export const checkTone = ({ status, priority }: CheckResult): Tone =>
  status === "failed" && priority === "P2" ? "yellow" : checkTones[status];

const eventTones: Partial<Record<TimedEvent["type"], Tone>> = {
  task_rejected: "red",
  repair_requested: "red",
  task_failed: "red",
  task_reopened: "yellow",
  task_escalated: "yellow",
  question_asked: "yellow",
};

/** Only a gate's receipt is green. */
export const eventTone = (event: TimedEvent): Tone => {
  if (event.type === "task_passed") return event.receipt === undefined ? "yellow" : "green";
  if (event.type === "task_reopened" && event.by === "polish") return undefined;
  if (event.type !== "check_finished") return eventTones[event.type];
  return event.result.status === "passed" ? "dim" : checkTone(event.result);
};
