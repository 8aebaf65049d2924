/** A pipeline as users write it. docs/pipelines.md explains each key. */
import * as Schema from "effect/Schema";
import { GateSpec } from "./gate-file.ts";

const Strings = Schema.Array(Schema.String);
const Seconds = Schema.Number.pipe(Schema.positive());
const Count = Schema.Int.pipe(Schema.nonNegative());
const byName = <A, I>(value: Schema.Schema<A, I>) => Schema.Record({ key: Schema.String, value });
const orEmpty = Schema.optionalWith(Strings, { default: () => [] });

export const AgentSpec = Schema.Struct({
  /** What it is good for. A lead chooses by this. */
  description: Schema.optional(Schema.String),
  /** A Markdown file, or several that are joined. The agent thinks with what `--agent` names. */
  prompt: Schema.optional(Schema.Union(Schema.String, Strings)),
  command: Schema.optional(Schema.String),
  owns: orEmpty,
  /** Globs of files that are left out of this agent's staging copy. */
  hidden: orEmpty,
  /** Plug-in tools that it gets beside the standard ones. */
  tools: orEmpty,
  capabilities: orEmpty,
  /** What it is known not to handle. A task that `involves` one of these escalates at once. */
  cannot: Schema.optional(Strings),
  concurrency: Schema.optionalWith(Schema.Int.pipe(Schema.between(1, 1024)), { default: () => 1 }),
  /** Seconds without a sign of life after which an attempt counts as crashed. */
  heartbeat: Schema.optional(Seconds),
  /** JSON Schemas of each value that it is handed, and of the value that it returns. */
  input: Schema.optional(byName(Schema.Unknown)),
  output: Schema.optional(byName(Schema.Unknown)),
  /** How its workers are restarted. After more than `restarts` within `seconds`, it is stopped. */
  supervisor: Schema.optional(
    Schema.Struct({
      strategy: Schema.optional(Schema.Literal("one_for_one", "rest_for_one", "one_for_all")),
      restarts: Schema.optional(Count),
      seconds: Schema.optional(Seconds),
    }),
  ),
});
export type AgentSpec = typeof AgentSpec.Type;

/** A value inside a YAML or JSON file of the workspace, or inside what a task returned. */
export const Source = Schema.Struct({
  file: Schema.optional(Schema.String),
  task: Schema.optional(Schema.String),
  /** Dotted path to the value. Default: the whole. */
  at: Schema.optional(Schema.String),
});
export type Source = typeof Source.Type;

/** The plan that another task writes, and the most that it may do. */
export const Follows = Schema.Struct({
  /** The task that writes the plan, and the output of its that holds it. */
  task: Schema.String,
  file: Schema.String,
  /** Globs, parted by spaces, of all that the plan's tasks may write. */
  writes: Schema.String,
  /** Whether its checks may use the network. */
  network: Schema.optional(Schema.Union(Schema.Boolean, Schema.String)),
  /** How often escalations send the plan back to its writer. Default: 2. */
  replans: Schema.optional(Schema.Union(Count, Schema.String)),
});
export type Follows = typeof Follows.Type;

