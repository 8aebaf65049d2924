/** Everything that can happen in a run. The journal is a list of these, and all else follows. */
import * as Schema from "effect/Schema";
import { Change } from "./change.ts";
import { Claim, Usage } from "./messages.ts";
import { CheckResult, Failure, Receipt, Verdict } from "./verdict.ts";

export const journalFormat = 1;

const Strings = Schema.Array(Schema.String);
const Changes = Schema.Array(Change);
const Failures = Schema.Array(Failure);

const event = <Type extends string, Fields extends Schema.Struct.Fields>(
  type: Type,
  fields: Fields,
) => Schema.Struct({ type: Schema.Literal(type), ...fields });

const taskEvent = <Type extends string, Fields extends Schema.Struct.Fields>(
  type: Type,
  fields: Fields,
) => event(type, { task: Schema.String, ...fields });

/** What a run is about. The same job again resumes it. */
export const Job = Schema.Struct({
  /** A built-in name, or the file's path from the workspace. */
  pipeline: Schema.String,
  request: Schema.optional(Schema.String),
  inputs: Schema.Record({ key: Schema.String, value: Schema.String }),
});
export type Job = typeof Job.Type;

/** How a run was started, so that `resume` can start it the same way. It never holds a key. */
export const Launch = Schema.Struct({
  agent: Schema.optional(Schema.String),
  /** Who goes on where a replay cannot. */
  thenAgent: Schema.optional(Schema.String),
  baseUrl: Schema.optional(Schema.String),
  budget: Schema.optional(Schema.Number),
  record: Schema.optional(Schema.String),
  sandbox: Schema.optional(Schema.Boolean),
  /** Tasks whose accepted work waits for a person before anything builds on it. */
  approve: Schema.optional(Strings),
});
export type Launch = typeof Launch.Type;

/** Where the workspace and its pipeline were, so that both are found again after a move. */
export const Place = Schema.Struct({ workspace: Schema.String, pipeline: Schema.String });
export type Place = typeof Place.Type;

export const EscalationCause = Schema.Literal(
  "retries",
  "repairs",
  "no_owner",
  "crashes",
  "agent",
  "confidence",
  "question",
  "gate",
  "clash",
  "approval",
);
export type EscalationCause = typeof EscalationCause.Type;

export const StopCause = Schema.Literal("timeout", "silence", "question");
export type StopCause = typeof StopCause.Type;

/** A model's answer to a `model` check. `digest` covers the rubric and the files it judged. */
export const Judgement = Schema.Struct({
  digest: Schema.String,
  model: Schema.String,
  text: Schema.String,
});

/** With no receipt, a person overrode the gate. */
const acceptance = { receipt: Schema.optional(Receipt), changes: Changes };

