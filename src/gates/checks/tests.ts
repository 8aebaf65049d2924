/** `tests`: a test command passes, by the JUnit report that it writes and not by its word alone. */

import { copyFileSync, mkdirSync } from "node:fs";
import { basename, join, posix } from "node:path";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import type { Scope } from "effect/Scope";
import { counted } from "../../protocol/counted.ts";
import type { CannotJudge } from "../../protocol/errors.ts";
import { setLatest } from "../../protocol/latest.ts";
import type { Finding } from "../../protocol/verdict.ts";
import { digestOf } from "../../workspace/digest.ts";
import { type Tree, treeDigest } from "../../workspace/tree.ts";
import { type CheckContext, type CheckOutcome, defineCheck, type Executed } from "../check-type.ts";
import { usefulEnd } from "../failure-text.ts";
import { readText } from "./files.ts";
import { lineCoverage } from "./lcov.ts";
import { Count, WorkPaths } from "./params.ts";
import {
  endingOf,
  runShell,
  ShellParams,
  scriptsOf,
  timeoutOf,
  underBothScripts,
} from "./program.ts";
import { readTestRun, runnerEnvironment, type TestRun, testFailure } from "./test-run.ts";

const Params = Schema.Struct({
  ...ShellParams.fields,
  report: WorkPaths,
  min_tests: Schema.optional(Schema.Int.pipe(Schema.positive())),
  max_skipped: Schema.optional(Count),
  /** Tests that ran in the baseline may be removed or skipped. */
  allow_fewer: Schema.optional(Schema.Boolean),
  /** At least one test must fail, as new tests do before the code that they ask for. */
  must_fail: Schema.optional(Schema.Boolean),
  coverage: Schema.optional(
    Schema.Struct({ report: WorkPaths, min: Schema.Number.pipe(Schema.between(0, 100)) }),
  ),
});
type Params = typeof Params.Type;

const testSeconds = 300;
const mostShown = 10;

/** A report's path may be meant from the workspace's root or from the command's own folder. */
const placesOf = (globs: ReadonlyArray<string>, { cwd = "." }: Params): Array<string> => [
  ...new Set(globs.map((glob) => (glob.startsWith(`${cwd}/`) ? glob : posix.join(cwd, glob)))),
  ...globs.filter((glob) => cwd !== "." && !glob.startsWith(`${cwd}/`)),
];

const execute = (params: Params, tree: Tree, context: CheckContext) => {
  const reports = placesOf([...params.report, ...(params.coverage?.report ?? [])], params);
  const timeoutSeconds = params.timeout ?? testSeconds;
  const env = { ...runnerEnvironment(params.cmd), ...params.env };
  return runShell(params, { tree, reports, timeoutSeconds, env }, context);
};

export const failuresIn = (
  run: TestRun,
  executed: Executed,
  { must_fail }: Pick<Params, "must_fail"> = {},
): Array<Finding> => {
  if (must_fail) {
    const reason = "No test failed, so the tests ask for nothing that the code lacks.";
    const hint = "Write a test that fails until the wanted behaviour is there.";
    return run.failed.length > 0 ? [] : [{ reason, expected: "a failure", actual: "none", hint }];
  }
  const shown = run.failed.slice(0, mostShown).map((each) => testFailure(each, executed.output));
  const others = run.failed.slice(mostShown).map(({ title }) => title);
  if (others.length > 0) {
    const output = usefulEnd(others.join("\n"));
    return [...shown, { reason: `${counted(others.length, "more test")} failed.`, output }];
  }
  if (shown.length > 0 || (executed.exitCode === 0 && !run.failedElsewhere)) return shown;
  return [
    {
      reason: "The test runner failed outside any single test.",
      expected: "exit code 0, and no failure in the report",
      actual: executed.exitCode === 0 ? "the report counts a failure" : endingOf(executed),
      output: usefulEnd(executed.output),
      hint: "Look for an error in a hook, in an import, or after a test has ended.",
    },
  ];
};

const tooFew = ({ ran, skipped }: TestRun, { min_tests = 1, max_skipped }: Params) => {
  const actual = `${ran} ran, ${skipped.length} skipped`;
  const findings: Array<Finding> = [];
  if (ran < min_tests) {
    const none = skipped.length > 0 ? "Every test was skipped." : "No test ran.";
    findings.push({
      reason: ran === 0 ? none : `Only ${counted(ran, "test")} ran.`,
      expected: `at least ${counted(min_tests, "test")} run`,
      actual,
      hint: "Skipped tests and files without tests do not count.",
    });
  }
  if (max_skipped !== undefined && skipped.length > max_skipped) {
    findings.push({
      reason: `Too many tests were skipped: ${skipped.length}.`,
      expected: `at most ${max_skipped} skipped`,
      actual,
      output: usefulEnd(skipped.map(({ title }) => title).join("\n")),
    });
  }
  return findings;
};

const tooLittleCoverage = (percent: number | undefined, { coverage }: Params): Array<Finding> => {
  if (coverage === undefined || (percent !== undefined && percent >= coverage.min)) return [];
  const actual = percent === undefined ? "nothing measured" : `${Math.floor(percent * 10) / 10}%`;
  return [
    {
      reason:
        percent === undefined
          ? `The command wrote no lcov data at ${coverage.report.join(", ")}.`
          : `The tests cover ${actual} of the lines.`,
      expected: `at least ${coverage.min}% of the lines`,
      actual,
      hint: "Add tests for the lines that none reaches.",
    },
  ];
};

