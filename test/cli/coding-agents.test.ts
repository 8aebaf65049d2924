// The built program with scripted stand-ins for coding agents. scripts/real-agents.js has the real.
import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../../src/workspace/package-root.ts";
import { gatecrew } from "../support/cli.ts";
import { folder } from "../support/folder.ts";

const standIn = `"${process.execPath}" "${packagePath("test/support/coding-agent.js")}"`;

const pipeline = (tasks, agents = "") => `name: notes
agents:
  writer: { prompt: writer.md, owns: [note.txt], hidden: [secret.txt] }${agents}
tasks:
${tasks}
gates:
  kind:
    checks:
      - { type: text, params: { path: note.txt, required: thanks } }
      - { type: model, params: { path: note.txt, rubric: It is kind. } }
`;
const oneNote = pipeline("  note: { agent: writer, goal: Write, outputs: [note.txt], gate: kind }");

/** `script` runs in the stand-in, so it can use nothing from this file. */
function project(script, files = {}) {
  const bin = folder({
    "script.mjs": `import assert from "node:assert/strict";
      import { existsSync } from "node:fs";
      import { connect } from "node:net";
      export default ${script}`,
    claude: `#!/bin/sh\nexec ${standIn} claude "$@"`,
    codex: `#!/bin/sh\n[ "$1" = mcp ] && echo '[{"name": "mine"}]' && exit\nexec ${standIn} codex "$@"`,
  });
  for (const name of ["claude", "codex"]) chmodSync(join(bin, name), 0o755);
  const cwd = folder({ "p.yaml": oneNote, "writer.md": "Write.", "secret.txt": "42", ...files });
  const env = { PATH: `${bin}:${process.env.PATH}`, SCRIPT: join(bin, "script.mjs") };
  const cli = (...args) => gatecrew([...args, "--json"], { cwd, env });
  return { cwd, cli, run: (agent, ...more) => cli("run", "p.yaml", "--agent", agent, ...more) };
}

const writer = `async ({ prompt, call, door }) => {
  if (door === null) return '{"criteria": [{"number": 1, "reason": "It thanks.", "met": true}]}';
  assert(!existsSync("secret.txt") && !existsSync("../../socket.json"));
  const request = { op: "review", decision: "approve", task: "note" };
  const socket = connect(door.address);
  socket.write(JSON.stringify({ secret: door.secret, request }) + "\\n");
  assert.match(String(await socket.toArray()), /only the tools of its own task/);
  assert((await call("write_file", { path: "p.yaml", content: "" })).isError);
  const content = prompt.includes("What must change") ? "thanks" : "hello";
  await call("write_file", { path: "note.txt", content });
  await call("submit", { summary: "Written" });
  assert((await call("write_file", { path: "note.txt", content: "late" })).isError);
  return "Done.";
}`;

test("claude-code passes after a rejection and judges, with only its own task's tools", async () => {
  const result = await project(writer).run("claude-code");
  expect(result.json(), result.all).toMatchObject({
    verdict: "PASS",
    tasks: [{ attempts: 2 }],
    roles: [{ role: "writer", tokens: 8 * 120, usd: expect.closeTo(8 * 0.000408, 6) }],
  });
});

test("two attempts of one program run at once, whatever their roles and models", async () => {
  const tasks = ["writer", "b", "c"].map((it) => `  ${it}: { agent: ${it}, goal: Think }`);
  const { cwd, cli } = project(
    `async ({ args, call }) => {
      assert(args.includes("mcp_servers.mine.enabled=false") && args.includes("--sandbox=read-only"));
      await call("submit", { summary: "Thought" });
      return "Done.";
    }`,
    {
      "p.yaml": pipeline(
        tasks.join("\n"),
        "\n  b: { prompt: writer.md }\n  c: { prompt: writer.md }",
      ),
      "gatecrew.yaml": "agent: codex\nroles: { c: 'codex:gpt-5' }",
    },
  );
  const summary = (await cli("run", "p.yaml")).json();
  expect(summary).toMatchObject({ verdict: "PASS", tokens: 360 });
  const journal = readFileSync(join(cwd, ".gatecrew/runs", summary.run, "journal.jsonl"), "utf8");
  const steps = journal.match(/(?<="task_)(assigned|claimed)/g);
  expect(steps.slice(0, 3)).toEqual(["assigned", "assigned", "claimed"]);
});

test("the agent after --then has its seats and its timeout too", async () => {
  const task = (id) => `  ${id}: { agent: b, goal: Think, retries: 0, restarts: 0, timeout: 0.1 }`;
  const job = { pipeline: "./p.yaml", inputs: {} };
  const empty = {
    format: 1,
    run: "r",
    name: "notes",
    job,
    start: [],
    judgements: [],
    attempts: [],
  };
  const { run } = project("{}", {
    "p.yaml": pipeline(
      `${task("one")}\n${task("two")}`,
      "\n  b: { prompt: writer.md, concurrency: 2 }",
    ),
    "gatecrew.yaml": "coding: { concurrency: 1, programs: { stuck: sleep 100 } }",
  });
  const recording = folder({ "recording.json": JSON.stringify(empty) });
  const { stderr } = await run(`replay:${recording}`, "--then", "program:stuck");
  expect(stderr).toMatch(/one +started.*timeout.*two +started/s);
});

test("a usage limit exits 3 with its reset time, and spends no retry", async () => {
  const { run, cli } = project(
    `() => ({ events: [
      { type: "rate_limit_event", rate_limit_info: { status: "rejected", resetsAt: 1900000000 } },
      { type: "result", subtype: "success", is_error: true, result: "You've hit your limit" },
    ] })`,
    {
      "p.yaml": pipeline("  note: { agent: writer, goal: Think, retries: 0, restarts: 0 }"),
      "gatecrew.yaml": `coding: { programs: { mine: 'SCRIPT=$PWD/mine.mjs ${standIn} other' } }`,
      "mine.mjs": 'export default ({ call }) => call("submit", { summary: "Ok" }).then(() => "");',
    },
  );
  expect(await run("claude-code")).toMatchObject({
    code: 3,
    all: expect.stringMatching(/hit your limit\nIt resets at \w+ Mar 1\d 2030/),
  });
  expect((await cli("resume", "--agent", "program:mine")).json().verdict).toBe("PASS");
});

test("a token cap ends a program that never submits", async () => {
  const script = 'async ({ call }) => { for (;;) await call("list_files"); }';
  const result = await project(script, { "gatecrew.yaml": "tokens: { task: 200 }" }).run(
    "claude-code",
  );
  expect(result).toMatchObject({ code: 3, all: expect.stringContaining("tokens.task") });
});
