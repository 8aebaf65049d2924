/** What a type of check is, and what it is given to judge. Built-in and users' types are alike. */
import * as Effect from "effect/Effect";
import { isPromiseLike } from "effect/Predicate";
import type * as Schema from "effect/Schema";
import type { Scope } from "effect/Scope";
import type { Change } from "../protocol/change.ts";
import { erased } from "../protocol/erased.ts";
import type { CannotJudge } from "../protocol/errors.ts";
import type { Finding } from "../protocol/verdict.ts";
import type { ProcessResult } from "../workspace/process.ts";
import type { Tree } from "../workspace/tree.ts";
import type { Judge } from "./judge.ts";

/** A program to run in a disposable copy of the work, inside the sandbox. */
export interface Execution {
  readonly command: ReadonlyArray<string>;
  readonly timeoutSeconds: number;
  /** What the copy holds. Default: the work being judged. */
  readonly tree?: Tree | undefined;
  readonly cwd?: string | undefined;
  readonly env?: Readonly<Record<string, string>> | undefined;
  readonly network?: boolean | undefined;
  /** Folders that keep what is written to them. */
  readonly cache?: ReadonlyArray<string> | undefined;
  /** Folders outside the workspace that the sandbox would otherwise hide. */
  readonly readable?: ReadonlyArray<string> | undefined;
  /** Globs of files that the program must write itself: any that are there are left out. */
  readonly reports?: ReadonlyArray<string> | undefined;
}

export interface Executed extends ProcessResult {
  /** Absolute paths of the matching files as the program left them, until the scope closes. */
  written(globs: ReadonlyArray<string>): Array<string>;
  /** Makes the copy's absolute paths in a text relative, as they already are in `output`. */
  relative(text: string): string;
}

/** One of watch mode's judgements, for which a person is waiting. */
export interface Sitting {
  readonly id: string;
  /** The paths whose change brought it about. */
  readonly changed: ReadonlyArray<string>;
  /** Aborted if the files were written meanwhile. Nothing that it found is then shared. */
  readonly withdrawn: AbortSignal;
  readonly mayPay: boolean;
}

export interface CheckContext {
  /** The folder to judge. A check only reads it. */
  readonly root: string;
  /** Digest of all files under `root`, for a plug-in to share work between its checks. */
  readonly digest: string;
  /** Where to put screenshots and reports. A check makes the folder when it needs it. */
  readonly evidenceDirectory: string;
  /** The check's name in its gate. */
  readonly name: string;
  /** The user's own folder, which has the installed packages. */
  readonly workspace: string;
  /** The folder of the file that holds the gate. */
  readonly gateDirectory: string;
  /** The files under `root` that count. */
  readonly tree: Tree;
  /** What the work changed against the baseline. Undefined where there is no baseline. */
  readonly changes: ReadonlyArray<Change> | undefined;
  /** The user's change requests that the run has yet to pass with. */
  readonly requests?: ReadonlyArray<string> | undefined;
  /** `tree` with the changes undone: all of them, or those to paths that match `globs`. */
  baseline(globs?: ReadonlyArray<string>): Tree;
  /** The absolute path at which a file's content in the baseline can be read, if it has any. */
  baselineFile(path: string): string | undefined;
  /** The check's `ownFiles`, less those that the task is meant to write. */
  readonly guarded: ReadonlyArray<string>;
  /** Only for a type that sets `needsSandbox`. */
  execute(execution: Execution): Effect.Effect<Executed, CannotJudge, Scope>;
  /** Kept for this check, with these parameters, for as long as the runner lives. */
  readonly notes: Map<string, string>;
  readonly judge: Judge | undefined;
  readonly sitting?: Sitting | undefined;
}

/** A check passes when it has no failures. */
export interface CheckOutcome {
  readonly failures: ReadonlyArray<Finding>;
  readonly warnings?: ReadonlyArray<Finding>;
  /** What a polish round should take up. Default: the warnings. */
  readonly advice?: ReadonlyArray<Finding>;
  /** One line on what was measured, such as "12 scenarios held". */
  readonly summary?: string;
  /** Absolute paths of files that show the result. */
  readonly evidence?: ReadonlyArray<string>;
  /** Why the check does not apply to this work. */
  readonly skipped?: string;
  /** Set when a model decided. */
  readonly judged?: "live" | "recorded";
}

export interface CheckType<Params = unknown> {
  readonly type: string;
  readonly params: Schema.Schema<Params, unknown>;
  /** Cheaper checks run first. `judged` ones ask a model, and only once all others have passed. */
  readonly cost: "instant" | "static" | "slow" | "judged";
  /** Changing it voids the receipts that this type has earned. */
  readonly version?: string;
  /** It calls `context.execute`, so the sandbox is tried before any agent starts. */
  readonly needsSandbox?: boolean;
  /** Parameters that are code, so that a variable's value must be kept from being read as such. */
  readonly code?: Readonly<Record<string, "shell" | "pattern" | "glob">>;
  /** For failures to which neither the check nor its gate gives a hint. */
  readonly hint?: string;
  /** A failure that nobody is blamed for goes to the last writer of the file at its location. */
  readonly blamesFiles?: boolean;
  /** What it looks at, in a few words. It names a check that has no name. */
  subject?(params: Params): string;
  /** What it asks of the work, as an agent is told. */
  describe?(params: Params): string;
  /** Globs of all the files that its result depends on. Default: everything. */
  reads?(params: Params): ReadonlyArray<string>;
  /**
   * Globs of the files that it names, which count even where git ignores them. Default: `reads`.
   */
  names?(params: Params): ReadonlyArray<string>;
  /** Scripts and schemas that are part of the check, and that the work must not weaken. */
  ownFiles?(params: Params): ReadonlyArray<string>;
  /** For watch mode: a quick search for one failure, ahead of the gate. It decides nothing. */
  scout?(params: Params, context: CheckContext): ReturnType<CheckType["run"]>;
  /** Fails only when the check itself is broken, which never counts against the work. */
  run(params: Params, context: CheckContext): Effect.Effect<CheckOutcome, CannotJudge, Scope>;
}

type Run<Params> = CheckType<Params>["run"];

export interface CheckDefinition<Params, Written>
  extends Omit<CheckType<NoInfer<Params>>, "params" | "run"> {
  readonly params: Schema.Schema<Params, Written>;
  /** A plain or an async function will do too. What it throws makes the gate a broken one. */
  run(
    ...given: Parameters<Run<NoInfer<Params>>>
  ): ReturnType<Run<Params>> | Promise<CheckOutcome> | CheckOutcome;
}

export const defineCheck = <Params, Written>(
  check: CheckDefinition<Params, Written>,
): CheckType => {
  const run: Run<Params> = (params, context) =>
    Effect.suspend(() => {
      const outcome = check.run(params, context);
      if (Effect.isEffect(outcome)) return outcome;
      return isPromiseLike(outcome) ? Effect.promise(async () => outcome) : Effect.succeed(outcome);
    });
  return { ...check, params: erased(check.params), run };
};
