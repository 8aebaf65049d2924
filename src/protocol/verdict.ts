/** What checks and gates conclude: failures, results, reports and receipts. */
import * as Schema from "effect/Schema";

/** ERROR is no judgement: a check that had to run could not. */
export const Verdict = Schema.Literal("PASS", "REJECT", "ESCALATE", "ERROR");
export type Verdict = typeof Verdict.Type;

export const Priority = Schema.Literal("P0", "P1", "P2");
export type Priority = typeof Priority.Type;

/** Who must repair a failure: a task, or the task that last wrote (else may write) a path. */
export const Blame = Schema.Union(
  Schema.Struct({ path: Schema.String }),
  Schema.Struct({ task: Schema.String }),
);
export type Blame = typeof Blame.Type;

/** One thing that a check found wrong. */
export const Finding = Schema.Struct({
  reason: Schema.String,
  expected: Schema.optional(Schema.String),
  actual: Schema.optional(Schema.String),
  /** The useful end of a program's output. */
  output: Schema.optional(Schema.String),
  hint: Schema.optional(Schema.String),
  /** `path`, `path:line` or `path:line:column`, relative to the workspace. */
  location: Schema.optional(Schema.String),
  blame: Schema.optional(Blame),
  /** Absolute paths of screenshots, traces and reports. */
  evidence: Schema.optional(Schema.Array(Schema.String)),
});
export type Finding = typeof Finding.Type;

/** A finding with the name of its check: what an agent gets back. */
export const Failure = Schema.Struct({ check: Schema.String, ...Finding.fields });
export type Failure = typeof Failure.Type;

export const CheckResult = Schema.Struct({
  name: Schema.String,
  type: Schema.String,
  priority: Priority,
  status: Schema.Literal("passed", "failed", "skipped", "error"),
  /** One line: the first failure, why it was skipped, what broke, or what a pass measured. */
  reason: Schema.optional(Schema.String),
  failures: Schema.Array(Finding),
  warnings: Schema.Array(Finding),
  /** What a polish round should take up, where that is not the warnings. */
  advice: Schema.optional(Schema.Array(Finding)),
  evidence: Schema.Array(Schema.String),
  /** Set when a model decided, and not a deterministic check. */
  judged: Schema.optional(Schema.Literal("live", "recorded")),
  /** Set when the result was taken from an earlier run of the same check on the same content. */
  shared: Schema.optional(Schema.Boolean),
  seconds: Schema.Number,
});
export type CheckResult = typeof CheckResult.Type;

export const GateReport = Schema.Struct({
  gate: Schema.String,
  verdict: Verdict,
  /** Digest of the files that the gate reads. */
  digest: Schema.String,
  /** Digest of the gate's definition. */
  definition: Schema.String,
  checks: Schema.Array(CheckResult),
});
export type GateReport = typeof GateReport.Type;

/** A report without the digests that bind it to content. It can be told, but earns no receipt. */
export type Judgement = Omit<GateReport, "digest" | "definition">;

/** Proof that a gate passed on exactly this content. It is void once any part of it differs. */
export const Receipt = Schema.Struct({
  task: Schema.optional(Schema.String),
  gate: Schema.String,
  time: Schema.String,
  run: Schema.String,
  epoch: Schema.Number,
  content: Schema.String,
  definition: Schema.String,
  results: Schema.String,
  /** The last git commit of the gate's file, where there is one. */
  commit: Schema.optional(Schema.String),
  /** Digest of all the other fields. */
  seal: Schema.String,
});
export type Receipt = typeof Receipt.Type;

/** The failures that keep a gate from passing. P2 checks only warn. */
export const failuresOf = (checks: ReadonlyArray<CheckResult>): Array<Failure> =>
  checks
    .filter((check) => check.status === "failed" && check.priority !== "P2")
    .flatMap((check) => check.failures.map((finding) => ({ check: check.name, ...finding })));
