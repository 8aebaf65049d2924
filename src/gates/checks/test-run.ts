/** One run of a test command: what its reports say, and what is wrong with it. */
import { basename, isAbsolute } from "node:path";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import type { Finding } from "../../protocol/verdict.ts";
import { packagePath } from "../../workspace/package-root.ts";
import type { Executed } from "../check-type.ts";
import { plainText, usefulEnd } from "../failure-text.ts";
import { readText } from "./files.ts";
import { readJestReport } from "./jest-report.ts";
import type { JunitReport, TestCase } from "./junit-report.ts";
import { endingOf } from "./program.ts";

export interface TestRun {
  readonly cases: ReadonlyArray<TestCase>;
  readonly failed: ReadonlyArray<TestCase>;
  readonly skipped: ReadonlyArray<TestCase>;
  /** How many tests really ran, to a pass or a failure. */
  readonly ran: number;
  readonly failedElsewhere: boolean;
}

/** unittest writes no report, so a command that asks for it is given a runner that does. */
export const runnerEnvironment = (cmd: string): Record<string, string> =>
  cmd.includes("GATECREW_UNITTEST")
    ? { GATECREW_UNITTEST: readText(packagePath("config", "checks", "unittest-junit.py")) }
    : {};

/** node:test reports a file without tests as one passed test, named after the file. */
const isEmptyFile = ({ name, title, status }: TestCase, isFile: IsFile): boolean =>
  status === "passed" && name === title && /\.[cm]?[jt]s$/.test(name) && isFile(name);

type IsFile = (name: string) => boolean;

export const testRunOf = (reports: ReadonlyArray<JunitReport>, isFile: IsFile): TestRun => {
  const cases = reports.flatMap((report) => report.cases).filter((it) => !isEmptyFile(it, isFile));
  const skipped = cases.filter(({ status }) => status === "skipped");
  const phantoms = reports.reduce((sum, report) => sum + report.phantoms, 0);
  return {
    cases,
    failed: cases.filter(({ status }) => status === "failed" || status === "error"),
    skipped,
    ran: Math.max(0, cases.length - skipped.length - phantoms),
    failedElsewhere: reports.some((report) => report.failedElsewhere),
  };
};

/** The run, or the reason why its reports tell nothing. */
export const readTestRun = (
  executed: Executed,
  globs: ReadonlyArray<string>,
): Effect.Effect<Either.Either<TestRun, Finding>> =>
  Effect.promise(() => import("./junit-report.ts")).pipe(
    Effect.map(({ readJunit }) => {
      const files = executed.written(globs);
      const reports = files.map((file) => {
        const text = executed.relative(readText(file));
        const read = text.startsWith("{") ? readJestReport : readJunit;
        return Either.mapLeft(read(text), (problem) => `${basename(file)} ${problem}.`);
      });
      // The name may be relative to any folder that the command went to.
      const isFile: IsFile = (name) =>
        isAbsolute(name) || executed.written([name, `**/${name}`]).length > 0;
      const all =
        files.length === 0
          ? Either.left(`The command wrote no report at ${globs.join(", ")}.`)
          : Either.all(reports);
      return Either.mapBoth(all, {
        onRight: (read) => testRunOf(read, isFile),
        onLeft: (reason) => ({
          reason,
          expected: "a JUnit XML report, written by this very run",
          actual: `none that can be read, and ${endingOf(executed)}`,
          output: usefulEnd(executed.output),
          hint: "A report that was there before is deleted first. The test runner must write it.",
        }),
      });
    }),
  );

/** How node:assert, Chai, Jest and JUnit word a comparison. */
const comparisons = [
  /^\s*actual: (?<actual>.*),\n\s*expected: (?<expected>.*),$/m,
  /^Expected: (?<expected>.*)\nReceived: (?<actual>.*)$/m,
  /expected: ?[<[](?<expected>.*)[>\]] but (?:was|found):? ?[<[](?<actual>.*)[>\]]/,
  /expected (?<actual>.*) to (?:be|(?:deeply |strictly )?equal) (?<expected>.*?)(?: \/\/.*)?$/m,
];

const mostLines = 25;

export const testFailure = (failed: TestCase, output: string): Finding => {
  const details = plainText(failed.details).trim();
  const message = plainText(failed.message || details)
    .trim()
    .split("\n")[0]
    ?.slice(0, 300);
  const compared = comparisons.map((pattern) => pattern.exec(details)?.groups).find(Boolean);
  const place = /[\s(]((?!node:|node_modules)[\w.][\w./@-]*\.\w+:\d+)/.exec(details)?.[1];
  // When a whole file fails to load, node:test puts the cause in its output alone.
  const useful =
    message === "test failed" ? output : details.split("\n").slice(0, mostLines).join("\n");
  const ending = failed.status === "error" ? "crashed" : "failed";
  return {
    reason: `${failed.title} ${ending}${message ? `: ${message}` : "."}`,
    expected: compared?.expected ?? "the test to pass",
    actual: compared?.actual ?? (message || failed.status),
    output: usefulEnd(useful),
    location: failed.location ?? place,
  };
};
