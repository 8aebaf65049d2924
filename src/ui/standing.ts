/** What every face says alike of a run: who waits for a person, who overrode a gate, the cost. */
import { few } from "../protocol/counted.ts";
import type { TaskRecord } from "../protocol/run-state.ts";
import type { RunSummary } from "../protocol/run-summary.ts";

type Standing = Pick<TaskRecord, "state">;

export const hasQuestion = ({ state, halt }: TaskRecord): boolean =>
  state === "wait_input" || halt?.cause === "question";

export const waitsForPerson = ({ state }: Standing): boolean =>
  state === "escalated" || state === "wait_input";

/** Nothing waits on a failed task, but a person can still send it back. */
export const isOpenToReview = (task: Standing): boolean =>
  waitsForPerson(task) || task.state === "failed";

export const overridesIn = ({ tasks }: RunSummary): Array<string> =>
  tasks.filter(({ acceptedBy }) => acceptedBy === "person").map(({ id }) => id);

export const costText = (usd: number | null): string =>
  usd === null ? "no price" : `$${usd.toFixed(2)}`;

/** A model with no price makes the sum a lower bound. */
export const totalCostText = ({ usd, roles }: RunSummary): string =>
  `${roles.some((role) => role.usd === null) ? "at least " : ""}${costText(usd)}`;

export const editCautions = (edited: ReadonlyArray<string>): Array<string> =>
  edited.length > 0 ? [`Changed since the run, and not judged: ${few(edited)}.`] : [];
