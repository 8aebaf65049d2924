/** Brings the journal's tasks in line with the pipeline, and picks up what a stop left open. */
import { isIntact } from "../../gates/receipt.ts";
import { few } from "../../protocol/counted.ts";
import type { EscalationCause } from "../../protocol/events.ts";
import type { TaskRecord } from "../../protocol/run-state.ts";
import { isWorking } from "../../protocol/task-state.ts";
import type { GraphTask } from "../plan.ts";
import { isWithLead } from "./lead.ts";
import { escalate } from "./react.ts";
import { reopenForInputs } from "./staleness.ts";
import { type Decision, nextToken, type View } from "./view.ts";

/**
 * The needs that it has lost, or gained with their work already done. No later PASS will tell it of
 * those. A list's own items only wait for each other, and do not count.
 */
const shiftedNeeds = (
  { state }: View,
  { needs, group }: GraphTask,
  { planned }: TaskRecord,
): Array<string> => {
  const [before, now] = [new Set(planned.needs), new Set(needs)];
  return [
    ...planned.needs.filter((id) => !now.has(id)),
    ...needs.filter((id) => !before.has(id) && state.tasks.get(id)?.accepted !== undefined),
  ].filter((id) => group === undefined || state.tasks.get(id)?.planned.group !== group);
};

const changeNote = (before: TaskRecord["planned"], item: unknown): string => {
  const was = JSON.stringify(before.item);
  return was === JSON.stringify(item)
    ? "The task itself has changed since your last work."
    : `Its item has changed since your last work.\nBefore, it was: ${was}`;
};

const planTask = (view: View, task: GraphTask): Decision => {
  const { id, agents, needs, definition, terms, goal, group, item, derived } = task;
  const planned = {
    type: "task_planned",
    task: id,
    agents,
    needs,
    definition,
    terms,
    goal,
    group,
    item,
    outputs: group === undefined ? undefined : task.outputs,
    builds: derived ? task.outputs : undefined,
  } as const;
  const record = view.state.tasks.get(id);
  if (record === undefined) return [planned];
  const before = record.planned;
  if (before.definition !== definition) {
    return [planned, ...reopenForInputs(record, changeNote(before, item))];
  }
  // Its tasks are gone from the graph, and the run must not pass without them.
  const isUnfit =
    task.follows !== undefined &&
    record.state === "done" &&
    task.expand?.(record.accepted?.value)._tag === "Left";
  if (isUnfit) return [planned, ...reopenForInputs(record, "Its plan no longer fits the run.")];
  const isSame =
    `${before.terms} ${before.needs} ${before.agents} ${before.builds}` ===
    `${terms} ${needs} ${agents} ${planned.builds}`;
  if (isSame) return [];
  const shifted = shiftedNeeds(view, task, record);
  const note = `What it needs has changed: ${few(shifted)}.`;
  return [planned, ...(shifted.length > 0 ? reopenForInputs(record, note) : [])];
};

export const reconcile = (view: View): Decision => [
  ...[...view.graph.values()].flatMap((task) => planTask(view, task)),
  // Latest first, so that a task is dropped after those that need it.
  ...[...view.state.tasks.keys()]
    .filter((id) => !view.graph.has(id))
    .reverse()
    .map((task) => ({ type: "task_dropped", task }) as const),
];

/** An edit to the workspace or the pipeline may have mended these. The others need a person. */
const mendable: ReadonlySet<EscalationCause> = new Set(["retries", "repairs", "no_owner", "gate"]);

const deservesAnotherGo = ({ state }: View, { halt, planned }: TaskRecord): boolean => {
  if (halt?.cause === undefined || halt.cause === "crashes") return true;
  return mendable.has(halt.cause) && (halt.edits !== state.edits || halt.terms !== planned.terms);
};

/** For a run that starts again: halted tasks get another go where that could end differently. */
export const release = (view: View): Decision =>
  [...view.state.tasks.values()]
    .filter((task) => task.halt !== undefined && deservesAnotherGo(view, task))
    .map((task) => ({ type: "task_released", task: task.id }));

const recoverTask = (view: View, task: TaskRecord): Decision => {
  const { id, purpose, accepted } = task;
  if (task.state === "gate_checking") {
    return [{ type: "gate_started", task: id, token: nextToken(view.state, id), purpose }];
  }
  if (task.state === "wait_input" && !isWithLead(view, task))
    return escalate(task, "question", task.question ?? "");
  if (isWorking(task.state)) {
    const reason = "The run was stopped during the attempt.";
    return [{ type: "attempt_lost", task: id, cause: "interrupted", reason }];
  }
  if (accepted === undefined || accepted.voided) return [];
  const { receipt } = accepted;
  const isValid =
    receipt === undefined
      ? accepted.skipped || purpose === "override"
      : isIntact(receipt) && receipt.task === id && receipt.run === view.state.started.run;
  return isValid ? [] : [{ type: "receipt_voided", task: id, reason: "Its receipt was altered." }];
};

/** Attempts are issued again, claims are gated again, and altered receipts are void. */
export const recover = (view: View): Decision =>
  [...view.state.tasks.values()].flatMap((task) => recoverTask(view, task));
