/** The operational failures that end a command, and the exit code that each outcome has. */
import * as Data from "effect/Data";

/** Bad usage or a bad file. The message says what, where, and what to do next. */
export class UsageError extends Data.TaggedError("UsageError")<{ readonly message: string }> {}

/** Nothing can be judged: a broken gate, no browser, no sandbox, a refused key, a full disk. */
export class CannotJudge extends Data.TaggedError("CannotJudge")<{ readonly message: string }> {}

/** A budget is spent. The run can be resumed with a higher one. */
export class BudgetSpent extends Data.TaggedError("BudgetSpent")<{ readonly message: string }> {}

export const exitCodes = {
  PASS: 0,
  REJECT: 1,
  UsageError: 2,
  ESCALATE: 3,
  BudgetSpent: 3,
  ERROR: 4,
  CannotJudge: 4,
  INTERRUPTED: 130,
} as const;

export const messageOf = (cause: unknown): string =>
  cause instanceof Error ? cause.message : String(cause);
