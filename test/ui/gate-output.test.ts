import { SaxesParser } from "saxes";
import { expect, onTestFinished, test, vi } from "vitest";
import { readJunit } from "../../src/gates/checks/junit-report.ts";
import { reportText } from "../../src/gates/failure-text.ts";
import { publishReport } from "../../src/ui/github/outcome.ts";
import { junitXml } from "../../src/ui/junit.ts";
import { reportLines } from "../../src/ui/lines/gate-lines.ts";

const odd = '<&">\u001b[2J\u001b]0;title\u0007\u009b1m\0\u202E\uD800';
const result = (status, priority = "P1") => ({
  name: `${status} ${odd}`,
  type: "command",
  priority,
  status,
  reason: odd,
  failures:
    status === "failed"
      ? [{ reason: odd, expected: "1", actual: "2", output: odd, hint: "h" }]
      : [],
  warnings: [],
  evidence: [],
  seconds: 0,
});
const checks = [
  ...["passed", "failed", "skipped", "error"].map((it) => result(it)),
  result("failed", "P2"),
];
const report = { gate: odd, verdict: "ERROR", checks };

test("lines and an agent's text hold every field, and no control character", () => {
  for (const text of [reportLines(report).join("\n"), reportText(report)]) {
    expect(text).toMatch(/expected: 1\n {2}actual: 2\n {2}output: .*\n {2}hint: h/);
    expect(text).toContain("1 passed, 1 failed, 1 skipped, 1 could not run, 1 warned");
    expect(text).not.toMatch(/[^\P{Cc}\n]|\u202E/u);
  }
});

test("JUnit XML is well formed whatever a program printed, and a warning is no failure", () => {
  const xml = junitXml([report]);
  expect(() => new SaxesParser().write(xml).close()).not.toThrow();
  const statuses = readJunit(xml).right.cases.map(({ status }) => status);
  expect(statuses).toEqual(["passed", "failed", "skipped", "error", "passed"]);
});

test("a terminal, JUnit and GitHub name a failure's owner", () => {
  vi.stubEnv("GITHUB_STEP_SUMMARY", "");
  onTestFinished(() => vi.unstubAllEnvs());
  const failures = [{ reason: "No coin.", blame: { path: "src/scenes/Play.ts" } }];
  const owned = { ...report, checks: [{ ...result("failed"), failures }] };
  for (const output of [reportLines(owned), junitXml([owned]), publishReport(owned, ".")]) {
    expect(String(output)).toContain("owner: src/scenes/Play.ts");
  }
});
