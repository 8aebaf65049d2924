// Finding a project's commands. None of them is run.
import * as Either from "effect/Either";
import { expect, test } from "vitest";
import { detectProject } from "../../src/code/project/detect.ts";
import { withProject } from "../../src/code/project/inputs.ts";
import { readPipeline } from "../../src/pipeline/source.ts";
import { folder } from "../support/folder.ts";

const manifest = (scripts, more = {}) => JSON.stringify({ scripts, ...more });
const detect = (files) => Either.getOrThrow(detectProject(folder(files)));
const inputsFor = (files, given = {}) =>
  Either.merge(withProject(Either.getOrThrow(readPipeline("code")), given, folder(files)));

const vitest = "vitest run --reporter=junit --outputFile=gatecrew-report.xml";
const mocha = "mocha --reporter xunit --reporter-option output=gatecrew-report.xml";

test.for([
  [{ test: "vitest" }, vitest],
  [{ test: "pnpm lint && pnpm exec vitest run --reporter=dot", lint: "eslint ." }, vitest],
  [{ test: "nyc --reporter=text mocha -R spec --bail a/" }, `nyc --reporter=text ${mocha} a/`],
  [{ pretest: "tsc", test: "yarn unit", unit: "mocha" }, `tsc && ${mocha}`],
  [{ test: "run-s test:*", "test:a": "xo", "test:b": "mocha" }, mocha],
  [{ test: "TZ=UTC jest --watchAll" }, "TZ=UTC jest --json --outputFile=gatecrew-report.json"],
])("the scripts %j come down to a runner that reports", ([scripts, cmd]) => {
  expect(detect({ "package.json": manifest(scripts) }).suite.cmd).toBe(cmd);
});

test("linters inside the test script become checks of their own, and formatters only check", () => {
  const scripts = { test: "xo && mocha && tsd", format: "prettier --write ." };
  expect(detect({ "package.json": `\uFEFF${manifest(scripts)}\r\n` }).commands).toMatchObject({
    lint: "xo",
    types: "tsd",
    format: "prettier --check .",
    build: undefined,
  });
});

test("each package of a workspace runs its own tests", () => {
  const { suite } = detect({
    "package.json": manifest({ test: "pnpm -r test" }),
    "pnpm-workspace.yaml": "packages: [libs/*]",
    "libs/a/package.json": manifest({ test: "vitest" }),
    "libs/b/package.json": manifest({ test: "mocha" }),
    "other/package.json": manifest({ test: "jest" }),
  });
  expect(suite.cmd).toMatch(/cd libs\/a .*vitest.*report-1.*\n.*cd libs\/b .*mocha.*report-2/);
  expect(suite.cmd).not.toContain("jest");
});

test("Make, Cargo and Go give only commands that they have", () => {
  const commandsOf = (files) => Object.values(detect(files).commands).filter(Boolean);
  expect(commandsOf({ Makefile: "lint := x\ncheck: a\nfmt:\ntest-e2e:\n" })).toEqual([
    "make check",
    "make test-e2e",
  ]);
  expect(commandsOf({ "Cargo.toml": "" }).join()).not.toMatch(/clippy|fmt|bench/);
  expect(commandsOf({ "go.mod": "" })).toContain("go test ./...");
});

test("a given test command is made to report, unless its report is given too", () => {
  const files = { "package.json": manifest({ test: "ava", unit: "mocha" }) };
  expect(inputsFor(files, { test: "npm run unit" }).test).toBe(mocha);
  const own = { test: "ava | junit", report: "a.xml", lint: "mine" };
  expect(inputsFor(files, own)).toMatchObject(own);
});

test.for([
  [{ "notes.md": "" }, "no Node or Python project"],
  [{ "package.json": "{" }, "package.json is not valid"],
  [{ "package.json": manifest({ test: 'echo "no test specified" && exit 1' }) }, "no test command"],
  [{ "package.json": manifest({ test: "jest" }, { devDependencies: { jest: "1" } }) }, "install"],
])("%j is refused with its cause", ([files, cause]) => {
  expect(inputsFor(files).message).toContain(cause);
});

test("installed packages are found", () => {
  const text = manifest({ test: "mocha" }, { devDependencies: { mocha: "1" } });
  expect(inputsFor({ "package.json": text, "node_modules/mocha/a": "" }).test).toBe(mocha);
});
