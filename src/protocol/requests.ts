/** What `work` and `review` ask of the process that holds a workspace's lease, and its replies. */
import * as Schema from "effect/Schema";
import { Change } from "./change.ts";
import { ContextPack, PastAttempt } from "./messages.ts";
import { Failure, Verdict } from "./verdict.ts";

const Strings = Schema.Array(Schema.String);

export const ReviewRequest = Schema.Struct({
  op: Schema.Literal("review"),
  decision: Schema.Literal("approve", "reject", "answer"),
  task: Schema.String,
  text: Schema.optional(Schema.String),
  /** With `approve`: the person's versions, in the store, of files that were handed in. */
  edits: Schema.optional(Schema.Array(Change)),
});
export type ReviewRequest = typeof ReviewRequest.Type;

export const NextRequest = Schema.Struct({
  op: Schema.Literal("next"),
  role: Schema.optional(Schema.String),
  task: Schema.optional(Schema.String),
  waitSeconds: Schema.Number,
});
export type NextRequest = typeof NextRequest.Type;

export const CallRequest = Schema.Struct({
  op: Schema.Literal("call"),
  token: Schema.String,
  tool: Schema.String,
  input: Schema.Unknown,
});
export type CallRequest = typeof CallRequest.Type;

export const Request = Schema.Union(
  ReviewRequest,
  NextRequest,
  CallRequest,
  Schema.Struct({ op: Schema.Literal("list") }),
  Schema.Struct({ op: Schema.Literal("pulse") }),
  Schema.Struct({ op: Schema.Literal("show", "release"), token: Schema.String }),
);
export type Request = typeof Request.Type;

/** A task as an outside agent gets it. */
export const Assignment = Schema.Struct({
  token: Schema.String,
  role: Schema.String,
  prompt: Schema.String,
  pack: ContextPack,
  directory: Schema.String,
  /** Where its tools and checks leave their pictures. */
  evidenceDirectory: Schema.String,
  tools: Schema.Array(
    Schema.Struct({ name: Schema.String, description: Schema.String, inputSchema: Schema.Unknown }),
  ),
});
export type Assignment = typeof Assignment.Type;

/** A role's tasks that are not done, what they need first, and those that wait for a person. */
const Left = Schema.Struct({
  role: Schema.String,
  tasks: Strings,
  /** Other roles' unfinished tasks, and those of `tasks` that need them. */
  needs: Strings,
  waiting: Strings,
  halted: Strings,
});
export type Left = typeof Left.Type;

const Offers = Schema.Struct({
  reply: Schema.Literal("offers"),
  offers: Schema.Array(
    Schema.Struct({ task: Schema.String, role: Schema.String, taken: Schema.Boolean }),
  ),
  left: Schema.optional(Left),
});
export type Offers = typeof Offers.Type;

export const Outcome = Schema.Struct({
  reply: Schema.Literal("outcome"),
  task: Schema.String,
  verdict: PastAttempt.fields.verdict,
  reason: Schema.optional(Schema.String),
  failures: Schema.Array(Failure),
  /** Those that were submitted with work that is accepted. */
  uncertainties: Schema.optional(Strings),
  /** After a rejection: the next attempt, already taken for the same agent. */
  next: Schema.optional(Assignment),
  left: Schema.optional(Left),
});
export type Outcome = typeof Outcome.Type;

/** What the journal lacks of a live run. */
export const Pulse = Schema.Struct({
  reply: Schema.Literal("pulse"),
  /** When the coordinator last looked at the run. */
  restedAt: Schema.Number,
  /** A worker names its agent. */
  mailboxes: Schema.Array(
    Schema.Struct({
      actor: Schema.String,
      agent: Schema.optional(Schema.String),
      depth: Schema.Number,
    }),
  ),
  /** Each running attempt's last sign of life, and its progress. */
  signs: Schema.Array(
    Schema.Struct({
      task: Schema.String,
      time: Schema.Number,
      note: Schema.optional(Schema.String),
      fraction: Schema.optional(Schema.Number),
    }),
  ),
});
export type Pulse = typeof Pulse.Type;

export const Response = Schema.Union(
  Pulse,
  Schema.Struct({ reply: Schema.Literal("assignment"), assignment: Assignment }),
  Offers,
  Schema.Struct({
    reply: Schema.Literal("result"),
    text: Schema.String,
    images: Strings,
    isError: Schema.Boolean,
    verdict: Schema.optional(Verdict),
  }),
  Outcome,
  Schema.Struct({ reply: Schema.Literal("done") }),
  Schema.Struct({
    reply: Schema.Literal("refused"),
    error: Schema.Literal("UsageError", "CannotJudge"),
    message: Schema.String,
  }),
);
export type Response = typeof Response.Type;
