import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { checkGateFile, judgeGateFile } from "../../src/app/check-gate.ts";
import * as library from "../../src/app/library.ts";
import { isIntact } from "../../src/gates/receipt.ts";
import { gatecrew, start } from "../support/cli.ts";
import { folder, writeFiles } from "../support/folder.ts";
import { modelServer } from "../support/model-server.ts";

const gate = (...checks) => stringify({ gate: { name: "g", checks } });
const check = (cwd, ...args) => gatecrew(["check", "gate.yaml", ...args], { cwd });
const inProcess = (dir, options) => library.check(join(dir, "gate.yaml"), { dir, ...options });
const git = (cwd, ...args) =>
  execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", ...args], {
    cwd,
    encoding: "utf8",
  }).trim();

function repository(files) {
  const root = folder(files);
  for (const args of [
    ["init", "-q"],
    ["add", "-A"],
    ["commit", "-qm", "base"],
  ])
    git(root, ...args);
  return root;
}

test("a PASS prints a receipt with the gate file's commit, and leaves no copy behind", async () => {
  const root = repository({
    "gate.yaml": `\uFEFF${gate(
      { type: "file_exists", priority: "p0", params: { path: "{{out}}/a.json" } },
      { type: "json_schema", params: { path: "{{out}}/a.json", schema: { type: "array" } } },
      { type: "command", params: { cmd: "test -f {{out}}/a.json" } },
    )}`.replaceAll("\n", "\r\n"),
    ".gitignore": "built*",
    "built $(x)/a.json": "[]",
  });
  const { code, json } = await check(root, "--var", "out=built $(x)", "--json");
  expect(code).toBe(0);
  const { receipt, digest, checks } = json();
  expect(checks.map(({ status }) => status)).toEqual(["passed", "passed", "passed"]);
  expect(receipt).toMatchObject({
    gate: "g",
    content: digest,
    commit: git(root, "rev-parse", "HEAD"),
  });
  expect(isIntact(receipt)).toBe(true);
  expect(readdirSync(join(root, ".gatecrew/copies"))).toEqual([]);
  expect(git(root, "status", "--short")).toBe("");
});

test.each([
  [1, "hint: Write a.", { type: "file_exists", params: { path: "a" } }],
  [
    2,
    'gate.yaml:4: There is no check of type "comand". Did you mean "command"?',
    { type: "comand" },
  ],
  [3, "ESCALATE g", { type: "file_exists", on_fail: "escalate", params: { path: "a" } }],
  [4, "no model", { type: "model", params: { path: "gate.yaml", rubric: "It is good." } }],
])("it exits %i and says %j", async (exitCode, said, spec) => {
  const { code, all } = await check(folder({ "gate.yaml": gate(spec) }));
  expect([code, all]).toEqual([exitCode, expect.stringContaining(said)]);
});

test("a model that --agent names judges, and its opinion is counted apart", async () => {
  const criteria = [{ number: 1, reason: "It rambles.", met: false, fix: "Cut it." }];
  const server = await modelServer(() => ({ text: JSON.stringify({ criteria }), calls: [] }));
  const cwd = folder({
    "gate.yaml": gate({ type: "model", params: { path: "a.md", rubric: "It is short." } }),
    "a.md": "Well…",
  });
  const agent = ["--agent", "openai:scripted", "--base-url", server.url];
  const { code, stdout } = await gatecrew(["check", "gate.yaml", ...agent], {
    cwd,
    env: server.env,
  });
  expect([code, stdout]).toEqual([1, expect.stringContaining("1 failed by a model's judgement")]);
});

test("the library runs a gate with the caller's own check type", async () => {
  const dir = folder({ "gate.yaml": gate({ type: "even", params: { count: 3 } }) });
  const even = library.defineCheck({
    type: "even",
    cost: "instant",
    params: library.Schema.Struct({ count: library.Schema.Number }),
    run: ({ count }) => ({ failures: count % 2 ? [{ reason: "odd" }] : [] }),
  });
  const report = await library.check("gate.yaml", { dir, plugins: [{ checks: [even] }] });
  expect(report).toMatchObject({ verdict: "REJECT", checks: [{ reason: "odd" }] });
});

