// `gatecrew init`, and what it writes under `check`, `doctor` and `run`.
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { run } from "../../src/app/library.ts";
import { gatecrew } from "../support/cli.ts";
import { node } from "../support/code.ts";
import { writing } from "../support/crew.ts";
import { folder, textIn, writeFiles } from "../support/folder.ts";

const statuses = (result) => result.json().checks.map(({ name, status }) => `${name} ${status}`);
const check = (cwd) => gatecrew(["check", "gatecrew/gate.yaml", "--json"], { cwd });

test("the large preset uses the project's own commands, and formatting only warns", async () => {
  const scripts = {
    test: "node --test",
    lint: "node --check src/math.js",
    "format:check": "node missing.js --check",
    "test:e2e": "node src/math.js",
  };
  const cwd = folder({
    ...node.files,
    "package.json": JSON.stringify({ type: "module", scripts }),
  });
  const made = await gatecrew(["init", "--preset", "large", "--json"], { cwd });
  expect(made.json().missing).toEqual(["build", "integration", "performance", "dependency audit"]);
  const checked = await check(cwd);
  expect(checked.code).toBe(0);
  expect(statuses(checked)).toEqual([
    ...["tests passed", "lint passed", "formatting failed"],
    ...["interfaces passed", "end-to-end passed"],
  ]);
  expect(await gatecrew(["doctor"], { cwd })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("refuses 1 bad sample"),
  });
});

test("its pipeline takes a change, but not one that edits a test", async () => {
  const dir = folder(node.files);
  await gatecrew(["init"], { cwd: dir });
  const old = node.files["test/math.test.js"];
  const coder = writing(({ pack }) => ({
    ...node.source("return n * 2;"),
    "test/math.test.js": pack.attempt === 1 ? `${old}\n` : old,
  }));
  const pipeline = `${dir}/gatecrew/pipeline.yaml`;
  const result = await run({ pipeline, dir, request: "Add double", agents: { coder } });
  expect(result).toMatchObject({ verdict: "PASS", tasks: [{ attempts: 2 }] });
});

test("a unittest project's gate passes, fails, and is never overwritten", async () => {
  const testOf = (claim) =>
    `import unittest\nclass T(unittest.TestCase):\n    def test_a(self):\n        assert ${claim}\n`;
  const cwd = folder({ "test_a.py": testOf("True") });
  await gatecrew(["init"], { cwd });
  expect(statuses(await check(cwd))).toEqual(["tests passed"]);
  writeFiles(cwd, { "test_a.py": testOf("False") });
  expect(statuses(await check(cwd))).toEqual(["tests failed"]);
  writeFiles(cwd, { "gatecrew/gate.yaml": "mine" });
  expect((await gatecrew(["init", "--json"], { cwd })).json().written).toEqual([]);
  expect(textIn(cwd, "gatecrew/gate.yaml")).toBe("mine");
});

test("a folder with no command gets no files", async () => {
  const cwd = folder({ "package.json": "{}" });
  expect((await gatecrew(["init"], { cwd })).code).toBe(2);
  expect(readdirSync(cwd)).toEqual(["package.json"]);
});
