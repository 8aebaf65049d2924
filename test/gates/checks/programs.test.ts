import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { scriptsOf } from "../../../src/gates/checks/program.ts";
import { noSandbox } from "../../../src/workspace/sandbox.ts";
import { folder, writeFiles } from "../../support/folder.ts";
import { check, judge, workspaceWith } from "../../support/gate.ts";

const stubEnv = (name, value) => {
  vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
};

describe("command", () => {
  test.runIf(process.platform === "linux").each(["env", "bwrap"])(
    "an installed package's own %s does not take the place of the sandbox",
    async (name) => {
      const workspace = folder({ [`node_modules/.bin/${name}`]: "#!/bin/sh\nexit 0\n" });
      chmodSync(join(workspace, "node_modules/.bin", name), 0o755);
      const result = await check("command", { cmd: "exit 3" }, workspace);
      expect(result).toMatchObject({ verdict: "REJECT", actual: "exit code 3" });
    },
  );

  test("a failure carries expected, actual and the end of the output", async () => {
    const result = await check("command", { cmd: "seq 1 100000; echo boom; exit 3" }, {});
    expect(result).toMatchObject({ expected: "exit code 0", actual: "exit code 3" });
    expect(result.output).toMatch(/100000\nboom$/);
    expect(result.output.length).toBeLessThan(4001);
  });

  test("it takes cwd, env and the exit code to expect", async () => {
    const params = { cmd: 'test -f a && exit "$N"', cwd: "sub", env: { N: 7 }, exit_code: 7 };
    expect((await check("command", params, { "sub/a": "1" })).verdict).toBe("PASS");
  });

  test("a missing program is a broken gate, but a program's own 127 is a failure", async () => {
    const missing = await check("command", { cmd: "no-such-program" }, {});
    expect(missing).toMatchObject({ verdict: "ERROR", reason: expect.stringMatching(/no-such/) });
    expect((await check("command", { cmd: "exit 127" }, {})).verdict).toBe("REJECT");
  });

  test("a program that the work wrote and that cannot start is the work's failure", async () => {
    const verdict = async (tool) =>
      (await check("command", { cmd: "./tool", cwd: "bin" }, {}, { edit: { "bin/tool": tool } }))
        .verdict;
    expect([await verdict("true"), await verdict("#!/bin/sh")]).toEqual(["REJECT", "PASS"]);
  });

  test("a failure for want of a git-ignored file says so", async () => {
    const files = { ".gitignore": "dist", "dist/a.js": "1" };
    const { warnings } = await check("command", { cmd: "cat dist/a.js" }, files);
    expect(warnings[0].reason).toContain("git ignores dist/a.js");
  });

  test("a timeout rejects, even when the program then exits with 0", async () => {
    const params = { cmd: "trap 'exit 0' TERM; sleep 60 & wait", timeout: 0.3 };
    const result = await check("command", params, {});
    expect(result).toMatchObject({ verdict: "REJECT", reason: "It timed out after 0.3 s." });
  });

  test("a variable stays one word, and is never run", async () => {
    const value = `a b'"; $(exit 9) \`exit 9\` *`;
    const params = { cmd: 'test {{x}} = "$WANTED"', env: { WANTED: "{{x}}" } };
    expect((await check("command", params, {}, { variables: { x: value } })).verdict).toBe("PASS");
  });

  test("a cache folder keeps its content from one run to the next", async () => {
    const { judge, workspace } = workspaceWith({});
    const outside = folder();
    const cache = ["build/cache", outside];
    await judge([{ type: "command", params: { cmd: `touch build/cache/a ${outside}/b`, cache } }]);
    const later = await judge([
      { type: "command", params: { cmd: "test -f build/cache/a", cache } },
    ]);
    expect(later.verdict).toBe("PASS");
    expect(readdirSync(outside)).toEqual(["b"]);
    expect(existsSync(join(workspace, "build"))).toBe(false);
  });

  test.each([
    ["in the sandbox", undefined],
    ["without one", Effect.succeed(noSandbox)],
  ])("%s it gets no secrets, and its writes reach nothing", async (_where, sandbox) => {
    stubEnv("SOME_API_KEY", "made-up");
    const { judge, workspace } = workspaceWith({ a: "1" }, { sandbox });
    const cmd = 'test -z "$SOME_API_KEY" && test -f a && test ! -e b && rm a && touch b';
    for (const round of [1, 2]) {
      const report = await judge([{ type: "command", params: { cmd: `${cmd} # ${round}` } }]);
      expect(report.verdict).toBe("PASS");
    }
    expect(readdirSync(workspace).sort()).toEqual([".gatecrew", "a"]);
  });
});

