/** The states of a task, and the one table of legal moves between them. */

export type TaskState =
  | "pending"
  | "assigned"
  | "running"
  | "wait_input"
  | "gate_checking"
  | "rejected"
  | "passed"
  | "escalated"
  | "done"
  | "failed"
  | "blocked";

export const legalMoves: Readonly<Record<TaskState, ReadonlyArray<TaskState>>> = {
  pending: ["assigned", "gate_checking", "escalated", "blocked"],
  assigned: ["running", "pending", "escalated"],
  running: ["wait_input", "gate_checking", "rejected", "pending", "escalated", "failed"],
  wait_input: ["running", "pending", "escalated"],
  gate_checking: ["passed", "rejected", "escalated", "pending", "done"],
  rejected: ["pending", "escalated"],
  passed: ["done"],
  done: ["pending", "gate_checking", "escalated"],
  escalated: ["pending", "gate_checking", "done"],
  failed: ["pending"],
  blocked: ["pending"],
};

/** A worker holds the task. */
export const isWorking = (state: TaskState): boolean =>
  state === "assigned" || state === "running" || state === "wait_input";

/** A worker or the gatekeeper holds the task. */
export const isActive = (state: TaskState): boolean =>
  isWorking(state) || state === "gate_checking";
