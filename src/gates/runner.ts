/** Runs a gate: its checks in their stages, behind the gates that it needs, to one verdict. */
import * as Effect from "effect/Effect";
import * as Fiber from "effect/Fiber";
import type { Scope } from "effect/Scope";
import type { CannotJudge } from "../protocol/errors.ts";
import { lazily } from "../protocol/lazily.ts";
import type { CheckResult, GateReport, Judgement, Verdict } from "../protocol/verdict.ts";
import type { Copies } from "../workspace/copies.ts";
import type { Sandbox } from "../workspace/sandbox.ts";
import { Store } from "../workspace/store.ts";
import { treeDigest } from "../workspace/tree.ts";
import type { Check } from "./check.ts";
import { type CheckRunner, makeCheckRunner } from "./check-runner.ts";
import type { Executor } from "./execution.ts";
import type { Gate } from "./gate.ts";
import type { Judge } from "./judge.ts";
import { broken, graver, isBlocking, skipped, verdictOf } from "./results.ts";
import type { Stage } from "./stages.ts";
import { editedGate, escapingLinks, filesOfGate } from "./tampering.ts";
import { type Submission, Work } from "./work.ts";

export interface GateRunnerOptions {
  readonly workspace: string;
  readonly copies: Copies;
  /** Run once, when a check first needs it. */
  readonly sandbox: Effect.Effect<Sandbox, CannotJudge>;
  readonly judge?: Judge | undefined;
  /** Paths that no task may change unless its outputs name them, such as other tasks' gates. */
  readonly guarded?: ReadonlyArray<string> | undefined;
}

export interface GateRequest extends Submission {
  readonly evidenceDirectory: string;
  /** The work may edit the gate's files, as a pull request may. The baseline's still judge it. */
  readonly mayEditGate?: boolean | undefined;
  onResult?(result: CheckResult): void;
}

export interface GateRunner {
  run(gate: Gate, request: GateRequest): Effect.Effect<GateReport>;
  /** The same, where nobody needs the digests. */
  judge(gate: Gate, request: GateRequest): Effect.Effect<Judgement>;
}

type Judging<A> = Effect.Effect<A, never, Scope>;

/** One run of one gate, with those that it needs. */
interface Round {
  readonly request: GateRequest;
  readonly work: Work;
  readonly runCheck: CheckRunner;
  readonly results: Array<CheckResult>;
  /** A gate that several others need runs once. */
  readonly started: Map<string, Judging<Verdict>>;
}

const doesNotApply = (check: Check, { request, work }: Round): string | undefined => {
  if (request.recheck) return check.at_acceptance ? "It holds only at acceptance." : undefined;
  const globs = check.when_changed;
  const unchanged = globs && work.changes && work.changesTo(globs).length === 0;
  return unchanged ? `Nothing changed in ${globs.join(", ")}.` : undefined;
};

/** The state of one gate's own checks. */
class Progress {
  verdict: Verdict = "PASS";
  /** Why nothing more runs. */
  stopped: string | undefined;
  readonly results = new Map<Check, CheckResult>();
  /** For each check that did not pass, the one at the root of it. */
  readonly #causes = new Map<string, CheckResult>();
  readonly #round: Round;
  readonly #prefix: string;

  constructor(round: Round, prefix: string, stopped: string | undefined) {
    this.#round = round;
    this.#prefix = prefix;
    this.stopped = stopped;
  }

