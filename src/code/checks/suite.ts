/** `code_suite`: runs the project's tests, and holds them to what one step of the change allows. */
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import {
  type CheckContext,
  type CheckOutcome,
  type CheckType,
  defineCheck,
  type Executed,
} from "../../gates/check-type.ts";
import { Seconds, Text, WorkPaths } from "../../gates/checks/params.ts";
import { runShell, timeoutOf } from "../../gates/checks/program.ts";
import { readTestRun, runnerEnvironment, type TestRun } from "../../gates/checks/test-run.ts";
import { failuresIn } from "../../gates/checks/tests.ts";
import { counted } from "../../protocol/counted.ts";
import { CannotJudge } from "../../protocol/errors.ts";
import type { Finding } from "../../protocol/verdict.ts";
import { digestOfValue } from "../../workspace/digest.ts";
import { matcher } from "../../workspace/globs.ts";
import {
  changesBetween,
  pathsIn,
  type Tree,
  treeDigest,
  withChanges,
} from "../../workspace/tree.ts";
import type { History } from "../history.ts";
import { readInterface, readProofs } from "../notes.ts";
import {
  broken,
  type Comparison,
  lostTests,
  notFailingFairly,
  notPassing,
  whyFailing,
} from "./comparison.ts";

export const Running = Schema.Struct({
  cmd: Text,
  timeout: Seconds,
  network: Schema.Boolean,
});

const Params = Schema.Struct({
  ...Running.fields,
  stage: Schema.Literal("start", "stubs", "failing", "passing", "original"),
  report: WorkPaths,
  tests: WorkPaths,
});
type Params = typeof Params.Type;

const demands: Readonly<Record<Params["stage"], string>> = {
  start: "The suite passes before anything is changed",
  stubs: "Every existing test still runs and passes",
  failing: "Each change has a test that runs and fails, and every other test passes",
  passing: "The whole suite passes, with no test lost",
  original: "The existing tests pass as they were, but for those that the interface revises",
};

interface Ran {
  readonly run: TestRun;
  readonly executed: Executed;
}
/** It fails with the check's outcome where there is no report to judge. */
type Judging<A> = Effect.Effect<A, CannotJudge | CheckOutcome>;

const summaryOf = ({ ran, failed }: TestRun): string =>
  `${counted(ran, "test")} ran${failed.length > 0 ? `, ${failed.length} failed` : ""}`;

/** Tests that give no results even without the work are no fault of the work's. */
const noReference = (cause: CannotJudge | CheckOutcome): CannotJudge => {
  if (!("failures" in cause)) return cause;
  const lines = cause.failures.flatMap(({ reason, output = "" }) => [reason, output]);
  const message = ["The tests give no results to compare the work with.", ...lines].join("\n");
  return new CannotJudge({ message });
};

const mostRemembered = 16;

class Suite {
  readonly #runs = new Map<string, Ran>();

  constructor(private readonly history: History) {}

  /** The work is always run anew. The tree that it is compared with was run by an earlier gate. */
  #run(params: Params, tree: Tree, context: CheckContext, isReference = false): Judging<Ran> {
    const { cmd, report, timeout, network } = params;
    const key = digestOfValue([cmd, report, network, treeDigest(tree)]);
    const known = isReference ? this.#runs.get(key) : undefined;
    if (known !== undefined) return Effect.succeed(known);
    return Effect.gen(this, function* () {
      const execution = {
        tree,
        reports: report,
        timeoutSeconds: timeout,
        env: runnerEnvironment(cmd),
      };
      const executed = yield* runShell({ cmd, network }, execution, context);
      if (executed.timedOut) return yield* Effect.fail(timeoutOf(executed, timeout));
      const run = yield* Either.mapLeft(
        yield* readTestRun(executed, report),
        ({ output, actual }) => ({
          failures: [
            {
              reason: `The test runner stopped before it wrote ${report.join(", ")}.`,
              actual,
              output,
            },
          ],
        }),
      );
      if (this.#runs.size >= mostRemembered) this.#runs.clear();
      this.#runs.set(key, { run, executed });
      return { run, executed };
    }).pipe(Effect.scoped);
  }

  #atStart(params: Params, context: CheckContext): Judging<CheckOutcome> {
    const tree = this.history.start(context);
    return Effect.map(this.#run(params, tree, context), ({ run, executed }) => {
      const isUntested = run.cases.length === 0 && pathsIn(tree, params.tests).length === 0;
      const none = run.ran === 0 ? [{ reason: `\`${params.cmd}\` ran no test.` }] : [];
      const failures = isUntested ? [] : [...failuresIn(run, executed), ...none];
      return { failures, summary: summaryOf(run) };
    });
  }

  /** The tree that a stage runs, and the one that it must not fall behind. */
  #trees({ stage, tests }: Params, context: CheckContext): readonly [now: Tree, before: Tree] {
    const { history } = this;
    const start = history.start(context);
    const withOldTests = (tree: Tree): Tree =>
      withChanges(
        tree,
        changesBetween(tree, start).filter(({ path }) => matcher(tests)(path)),
      );
    const later = stage === "stubs" || stage === "failing" ? ["implement"] : [];
    const work = history.without(later, context);
    if (stage === "failing") return [work, withOldTests(work)];
    return [stage === "passing" ? work : withOldTests(work), start];
  }

  judge(params: Params, context: CheckContext): Judging<CheckOutcome> {
    const { stage } = params;
    if (stage === "start") return this.#atStart(params, context);
    return Effect.gen(this, function* () {
      const written = yield* readInterface(context);
      const proofs = stage === "failing" || stage === "passing" ? yield* readProofs(context) : {};
      const [tree, reference] = this.#trees(params, context);
      const before = yield* Effect.mapError(
        this.#run(params, reference, context, true),
        noReference,
      );
      const isSame = treeDigest(tree) === treeDigest(reference);
      const { run, executed } = isSame ? before : yield* this.#run(params, tree, context);
      const comparison: Comparison = {
        before: before.run,
        now: run,
        output: executed.output,
        written,
        proofs,
      };
      const summary = `${summaryOf(run)}; ${before.run.ran} before`;
      if (stage === "failing") {
        return {
          failures: notFailingFairly(comparison),
          summary: summary + whyFailing(comparison),
        };
      }

      const excused = stage === "passing" ? [] : written.revises.map(({ test }) => test);
      const failed = broken(comparison, excused);
      // Stubs and old tests may well miss a threshold of coverage. The finished work may not.
      const mustExitWell = stage === "passing" && before.executed.exitCode === 0;
      const failures: Array<Finding> =
        failed.length > 0 || mustExitWell ? failuresIn({ ...run, failed }, executed) : [];
      if (failures.length > 0) return { failures, summary };
      return { failures: [...notPassing(comparison), ...lostTests(comparison)], summary };
    });
  }
}

export const suiteCheck = (history: History): CheckType => {
  const suite = new Suite(history);
  return defineCheck({
    type: "code_suite",
    params: Params,
    cost: "slow",
    needsSandbox: true,
    describe: ({ stage, cmd }) => `${demands[stage]}. It runs: \`${cmd}\``,
    run: (params, context) =>
      Effect.catchIf(suite.judge(params, context), (it) => "failures" in it, Effect.succeed),
  });
};
