/** What follows from a worker's or the gatekeeper's report. */
import type { EscalationCause, EventOf } from "../../protocol/events.ts";
import { isCheckpoint, isRechecking, type TaskRecord } from "../../protocol/run-state.ts";
import type { Failure } from "../../protocol/verdict.ts";
import { whyNoRetry } from "../../supervisor/retry-budget.ts";
import type { Judgement, Report } from "../control.ts";
import { holdForApproval } from "./approval.ts";
import { builtOf } from "./builds.ts";
import { polish, standingReceipt } from "./polish.ts";
import { repair } from "./repair.ts";
import { staleAfterPass } from "./staleness.ts";
import { type Decision, nextToken, planOf, type View } from "./view.ts";

const assumption =
  "Nobody can answer. Make the most reasonable assumption, carry on, and list it among your " +
  "uncertainties when you submit.";

export const escalate = (
  task: TaskRecord,
  cause: EscalationCause,
  reason: string,
  failures: ReadonlyArray<Failure> = [],
): Decision => [{ type: "task_escalated", task: task.id, cause, reason, failures }];

const reject = (view: View, task: TaskRecord, failures: ReadonlyArray<Failure>): Decision => {
  const { cooldownSeconds, ...budget } = planOf(view, task.id);
  const refusal = whyNoRetry(task, failures, budget);
  const rejected = { type: "task_rejected", task: task.id, failures } as const;
  if (refusal !== undefined) return [rejected, ...escalate(task, "retries", refusal)];
  const notBefore = cooldownSeconds > 0 ? view.now + cooldownSeconds * 1000 : 0;
  return [rejected, { type: "retry_granted", task: task.id, notBefore }];
};

const crash = (view: View, task: TaskRecord, reason: string): Decision =>
  task.crashes >= planOf(view, task.id).restarts
    ? escalate(task, "crashes", `It crashed, and has no restarts left: ${reason}`)
    : [{ type: "attempt_lost", task: task.id, cause: "crashed", reason }];

const afterStop = (view: View, task: TaskRecord): Decision => {
  if (task.stopping === "silence") return crash(view, task, "It gave no sign of life.");
  if (task.question !== undefined) return escalate(task, "question", task.question);
  if (task.stopping === "question") {
    const reason = "It was stopped just as its answer came.";
    return [{ type: "attempt_lost", task: task.id, cause: "interrupted", reason }];
  }
  const reason = `The attempt took over ${planOf(view, task.id).timeoutSeconds} s and was stopped.`;
  return reject(view, task, [{ check: "timeout", reason, hint: "Its work so far is in place." }]);
};

const afterClaim = (view: View, task: TaskRecord, claimed: EventOf<"task_claimed">): Decision => {
  const { claim, changes } = claimed;
  const { minConfidence } = planOf(view, task.id);
  if (claim.type === "ESCALATE") {
    return escalate(task, "agent", claim.reason ?? "The agent asked for a person.");
  }
  if (claim.type === "TASK_FAILED") {
    const { reason = "The agent reported a failure.", blame } = claim;
    if (blame !== undefined) return repair(view, task, [{ check: task.id, reason, blame }]);
    if (claim.retryable === false) return [{ type: "task_failed", task: task.id, reason }];
    return reject(view, task, [{ check: "agent", reason }]);
  }
  if (claim.confidence !== undefined && claim.confidence < minConfidence) {
    const reason = `Its confidence is ${claim.confidence}, under ${minConfidence}.`;
    return escalate(task, "confidence", [reason, ...(claim.uncertainties ?? [])].join("\n"));
  }
  const token = nextToken(view.state, task.id);
  const gated = { type: "gate_started", task: task.id, token, purpose: "claim" } as const;
  const receipt = changes.length === 0 ? standingReceipt(view, task, claim) : undefined;
  return receipt ? [gated, { type: "task_passed", task: task.id, receipt, changes }] : [gated];
};

/** An attempt that starts over, as after a resume, gets the answers that an earlier one was given. */
const afterQuestion = (view: View, task: TaskRecord, question: string): Decision => {
  const asked = { type: "question_asked", task: task.id, question } as const;
  const answered = { type: "question_answered", task: task.id } as const;
  const known = task.answers.find((earlier) => earlier.question === question);
  if (known !== undefined && known.attempt < task.attempts) {
    return [asked, { ...answered, answer: known.answer, by: known.by }];
  }
  return planOf(view, task.id).onQuestion === "assume"
    ? [asked, { ...answered, answer: assumption, by: "assumption" }]
    : [asked];
};

export const afterJudgement = (view: View, task: TaskRecord, judgement: Judgement): Decision => {
  switch (judgement.verdict) {
    case "PASS": {
      const { receipt, changes, advice = [] } = judgement;
      const round = polish(view, task, advice);
      if (round.length > 0) return round;
      const built = isRechecking(task) ? undefined : builtOf(view.state, task, changes);
      const stale = built ? staleAfterPass(view, task, built.changes) : [];
      const hold = holdForApproval(view, task, changes);
      const adopted = built?.adopted;
      return [{ type: "task_passed", task: task.id, receipt, changes, adopted }, ...stale, ...hold];
    }
    case "ESCALATE":
      return escalate(task, judgement.cause, judgement.reason, judgement.failures);
    case "REJECT":
      // An agent answers for all that its own attempt broke. It can dispute what is not its fault.
      return isCheckpoint(task) || isRechecking(task)
        ? repair(view, task, judgement.failures)
        : reject(view, task, judgement.failures);
  }
};

export const react = (view: View, report: Report): Decision => {
  const task = view.state.tasks.get(report.task);
  if (task === undefined || task.token !== report.token) return [];
  switch (report.kind) {
    case "Started":
      return task.state === "assigned" ? [{ type: "task_started", task: task.id }] : [];
    case "Returned": {
      const reason = "The workspace was edited just before it began.";
      return [{ type: "attempt_lost", task: task.id, cause: "returned", reason }];
    }
    case "Interrupted": {
      const reason = "Its worker was restarted with another that crashed.";
      return [{ type: "attempt_lost", task: task.id, cause: "interrupted", reason }];
    }
    case "Stopped":
      return afterStop(view, task);
    case "Crashed":
      return crash(view, task, report.reason);
    case "Asked":
      return task.state === "running" ? afterQuestion(view, task, report.message.question) : [];
    case "Claimed": {
      const { message: claim, changes, skipped, unworked } = report;
      const claimed = {
        type: "task_claimed",
        task: task.id,
        claim,
        changes,
        skipped,
        unworked,
      } as const;
      // A coordinator that crashed may have lost the report of the start.
      const started: Decision =
        task.state === "assigned" ? [{ type: "task_started", task: task.id }] : [];
      return [...started, claimed, ...afterClaim(view, task, claimed)];
    }
    case "Judged":
      return afterJudgement(view, task, report.judgement);
  }
};
