/** A gate as users write it, alone in a file or inside a pipeline. */
import * as Schema from "effect/Schema";
import { Blame, Priority } from "./verdict.ts";

const Strings = Schema.Array(Schema.String);
const Values = Schema.Record({ key: Schema.String, value: Schema.Unknown });

export const CheckSpec = Schema.Struct({
  type: Schema.String,
  name: Schema.optional(Schema.String),
  /** Default: P1. */
  priority: Schema.optional(Schema.compose(Schema.Uppercase, Priority)),
  on_fail: Schema.optional(Schema.Literal("reject", "escalate")),
  /** A check that cannot run is skipped, instead of keeping the gate from a verdict. */
  optional: Schema.optional(Schema.Boolean),
  /** Names of checks that must pass first. */
  needs: Schema.optional(Strings),
  /** Globs: the check runs only when one of these paths changed. */
  when_changed: Schema.optional(Strings),
  /** The check holds only when the work is first accepted, and is left out of later rechecks. */
  at_acceptance: Schema.optional(Schema.Boolean),
  /** Who repairs its failures. Default: the owner of the file that each is about. */
  blame: Schema.optional(Blame),
  hint: Schema.optional(Schema.String),
  params: Schema.optional(Values),
}).annotations({ identifier: "Check" });
export type CheckSpec = typeof CheckSpec.Type;

/** Work whose verdict is known, laid over the workspace: a folder, or files written in place. */
export const Sample = Schema.Union(
  Schema.String,
  Schema.Struct({
    name: Schema.optional(Schema.String),
    /** Content by path. `null` deletes the file. */
    files: Schema.Record({ key: Schema.String, value: Schema.NullOr(Schema.String) }),
  }),
);
export type Sample = typeof Sample.Type;

export const GateSpec = Schema.Struct({
  name: Schema.optional(Schema.String),
  /** Gates that must pass first: gate files beside this one, or gates of the same pipeline. */
  needs: Schema.optional(Strings),
  /** Values for the variables that nothing else sets. */
  vars: Schema.optional(Values),
  /** Globs of git-ignored files that the checks need all the same. */
  include: Schema.optional(Strings),
  /** What `doctor` tries the gate on. */
  samples: Schema.optional(
    Schema.Struct({
      good: Schema.optional(Schema.Array(Sample)),
      bad: Schema.optional(Schema.Array(Sample)),
    }),
  ),
  /** Globs of the files that the verdict depends on. Default: everything. */
  reads: Schema.optional(Strings),
  checks: Schema.Array(CheckSpec),
});
export type GateSpec = typeof GateSpec.Type;

export const GateFile = Schema.Struct({ $schema: Schema.optional(Schema.String), gate: GateSpec });
