/** When a rejected task gets another attempt, and when it goes to a person instead. */
import { sameFailures, type TaskRecord } from "../protocol/run-state.ts";
import type { Failure } from "../protocol/verdict.ts";

export interface RetryBudget {
  readonly retries: number;
  /** How many retries in a row may leave the failure as it was. */
  readonly sameFailure: number;
}

/** Why the task may not be tried again after this rejection; undefined if it may. */
export const whyNoRetry = (
  task: TaskRecord,
  failures: ReadonlyArray<Failure>,
  { retries, sameFailure }: RetryBudget,
): string | undefined => {
  if (task.retries >= retries) {
    return retries === 0
      ? "It was rejected, and has no retries."
      : `It was still rejected after ${retries} ${retries === 1 ? "retry" : "retries"}.`;
  }
  const isStuck = sameFailures(task.rejection, failures) && task.sameFailures >= sameFailure;
  return isStuck
    ? `${sameFailure} ${sameFailure === 1 ? "retry" : "retries"} in a row left the same failure.`
    : undefined;
};