test("without a receipt to issue, the judgement is the same", async () => {
  const dir = repository({
    "gate.yaml": gate(
      { type: "file_exists", params: { path: ["a.js", "blank"] } },
      { type: "syntax_check", params: { path: "a.js" } },
      { type: "unchanged", params: { path: "locked" } },
      { type: "command", params: { cmd: "grep -q two a.js" } },
    ),
    "a.js": "one",
    blank: " ",
    locked: "one",
  });
  writeFiles(dir, { "a.js": "two", locked: "two" });
  const outcomesBy = async (judge) => {
    const { report } = await Effect.runPromise(
      Effect.scoped(judge("gate.yaml", { dir, base: "HEAD" })),
    );
    return report.checks.map(({ status, failures }) => ({ status, failures }));
  };
  const outcomes = await outcomesBy(judgeGateFile);
  expect(outcomes.map(({ status }) => status)).toEqual(["failed", "passed", "failed", "passed"]);
  expect(outcomes).toEqual(await outcomesBy(checkGateFile));
});

test("a file that is edited while a gate runs is named", async () => {
  const dir = folder({
    "gate.yaml": gate(
      { type: "file_exists", params: { path: "a" } },
      { type: "command", params: { cmd: "true" } },
    ),
    a: "one",
    b: "one",
  });
  const onResult = () => writeFiles(dir, { a: "other" });
  const { overtaken } = await Effect.runPromise(
    Effect.scoped(judgeGateFile("gate.yaml", { dir, onResult })),
  );
  expect(overtaken).toEqual(["a"]);
});

test("--junit writes the checks as test cases", async () => {
  const root = folder({ "gate.yaml": gate({ type: "file_exists", params: { path: "a" } }) });
  await check(root, "--junit", "reports/gate.xml");
  expect(readFileSync(join(root, "reports/gate.xml"), "utf8")).toContain('tests="1" failures="1"');
  expect(existsSync(join(root, ".gatecrew"))).toBe(false);
  expect(await check(root, "--junit", "reports")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("That is a folder"),
  });
});

test.runIf(process.platform === "linux")(
  "with no sandbox it exits 4 and names both ways on",
  async () => {
    const cwd = folder({ "gate.yaml": gate({ type: "command", params: { cmd: "exit 0" } }) });
    const options = { cwd, env: { PATH: folder() } };
    const { code, stderr } = await gatecrew(["check", "gate.yaml"], options);
    expect([code, stderr]).toEqual([4, expect.stringMatching(/install bubblewrap.*--no-sandbox/s)]);
    expect((await gatecrew(["check", "gate.yaml", "--no-sandbox"], options)).code).toBe(0);
  },
);

test("Ctrl-C stops the commands and removes their copies", async () => {
  const commands = ["true", "sleep 60"].map((cmd) => ({ type: "command", params: { cmd } }));
  const cwd = folder({ "gate.yaml": gate(...commands) });
  const { child, printed, ended } = start(["check", "gate.yaml"], { cwd });
  await printed(/✓ command true/);
  child.kill("SIGINT");
  expect((await ended).code).toBe(130);
  expect(readdirSync(join(cwd, ".gatecrew/copies"))).toEqual([]);
});

describe("--base", () => {
  const cases = (count) => `<testsuite>${'<testcase name="t"/>'.repeat(count)}</testsuite>`;
  const files = {
    "gate.yaml": gate(
      { type: "custom", params: { script: "checks/answer.sh" } },
      { type: "unchanged", params: { path: "locked" } },
      { type: "tests", params: { cmd: "cp cases.xml out.xml", report: "out.xml" } },
    ),
    "checks/answer.sh": `grep -q 42 answer && echo '{"passed": true}' || echo '{"passed": false}'`,
    "cases.xml": cases(2),
    locked: "a\nb\n",
    answer: "0",
  };

  test("honest work passes, also in a checkout with CRLF", async () => {
    const root = repository(files);
    writeFiles(root, { answer: "42", locked: "a\r\nb\r\n", "cases.xml": cases(3) });
    expect((await inProcess(root, { base: "HEAD" })).verdict).toBe("PASS");
  });

  test("the gate, its script, the protected files and the test count are the commit's", async () => {
    const root = repository(files);
    git(root, "update-index", "--assume-unchanged", "locked");
    writeFiles(root, {
      "gate.yaml": gate({ type: "file_exists", params: { path: "answer" } }),
      "checks/answer.sh": `echo '{"passed": true}'`,
      "cases.xml": cases(1),
      locked: "other",
    });
    const { checks } = (await check(root, "--base", "HEAD", "--json")).json();
    expect(checks.map(({ status }) => status)).toEqual(["failed", "failed", "failed"]);
  });

  test("an unknown commit, or a gate that the commit lacks, is bad usage", async () => {
    const root = repository({ a: "1" });
    writeFiles(root, files);
    await expect(inProcess(root, { base: "nowhere" })).rejects.toThrow(library.UsageError);
    await expect(inProcess(root, { base: "HEAD" })).rejects.toThrow(
      "gate.yaml is not a file in HEAD",
    );
  });
});

