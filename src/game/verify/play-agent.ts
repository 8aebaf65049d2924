/**
 * Reaches objectives from boot by input alone: by a kept trace, by the bot, or by search. Whoever
 * proposes the input, only its replay on a fresh page counts.
 */
import * as Effect from "effect/Effect";
import type { Condition } from "../../browser/conditions.ts";
import {
  framesPerSecond,
  type Goal,
  isFatal,
  type Mismatch,
  type Replayed,
} from "../../browser/page-api.ts";
import type { Played } from "../../browser/pool.ts";
import { isInputOnly, type Trace } from "../../browser/trace.ts";
import type { Objective } from "../contracts/objectives.ts";
import { type BotRun, playBot } from "./bot.ts";
import { traceOf } from "./evidence.ts";
import { type Filmed, film, playOut } from "./film.ts";
import type { Game } from "./game.ts";
import { keepTrace, keptTrace } from "./kept-traces.ts";
import { search } from "./search.ts";
import type { Judging, Verifier } from "./verifier.ts";

export interface Proof {
  readonly by: "a kept trace" | "the bot" | "search";
  /** Up to the frame at which the objective was reached. */
  readonly trace: Trace;
  /** Set for an objective that holds before any input, which is a failure and needs a picture. */
  readonly atBoot?: Look;
  /** The replay, if it was filmed and is of this very trace. */
  readonly filmed?: Played<Replayed & Partial<Filmed>>;
}

/** A replay with a picture of its end, and how the objective stands there. */
export type Look = Played<{ readonly shortfall?: Mismatch }>;

export interface Pursuit {
  readonly proof?: Proof;
  readonly botRun?: BotRun;
  readonly searchRun?: Played<unknown>;
  /** For a win: a replay in which it and this loss were one ending. */
  readonly twin?: { readonly loss: string; readonly run: Look };
  /** The bot or search got there, and this is the replay of their input, which did not. */
  readonly disproof?: { readonly of: Proof["by"]; readonly run: Look };
}

export interface Campaign {
  /** By the objective's name. */
  readonly pursuits: ReadonlyMap<string, Pursuit>;
  /** The runs without a bot. A fault in one of them is the game's own. */
  readonly runs: ReadonlyArray<{ readonly name: string; readonly run: Played<unknown> }>;
}

export interface CampaignTask {
  readonly objectives: ReadonlyArray<Objective>;
  readonly botScript?: string;
  readonly workspace: string;
  /** A video of the win will be wanted, and its replay can take the frames of a time-lapse. */
  readonly film: boolean;
}

export const goalOf = ({ reach, within }: Pick<Objective, "reach" | "within">): Goal => ({
  reach,
  frames: Math.round(within * framesPerSecond),
});

interface Claim {
  readonly trace: Trace;
  readonly goals: ReadonlyArray<Goal>;
  readonly isFilmed: boolean;
}

/** A smooth video has too many frames to take on the chance that the replay wins. */
const prove = (
  verifier: Verifier,
  game: Game,
  { trace, goals, isFilmed }: Claim,
): Judging<NonNullable<Proof["filmed"]>> =>
  verifier.play(
    game,
    trace.given,
    async (session) =>
      isFilmed && !(await session.hasGpu())
        ? film(session, trace, verifier.settings.time_lapse, goals)
        : playOut(session, { ...trace, goals }),
    { pictured: isFilmed && "rough" },
  );

const look = (verifier: Verifier, game: Game, trace: Trace, reach: Condition): Judging<Look> =>
  verifier.play(
    game,
    trace.given,
    async (session) => {
      session.wantsPicture = true;
      await session.replay({ ...trace, goals: [{ reach, frames: trace.frames }] });
      return { shortfall: await session.test(reach) };
    },
    { pictured: true },
  );

/** A result screen may show its scene, its state and its words this far apart. */
const framesOfAnEnding = 3 * framesPerSecond;

/** The wins and losses that one replay reached together, so that it proves neither. */
const twinsIn = (objectives: ReadonlyArray<Objective>, reached: Replayed["reached"] = []) => {
  const ofKind = (wanted: Objective["kind"]) =>
    objectives.flatMap(({ name, kind, reach }, index) => {
      const frame = reached[index];
      return kind === wanted && typeof frame === "number" ? { name, reach, frame } : [];
    });
  return ofKind("win").flatMap((win) =>
    ofKind("lose")
      .filter(({ frame }) => Math.abs(frame - win.frame) <= framesOfAnEnding)
      .map((loss) => ({ win, loss })),
  );
};

