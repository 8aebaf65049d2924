// The `tests` check on what `jest --json` writes.
import { expect, test } from "vitest";
import { check } from "../../support/gate.ts";

test("a file that Jest cannot load is a failure, and a pending test did not run", async () => {
  const assertionResults = ["passed", "pending"].map((status) => ({
    title: status,
    ancestorTitles: [],
    status,
    failureMessages: [],
  }));
  const testResults = [
    { name: "a.test.js", status: "passed", message: "", assertionResults },
    { name: "b.test.js", status: "failed", message: "Cannot find module", assertionResults: [] },
  ];
  const params = { cmd: "cp given.json out.json", report: "out.json", min_tests: 3 };
  const result = await check("tests", params, { "given.json": JSON.stringify({ testResults }) });
  expect(result.failures.map(({ reason }) => reason)).toEqual([
    "b.test.js crashed: Cannot find module",
    "Only 2 tests ran.",
  ]);
});
