/** When a rejected task gets another attempt, and when it goes to a person instead. */
import { sameFailures, type TaskRecord } from "../protocol/run-state.ts";
import type { Failure } from "../protocol/verdict.ts";

/** The first rejection and two retries that changed nothing. */
const sameFailureLimit = 3;

/** Why the task may not be tried again after this rejection; undefined if it may. */
export const whyNoRetry = (
  task: TaskRecord,
  failures: ReadonlyArray<Failure>,
  retries: number,
): string | undefined => {
  if (task.retries >= retries) {
    return retries === 0
      ? "It was rejected, and has no retries."
      : `It was still rejected after ${retries} ${retries === 1 ? "retry" : "retries"}.`;
  }
  const isStuck =
    sameFailures(task.rejection, failures) && task.sameFailures + 1 >= sameFailureLimit;
  return isStuck ? "Two retries left the same failure." : undefined;
};
