/** The part of the pipeline format that a model may write. What is not named here is refused. */
import * as Schema from "effect/Schema";
import { CheckSpec } from "./gate-file.ts";
import { TaskSpec } from "./pipeline-file.ts";

const byName = <A, I>(value: Schema.Schema<A, I>) => Schema.Record({ key: Schema.String, value });

const atLeastOne = <A, I>(item: Schema.Schema<A, I>) =>
  Schema.Array(item).pipe(Schema.minItems(1, { message: () => "Give at least one." }));

const Sample = Schema.Struct({
  name: Schema.optional(Schema.String),
  files: byName(Schema.String),
});
export type PlannedSample = typeof Sample.Type;

/** No model judges, and no plug-in runs with Gatecrew's own rights. */
const CheckName = Schema.Literal(
  "file_exists",
  "syntax_check",
  "json_schema",
  "text",
  "citations",
  "unchanged",
  "interface",
  "command",
  "tests",
  "custom",
);

const PlannedGate = Schema.Struct({
  checks: atLeastOne(
    Schema.Struct({
      type: CheckName,
      ...CheckSpec.pick("name", "params", "hint", "on_fail").fields,
    }),
  ),
  samples: Schema.Struct({ bad: atLeastOne(Sample), good: Schema.optional(Schema.Array(Sample)) }),
});

const PlannedTask = Schema.Struct({
  ...TaskSpec.pick("agent", "with", "goal", "involves", "needs", "reads", "see", "writes").fields,
  step: Schema.optional(Schema.Literal("merge")),
  outputs: atLeastOne(Schema.String),
  gate: Schema.String,
});

export const PlanFile = Schema.Struct({
  name: Schema.String,
  description: Schema.optional(Schema.String),
  /** These two make the file run by itself as it does in the run that planned it. */
  registered_agents: Schema.Literal(true),
  lead: Schema.String,
  tasks: byName(PlannedTask),
  gates: byName(PlannedGate),
});
export type PlanFile = typeof PlanFile.Type;
