/** Work that the runtime does itself. It is staged, gated and promoted like an agent's. */
import type { FileSystem } from "@effect/platform/FileSystem";
import type * as Effect from "effect/Effect";
import type * as Schema from "effect/Schema";
import type { Scope } from "effect/Scope";
import { erased } from "../protocol/erased.ts";
import type { CannotJudge } from "../protocol/errors.ts";
import type { Claim } from "../protocol/messages.ts";
import type { Attempt } from "./backend.ts";

export interface Step<Params = unknown> {
  readonly name: string;
  /** Decodes the task's `with`. */
  readonly params: Schema.Schema<Params, unknown>;
  /** Writes into `attempt.directory`. Bad input is TASK_FAILED with a blame for its owner. */
  run(params: Params, attempt: Attempt): Effect.Effect<Claim, CannotJudge, FileSystem | Scope>;
}

export const defineStep = <Params, Written>(
  step: Omit<Step<Params>, "params"> & { readonly params: Schema.Schema<Params, Written> },
): Step => ({ ...step, params: erased(step.params) });
