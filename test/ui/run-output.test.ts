import { expect, test } from "vitest";
import { foldEvents } from "../../src/protocol/apply-event.ts";
import { summarise } from "../../src/protocol/run-summary.ts";
import { runLines } from "../../src/ui/lines/run-lines.ts";
import { summaryLines, taskTable } from "../../src/ui/lines/summary-lines.ts";
import { runSuites } from "../../src/ui/run-junit.ts";

const task = "one";
const passed = { type: "task_passed", task, receipt: { gate: "g" }, changes: [] };
const gate = (purpose) => ({ type: "gate_started", task, token: purpose, purpose });
const check = (name, status) => ({
  type: "check_finished",
  task,
  result: { name, status, seconds: 1 },
});

const attempt = (claimed, ...rest) =>
  [
    { type: "run_started", run: "r", name: "p", launch: {} },
    { type: "task_planned", task, agents: ["a"], needs: [], terms: "" },
    { type: "task_assigned", task, token: "t", agent: "a", slot: 0 },
    { type: "task_started", task },
    { type: "task_claimed", task, claim: { type: "TASK_DONE" }, changes: [], ...claimed },
    gate("claim"),
    ...rest,
  ].map((event) => ({ ...event, time: 0 }));

const rechecked = attempt(
  {},
  ...[check("play", "passed"), passed],
  { type: "receipt_voided", task, reason: "Its files have changed." },
  ...[gate("recheck"), check("types", "passed"), check("play", "skipped"), passed],
);

const linesOf = (events, detail) => {
  const lines = [];
  foldEvents(
    events,
    runLines((line) => lines.push(line), detail),
  );
  return lines.join("\n");
};

test("the checks of a recheck that passes are told only in full", () => {
  expect(linesOf(rechecked, "brief")).toContain("✓ play");
  expect(linesOf(rechecked, "brief")).not.toContain("types");
  expect(linesOf(rechecked, "full")).toMatch(/checking again.*✓ types.*PASS g, again/s);
});

test("JUnit keeps the result of a check that a recheck left out", () => {
  const [{ checks }] = runSuites(summarise(foldEvents(rechecked), "."), rechecked);
  expect(checks.find(({ name }) => name === "play").status).toBe("passed");
});

test("a skipped task has no attempts", () => {
  const events = attempt({ skipped: true }, { ...passed, receipt: undefined });
  expect(taskTable(summarise(foldEvents(events), "."))).toEqual(["one  skipped"]);
});

test("the summary stays short when 1,000 tasks wait", () => {
  const tasks = Array.from({ length: 1000 }, (_, index) => ({
    id: `t${index}`,
    state: "escalated",
    reason: "No.",
    failures: [],
  }));
  const lines = summaryLines({ tasks, roles: [], notes: [], workspace: process.cwd() });
  expect(lines.length).toBeLessThan(40);
  expect(lines.join("\n")).toMatch(/And 995 more tasks. To see all: .* review\n/);
});
