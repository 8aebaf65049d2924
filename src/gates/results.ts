/** Turns what checks conclude into results, and results into a verdict. */
import type { CheckResult, Finding, Verdict } from "../protocol/verdict.ts";
import type { Check } from "./check.ts";
import type { CheckOutcome, CheckType } from "./check-type.ts";

type Named = Pick<Check, "name" | "priority" | "blame" | "hint"> & {
  readonly type: Pick<CheckType, "type" | "hint" | "blamesFiles">;
};

const mostFindings = 50;

const bare = (check: Named, status: CheckResult["status"], reason?: string): CheckResult => ({
  name: check.name,
  type: check.type.type,
  priority: check.priority,
  status,
  failures: [],
  warnings: [],
  evidence: [],
  seconds: 0,
  ...(reason !== undefined && { reason }),
});

export const skipped = (check: Named, reason: string): CheckResult =>
  bare(check, "skipped", reason);

/** A check that could not run. Only an optional one leaves the verdict open. */
export const broken = (check: Check, reason: string): CheckResult =>
  bare(check, check.optional ? "skipped" : "error", reason);

const filledIn = (check: Named, finding: Finding): Finding => {
  const path = check.type.blamesFiles ? finding.location?.replace(/(:\d+)+$/, "") : undefined;
  const blame = finding.blame ?? check.blame ?? (path === undefined ? undefined : { path });
  const hint = finding.hint ?? check.hint ?? check.type.hint;
  return { ...finding, ...(blame && { blame }), ...(hint && { hint }) };
};

const completed = (check: Named, findings: ReadonlyArray<Finding>): Array<Finding> => {
  const more = findings.length - mostFindings;
  return findings.slice(0, mostFindings).map((finding, index) => ({
    ...filledIn(check, finding),
    ...(more > 0 && index === mostFindings - 1 && { reason: `${finding.reason} (${more} more)` }),
  }));
};

export const concluded = (check: Named, outcome: CheckOutcome, seconds: number): CheckResult => {
  const [first] = outcome.failures;
  const status = first ? "failed" : outcome.skipped === undefined ? "passed" : "skipped";
  return {
    ...bare(check, status, first?.reason.split("\n")[0] ?? outcome.skipped ?? outcome.summary),
    failures: completed(check, outcome.failures),
    warnings: completed(check, outcome.warnings ?? []),
    evidence: outcome.evidence ?? [],
    seconds,
    ...(outcome.advice && { advice: completed(check, outcome.advice) }),
    ...(outcome.judged && { judged: outcome.judged }),
  };
};

export const isBlocking = ({ status, priority }: CheckResult): boolean =>
  priority !== "P2" && (status === "failed" || status === "error");

/** What one result means for its gate. */
export const verdictOf = (result: CheckResult, onFail: Check["on_fail"]): Verdict => {
  if (!isBlocking(result)) return "PASS";
  if (result.status === "error") return "ERROR";
  return onFail === "escalate" ? "ESCALATE" : "REJECT";
};

const gravity: ReadonlyArray<Verdict> = ["PASS", "REJECT", "ESCALATE", "ERROR"];

/** A broken check outweighs a failure, because the failure may be the gate's fault too. */
export const graver = (left: Verdict, right: Verdict): Verdict =>
  gravity.indexOf(left) >= gravity.indexOf(right) ? left : right;
