/** Each event of a run in plain words, for a terminal, a CI log, or the story of one task. */

import { runtimeAgent } from "../../actors/plan.ts";
import { counted, few } from "../../protocol/counted.ts";
import type { EventOf, TimedEvent } from "../../protocol/events.ts";
import {
  isCheckpoint,
  noRework,
  type RunState,
  type TaskRecord,
} from "../../protocol/run-state.ts";
import type { Failure } from "../../protocol/verdict.ts";
import { checkLine, failureLines } from "./gate-lines.ts";

/** `brief` is for a run as it goes. `full` leaves nothing out. */
export type Detail = "brief" | "full";

const mostBriefFailures = 3;
const notableSeconds = 0.5;

export const failureBlock = (failures: ReadonlyArray<Failure>, detail: Detail): Array<string> => {
  const shown = detail === "full" ? failures : failures.slice(0, mostBriefFailures);
  const lines = shown.flatMap((failure) => {
    const { output, hint, evidence, ...gist } = failure;
    return failureLines(detail === "full" ? failure : gist).map((line, at) =>
      at === 0 ? `✗ ${line}` : line,
    );
  });
  const rest = failures.length - shown.length;
  return [...lines, ...(rest > 0 ? [`and ${counted(rest, "more failure")}`] : [])].map(
    (line) => `  ${line}`,
  );
};

/** Accepted work is checked again whenever its files change. In brief, only a failure is news. */
const tellsGate = (task: TaskRecord, detail: Detail): boolean =>
  detail === "full" || task.purpose !== "recheck" || isCheckpoint(task);

const passedLine = (
  task: TaskRecord,
  { receipt, changes }: EventOf<"task_passed">,
  detail: Detail,
): Array<string> => {
  const { value, summary, skipped } = task.accepted ?? {};
  if (skipped) return ["skipped: its condition does not hold"];
  const files = changes.length > 0 ? `, ${counted(changes.length, "file")} accepted` : "";
  if (receipt === undefined) return [`approved by a person, over its gate${files}`];
  if (task.purpose === "recheck") {
    return tellsGate(task, detail) ? [`PASS ${receipt.gate}, again`] : [];
  }
  if (receipt.gate !== "") return [`PASS ${receipt.gate}${files}`];
  if (task.agent === runtimeAgent && summary !== undefined) return [`${summary}${files}`];
  const isList = task.agent === runtimeAgent && Array.isArray(value);
  return [isList ? `has ${counted(value.length, "item")}` : `done${files}`];
};

const claimLines = ({ claim, changes }: EventOf<"task_claimed">): Array<string> => {
  const { confidence, summary = [], uncertainties = [] } = claim.type === "TASK_DONE" ? claim : {};
  const changed = changes.length > 0 ? `changed: ${few(changes.map(({ path }) => path))}` : [];
  return [
    `claims ${claim.type}${confidence === undefined ? "" : ` with confidence ${confidence}`}`,
    ...[summary, uncertainties, changed].flat().map((text) => `  ${text}`),
  ];
};

const withdrawalLines = ({ changes, kept }: EventOf<"files_withdrawn">): Array<string> => [
  ...(changes.length > 0
    ? [`removed with an item that left its list: ${few(changes.map(({ path }) => path))}`]
    : []),
  ...kept.map(
    (path) => `kept for your edits, though its item left the list. Delete it if unwanted: ${path}`,
  ),
];

const polishLine = (task: TaskRecord, { owners }: EventOf<"polish_requested">): string =>
  `every check holds; polish round ${task.polishes} follows as planned, by ${few(owners)}`;

const adviceLines = ({ advice }: EventOf<"polish_requested">, detail: Detail): Array<string> =>
  advice.flatMap(({ reason, hint }) => [
    `  · ${reason}`,
    ...(detail === "full" && hint !== undefined ? [`    ${hint}`] : []),
  ]);