export const TaskSpec = Schema.Struct({
  /** Who works: an agent, any agent with a capability, or a step. With none, only the gate runs. */
  agent: Schema.optional(Schema.String),
  capability: Schema.optional(Schema.String),
  step: Schema.optional(Schema.String),
  /** Instead of a worker: the tasks of a plan join the run. */
  follows: Schema.optional(Follows),
  /** The step's parameters. */
  with: Schema.optional(byName(Schema.Unknown)),
  goal: Schema.optional(Schema.String),
  /** Markdown files that follow its agent's prompt. `when` names a field that its item must have. */
  prompt: Schema.optional(
    Schema.Union(
      Schema.String,
      Schema.Array(
        Schema.Union(Schema.String, Schema.Struct({ file: Schema.String, when: Schema.String })),
      ),
    ),
  ),
  /** What the work calls for, in the words of agents' `cannot`. */
  involves: Schema.optional(Strings),
  needs: orEmpty,
  /**
   * Its inputs: it is redone when one changes. Each is a glob, or some dotted paths inside a YAML or
   * JSON file. Default: the outputs of its needs.
   */
  reads: Schema.optional(
    Schema.Array(Schema.Union(Schema.String, Schema.Struct({ file: Schema.String, at: Strings }))),
  ),
  /** Globs of files that the agent is pointed to, and whose change does not make it work again. */
  see: orEmpty,
  /** Default: all that its agent owns; for a step, its outputs. */
  writes: Schema.optional(Strings),
  /** Paths or globs that must exist and not be blank. They count even when git ignores them. */
  outputs: orEmpty,
  /** Its outputs are a build: if they are changed or deleted, the task is redone and replaces them. */
  derived: Schema.optional(Schema.Boolean),
  gate: Schema.optional(Schema.String),
  /** One task `NAME:KEY` per item of a list, with `{{item}}` and `{{item.FIELD}}` set. */
  each: Schema.optional(
    Schema.Struct({
      ...Source.fields,
      /** The field that names an item. Default: the item itself if it is text, else its number. */
      key: Schema.optional(Schema.String),
      /** Each item's task needs the one before it. */
      serial: Schema.optional(Schema.Boolean),
    }),
  ),
  /** The task is skipped unless this value is there and is not false, zero or empty. */
  when: Schema.optional(Source),
  retries: Schema.optional(Count),
  /** It escalates early when this many retries in a row leave the same failure. Default: 2. */
  same_failure: Schema.optional(Schema.Int.pipe(Schema.positive())),
  cooldown: Schema.optional(Seconds),
  restarts: Schema.optional(Count),
  timeout: Schema.optional(Seconds),
  /** Default: its agent's. */
  heartbeat: Schema.optional(Seconds),
  min_confidence: Schema.optional(Schema.Number.pipe(Schema.between(0, 1))),
  on_question: Schema.optional(Schema.Literal("lead", "person", "assume")),
  /** A shell command that tells someone of an escalation. */
  on_escalate: Schema.optional(Schema.String),
  /** What its pack has of the past: all, its `needs`' work, or others' `since` its own last. */
  history: Schema.optional(Schema.Literal("none", "needs", "since", "full")),
  /** For a checkpoint: it first passes only after this many rounds of repair or polish. */
  polish: Schema.optional(
    Schema.Struct({
      /** Default: 1. */
      rounds: Schema.optional(Count),
      /** Who does the round if no warning has an owner. */
      task: Schema.String,
    }),
  ),
});
export type TaskSpec = typeof TaskSpec.Type;

export const PipelineFile = Schema.Struct({
  name: Schema.String,
  description: Schema.optional(Schema.String),
  /** `new`: without `--dir`, work in a new folder named after the request. */
  workspace: Schema.optionalWith(Schema.Literal("current", "new"), { default: () => "current" }),
  /** A folder whose files are laid into the workspace where it lacks them. */
  template: Schema.optional(Schema.String),
  /** A file of the workspace that the request is written to, so that checks can read it. */
  request_file: Schema.optional(Schema.String),
  /** Another request in the same workspace is added to `request_file`, and the run goes on. */
  takes_changes: Schema.optional(Schema.Boolean),
  inputs: Schema.optionalWith(
    byName(
      Schema.Struct({
        description: Schema.optional(Schema.String),
        default: Schema.optional(Schema.Union(Schema.String, Schema.Number, Schema.Boolean)),
      }),
    ),
    { default: () => ({}) },
  ),
  /** How often one task may send failures back to their owners. */
  repair_rounds: Schema.optional(Count),
  /** How many rounds of repair or polish all of its checkpoints together may ask for. */
  max_rounds: Schema.optional(Count),
  /** How often in a row any tasks may do so, while no task passes for the first time. */
  max_blocks: Schema.optional(Count),
  /** The agent that answers the others' questions. What it cannot answer goes to a person. */
  lead: Schema.optional(Schema.String),
  /** For the tasks that do not say. */
  on_question: TaskSpec.fields.on_question,
  on_escalate: TaskSpec.fields.on_escalate,
  /** Commands to suggest after a PASS, by what each is for. `gatecrew` and `{{dir}}` are filled. */
  next: Schema.optional(byName(Schema.String)),
  /** Its tasks may also name the built-in agents, and those of gatecrew.yaml. */
  registered_agents: Schema.optional(Schema.Boolean),
  agents: Schema.optionalWith(byName(AgentSpec), { default: () => ({}) }),
  tasks: byName(TaskSpec),
  /** Each gate in place, or the path of its gate file. */
  gates: Schema.optionalWith(byName(Schema.Union(Schema.String, GateSpec)), {
    default: () => ({}),
  }),
});
export type PipelineFile = typeof PipelineFile.Type;
