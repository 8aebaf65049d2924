/** The six messages that agents speak. Nothing else crosses between them. */
import * as Schema from "effect/Schema";
import { Blame, Failure } from "./verdict.ts";

const Strings = Schema.Array(Schema.String);
const Share = Schema.Number.pipe(Schema.between(0, 1));

export const AskNeedInfo = Schema.Struct({
  type: Schema.Literal("ASK_NEED_INFO"),
  question: Schema.NonEmptyString,
});

export const ReportProgress = Schema.Struct({
  type: Schema.Literal("REPORT_PROGRESS"),
  note: Schema.optional(Schema.String),
  fraction: Schema.optional(Share),
});

export const TaskDone = Schema.Struct({
  type: Schema.Literal("TASK_DONE"),
  summary: Schema.optional(Schema.String),
  confidence: Schema.optional(Share),
  uncertainties: Schema.optional(Strings),
  /** Any JSON, for the tasks that need this one. */
  value: Schema.optional(Schema.Unknown),
});

export const TaskFailed = Schema.Struct({
  type: Schema.Literal("TASK_FAILED"),
  reason: Schema.optional(Schema.String),
  /** Default: true. */
  retryable: Schema.optional(Schema.Boolean),
  /** Set to dispute another task's work: the owner is reopened, and no retry is spent. */
  blame: Schema.optional(Blame),
});

export const Escalate = Schema.Struct({
  type: Schema.Literal("ESCALATE"),
  reason: Schema.optional(Schema.String),
});

/** How an attempt ends. It is only a claim: the gate decides. */
export const Claim = Schema.Union(TaskDone, TaskFailed, Escalate);
export type Claim = typeof Claim.Type;

/** An attempt that ended in a claim, and what became of it. */
export const PastAttempt = Schema.Struct({
  task: Schema.String,
  questions: Schema.Array(Schema.Struct({ question: Schema.String, answer: Schema.String })),
  message: Claim,
  verdict: Schema.Literal("PASS", "REJECT", "ESCALATE", "FAILED", "SENT_BACK"),
  failures: Schema.Array(Failure),
});
export type PastAttempt = typeof PastAttempt.Type;

/** All that a worker is told about its task. It refers to files and never copies them. */
export const ContextPack = Schema.Struct({
  task: Schema.NonEmptyString,
  attempt: Schema.Int,
  goal: Schema.NonEmptyString,
  /** Globs of the files to read. */
  inputs: Strings,
  /** What the tasks that it needs returned, by task. */
  values: Schema.Record({ key: Schema.String, value: Schema.Unknown }),
  /** Its item, when the task is one of a list. */
  item: Schema.optional(Schema.Unknown),
  /** The checks that will judge the work. */
  acceptance: Strings,
  outputs: Strings,
  writes: Strings,
  /** The JSON Schema of the value to return, if its agent declares one. */
  format: Schema.optional(Schema.Unknown),
  /** Present when earlier work is in place and must change. */
  rework: Schema.optional(
    Schema.Struct({
      notes: Strings,
      failures: Schema.Array(Failure),
      /** No earlier attempt left a file to go on from. */
      afresh: Schema.optional(Schema.Boolean),
      /** The earlier work was accepted, and no fault has been found in it. */
      accepted: Schema.optional(Schema.Boolean),
    }),
  ),
  /** Only for a task that asks for it. */
  history: Schema.optional(Schema.Array(Schema.Struct({ ...PastAttempt.fields, files: Strings }))),
});
export type ContextPack = typeof ContextPack.Type;

export const TaskIssued = Schema.Struct({ type: Schema.Literal("TASK_ISSUED"), pack: ContextPack });

/** What an agent may say. */
export const AgentMessage = Schema.Union(
  AskNeedInfo,
  ReportProgress,
  TaskDone,
  TaskFailed,
  Escalate,
);
export type AgentMessage = typeof AgentMessage.Type;

export const messageTypes: ReadonlyArray<string> = [TaskIssued, ...AgentMessage.members].map(
  ({ fields }) => fields.type.literals[0],
);

/** Tokens of one model call. `input` leaves out the tokens read from or written to a cache. */
export const Usage = Schema.Struct({
  model: Schema.String,
  input: Schema.Number,
  output: Schema.Number,
  cacheRead: Schema.Number,
  cacheWrite: Schema.Number,
  /** Absent when the price is unknown. */
  usd: Schema.optional(Schema.Number),
});
export type Usage = typeof Usage.Type;