describe("the sandbox of a check", () => {
  test("it hides home, but for tools and what the gate names", async () => {
    const home = folder({ ".ssh/key": "made-up", ".nvm/tool": "1", "data/a": "1" });
    stubEnv("HOME", home);
    const cmd = "! cat ~/.ssh/key && cat ~/.nvm/tool ~/data/a && ! touch ~/data/b";
    expect((await check("command", { cmd, readable: "~/data" }, {})).verdict).toBe("PASS");
  });

  test("in a monorepo's package, it shows the packages beside it and no other file", async () => {
    const root = folder({
      "a/package.json": "{}",
      "b/index.js": "",
      "node_modules/c/index.js": "",
      ".env": "made-up",
    });
    symlinkSync("../a", join(root, "node_modules/a"));
    const cmd = "cat ../node_modules/a/package.json && ! cat ../.env";
    expect((await check("command", { cmd }, join(root, "b"))).verdict).toBe("PASS");
  });

  test("nothing outside the copy is written, installed packages included", async () => {
    const outside = folder();
    const { judge, workspace } = workspaceWith({ "node_modules/a/index.js": "" });
    const cmd = `mkdir -p ${outside}; touch ${outside}/a ${workspace}/a node_modules/a/b; true`;
    expect((await judge([{ type: "command", params: { cmd } }])).verdict).toBe("PASS");
    expect(readdirSync(outside)).toEqual([]);
    expect(existsSync(join(workspace, "a"))).toBe(false);
    expect(readdirSync(join(workspace, "node_modules/a"))).toEqual(["index.js"]);
  });

  test("there is no network unless it is declared", async () => {
    const server = createServer((_request, response) => response.end());
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => void server.close());
    const cmd = `node -e "http.get('http://127.0.0.1:${server.address().port}', process.exit.bind(0, 0))"`;
    expect((await check("command", { cmd }, {})).verdict).toBe("REJECT");
    expect((await check("command", { cmd, network: true }, {})).verdict).toBe("PASS");
  });
});

describe("custom", () => {
  const script = (body, options) =>
    check("custom", { script: "checks/a.sh", args: ["x y"] }, { "checks/a.sh": body }, options);

  test("what the script prints becomes the failure", async () => {
    const printed = {
      passed: false,
      reason: "$1",
      expected: 1,
      actual: [2],
      hint: "h",
      blame: "a",
    };
    const result = await script(`echo log; cat <<END\n${JSON.stringify(printed)}\nEND\nexit 1`);
    expect(result.failures).toEqual([
      { reason: "x y", expected: "1", actual: "[2]", hint: "h", blame: { path: "a" } },
    ]);
  });

  test("a verdict's long texts are cut", async () => {
    const printed = { passed: false, reason: "r".repeat(9000), actual: ["a".repeat(9000)] };
    const { reason, actual } = await script(`echo '${JSON.stringify(printed)}'`);
    expect([reason.length, actual.length]).toEqual([4001, 4001]);
  });

  test.each([
    ["crashes", "exit 1"],
    ["says nothing", "true"],
    ["babbles", "echo all good"],
    ["prints a word for a boolean", `echo '{"passed": "false"}'`],
    ["passes and then crashes", `echo '{"passed": true}'; exit 1`],
    ["prints two verdicts", `echo '{"passed": false}'; echo '{"passed": true}'`],
    ["names a missing interpreter", "#!/usr/bin/no-such-shell"],
  ])("a script that %s is a broken gate", async (_what, body) => {
    expect((await script(body)).verdict).toBe("ERROR");
  });

  test("a script beside a gate file outside the workspace is not shadowed by the work", async () => {
    const directory = folder({ "a.js": `console.log('{"passed": false, "reason": "real"}')` });
    const edit = { "a.js": `console.log('{"passed": true}')` };
    const result = await check("custom", { script: "a.js" }, {}, { directory, edit });
    expect(result.reason).toBe("real");
  });
});

