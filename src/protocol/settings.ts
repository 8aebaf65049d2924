/** The settings of a workspace. config/defaults.yaml gives and explains each value. */
import * as Schema from "effect/Schema";
import { AgentSpec } from "./pipeline-file.ts";

const Count = Schema.Int.pipe(Schema.nonNegative());
const Limit = Schema.Int.pipe(Schema.positive());
/** At most 24 days, past which a timer of Node's fires at once. */
const Seconds = Schema.Number.pipe(Schema.positive(), Schema.lessThanOrEqualTo(2_000_000));
const Dollars = Schema.Number.pipe(Schema.nonNegative(), Schema.finite());
const byName = <A, I>(value: Schema.Schema<A, I>) => Schema.Record({ key: Schema.String, value });

/** US dollars for a million tokens. */
export const Price = Schema.Struct({
  input: Dollars,
  output: Dollars,
  cache_read: Schema.optional(Dollars),
  cache_write: Schema.optional(Dollars),
});
export type Price = typeof Price.Type;

export const ModelSettings = Schema.Struct({
  max_turns: Limit,
  max_output_tokens: Limit,
  context_tokens: Limit,
  images: Schema.Boolean,
  /** Node's fetch gives up by itself after 300. */
  stall: Seconds.pipe(Schema.lessThanOrEqualTo(300)),
  patience: Seconds,
  backoff: Seconds,
});
export type ModelSettings = typeof ModelSettings.Type;

const Share = Schema.Number.pipe(Schema.between(0, 1));
const Amount = Schema.Finite.pipe(Schema.positive());

export const VerifySettings = Schema.Struct({
  explore: Seconds.pipe(Schema.lessThanOrEqualTo(1800)),
  hang: Seconds,
  accuracy: Share,
  search: Seconds,
  likeness: Share,
  sample: Seconds,
  boot: Seconds,
  fps: Amount,
  long_frames: Share,
  heap_growth: Amount,
  object_growth: Limit,
  time_lapse: Limit.pipe(Schema.lessThanOrEqualTo(900)),
});
export type VerifySettings = typeof VerifySettings.Type;

export const Settings = Schema.Struct({
  agent: Schema.optional(Schema.NonEmptyString),
  roles: byName(Schema.NonEmptyString),
  /** The user's registered agents. */
  agents: byName(AgentSpec),
  /** A workspace may be a stranger's, so this address alone earns no key. */
  base_url: Schema.optional(Schema.NonEmptyString),
  /** Agents that a `model` check may fix, beside those of the provider that the user names. */
  judges: Schema.Array(Schema.NonEmptyString),
  plugins: Schema.Array(Schema.NonEmptyString),
  /** By pipeline, then by the name of the prompt's file. */
  prompts: byName(byName(Schema.NonEmptyString)),
  /** By pipeline: the rounds of repair or polish. */
  rounds: byName(
    Schema.Struct({ least: Schema.optional(Count), most: Schema.optional(Count) }).pipe(
      Schema.filter(
        ({ least = 0, most = Infinity }) => least <= most || "`least` must not be over `most`.",
        { jsonSchema: {} },
      ),
    ),
  ),
  tasks: Schema.Struct({
    retries: Count,
    restarts: Count,
    timeout: Seconds,
    min_confidence: Schema.Number.pipe(Schema.between(0, 1)),
    on_question: Schema.Literal("person", "assume"),
    repair_rounds: Count,
    claim_idle: Seconds,
  }),
  tokens: Schema.Struct({ run: Limit, task: Limit }),
  model: ModelSettings,
  coding: Schema.Struct({ concurrency: Limit, programs: byName(Schema.NonEmptyString) }),
  verify: VerifySettings,
  prices: byName(Price),
});
export type Settings = typeof Settings.Type;
