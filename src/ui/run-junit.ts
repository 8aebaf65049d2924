/** A run as JUnit suites: one for each task, with the latest result of each of its checks. */

import type { TimedEvent } from "../protocol/events.ts";
import type { RunSummary, TaskSummary } from "../protocol/run-summary.ts";
import type { CheckResult } from "../protocol/verdict.ts";
import { historyOf } from "./history.ts";
import type { Suite } from "./junit.ts";

/** The task is a case too, as it can fail with no check failing, or pass with none at all. */
const standing = (
  { state, reason, acceptedBy }: TaskSummary,
  stopped: string | undefined,
): CheckResult => {
  const outcome = (status: CheckResult["status"], why?: string): CheckResult => ({
    name: "accepted",
    type: "task",
    priority: "P1",
    status,
    reason: why,
    failures: status === "failed" ? [{ reason: why ?? state }] : [],
    warnings: [],
    evidence: [],
    seconds: 0,
  });
  if (acceptedBy === "gate") return outcome("passed");
  if (acceptedBy === "person") return outcome("skipped", "A person approved it, over its gate.");
  if (acceptedBy === "skipped") return outcome("skipped", "Its condition does not hold.");
  if (state === "blocked") return outcome("skipped", reason);
  return reason === undefined ? outcome("error", stopped) : outcome("failed", reason);
};

export const runSuites = (summary: RunSummary, events: ReadonlyArray<TimedEvent>): Array<Suite> => {
  const { of } = historyOf(events);
  return summary.tasks.map((task) => {
    const own = task.acceptedBy === "person" ? [] : [...of(task.id).checks.values()];
    return {
      gate: task.id,
      checks: [...own.map(({ result }) => result), standing(task, summary.reason)],
    };
  });
};
