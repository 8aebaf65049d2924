/** Does one item, in the process that was started for it. */
import { constants, cpSync, realpathSync } from "node:fs";
import { basename, join } from "node:path";
import type { FileSystem } from "@effect/platform/FileSystem";
import * as Effect from "effect/Effect";
import * as Schedule from "effect/Schedule";
import type { Scope } from "effect/Scope";
import type { Meter } from "../../backends/model/client.ts";
import { isUrl } from "../../game/verify/game.ts";
import { provenRequirements } from "../../game/verify/requirements.ts";
import { breakagesOf } from "../../gates/failure-text.ts";
import { readPipeline } from "../../pipeline/source.ts";
import type { Observer } from "../../protocol/apply-event.ts";
import { type Order, type Outcome, unstarted } from "../../protocol/batch.ts";
import { BudgetSpent, type CannotJudge, type UsageError } from "../../protocol/errors.ts";
import { type Requirement, standingOf } from "../../protocol/requirement.ts";
import { type RunSummary, summarise } from "../../protocol/run-summary.ts";
import { failuresOf } from "../../protocol/verdict.ts";
import { historyOf } from "../../ui/history.ts";
import { removeAll } from "../../workspace/copies.ts";
import { digestOfValue } from "../../workspace/digest.ts";
import { onDisk } from "../../workspace/disk.ts";
import { takeLease } from "../../workspace/lease.ts";
import { writeAtomically } from "../../workspace/runs.ts";
import { loadSettings } from "../../workspace/settings.ts";
import { textOf } from "../../workspace/stat-cache.ts";
import { makeStateFolder, stateFolderName, statePath } from "../../workspace/state-folder.ts";
import { Scanner } from "../../workspace/tree.ts";
import { askedOf, recordingOf } from "../launch.ts";
import { loadPlugins } from "../plugins.ts";
import { readRun } from "../read-run.ts";
import { standingResults } from "../report-run.ts";
import { runPipeline } from "../run-pipeline.ts";
import { verifyGame } from "../verify-game.ts";
import { installedIn } from "./parcel.ts";
import { purseOf } from "./purse.ts";
import {
  deskOf,
  finishedOutcome,
  jsonAtOrigin,
  keepOutcome,
  outcomeFromJournal,
  sealOf,
  sharedMode,
  workspaceOf,
} from "./records.ts";
import { laySettings } from "./terms.ts";

type Work<Kind> = Extract<Order["work"], { kind: Kind }>;
type Doing = Effect.Effect<Outcome, UsageError | CannotJudge, FileSystem | Scope>;

/** It is given a function, so that only the notes that are sent are ever worked out. */
export type Tell = (note: () => string) => void;

const copyFolder = (from: string, to: string): void =>
  cpSync(realpathSync(from), to, {
    recursive: true,
    verbatimSymlinks: true,
    mode: constants.COPYFILE_FICLONE,
    filter: (path) => basename(path) !== stateFolderName,
  });

/** The start is copied once, and the settings again whenever the batch's have changed. */
const furnish = (order: Order): void => {
  const workspace = workspaceOf(order);
  const mark = statePath(workspace, "furnished");
  const [laid, wanted] = [textOf(mark), digestOfValue(order.settings)];
  if (laid === wanted) return;
  if (laid === undefined && order.from !== undefined) copyFolder(order.from, workspace);
  for (const [path, file] of laid === undefined ? Object.entries(order.kit) : [])
    cpSync(file, join(workspace, path), { dereference: true });
  makeStateFolder(workspace);
  laySettings(workspace, order.settings);
  writeAtomically(mark, wanted, sharedMode);
};

const tally = (requirements: ReadonlyArray<Requirement>): Outcome["requirements"] => {
  const met = requirements.filter((it) => standingOf(it) === "held").length;
  return requirements.length === 0 ? null : { met, total: requirements.length };
};

const troubleOf = ({ reason, tasks }: RunSummary): string | null => {
  const task = tasks.find(({ state }) => ["failed", "escalated", "wait_input"].includes(state));
  if (reason !== undefined || task === undefined) return reason ?? null;
  const words = [task.question ?? task.reason, task.failures[0]?.reason];
  return `${task.id}: ${[...new Set(words)].filter(Boolean).join(" ")}`;
};

