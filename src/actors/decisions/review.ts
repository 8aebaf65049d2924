/** What follows from a person's decision on a question or an escalation. */
import * as Either from "effect/Either";
import { nearest } from "../../protocol/document.ts";
import type { ReviewRequest } from "../../protocol/requests.ts";
import { isCheckpoint, type RunState, type TaskRecord } from "../../protocol/run-state.ts";
import { type Decision, nextToken } from "./view.ts";

const answer = (task: TaskRecord, text: string | undefined): Either.Either<Decision, string> => {
  const isOpen = task.state === "wait_input" || task.halt?.cause === "question";
  if (!isOpen) return Either.left(`${task.id} has no open question.`);
  if (text === undefined) return Either.left("Give the answer after the task's name.");
  const answered = {
    type: "question_answered",
    task: task.id,
    answer: text,
    by: "person",
  } as const;
  return Either.right(
    task.state === "wait_input" ? [answered] : [answered, { type: "task_released", task: task.id }],
  );
};

/** The decision, or why there can be none. */
export const review = (
  state: RunState,
  request: ReviewRequest,
): Either.Either<Decision, string> => {
  const { task: id, decision, text, edits = [] } = request;
  const task = state.tasks.get(id);
  if (task === undefined) {
    return Either.left(`The run has no task "${id}".${nearest(id, state.tasks.keys())}`);
  }
  if (decision === "answer") return answer(task, text);
  if (decision === "approve") {
    if (task.state !== "escalated") return Either.left(`${id} is ${task.state}, not escalated.`);
    if (task.claimed === undefined && !isCheckpoint(task)) {
      return Either.left(`${id} has handed in no work to approve. Send it back instead.`);
    }
    const token = nextToken(state, id);
    // Work that only waited for approval overrides nothing, and the person may have edited it.
    const purpose = task.halt?.cause === "approval" ? "recheck" : "override";
    const edited: Decision =
      edits.length > 0 ? [{ type: "claim_edited", task: id, changes: edits }] : [];
    return Either.right([...edited, { type: "gate_started", task: id, token, purpose }]);
  }
  if (!["escalated", "failed", "done"].includes(task.state)) {
    return Either.left(
      `${id} is ${task.state}. Only work that has come to an end can be sent back.`,
    );
  }
  const note = `A person sent the work back${text === undefined ? "." : `: ${text}`}`;
  return Either.right([{ type: "task_reopened", task: id, by: "person", note, failures: [] }]);
};
