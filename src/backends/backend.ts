/** What does a worker's thinking, and all that it is given for one attempt at a task. */
import type { FileSystem } from "@effect/platform/FileSystem";
import type * as Effect from "effect/Effect";
import type { Scope } from "effect/Scope";
import type { BudgetSpent, CannotJudge } from "../protocol/errors.ts";
import type { Claim, ContextPack, Usage } from "../protocol/messages.ts";
import type { GateReport } from "../protocol/verdict.ts";
import type { Tool } from "./tool.ts";

export interface Attempt {
  /** Names this attempt alone. */
  readonly token: string;
  readonly agent: string;
  /** The role's prompt. */
  readonly prompt: string;
  readonly pack: ContextPack;
  /** The private staging copy of the workspace, with any earlier work in place. */
  readonly directory: string;
  /** For an agent that begins late: brings the copy and the pack up to the work accepted by now. */
  readonly catchUp?: (() => void) | undefined;
  /** The accepted work as it is now, which may be newer than the copy. Only for reading. */
  readonly workspace: string;
  /** Where tools put pictures and other files that are not part of the work. */
  readonly evidenceDirectory: string;
  /** The standard tools, then those that the role asks for. */
  readonly tools: ReadonlyArray<Tool>;
  /** Both take a normalised path relative to the workspace. */
  readonly mayRead: (path: string) => boolean;
  readonly mayWrite: (path: string) => boolean;
  /** Waits for the answer, however long it takes. */
  readonly ask: (question: string) => Effect.Effect<string>;
  /** A sign of life. Cheap enough to call for every token: only the latest is kept. */
  readonly progress: (note?: string, fraction?: number) => void;
  /** Runs the task's gate on the work as it stands, at no cost in retries. */
  readonly runChecks: Effect.Effect<GateReport, CannotJudge, FileSystem>;
  /** Call before each paid request: syncs the journal, and fails once a budget is spent. */
  readonly maySpend: (model: string) => Effect.Effect<void, BudgetSpent | CannotJudge>;
  /** Call after each paid request, also a failed one. */
  readonly spent: (usage: Usage) => Effect.Effect<void>;
}

/**
 * Works until it has a claim. An error stops the run and spends no retry; a defect is a crash,
 * which the supervisor restarts. When the scope closes, nothing that it started may still run.
 */
export type Backend = (
  attempt: Attempt,
) => Effect.Effect<Claim, CannotJudge | BudgetSpent, FileSystem | Scope>;