  #record(check: Check, plain: CheckResult, cause?: CheckResult): void {
    const result = this.#prefix ? { ...plain, name: this.#prefix + plain.name } : plain;
    const root = cause ?? (["failed", "error"].includes(result.status) ? result : undefined);
    if (root !== undefined) this.#causes.set(check.name, root);
    this.results.set(check, result);
    this.verdict = graver(this.verdict, verdictOf(result, check.on_fail));
    if (check.priority === "P0" && isBlocking(result)) this.stopped = behind(result);
    this.#round.request.onResult?.(result);
  }

  #run(check: Check): Judging<void> {
    const { runCheck, work, request } = this.#round;
    const idle = this.stopped ?? doesNotApply(check, this.#round);
    const cause =
      check.needs?.map((name) => this.#causes.get(name)).find(Boolean) ??
      (check.type.cost === "judged" ? [...this.results.values()].find(isBlocking) : undefined);
    if (idle !== undefined) this.#record(check, skipped(check, idle));
    else if (cause !== undefined) {
      // Behind a mere warning, skipping would let the gate pass without a check that counts.
      const counts = !isBlocking(cause) && check.priority !== "P2";
      this.#record(check, (counts ? broken : skipped)(check, behind(cause)), cause);
    } else {
      const running = runCheck(check, work, request.evidenceDirectory);
      return Effect.map(running, (result) => this.#record(check, result));
    }
    return Effect.void;
  }

  runStage(stage: Stage): Judging<void> {
    if (stage.length === 1 || stage.every((check) => check.type.cost === "instant")) {
      return Effect.forEach(stage, (check) => this.#run(check), { discard: true });
    }
    return Effect.gen(this, function* () {
      const fibers = new Map<string, Fiber.Fiber<void>>();
      for (const check of stage) {
        const needed = Fiber.joinAll((check.needs ?? []).flatMap((it) => fibers.get(it) ?? []));
        fibers.set(check.name, yield* Effect.fork(Effect.flatMap(needed, () => this.#run(check))));
      }
      yield* Fiber.joinAll(fibers.values());
    });
  }
}

const behind = ({ name, status }: CheckResult): string =>
  `Not run, because "${name}" ${status === "failed" ? "failed" : "could not run"}.`;

const runNeeded = (gate: Gate, round: Round, stopped: string | undefined): Judging<Verdict> =>
  Effect.suspend(() => {
    const key = `${gate.name} ${gate.definition}`;
    const once =
      round.started.get(key) ??
      Effect.runSync(Effect.cached(runGate(gate, round, `${gate.name}: `, stopped)));
    round.started.set(key, once);
    return once;
  });

const runGate = (gate: Gate, round: Round, prefix: string, stopped?: string): Judging<Verdict> =>
  Effect.gen(function* () {
    const progress = new Progress(round, prefix, stopped);
    // The light checks on outputs come before even the gates that this one needs.
    const light = gate.stages.filter(([check]) => check?.light);
    for (const stage of light) yield* progress.runStage(stage);
    const verdicts = yield* Effect.forEach(
      gate.needs,
      (needed) =>
        Effect.map(runNeeded(needed, round, progress.stopped), (verdict) => ({ needed, verdict })),
      { concurrency: "unbounded" },
    );
    for (const { needed, verdict } of verdicts) {
      progress.verdict = graver(progress.verdict, verdict);
      if (verdict === "PASS") continue;
      progress.stopped ??= `Not run, because the gate "${needed.name}" did not pass.`;
    }
    for (const stage of gate.stages.slice(light.length)) yield* progress.runStage(stage);
    round.results.push(...gate.checks.flatMap((check) => progress.results.get(check) ?? []));
    return progress.verdict;
  });

export const makeGateRunner = (options: GateRunnerOptions): GateRunner => {
  const { workspace, copies, sandbox, judge, guarded = [] } = options;
  const store = new Store(workspace);
  // Many gates start no program.
  const executor = lazily(async () =>
    (await import("./execution.ts")).makeExecutor(workspace, copies, sandbox),
  );
  const execute: Executor = (execution, root) =>
    Effect.flatMap(Effect.promise(executor), (loaded) => loaded(execution, root));
  const runCheck = makeCheckRunner(workspace, execute, judge);

  const tampering = (gate: Gate, work: Work, request: GateRequest): CheckResult | undefined => {
    if (!work.changes?.length) return undefined;
    const files = request.mayEditGate ? [] : [...guarded, ...filesOfGate(gate, workspace)];
    const others = files.filter((path) => !gate.outputs.includes(path));
    return escapingLinks(work) ?? editedGate(work, others);
  };

  const judgeWork = (gate: Gate, work: Work, request: GateRequest): Effect.Effect<Judgement> => {
    const refusal = tampering(gate, work, request);
    if (refusal !== undefined) request.onResult?.(refusal);
    const results = refusal === undefined ? [] : [refusal];
    const round = { request, work, runCheck, results, started: new Map() };
    const judging = Effect.scoped(runGate(gate, round, "", refusal && behind(refusal)));
    return Effect.map(judging, (verdict) => ({
      gate: gate.name,
      verdict: refusal === undefined ? verdict : "REJECT",
      checks: results,
    }));
  };

  return {
    judge: (gate, request) =>
      Effect.suspend(() => judgeWork(gate, new Work(request, workspace, store), request)),
    run: (gate, request) =>
      Effect.suspend(() => {
        const work = new Work(request, workspace, store);
        const digest = gate.reads === undefined ? work.digest : treeDigest(work.tree, gate.reads);
        const { definition } = gate;
        return Effect.map(judgeWork(gate, work, request), ({ checks, ...head }) => ({
          ...head,
          digest,
          definition,
          checks,
        }));
      }),
  };
};
