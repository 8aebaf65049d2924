/** One pass over a journal, for all that is told beyond the run's present state. */
import { foldEvents } from "../protocol/apply-event.ts";
import type { Change } from "../protocol/change.ts";
import type { TimedEvent } from "../protocol/events.ts";
import type { RunState } from "../protocol/run-state.ts";
import { onSettlement, type Settlement } from "../protocol/settlement.ts";
import { isWorking } from "../protocol/task-state.ts";
import type { CheckResult } from "../protocol/verdict.ts";
import type { Tone } from "./web/parts.ts";

export interface Span {
  readonly what: "attempt" | "gate";
  readonly from: number;
  to: number;
  tone: Tone;
}

export interface TaskHistory {
  readonly attempts: Array<Settlement>;
  readonly spans: Array<Span>;
  /** Each check's latest result, and the length of the run's `changeLog` when its gate began. */
  readonly checks: Map<string, { result: CheckResult; revision: number; time: number }>;
  /** What people decided about it, its polish rounds, and the attempts that ended with no claim. */
  readonly notes: Array<string>;
  /** Its latest changes to reach the workspace. */
  promoted: ReadonlyArray<Change>;
  events: number;
  gateRevision: number;
}

export interface History {
  readonly state: RunState;
  /** In milliseconds. The clock stands still between a stop and the next resume. */
  readonly duration: number;
  readonly of: (task: string) => TaskHistory;
}

const noteIn = (event: TimedEvent, { tasks }: RunState): string | undefined => {
  if (event.type === "attempt_lost" && event.cause === "crashed")
    return `An attempt crashed: ${event.reason}`;
  if (event.type === "attempt_stopping" && event.cause === "timeout")
    return "An attempt ran out of time, and was stopped.";
  if (event.type === "task_reopened" && event.by === "person") return event.note;
  if (event.type === "task_reopened" && event.by === "polish")
    return "It worked again in a planned polish round.";
  if (event.type === "polish_requested")
    return `Every check held, and a planned polish round followed, by ${event.owners.join(", ")}.`;
  if (event.type === "question_answered" && event.by === "person")
    return `A person answered: ${event.answer}`;
  if (event.type === "claim_edited")
    return `A person edited ${event.changes.map(({ path }) => path).join(", ")}.`;
  const isOverride =
    event.type === "task_passed" && !event.receipt && !tasks.get(event.task)?.accepted?.skipped;
  return isOverride ? "A person approved it, although its gate did not pass." : undefined;
};

const toneAfter = (event: TimedEvent): Tone => {
  if (event.type === "task_passed") return event.receipt === undefined ? "person" : "good";
  if (event.type === "polish_requested") return "good";
  if (event.type === "task_escalated") return "warn";
  return event.type === "task_rejected" || event.type === "repair_requested" ? "bad" : "plain";
};

export const historyOf = (events: ReadonlyArray<TimedEvent>): History => {
  const tasks = new Map<string, TaskHistory>();
  const of = (id: string): TaskHistory => {
    const task = tasks.get(id) ?? {
      ...{ attempts: [], spans: [], checks: new Map(), notes: [] },
      ...{ promoted: [], events: 0, gateRevision: 0 },
    };
    tasks.set(id, task);
    return task;
  };
  const settle = onSettlement((attempt) => of(attempt.task.id).attempts.push(attempt));
  const open = new Map<string, Span>();
  let clock = 0;
  let previous: number | undefined;
  let isStopped = false;
  const state = foldEvents(events, (event, now) => {
    if (!isStopped && event.type !== "run_resumed")
      clock += Math.max(0, event.time - (previous ?? event.time));
    previous = event.time;
    isStopped = event.type === "run_ended" || (isStopped && event.type !== "run_resumed");
    settle(event, now);
    if (!("task" in event) || event.task === undefined) return;
    const task = of(event.task);
    const record = now.tasks.get(event.task);
    if (event.type !== "usage_recorded") task.events += 1;
    const note = noteIn(event, now);
    if (note !== undefined) task.notes.push(note);
    if (event.type === "task_passed" && event.changes.length > 0) task.promoted = event.changes;
    if (event.type === "gate_started") task.gateRevision = now.changeLog.length;
    if (event.type === "gate_started" && event.purpose !== "recheck") task.checks.clear();
    if (event.type === "check_finished") {
      const { result, time } = event;
      if (result.status !== "skipped" || !task.checks.has(result.name))
        task.checks.set(result.name, { result, revision: task.gateRevision, time });
    }

    const isGated = record?.state === "gate_checking";
    const what = isGated ? "gate" : record && isWorking(record.state) ? "attempt" : undefined;
    const span = open.get(event.task);
    if (span?.what === what) return;
    if (span !== undefined) span.to = clock;
    if (span?.what === "gate" && !record?.accepted?.skipped) span.tone = toneAfter(event);
    open.delete(event.task);
    if (what === undefined) return;
    const next: Span = { what, from: clock, to: clock, tone: isGated ? "plain" : "work" };
    open.set(event.task, next);
    task.spans.push(next);
  });
  for (const span of open.values()) span.to = clock;
  return { state, duration: clock, of };
};
