/**
 * Sends a plan back to its writer when tasks of it are stuck. That waits until nothing else can go
 * on, so that one new plan deals with them all and takes no task from under an agent.
 */
import { failureText } from "../../gates/failure-text.ts";
import type { EscalationCause } from "../../protocol/events.ts";
import { type TaskRecord, taskOf } from "../../protocol/run-state.ts";
import type { TaskPlan } from "../plan.ts";
import { isIdle } from "./schedule.ts";
import type { Decision, View } from "./view.ts";

/** Another plan may get past these. The other causes ask for a person in so many words. */
const plannable = new Set<EscalationCause | undefined>(["agent", "retries", "repairs", "no_owner"]);

const mostFailuresTold = 5;

const isStuck = ({ state, halt }: TaskRecord): boolean =>
  state === "failed" || (state === "escalated" && plannable.has(halt?.cause));

const noteFor = (members: ReadonlyArray<TaskRecord>, stuck: ReadonlyArray<TaskRecord>): string => {
  const listed = (label: string, fits: (task: TaskRecord) => boolean): string =>
    `${label}: ${members.flatMap((task) => (fits(task) ? task.id : [])).join(", ") || "none"}.`;
  return [
    `Plan again. These tasks cannot go on: ${stuck.map(({ id }) => id).join(", ")}.`,
    ...stuck.flatMap(({ id, halt, rejection }) => [
      `${id}: ${halt?.reason}`,
      ...rejection.slice(0, mostFailuresTold).map(failureText),
    ]),
    listed("Accepted, and to be kept", ({ accepted }) => accepted !== undefined),
    listed("Tasks whose gates have rejected work, and may only grow", (task) => task.wasRefused),
  ].join("\n");
};

const replanFor = ({ state }: View, { id, follows }: TaskPlan): Decision => {
  if (follows === undefined) return [];
  const follower = taskOf(state, id);
  if (follower.state !== "done" || follower.unsettled > 0) return [];
  const members = [...state.tasks.values()].filter(({ planned }) => planned.group === id);
  const halted = members.filter(isStuck);
  // A task with a new goal has been reopened. One with only a new gate has not.
  const regated = halted.filter(({ halt, planned }) => halt?.terms !== planned.terms);
  if (regated.length > 0) return regated.map((task) => ({ type: "task_released", task: task.id }));
  const stuck = halted.filter(({ halt }) => halt?.isReplanned !== true);
  if (stuck.length === 0 || follower.replans >= follows.replans) return [];
  const count = `This is new plan ${follower.replans + 1} of at most ${follows.replans}.`;
  const note = `${noteFor(members, stuck)}\n${count}`;
  return [
    { type: "replan_requested", task: id, stuck: stuck.map((task) => task.id) },
    { type: "task_reopened", task: follows.planner, by: "replan", note, failures: [] },
  ];
};

export const replan = (view: View): Decision =>
  isIdle(view) ? view.plan.tasks.flatMap((task) => replanFor(view, task)) : [];