export const RunEvent = Schema.Union(
  event("run_started", {
    format: Schema.Number,
    run: Schema.String,
    name: Schema.String,
    job: Job,
    launch: Launch,
    place: Schema.optional(Place),
    /** Where the store keeps the list of the files that the run began with. */
    baseline: Schema.String,
    /** Those of them that the run laid there itself: its template and its request. */
    laid: Schema.optional(Changes),
  }),
  event("run_resumed", { launch: Launch, place: Schema.optional(Place) }),
  event("run_ended", { verdict: Verdict, reason: Schema.optional(Schema.String) }),
  /** `changes` adds the request to the request file. What follows from that is as after an edit. */
  event("change_requested", { request: Schema.String, changes: Changes }),
  /** Something that a plug-in tells the user, such as an address. */
  event("note_given", { subject: Schema.String, text: Schema.String }),
  event("workspace_edited", { changes: Changes }),
  /** Files made for items that have left their list are deleted. Those `kept` hold a user's edits. */
  event("files_withdrawn", { changes: Changes, kept: Strings }),
  event("actor_restarted", { actor: Schema.String, reason: Schema.String }),
  event("agent_down", { agent: Schema.String }),
  event("usage_recorded", {
    agent: Schema.String,
    task: Schema.optional(Schema.String),
    usage: Usage,
  }),
  /** `on_escalate` has run for this task. */
  event("notice_sent", { subject: Schema.String, problem: Schema.optional(Schema.String) }),
  event("judgement_given", Judgement.fields),

  taskEvent("task_planned", {
    /** The agents that could do it. None: only its gate runs. */
    agents: Strings,
    needs: Strings,
    /** Digest of what is asked. The work is redone when it changes. */
    definition: Schema.String,
    /** Digest of its gate and budgets. An escalated task gets another go when they change. */
    terms: Schema.String,
    goal: Schema.optional(Schema.String),
    group: Schema.optional(Schema.String),
    item: Schema.optional(Schema.Unknown),
    /** Only for a task in a `group`. */
    outputs: Schema.optional(Strings),
    /** The outputs of a `derived` task. */
    builds: Schema.optional(Strings),
  }),
  taskEvent("task_dropped", {}),
  taskEvent("task_assigned", { token: Schema.String, agent: Schema.String, slot: Schema.Number }),
  taskEvent("task_started", {}),
  /** Merged to the latest per task, and never written to the journal. */
  taskEvent("progress", {
    note: Schema.optional(Schema.String),
    fraction: Schema.optional(Schema.Number),
  }),
  taskEvent("question_asked", { question: Schema.String }),
  taskEvent("question_answered", {
    answer: Schema.String,
    by: Schema.Literal("lead", "person", "assumption"),
  }),
  /** The lead could not answer, so a person must. */
  taskEvent("question_passed_on", {}),
  /** The attempt has given no sign of life for a while. It is stopped only if it has a `heartbeat`. */
  taskEvent("silence_noticed", { seconds: Schema.Number }),
  taskEvent("attempt_stopping", { cause: StopCause }),
  taskEvent("attempt_lost", {
    cause: Schema.Literal("returned", "interrupted", "crashed"),
    reason: Schema.String,
  }),
  taskEvent("task_claimed", {
    claim: Claim,
    changes: Changes,
    /** The worker made the claim itself, and its agent never saw the task. */
    unworked: Schema.optional(Schema.Boolean),
    /** Its `when` did not hold, so no gate runs either. */
    skipped: Schema.optional(Schema.Boolean),
  }),
  /** A person edited files of the claim. These changes replace its own at the same paths. */
  taskEvent("claim_edited", { changes: Changes }),
  taskEvent("gate_started", {
    token: Schema.String,
    /** `recheck`: accepted work whose receipt is void. `override`: a person has approved it. */
    purpose: Schema.Literal("claim", "recheck", "override"),
    /** What made its earlier receipt void. */
    reason: Schema.optional(Schema.String),
  }),
  taskEvent("check_finished", { result: CheckResult }),
  /** The commit point: from here on, a crashed promotion is finished and not undone. */
  taskEvent("promotion_started", acceptance),
  taskEvent("task_passed", {
    ...acceptance,
    /** The user's files among a `derived` task's outputs that its build has left as they are. */
    adopted: Schema.optional(Strings),
  }),
  taskEvent("task_rejected", { failures: Failures }),
  taskEvent("retry_granted", { notBefore: Schema.Number }),
  /** The task found failures in others' work, and waits for their owners. */
  taskEvent("repair_requested", { owners: Strings, failures: Failures }),
  /** The checkpoint's gate found nothing wrong, and a planned round comes before its PASS. */
  taskEvent("polish_requested", { owners: Strings, advice: Failures }),
  /** These tasks of the plan that it follows are stuck, and the plan's writer is told. */
  taskEvent("replan_requested", { stuck: Strings }),
  taskEvent("task_reopened", {
    by: Schema.Literal("repair", "polish", "inputs", "person", "replan"),
    note: Schema.String,
    failures: Failures,
    changes: Schema.optional(Schema.Array(Change)),
  }),
  taskEvent("task_escalated", {
    cause: EscalationCause,
    reason: Schema.String,
    failures: Failures,
  }),
  taskEvent("task_failed", { reason: Schema.String }),
  taskEvent("task_blocked", { reason: Schema.String }),
  /** A blocked, failed or escalated task gets another go, with fresh budgets. */
  taskEvent("task_released", {}),
  taskEvent("receipt_voided", { reason: Schema.String }),
);
export type RunEvent = typeof RunEvent.Type;

export type EventOf<Type extends RunEvent["type"]> = Extract<RunEvent, { type: Type }>;

/** An event as observers and the journal have it. `time` is in milliseconds since 1970. */
export type TimedEvent = RunEvent & { readonly time: number };
