/** What a batch asks of each item, and what comes back. Both cross processes and machines. */
import * as Schema from "effect/Schema";
import { Launch } from "./events.ts";
import { Verdict } from "./verdict.ts";

const Strings = Schema.Array(Schema.String);
const Texts = Schema.Record({ key: Schema.String, value: Schema.String });

/** An item's folder, directly below the batch's. */
export const ItemName = Schema.String.pipe(Schema.pattern(/^[\p{L}\p{N}\p{M}-]+$/u));

const RunWork = Schema.Struct({
  kind: Schema.Literal("run"),
  pipeline: Schema.String,
  request: Schema.String,
  inputs: Texts,
});

const VerifyWork = Schema.Struct({
  kind: Schema.Literal("verify"),
  game: Schema.String,
  /** Where `game` is a copy: the digest of the original. */
  digest: Schema.optional(Schema.String),
  /** Whether the gate runs a command, which may use any of the game's installed packages. */
  runsCommand: Schema.Boolean,
  full: Schema.optional(Schema.Boolean),
  gate: Schema.optional(Schema.String),
  only: Schema.optional(Strings),
  network: Schema.optional(Schema.Boolean),
});

/** Where an order on a queue comes from. */
const Origin = Schema.Struct({
  host: Schema.String,
  /** The batch's folder, as it is named there. */
  folder: Schema.String,
  /** By a folder of copies inside the batch's, the folder of their originals. */
  copies: Texts,
  /** What is named by its absolute path, and is therefore not copied. */
  expects: Strings,
});

/** All that a process needs to do one item. It never holds a key. */
export const Order = Schema.Struct({
  folder: Schema.String,
  name: ItemName,
  work: Schema.Union(RunWork, VerifyWork),
  launch: Launch,
  /** Every agent that the item could pay. */
  payees: Strings,
  /** A folder that the workspace starts as a copy of. */
  from: Schema.optional(Schema.String),
  /** Without `from`: by path in the workspace, a file that it starts with a copy of. */
  kit: Texts,
  /** gatecrew.yaml and the files that it names, by path. */
  settings: Texts,
  /** Digest of what judges the item. Under other rules, it is judged again. */
  rules: Schema.String,
  timeout: Schema.optional(Schema.Number),
  origin: Schema.optional(Origin),
});
export type Order = typeof Order.Type;

export const Outcome = Schema.Struct({
  verdict: Verdict,
  reason: Schema.NullOr(Schema.String),
  /** Null where nothing lists requirements. */
  requirements: Schema.NullOr(Schema.Struct({ met: Schema.Number, total: Schema.Number })),
  attempts: Schema.Number,
  tokens: Schema.Number,
  usd: Schema.Number,
  seconds: Schema.Number,
  /** Whether it had finished before this call. */
  skipped: Schema.Boolean,
});
export type Outcome = typeof Outcome.Type;

/** A line from an item's process. */
export const ItemLine = Schema.Union(Schema.Struct({ note: Schema.String }), Outcome);

export const unstarted = (verdict: Verdict, reason: string | null): Outcome => ({
  verdict,
  reason,
  requirements: null,
  attempts: 0,
  tokens: 0,
  usd: 0,
  seconds: 0,
  skipped: false,
});

export interface ItemSummary extends Outcome {
  /** As it was given, or for a folder of briefs the file in it. */
  readonly input: string;
  /** Null if the input could not be read. */
  readonly workspace: string | null;
}

export interface BatchSummary {
  readonly verdict: Verdict;
  readonly pipeline: string;
  readonly folder: string;
  readonly items: ReadonlyArray<ItemSummary>;
}

/** What leaves the batch incomplete comes before a rejection, which is a result. */
export const batchVerdict = (items: ReadonlyArray<Outcome>): Verdict =>
  (["ERROR", "ESCALATE", "REJECT"] as const).find((verdict) =>
    items.some((item) => item.verdict === verdict),
  ) ?? "PASS";
