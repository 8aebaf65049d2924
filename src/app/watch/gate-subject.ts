/** A gate under watch. Its runner stays open, so results are shared and the browser stays warm. */
import { randomUUID } from "node:crypto";
import { basename } from "node:path";
import type { FileSystem } from "@effect/platform/FileSystem";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import type { Scope } from "effect/Scope";
import type { Check } from "../../gates/check.ts";
import type { Sitting } from "../../gates/check-type.ts";
import type { Gate } from "../../gates/gate.ts";
import type { Stage } from "../../gates/stages.ts";
import type { CheckResult, GateReport } from "../../protocol/verdict.ts";
import { GitBase } from "../../workspace/git-base.ts";
import { matcher } from "../../workspace/globs.ts";
import { makeWatcher } from "../../workspace/watcher.ts";
import type { OpenGate } from "../check-gate.ts";
import { makeKept, Pins } from "./kept.ts";
import type { Subject, Trial, Trouble, Turn } from "./loop.ts";
import { changedPaths, type IsOwn, savesAmong, scanned, touchedPaths } from "./saves.ts";

export interface GateWatch<Opened extends OpenGate> extends Pick<Sitting, "onFailure"> {
  readonly open: Effect.Effect<Opened, Trouble, FileSystem | Scope>;
  /** What `--base` names, which a commit or a branch switch may move. */
  readonly base?: string | undefined;
  readonly isOwn: IsOwn;
  onResult(result: CheckResult): void;
}

export interface Judged<Opened> {
  readonly opened: Opened;
  readonly report: GateReport;
}

const usesBrowser = ({ type }: Check): boolean => type.type.startsWith("game_");

/** A page keeps the cores busy, so an urgent check in the browser runs before the rest begin. */
const urgentFirst = (stage: Stage, hasFailed: (check: Check) => boolean): Array<Stage> => {
  const first = new Set<Check>();
  for (const isUrgent of [hasFailed, (check: Check) => check.type.type === "game_scenarios"]) {
    const needed = new Set<string>();
    for (const check of stage.toReversed()) {
      if (!isUrgent(check) && !needed.has(check.name)) continue;
      for (const name of [check.name, ...(check.needs ?? [])]) needed.add(name);
    }
    for (const check of stage) if (needed.has(check.name)) first.add(check);
  }
  const rest = stage.filter((check) => !first.has(check));
  if (!stage.some(usesBrowser)) return [[...first, ...rest]];
  return [...Array.from(first, (check) => [check]), ...(rest.length > 0 ? [rest] : [])];
};

/** Only the order within a stage changes, which no verdict depends on. */
const failuresFirst = (gate: Gate, failed: ReadonlySet<string>, prefix = ""): Gate => ({
  ...gate,
  needs: gate.needs.map((needed) => failuresFirst(needed, failed, `${needed.name}: `)),
  stages: gate.stages.flatMap((stage) =>
    urgentFirst(stage, ({ name }) => failed.has(prefix + name)),
  ),
});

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
      if (result.status === "passed") failed.delete(result.name);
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
        const { onFailure } = watch;
        const sitting = { ...turn, id: randomUUID(), withdrawn: withdrawal.signal, onFailure };
        const judging = opened.judge(failuresFirst(gate, failed), { tree, sitting, onResult });
        return {
          verdict: Effect.map(judging, (report) => ({ opened, report })),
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
        const opened = yield* Effect.either(opening);
        if (Either.isLeft(opened)) {
          const saves = () => savesAmong(root, changedPaths(before, scanned(scanner)), watch.isOwn);
          return broken(opened.left, started, saves);
        }
        latest = opened.right;
        return yield* judge(latest, turn);
      });
    return { watcher, begin };
  });
