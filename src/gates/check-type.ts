/** What a type of check is, and what it is given to judge. Built-in and users' types are alike. */
import type { FileSystem } from "@effect/platform/FileSystem";
import type * as Effect from "effect/Effect";
import type * as Schema from "effect/Schema";
import type { Scope } from "effect/Scope";
import { erased } from "../protocol/erased.ts";
import type { CannotJudge } from "../protocol/errors.ts";
import type { Finding } from "../protocol/verdict.ts";

export interface CheckContext {
  /** The folder to judge. A check only reads it. */
  readonly root: string;
  /** Digest of all files under `root`, for a plug-in to share work between its checks. */
  readonly digest: string;
  /** Where to put screenshots and reports. A check makes the folder when it needs it. */
  readonly evidenceDirectory: string;
}

/** A check passes when it has no failures. */
export interface CheckOutcome {
  readonly failures: ReadonlyArray<Finding>;
  readonly warnings?: ReadonlyArray<Finding>;
  /** One line on what was measured, such as "12 scenarios held". */
  readonly summary?: string;
  /** Absolute paths of files that show the result. */
  readonly evidence?: ReadonlyArray<string>;
  /** Why the check does not apply to this work. */
  readonly skipped?: string;
}

export interface CheckType<Params = unknown> {
  readonly type: string;
  readonly params: Schema.Schema<Params, unknown>;
  /** Cheaper checks run first. */
  readonly cost: "instant" | "static" | "slow";
  /** Fails only when the check itself is broken, which never counts against the work. */
  run(
    params: Params,
    context: CheckContext,
  ): Effect.Effect<CheckOutcome, CannotJudge, FileSystem | Scope>;
}

export const defineCheck = <Params, Written>(
  check: Omit<CheckType<Params>, "params"> & { readonly params: Schema.Schema<Params, Written> },
): CheckType => ({ ...check, params: erased(check.params) });