/** What a later run must not fall behind: how many tests ran, and which. */
const Census = Schema.parseJson(
  Schema.Struct({ ran: Schema.Number, titles: Schema.Array(Schema.String) }),
);
type Census = typeof Census.Type;
const mostCensuses = 8;

const noteCensus = (run: TestRun | undefined, tree: Tree, { notes }: CheckContext): Census => {
  const titles = (run?.cases ?? []).filter((it) => it.status !== "skipped").map((it) => it.title);
  const census = { ran: run?.ran ?? 0, titles };
  if (run !== undefined) {
    setLatest(notes, treeDigest(tree), Schema.encodeSync(Census)(census), mostCensuses);
  }
  return census;
};

/** Undefined where the baseline's tests cannot be run, as in a project that has none yet. */
const baselineCensus = (
  params: Params,
  context: CheckContext,
): Effect.Effect<Census | undefined> => {
  const tree = context.baseline();
  const known = context.notes.get(treeDigest(tree));
  if (known !== undefined) return Effect.succeed(Schema.decodeSync(Census)(known));
  return execute(params, tree, context).pipe(
    Effect.flatMap((executed) =>
      Effect.flatten(readTestRun(executed, placesOf(params.report, params))),
    ),
    Effect.match({
      onFailure: () => undefined,
      onSuccess: (run) => noteCensus(run, tree, context),
    }),
    Effect.scoped,
  );
};

const lostTests = (now: Census, { skipped }: TestRun, before: Census): Array<Finding> => {
  const running = new Set(now.titles);
  const gone = new Set(before.titles.filter((title) => !running.has(title)));
  const silenced = skipped.map(({ title }) => title).filter((title) => gone.has(title));
  if (now.ran >= before.ran && silenced.length === 0) return [];
  return [
    {
      reason:
        now.ran < before.ran
          ? `Fewer tests ran than before: ${now.ran}, down from ${before.ran}.`
          : `A test that ran before is now skipped: ${silenced[0]}.`,
      expected: `at least ${counted(before.ran, "test")} run, and none newly skipped`,
      actual: `${now.ran} ran, ${silenced.length} newly skipped`,
      output: usefulEnd([...gone].join("\n")),
      hint: "Bring back the tests that are listed, and make them pass.",
    },
  ];
};

const keepAsEvidence = (files: ReadonlyArray<string>, context: CheckContext): Array<string> =>
  files.slice(0, mostShown).map((file, index) => {
    mkdirSync(context.evidenceDirectory, { recursive: true });
    const name = `${digestOf(`${context.name} ${index}`).slice(0, 6)}-${basename(file)}`;
    copyFileSync(file, join(context.evidenceDirectory, name));
    return join(context.evidenceDirectory, name);
  });

const judge = (
  params: Params,
  tree: Tree,
  context: CheckContext,
): Effect.Effect<CheckOutcome, CannotJudge, Scope> =>
  Effect.gen(function* () {
    const executed = yield* execute(params, tree, context);
    if (executed.timedOut) return timeoutOf(executed, params.timeout ?? testSeconds);
    const reports = placesOf(params.report, params);
    const read = yield* readTestRun(executed, reports);
    if (Either.isLeft(read)) return { failures: [read.left] };
    const run = read.right;
    const lcov = executed.written(placesOf(params.coverage?.report ?? [], params));
    const percent = lineCoverage(lcov.map(readText));
    const failures = [
      ...failuresIn(run, executed, params),
      ...tooFew(run, params),
      ...tooLittleCoverage(percent, params),
    ];
    const census = noteCensus(run, tree, context);
    const compares = failures.length === 0 && !params.allow_fewer && context.changes?.length;
    const before = compares ? yield* baselineCensus(params, context) : undefined;
    const summary = [
      `${counted(run.ran, "test")} ran`,
      ...(run.failed.length > 0 ? [`${run.failed.length} failed`] : []),
      ...(run.skipped.length > 0 ? [`${run.skipped.length} skipped`] : []),
      ...(percent === undefined ? [] : [`${Math.floor(percent)}% of lines covered`]),
      ...(compares ? [before ? `${before.ran} in the baseline` : "no count for the baseline"] : []),
    ].join(", ");
    return {
      failures: before === undefined ? failures : lostTests(census, run, before),
      summary,
      evidence: keepAsEvidence([...executed.written(reports), ...lcov], context),
    };
  });

export const tests = defineCheck({
  type: "tests",
  hint: "Change the code until the tests pass. Do not weaken, skip or remove a test.",
  params: Params,
  cost: "slow",
  needsSandbox: true,
  code: { cmd: "shell" },
  subject: ({ cmd }) => cmd,
  describe: ({ cmd, min_tests = 1, must_fail, allow_fewer, coverage }) =>
    [
      `\`${cmd.trim()}\` must run at least ${counted(min_tests, "test")}`,
      ...(allow_fewer ? [] : ["no fewer than before"]),
      must_fail ? "and one must fail" : "and all must pass",
      ...(coverage ? [`covering ${coverage.min}% of the lines`] : []),
    ].join(", "),
  ownFiles: scriptsOf,
  run: (params, context) =>
    underBothScripts(params, context, (tree) => judge(params, tree, context)),
});
