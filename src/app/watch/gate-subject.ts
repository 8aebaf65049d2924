/** A gate under watch. Its runner stays open, so results are shared and the browser stays warm. */
import { randomUUID } from "node:crypto";
import { basename } from "node:path";
import type { FileSystem } from "@effect/platform/FileSystem";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import type { Scope } from "effect/Scope";
import type { Check } from "../../gates/check.ts";
import type { Gate } from "../../gates/gate.ts";
import type { Stage } from "../../gates/stages.ts";
import {
  type CheckResult,
  type Failure,
  failuresOf,
  type GateReport,
} from "../../protocol/verdict.ts";
import { GitBase } from "../../workspace/git-base.ts";
import { matcher } from "../../workspace/globs.ts";
import { makeWatcher } from "../../workspace/watcher.ts";
import type { OpenGate } from "../check-gate.ts";
import { makeKept, Pins } from "./kept.ts";
import type { Subject, Trial, Trouble, Turn } from "./loop.ts";
import {
  changedPaths,
  type IsOwn,
  savesAmong,
  scanned,
  stillThere,
  touchedPaths,
} from "./saves.ts";

export interface GateWatch<Opened extends OpenGate> {
  readonly open: Effect.Effect<Opened, Trouble, FileSystem | Scope>;
  /** What `--base` names, which a commit or a branch switch may move. */
  readonly base?: string | undefined;
  readonly isOwn: IsOwn;
  onResult(result: CheckResult): void;
  /** What a scout has found, ahead of the gate. */
  onFailure(failure: Failure): void;
}

export interface Judged<Opened> {
  readonly opened: Opened;
  readonly report: GateReport;
}

const usesBrowser = ({ type }: Check): boolean => type.type.startsWith("game_");

/** A page keeps the cores busy, so an urgent check in the browser runs before the rest begin. */
const urgentFirst = (stage: Stage, hasFailed: (check: Check) => boolean): Array<Stage> => {
  const urgent = new Set<string>();
  for (const check of stage.toReversed()) {
    if (!hasFailed(check) && !urgent.has(check.name)) continue;
    for (const name of [check.name, ...(check.needs ?? [])]) urgent.add(name);
  }
  const first = stage.filter(({ name }) => urgent.has(name));
  const rest = stage.filter(({ name }) => !urgent.has(name));
  if (!stage.some(usesBrowser)) return [[...first, ...rest]];
  return [...first.map((check) => [check]), ...(rest.length > 0 ? [rest] : [])];
};

/** Only the order within a stage changes, which no verdict depends on. */
const failuresFirst = (gate: Gate, failed: ReadonlySet<string>, prefix = ""): Gate => ({
  ...gate,
  needs: gate.needs.map((needed) => failuresFirst(needed, failed, `${needed.name}: `)),
  stages: gate.stages.flatMap((stage) =>
    urgentFirst(stage, ({ name }) => failed.has(prefix + name)),
  ),
});

/** A gate of the checks' scouts. None goes ahead of another check's failure. */
const scouts = (gate: Gate, failed: ReadonlySet<string>): Gate => {
  const checks = gate.checks.flatMap((check): Array<Check> => {
    const run = check.type.scout;
    if (run === undefined || (failed.size > 0 && !failed.has(check.name))) return [];
    const definition = (): string => `scout ${check.definition()}`;
    return [{ ...check, definition, needs: undefined, type: { ...check.type, run } }];
  });
  return { ...gate, needs: [], checks, stages: checks.map((check) => [check]) };
};

const hasMoved = ({ root, base }: OpenGate, ref: string | undefined): boolean =>
  ref !== undefined && Either.getOrUndefined(GitBase.at(root, ref))?.commit !== base?.commit;

export const gateSubject = <Opened extends OpenGate>(
  watch: GateWatch<Opened>,
): Effect.Effect<Subject<Judged<Opened>>, Trouble, FileSystem | Scope> =>
  Effect.gen(function* () {
    const watcher = yield* makeWatcher;
    const kept = yield* makeKept((opened: Opened) => opened.sources);
    let latest = yield* kept.get(watch.open);
    const failed = new Set<string>();
    const onResult = (result: CheckResult): void => {
      if (result.status === "failed") failed.add(result.name);
      else failed.delete(result.name);
      watch.onResult(result);
    };

    const judge = (
      opened: Opened,
      turn: Turn,
    ): Effect.Effect<Trial<Judged<Opened>>, never, Scope> =>
      Effect.gen(function* () {
        yield* watcher.aim(opened);
        const { root, gate, scanner } = opened;
        const tree = scanned(scanner);
        const isRead = matcher([...(gate.reads ?? ["**"]), "**/.gitignore"]);
        const since = (compare: typeof changedPaths): Array<string> => [
          ...new Set([
            ...savesAmong(root, compare(tree, scanned(scanner)).filter(isRead), watch.isOwn),
            ...kept.changed(),
          ]),
        ];
        // Checks read the files themselves, so a write under them may have spoiled any result.
        const withdrawal = new AbortController();
        let isSound = false;
        yield* Effect.addFinalizer(() =>
          Effect.sync(() => isSound || withdrawal.abort("overtaken")),
        );
        const sitting = { ...turn, id: randomUUID(), withdrawn: withdrawal.signal };
        const ahead = scouts(gate, failed);
        const onScouted = (result: CheckResult): void =>
          failuresOf([result]).slice(0, 1).forEach(watch.onFailure);
        const scouting = Effect.when(
          Effect.ignore(opened.judge(ahead, { tree, sitting, onResult: onScouted })),
          () => ahead.checks.length > 0,
        );
        const judging = opened.judge(failuresFirst(gate, failed), { tree, sitting, onResult });
        return {
          verdict: Effect.map(Effect.zipRight(scouting, judging), (report) => ({ opened, report })),
          changed: () => since(changedPaths),
          holds: () => {
            isSound = since(touchedPaths).length === 0;
            return isSound;
          },
        };
      });

    /** With no gate to say what matters, any save since the attempt to open it is worth a try. */
    const broken = (trouble: Trouble, since: number, saves: () => Array<string>): Trial<never> => {
      const pins = new Pins(latest.sources, since);
      return { verdict: trouble, changed: () => [...new Set([...saves(), ...pins.changed()])] };
    };

    const begin: Subject<Judged<Opened>>["begin"] = (turn) =>
      Effect.gen(function* () {
        const { root, scanner } = latest;
        const [started, before] = [Date.now(), scanned(scanner)];
        const hasNewRules = turn.changed.some((path) => basename(path) === ".gitignore");
        const opening = kept.get(watch.open, (open) => hasNewRules || hasMoved(open, watch.base));
        const opened = yield* Effect.either(Effect.zipRight(stillThere(root), opening));
        if (Either.isLeft(opened)) {
          const saves = () => savesAmong(root, changedPaths(before, scanned(scanner)), watch.isOwn);
          return broken(opened.left, started, saves);
        }
        latest = opened.right;
        return yield* judge(latest, turn);
      });
    return { watcher, begin };
  });