const taskLines = (event: TimedEvent, task: TaskRecord, detail: Detail): Array<string> => {
  const inFull = (...lines: Array<string>): Array<string> => (detail === "full" ? lines : []);
  const isGateTold = tellsGate(task, detail);
  switch (event.type) {
    case "task_started": {
      if (task.agent === runtimeAgent) return inFull("started");
      const isPolish = task.told !== noRework && !task.told.isOwed && task.accepted !== undefined;
      if (isPolish && task.retries === 0) return [`started by ${task.agent}, for the polish round`];
      return [`started by ${task.agent}${task.attempts > 1 ? `, attempt ${task.attempts}` : ""}`];
    }
    case "progress":
      return event.note === undefined ? [] : [event.note];
    case "question_asked":
      return [`asks: ${event.question}`];
    case "question_answered":
      return [
        event.by === "assumption"
          ? "was told to assume"
          : `was answered by the ${event.by}: ${event.answer}`,
      ];
    case "question_passed_on":
      return ["waits for a person, as the lead has no answer"];
    case "silence_noticed":
      return [`has given no sign of life for ${event.seconds} s`];
    case "attempt_lost":
      return event.cause === "returned" ? [] : [`${event.cause}: ${event.reason}`];
    case "task_claimed":
      return event.skipped ? [] : inFull(...claimLines(event));
    case "claim_edited":
      return [`was edited by a person: ${few(event.changes.map(({ path }) => path))}`];
    case "gate_started":
      if (event.purpose === "recheck") {
        return isGateTold ? [`checking again: ${event.reason ?? "its receipt is void"}`] : [];
      }
      if (event.purpose === "override") return ["was approved by a person"];
      return isCheckpoint(task) ? ["checking"] : [];
    case "check_finished": {
      if (!isGateTold) return [];
      const { status, seconds, shared, priority } = event.result;
      const isNotable =
        !shared &&
        ((status === "passed" && seconds >= notableSeconds) ||
          (status === "failed" && priority === "P2"));
      return isNotable || detail === "full" ? [`  ${checkLine(event.result)}`] : [];
    }
    case "task_passed":
      return passedLine(task, event, detail);
    case "task_rejected":
      return ["REJECT", ...failureBlock(event.failures, detail)];
    case "repair_requested":
      return [
        `REJECT, sent for repair to ${few(event.owners)}`,
        ...failureBlock(event.failures, detail),
      ];
    case "polish_requested":
      return [polishLine(task, event), ...adviceLines(event, detail)];
    case "replan_requested":
      return [`is planned again, because of ${few(event.stuck)}`];
    case "task_reopened":
      if (event.by === "polish") return inFull("is part of the polish round");
      return [`reopened: ${detail === "full" ? event.note : event.note.split("\n")[0]}`];
    case "task_escalated":
      return [`ESCALATE: ${event.reason}`, ...inFull(...failureBlock(event.failures, detail))];
    case "task_failed":
      return [`FAILED: ${event.reason}`];
    case "task_blocked":
      return inFull(`blocked: ${event.reason}`);
    case "task_released":
      return inFull("gets another go");
    case "receipt_voided":
      return [event.reason];
    default:
      return [];
  }
};

/** Who or what the event is about, and what to say. Most events say nothing. */
export const eventLines = (
  event: TimedEvent,
  state: RunState,
  detail: Detail,
): [subject: string, lines: Array<string>] => {
  if (event.type === "workspace_edited")
    return ["workspace", [`edited: ${few(event.changes.map(({ path }) => path))}`]];
  if (event.type === "files_withdrawn") return ["workspace", withdrawalLines(event)];
  if (event.type === "notice_sent" && event.problem !== undefined) {
    return [event.subject, [`on_escalate failed: ${event.problem}`]];
  }
  if (event.type === "change_requested") return ["change", [event.request]];
  // The summary tells those that come at the end.
  if (event.type === "note_given" && (state.ended === undefined || detail === "full")) {
    return [event.subject, [event.text]];
  }
  if (event.type === "actor_restarted") return [event.actor, [`restarted: ${event.reason}`]];
  if (event.type === "usage_recorded" && detail === "full") {
    const { model, input, output, cacheRead } = event.usage;
    return [
      event.task ?? event.agent,
      [`${model}: ${input} tokens in, ${cacheRead} cached, ${output} out`],
    ];
  }
  const task = "task" in event ? state.tasks.get(event.task ?? "") : undefined;
  return task === undefined ? ["", []] : [task.id, taskLines(event, task, detail)];
};
