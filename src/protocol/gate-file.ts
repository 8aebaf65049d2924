/** A gate as users write it, alone in a file or inside a pipeline. */
import * as Schema from "effect/Schema";
import { Blame, Priority } from "./verdict.ts";

const Strings = Schema.Array(Schema.String);

export const CheckSpec = Schema.Struct({
  type: Schema.String,
  name: Schema.optional(Schema.String),
  priority: Schema.optionalWith(Schema.compose(Schema.Uppercase, Priority), {
    default: () => "P1" as const,
  }),
  on_fail: Schema.optionalWith(Schema.Literal("reject", "escalate"), { default: () => "reject" }),
  /** A check that cannot run is skipped, instead of keeping the gate from a verdict. */
  optional: Schema.optional(Schema.Boolean),
  /** Names of checks that must pass first. */
  needs: Schema.optional(Strings),
  /** Globs: the check runs only when one of these paths changed. */
  when_changed: Schema.optional(Strings),
  /** The check holds only when the work is first accepted, and is left out of later rechecks. */
  at_acceptance: Schema.optional(Schema.Boolean),
  /** Who repairs a failure that names no owner of its own. */
  blame: Schema.optional(Blame),
  hint: Schema.optional(Schema.String),
  params: Schema.optionalWith(Schema.Record({ key: Schema.String, value: Schema.Unknown }), {
    default: () => ({}),
  }),
});
export type CheckSpec = typeof CheckSpec.Type;

export const GateSpec = Schema.Struct({
  name: Schema.optional(Schema.String),
  /** Globs of the files that the verdict depends on. Default: everything. */
  reads: Schema.optional(Strings),
  checks: Schema.Array(CheckSpec),
});
export type GateSpec = typeof GateSpec.Type;

export const GateFile = Schema.Struct({ gate: GateSpec });
