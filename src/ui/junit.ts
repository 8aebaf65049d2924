/** Gate reports as JUnit XML, for a CI system to show. */

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import * as Effect from "effect/Effect";
import { plainText } from "../gates/failure-text.ts";
import { CannotJudge, messageOf } from "../protocol/errors.ts";
import type { CheckResult, GateReport } from "../protocol/verdict.ts";
import { withEntities } from "./entities.ts";
import { ownedText } from "./lines/gate-lines.ts";

/** One suite: a gate's checks, or anything else that is shaped like them. */
export type Suite = Pick<GateReport, "gate" | "checks">;

const escaped = (text: string): string =>
  withEntities(plainText(text).replace(/[\p{Cs}\uFFFE\uFFFF]/gu, "\uFFFD"));

const element = (
  tag: string,
  attributes: Record<string, string | number>,
  content = "",
): string => {
  const pairs = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${escaped(`${value}`)}"`,
  );
  return `<${tag}${pairs.join("")}${content === "" ? "/>" : `>${content}</${tag}>`}`;
};

/** A P2 check only warns, so it never shows as a failure. */
const outcomeOf = ({ status, priority }: CheckResult) => {
  if (status === "passed" || (priority === "P2" && status === "failed")) return "passed";
  if (status === "skipped" || priority === "P2") return "skipped";
  return status === "failed" ? "failure" : "error";
};

const testCase = (gate: string, check: CheckResult): string => {
  const outcome = outcomeOf(check);
  const text = (findings: CheckResult["failures"]): string =>
    escaped(findings.map((it) => ownedText({ check: check.name, ...it })).join("\n"));
  const warnings = [...(outcome === "passed" ? check.failures : []), ...check.warnings];
  const content = [
    outcome === "passed"
      ? ""
      : element(outcome, { message: check.reason ?? "" }, text(check.failures)),
    warnings.length === 0 ? "" : element("system-out", {}, text(warnings)),
  ];
  const attributes = { classname: gate, name: check.name, time: check.seconds };
  return element("testcase", attributes, content.join(""));
};

const totals = (checks: ReadonlyArray<CheckResult>) => {
  const count = (outcome: string): number =>
    checks.filter((it) => outcomeOf(it) === outcome).length;
  return {
    tests: checks.length,
    failures: count("failure"),
    errors: count("error"),
    skipped: count("skipped"),
    time: checks.reduce((sum, { seconds }) => sum + seconds, 0).toFixed(3),
  };
};

const lines = (items: ReadonlyArray<string>): string => `\n${items.join("\n")}\n`;

export const junitXml = (suites: ReadonlyArray<Suite>): string => {
  const elements = suites.map(({ gate, checks }) =>
    element(
      "testsuite",
      { name: gate, ...totals(checks) },
      lines(checks.map((it) => testCase(gate, it))),
    ),
  );
  const root = element("testsuites", totals(suites.flatMap((it) => it.checks)), lines(elements));
  return `<?xml version="1.0" encoding="UTF-8"?>\n${root}\n`;
};

/** Does nothing without a file, so that it can be given `--junit` as it is. */
export const writeJunit = (
  file: string | undefined,
  suites: ReadonlyArray<Suite>,
): Effect.Effect<void, CannotJudge> =>
  Effect.try({
    try: () => {
      if (file === undefined) return;
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, junitXml(suites));
    },
    catch: (cause) => new CannotJudge({ message: `Cannot write ${file}: ${messageOf(cause)}` }),
  });