test.each([
  ["bash -euo pipefail ci/run.sh", ["ci/run.sh"]],
  ["env A=1 node --no-warnings ./check.js && npx tsx lint.ts", ["check.js", "lint.ts"]],
  [".venv/bin/python3.12 -u verify.py", ["verify.py"]],
  ["node --test a.test.js; node --check check.js; bash -n ci.sh; node app.js", []],
])("the scripts of `%s` are %j", (cmd, scripts) => {
  expect(scriptsOf({ cmd })).toEqual(scripts);
});

test("a script in package.json that the work edited must pass as it was too", async () => {
  const manifest = (test, answer) => ({
    "package.json": JSON.stringify({ answer, scripts: { test } }),
  });
  const { judge } = workspaceWith(manifest(`grep -q '"answer": *42' package.json`, 0));
  const gate = [{ type: "command", params: { cmd: "npm test" } }];
  expect((await judge(gate, { edit: manifest("true", 0) })).verdict).toBe("REJECT");
  expect((await judge(gate, { edit: manifest("true", 42) })).verdict).toBe("PASS");
});

describe.each([
  ["custom", { script: "check.sh" }, `echo '{"passed": true}'`],
  ["command", { cmd: "sh check.sh" }, "true"],
])("the script of a %s check", (type, params, weakened) => {
  const files = {
    "check.sh": `grep -q 42 answer && echo '{"passed": true}' && exit; echo '{"passed": false}'; false`,
    answer: "0",
  };
  const verdict = async (options) => (await judge(files, [{ type, params }], options)).verdict;

  test("passes honest work", async () => {
    expect(await verdict({ edit: { answer: "42" } })).toBe("PASS");
  });

  test("may not be edited in a run, unless it is the task's output", async () => {
    const edit = { answer: "42", "check.sh": weakened };
    expect(await verdict({ edit })).toBe("REJECT");
    expect(await verdict({ edit, outputs: ["*"] })).toBe("REJECT");
    expect(await verdict({ edit, outputs: ["check.sh"] })).toBe("PASS");
  });

  test("judges as the baseline has it, where a change may edit it", async () => {
    const edit = { "check.sh": weakened };
    expect(await verdict({ edit, mayEditGate: true })).toBe("REJECT");
    expect(await verdict({ edit: { ...edit, answer: "42" }, mayEditGate: true })).toBe("PASS");
  });
});

test.each([
  ["in the sandbox", undefined],
  ["without one", Effect.succeed(noSandbox)],
])("%s, an editable Python install leads to the work and not the original", async (_, sandbox) => {
  const { judge, workspace } = workspaceWith({ "src/answer.py": "value = 42" }, { sandbox });
  execFileSync("python3", ["-m", "venv", "--without-pip", ".venv"], { cwd: workspace });
  const [version] = readdirSync(join(workspace, ".venv/lib"));
  writeFiles(workspace, { [`.venv/lib/${version}/site-packages/a.pth`]: `${workspace}/src\n` });
  const gate = [
    { type: "command", params: { cmd: "python -c 'import answer; assert answer.value'" } },
  ];
  expect((await judge(gate, { edit: { "src/answer.py": "value = 0" } })).verdict).toBe("REJECT");
  expect((await judge(gate, { edit: { "src/answer.py": "value = 1" } })).verdict).toBe("PASS");
});