describe("a plug-in", () => {
  const files = {
    "gatecrew.yaml": "plugins: [checks/plugin.ts]",
    "checks/limit.ts": "export const limit: number = 3;",
    "checks/plugin.ts": `import { readFile } from "node:fs/promises";
      import { defineCheck, Schema } from "gatecrew";
      import { limit } from "./limit.js";
      const short = defineCheck({
        type: "short",
        cost: "instant",
        params: Schema.Struct({ path: Schema.String }),
        run: async ({ path }, { root }) => {
          const text: string = await readFile(root + "/" + path, "utf8");
          return { failures: text.length > limit ? [{ reason: "too long" }] : [] };
        },
      });
      export default { checks: [short] };`,
    "gate.yaml": gate({ type: "short", params: { path: "a" } }),
    a: "long text",
  };

  test("adds a type from TypeScript, and cannot be weakened by the change under --base", async () => {
    const root = repository(files);
    writeFiles(root, { "checks/limit.ts": "export const limit = 99;" });
    expect((await inProcess(root)).verdict).toBe("PASS");
    writeFiles(root, { "gatecrew.yaml": "plugins: []" });
    const { code, stdout } = await check(root, "--base", "HEAD");
    expect([code, stdout]).toEqual([1, expect.stringContaining("too long")]);
  });

  test("that does not load is a broken gate", async () => {
    const error = await inProcess(folder({ ...files, "checks/limit.ts": "export const =" })).catch(
      (it) => it,
    );
    expect(error).toMatchObject({
      _tag: "CannotJudge",
      message: expect.stringContaining("checks/limit.ts:1"),
    });
  });
});

test("doctor names a gate that cannot pass or cannot fail, in gate files and pipelines", async () => {
  const samples = { good: ["samples/good"], bad: [{ name: "rude", files: { "a.md": "no" } }] };
  const asking = (name, params) => ({
    name,
    samples,
    checks: [{ type: "text", params: { path: "a.md", ...params } }],
  });
  const cwd = folder({
    "samples/good/a.md": "yes please",
    "sound.yaml": stringify({ gate: asking("sound", { required: "please" }) }),
    "pipeline.yaml": stringify({
      name: "p",
      inputs: { word: { default: "thanks" } },
      tasks: { t: { gate: "strict" } },
      gates: {
        strict: asking("strict", { required: "{{word}}" }),
        lax: asking("lax", { min_words: 1 }),
      },
    }),
  });
  const { code, stdout } = await gatecrew(["doctor"], { cwd });
  expect(code).toBe(4);
  expect(stdout).toMatch(/✓ sandbox.*- agent: none chosen/s);
  expect(stdout).toMatch(/✓ gate "sound".*passes 1 good sample, refuses 1 bad sample/);
  expect(stdout).toMatch(/✗ gate "strict".*cannot pass.*\n.*lacks "thanks"/);
  expect(stdout).toMatch(/✗ gate "lax".*cannot fail: it passes the bad sample "rude"/);
  expect((await gatecrew(["doctor", "sound.yaml", "--agent", "external"], { cwd })).code).toBe(0);
  writeFiles(cwd, { "typo.yaml": gate({ type: "comand" }) });
  expect((await gatecrew(["doctor", "typo.yaml"], { cwd })).code).toBe(2);
});