const runItem = (order: Order, work: Work<"run">, tell: Tell): Doing =>
  Effect.gen(function* () {
    const { launch } = order;
    const workspace = workspaceOf(order);
    const recording = yield* recordingOf(launch);
    const observer: Observer = (_event, { tasks }) =>
      tell(() => {
        const done = [...tasks.values()].filter(({ state }) => state === "done");
        return `${done.length} of ${tasks.size} tasks done`;
      });
    const state = yield* runPipeline({
      ...(yield* askedOf(work, recording)),
      source: yield* readPipeline(work.pipeline),
      workspace,
      launch,
      recording,
      observer,
      purse: purseOf(order),
      fresh: false,
      attended: false,
    });
    const summary = summarise(state, workspace);
    const results = standingResults(historyOf((yield* readRun(workspace)).events), false);
    const plugins = yield* loadPlugins(workspace, yield* loadSettings(workspace));
    const outcome = {
      ...(yield* outcomeFromJournal(order, summary.verdict ?? "ERROR", troubleOf(summary))),
      requirements: tally(plugins.flatMap((it) => it.requirements?.(workspace, results) ?? [])),
    };
    yield* onDisk(() => keepOutcome(order, sealOf(order), outcome));
    return outcome;
  });

/** A gate's command finds the installed packages of its workspace, which here is not the game. */
const lendPackages = (game: string, workspace: string): Effect.Effect<void, CannotJudge, Scope> =>
  Effect.gen(function* () {
    for (const folder of yield* onDisk(() => installedIn(game, new Scanner(game).scan()))) {
      const clear = onDisk(() => removeAll(join(workspace, folder)));
      yield* Effect.acquireRelease(clear, () => Effect.ignore(clear));
      yield* onDisk(() => copyFolder(join(game, folder), join(workspace, folder)));
    }
  });

/** Evidence and traces go to the item's workspace, so the game is only read. */
const verifyItem = (order: Order, work: Work<"verify">, tell: Tell): Doing =>
  Effect.gen(function* () {
    const [dir, purse, began] = [workspaceOf(order), purseOf(order), performance.now()];
    const spend = { tokens: 0, usd: 0 };
    const refusals: Array<string> = [];
    const meter: Meter = {
      maySpend: () =>
        Effect.flatMap(onDisk(purse.refusal), (message) => {
          if (message === undefined) return Effect.void;
          refusals.push(message);
          return new BudgetSpent({ message });
        }),
      spent: (usage) =>
        onDisk(() => {
          spend.tokens += usage.input + usage.cacheWrite + usage.output;
          spend.usd += usage.usd ?? 0;
          purse.add(usage);
        }).pipe(Effect.ignore),
      progress: () => {},
    };
    // Taken first, so that a game that is edited meanwhile is verified again.
    const seal = yield* onDisk(() => sealOf(order));
    if (work.runsCommand && !isUrl(work.game)) yield* lendPackages(work.game, dir);
    const { report, root } = yield* verifyGame(work.game, {
      ...work,
      ...order.launch,
      dir,
      meter,
      onResult: ({ name, status }) => tell(() => `${name} ${status}`),
    });
    const [first] = [...failuresOf(report.checks), ...breakagesOf(report)];
    const trouble = first && report.verdict !== "PASS" ? `${first.check}: ${first.reason}` : null;
    const results = report.checks.map((check) => ({ ...check, isCurrent: true }));
    const outcome = {
      ...unstarted(refusals.length > 0 ? "ESCALATE" : report.verdict, refusals[0] ?? trouble),
      ...spend,
      requirements: tally(provenRequirements(root, results)),
      attempts: 1,
      seconds: Math.round(performance.now() - began) / 1000,
    };
    yield* onDisk(() => {
      writeAtomically(`${dir}/report.json`, jsonAtOrigin(order, report), sharedMode);
      keepOutcome(order, seal, outcome);
    });
    return outcome;
  });

const doLeased = (order: Order, tell: Tell): Effect.Effect<Outcome, never, FileSystem> =>
  Effect.gen(function* () {
    tell(() => "starting");
    const finished = yield* finishedOutcome(order);
    if (finished !== undefined) return finished;
    yield* onDisk(() => furnish(order));
    const { work } = order;
    return yield* work.kind === "run" ? runItem(order, work, tell) : verifyItem(order, work, tell);
  }).pipe(
    Effect.scoped,
    Effect.catchAll(({ message }) => outcomeFromJournal(order, "ERROR", message)),
  );

/**
 * An earlier holder may still be at work: the process of a batch that was just killed, or a worker
 * that is cut off from its queue. This waits for it, and takes its outcome if it finishes.
 */
export const doItem = (order: Order, tell: Tell): Effect.Effect<Outcome, CannotJudge, FileSystem> =>
  Effect.zipRight(takeLease(deskOf(order)), doLeased(order, tell)).pipe(
    Effect.scoped,
    Effect.tapError(() => Effect.sync(() => tell(() => "waits for its earlier process to end"))),
    Effect.retry({
      schedule: Schedule.spaced("250 millis"),
      while: ({ message }) => message.includes(" is leased to "),
    }),
  );
