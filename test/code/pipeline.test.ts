// The `code` pipeline with scripted roles. test/slow/code.test.ts has them try to cheat.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { interfaceOf, node, runCode } from "../support/code.ts";
import { folder, textIn, writeFiles } from "../support/folder.ts";

test("a feature arrives test first, and git's history, index and uncommitted work stay", async () => {
  const dir = folder({ ...node.files, "staged.md": "1", "edited.md": "1" });
  const git = (...words) =>
    execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@t", ...words], {
      cwd: dir,
      encoding: "utf8",
    });
  git("init", "-q");
  git("add", ".");
  git("commit", "-qm", "Start");
  writeFiles(dir, { "staged.md": "2", "edited.md": "2" });
  git("add", "staged.md");
  const state = () => [git("rev-parse", "HEAD"), readFileSync(join(dir, ".git/index"))];
  const before = state();

  const result = await runCode(dir, {
    interface: [{ ...node.stub, ...interfaceOf({ ...node.written, assumptions: ["NaN stays."] }) }],
    tests: [node.tests(node.doubles)],
    implement: [node.source("return n * 2;")],
    review: [{ type: "TASK_DONE", summary: "It doubles." }],
  });
  expect(result).toMatchObject({ verdict: "PASS", rejections: [] });
  expect(result.notes).toEqual(["The reviewer says: It doubles.", "Assumed: NaN stays."]);
  const failing = result.checks.find(({ name }) => name === "new tests fail");
  expect(failing.reason).toContain('"doubles": Not implemented');
  expect(result.started).toEqual(["interface", "tests", "implement", "review"]);
  expect(state()).toEqual(before);
  expect(textIn(dir, "edited.md")).toBe("2");
  expect(git("status", "--short")).toBe(
    " M edited.md\n M src/math.js\nM  staged.md\n M test/math.test.js\n",
  );
});

test("a suite that already fails stops the run before any role works", async () => {
  const dir = folder({ ...node.files, "src/math.js": "export const half = (n) => n;" });
  const result = await runCode(dir, {});
  expect(result).toMatchObject({ verdict: "ESCALATE", started: [] });
  expect(result.escalations).toEqual([expect.stringMatching(/^baseline: .*halves failed/)]);
});

test("a project that is not understood is refused, and nothing is written", async () => {
  const dir = folder({ "package.json": '{ "scripts": { "test": "ava" } }' });
  await expect(runCode(dir, {})).rejects.toMatchObject({
    _tag: "UsageError",
    message: expect.stringContaining("--input report=FILE"),
  });
  expect(readdirSync(dir)).toEqual(["package.json"]);
});

test("no stub is accepted on a false statement, an invented answer or half a request", async () => {
  const dir = folder(node.files);
  const [fact] = node.written.facts;
  const attempt = (changed) => ({ ...node.stub, ...interfaceOf({ ...node.written, ...changed }) });
  const result = await runCode(dir, {
    interface: [
      attempt({ facts: [] }),
      attempt({ facts: [{ ...fact, evidence: "export const third" }] }),
      attempt({ facts: [{ ...fact, holds: false }] }),
      attempt({ questions: [{ question: "Round it?", answer: "Yes, round it down." }] }),
    ],
  });
  expect(result.rejections).toEqual([
    expect.stringContaining("Nothing quotes this sentence of the request: Today half"),
    expect.stringContaining("src/math.js did not hold: export const third"),
    expect.stringContaining("The request is wrong in saying: half is the only function"),
    expect.stringContaining("This is open: Round it?"),
  ]);
  expect(result.verdict).toBe("ESCALATE");
  expect(textIn(dir, "src/math.js")).toBe(node.files["src/math.js"]);
});