const order = { win: 0, lose: 1, goal: 2 };

export const campaign = (verifier: Verifier, game: Game, task: CampaignTask): Judging<Campaign> =>
  Effect.gen(function* () {
    const { objectives, botScript: script, workspace } = task;
    const pursuits = new Map<string, Pursuit>();
    const runs: Array<Campaign["runs"][number]> = [];
    const learn = (name: string, more: Pursuit) =>
      pursuits.set(name, { ...pursuits.get(name), ...more });
    const isOpen = (name: string) =>
      pursuits.get(name)?.proof === undefined && !runs.some(({ run }) => run.faults.some(isFatal));

    const win = objectives.find(({ kind }) => kind === "win");
    const goals = objectives.map(goalOf);
    const replayOf = (trace: Trace) =>
      verifier.shared(prove, game, {
        trace,
        goals,
        isFilmed: task.film && trace.name === win?.name,
      });
    const botRunOf = (script: string, { name, reach, within }: Objective) =>
      verifier.shared(playBot, game, { script, name, reach, within });

    /** One replay settles every objective on its way. */
    const attempt = Effect.fnUntraced(function* (by: Proof["by"], trace: Trace | undefined) {
      if (trace === undefined || !isInputOnly(trace)) return;
      const run = yield* replayOf(trace);
      runs.push({ name: `the replay for "${trace.name}"`, run });
      for (const { win, loss } of twinsIn(objectives, run.value?.reached)) {
        const way = traceOf(win.name, trace, Math.max(win.frame, loss.frame));
        learn(win.name, {
          twin: { loss: loss.name, run: yield* look(verifier, game, way, win.reach) },
        });
      }
      for (const [index, { name, reach }] of objectives.entries()) {
        const frame = run.value?.reached[index];
        if (typeof frame !== "number" || pursuits.get(name)?.proof) continue;
        const way = traceOf(name, trace, frame);
        const atBoot = frame === 0 ? yield* look(verifier, game, way, reach) : undefined;
        const filmed = run.value?.rate !== undefined && frame === trace.frames ? run : undefined;
        learn(name, { proof: { by, trace: way, atBoot, filmed } });
        keepTrace(workspace, way);
      }
    });

    /** For input that got there when it was made. */
    const confirm = Effect.fnUntraced(function* (by: Proof["by"], trace: Trace, reach: Condition) {
      yield* attempt(by, trace);
      if (!isOpen(trace.name) || pursuits.get(trace.name)?.disproof) return;
      learn(trace.name, { disproof: { of: by, run: yield* look(verifier, game, trace, reach) } });
    });

    const sorted = objectives.toSorted((first, second) => order[first.kind] - order[second.kind]);
    // No way to one ending passes another. So these are played side by side, and found done below.
    const playAhead = Effect.fnUntraced(function* (objective: Objective) {
      const kept = keptTrace(workspace, objective.name);
      if (kept !== undefined || script === undefined) return kept && (yield* replayOf(kept));
      const botRun = yield* botRunOf(script, objective);
      return (
        botRun.value?.ending === "reached" && (yield* replayOf(traceOf(objective.name, botRun)))
      );
    });
    const endings = [win, objectives.find(({ kind }) => kind === "lose")].flatMap((it) => it ?? []);
    yield* Effect.forEach(endings, playAhead, { concurrency: 2, discard: true });
    for (const objective of sorted) {
      const { name, reach } = objective;
      if (isOpen(name)) yield* attempt("a kept trace", keptTrace(workspace, name));
      if (!isOpen(name) || script === undefined) continue;
      const botRun = yield* botRunOf(script, objective);
      learn(name, { botRun });
      const trace = traceOf(name, botRun);
      if (botRun.value?.ending === "reached") yield* confirm("the bot", trace, reach);
      else if (botRun.faults.some(({ kind }) => kind !== "notice"))
        yield* attempt("the bot", trace);
    }
    for (const objective of sorted) {
      const { name, kind, reach } = objective;
      if (!isOpen(name)) continue;
      // Where a bot has failed, chance is unlikely to do better.
      const seconds = verifier.settings.search / (script === undefined ? 1 : 5);
      const searchRun = yield* search(verifier, game, {
        goal: goalOf(objective),
        seconds,
        prefersIdling: kind === "lose",
      });
      learn(name, { searchRun });
      if (searchRun.value?.reached) yield* confirm("search", traceOf(name, searchRun), reach);
      else runs.push({ name: `the search for "${name}"`, run: searchRun });
    }
    return { pursuits, runs };
  });
