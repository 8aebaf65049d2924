/** What a plug-in adds to Gatecrew. The game studio is one, registered as a user's would be. */
import type * as Effect from "effect/Effect";
import type { Scope } from "effect/Scope";
import type { Step } from "../backends/step.ts";
import type { Tool } from "../backends/tool.ts";
import type { CheckType } from "../gates/check-type.ts";
import type { CannotJudge, UsageError } from "../protocol/errors.ts";
import type { Requirement, StandingResult } from "../protocol/requirement.ts";
import type { WorkspaceFiles } from "../workspace/files.ts";
import type { Ledger } from "../workspace/ledger.ts";

/** A run, for a plug-in that accompanies it. It records nothing but `note_given`. */
export interface Attendance {
  readonly files: WorkspaceFiles;
  readonly ledger: Ledger;
}

export interface Plugin {
  readonly checks?: ReadonlyArray<CheckType>;
  readonly steps?: ReadonlyArray<Step>;
  readonly tools?: ReadonlyArray<Tool>;
  /** Runs before any agent spends anything, when the pipeline uses one of this plug-in's checks. */
  readonly probe?: Effect.Effect<void, CannotJudge>;
  /** Under the same condition: as the actors start, and once the run has its verdict. */
  readonly onStart?: (run: Attendance) => Effect.Effect<void, never, Scope>;
  readonly onEnd?: (run: Attendance) => Effect.Effect<void>;
  /** For the report: what was asked for, and how the checkpoints' latest results bear it out. */
  readonly requirements?: (
    workspace: string,
    checks: ReadonlyArray<StandingResult>,
  ) => ReadonlyArray<Requirement>;
  /** For the review page: serves the work in a folder, on an origin of its own. */
  readonly player?: {
    readonly fits: (root: string) => boolean;
    readonly serve: (root: string) => Effect.Effect<string, UsageError, Scope>;
  };
  /** The files of the workspace that it was loaded from, which no task may change. */
  readonly files?: ReadonlyArray<string>;
}
