/** What an item leaves on the disk, and whether that still counts as finished. */
import { join } from "node:path";
import * as Effect from "effect/Effect";
import { isString } from "effect/Predicate";
import * as Schema from "effect/Schema";
import { isUrl } from "../../game/verify/game.ts";
import { type Order, Outcome, unstarted } from "../../protocol/batch.ts";
import type { TimedEvent } from "../../protocol/events.ts";
import { literalPattern } from "../../protocol/variables.ts";
import type { Verdict } from "../../protocol/verdict.ts";
import { digestOfValue } from "../../workspace/digest.ts";
import { onDisk } from "../../workspace/disk.ts";
import { journalPath, latestRun, writeAtomically } from "../../workspace/runs.ts";
import { statOf, textOf } from "../../workspace/stat-cache.ts";
import { statePath } from "../../workspace/state-folder.ts";
import { Scanner, treeDigest } from "../../workspace/tree.ts";
import { readRun } from "../read-run.ts";

type Place = Pick<Order, "folder" | "name">;

/** Other machines read these files, so only the umask narrows it. */
export const sharedMode = 0o666;

export const workspaceOf = ({ folder, name }: Place): string => join(folder, name);

/** Holds the item's lease and, on a queue, its order. */
export const deskOf = ({ folder, name }: Place): string => statePath(folder, "items", name);

/** A worker's text, with the paths that the batch's user knows in the place of its own. */
export const atOrigin = ({ folder, origin }: Order, text: string): string => {
  if (origin === undefined) return text;
  const names = new Map([
    ...Object.entries(origin.copies).flatMap(([copy, original]) =>
      [join(folder, copy), copy].map((it) => [`${it}/`, join(original, "/")] as const),
    ),
    [`${folder}/`, `${origin.folder}/`],
  ]);
  const known = [...names.keys()].map(literalPattern).join("|");
  return text.replace(new RegExp(`(?<![\\w.-])(${known})`, "g"), (it) => names.get(it) ?? it);
};

export const jsonAtOrigin = (order: Order, value: unknown): string =>
  `${JSON.stringify(value, (_key, it) => (isString(it) ? atOrigin(order, it) : it), 2)}\n`;

const Kept = Schema.parseJson(Schema.Struct({ seal: Schema.String, outcome: Outcome }));

const keptPath = (order: Order): string => statePath(workspaceOf(order), "outcome.json");

/** What is played is often a build that git ignores. */
export const gameDigest = (root: string): string => treeDigest(new Scanner(root, ["**"]).scan());

/** Digest of all that an outcome speaks of. A URL has none, since it may serve anything next. */
export const sealOf = (order: Order): string | undefined => {
  const { work, rules } = order;
  if (work.kind === "verify") {
    if (isUrl(work.game)) return undefined;
    return digestOfValue([rules, work.digest ?? gameDigest(work.game)]);
  }
  const workspace = workspaceOf(order);
  const run = latestRun(workspace);
  const journal = run && statOf(journalPath(workspace, run))?.size;
  return digestOfValue([rules, treeDigest(new Scanner(workspace).scan()), run, journal]);
};

/** Only PASS and REJECT are final. Any other item is taken up again. */
export const keepOutcome = (order: Order, seal: string | undefined, outcome: Outcome): void => {
  if (seal === undefined || !["PASS", "REJECT"].includes(outcome.verdict)) return;
  writeAtomically(keptPath(order), jsonAtOrigin(order, { seal, outcome }), sharedMode);
};

export const finishedOutcome = (order: Order): Effect.Effect<Outcome | undefined> =>
  Effect.gen(function* () {
    const text = yield* onDisk(() => textOf(keptPath(order)));
    const { seal, outcome } = yield* Schema.decodeUnknown(Kept)(text);
    return seal === (yield* onDisk(() => sealOf(order)))
      ? { ...outcome, skipped: true }
      : undefined;
  }).pipe(Effect.orElseSucceed(() => undefined));

/** The time between one sitting and the next does not count. */
const secondsOf = (events: ReadonlyArray<TimedEvent>): number =>
  events.reduce(
    (sum, { type, time }, index) =>
      type === "run_resumed" ? sum : sum + time - (events[index - 1]?.time ?? time),
    0,
  ) / 1000;

/** The figures come from the journal, so they hold however the item ended, and over all calls. */
export const outcomeFromJournal = (
  order: Order,
  verdict: Verdict,
  reason: string | null,
): Effect.Effect<Outcome> =>
  Effect.match(readRun(workspaceOf(order)), {
    onFailure: () => unstarted(verdict, reason),
    onSuccess: ({ events, state: { tasks, spend } }) => ({
      ...unstarted(verdict, reason),
      attempts: [...tasks.values()].reduce((sum, { attempts }) => sum + attempts, 0),
      tokens: spend.tokens,
      usd: spend.usd,
      seconds: secondsOf(events),
    }),
  });
