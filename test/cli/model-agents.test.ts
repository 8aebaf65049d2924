// The program with `anthropic:` and `openai:` agents, against the scripted server.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gatecrew, gatecrewHere } from "../support/cli.ts";
import { folder, writeFiles } from "../support/folder.ts";
import { call, inOrder, madeUpKey, modelServer, submit, write } from "../support/model-server.ts";

const pipeline = `
name: slug
agents:
  coder: { prompt: coder.md, owns: ["src/**"] }
tasks:
  code: { agent: coder, goal: Write it, outputs: [src/slug.js], gate: done, retries: 1 }
gates:
  done:
    checks: [{ type: command, params: { cmd: "node src/slug.js" } }]
`;
const good = [write("src/slug.js", "const slug = 1;\n"), submit()];

function project(server, files, program = gatecrewHere) {
  const cwd = folder({ "p.yaml": pipeline, "coder.md": "You write code.", ...files });
  const cli = (...args) => program([...args, "--json"], { cwd, env: server.env });
  const run = (agent, ...more) =>
    cli("run", "p.yaml", "--agent", agent, "--base-url", server.url, ...more);
  return { cwd, cli, run };
}

const allTextIn = (root) =>
  readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath ?? entry.path, entry.name), "utf8"))
    .join("\n");

test.each(["anthropic:claude-sonnet-5", "openai:gpt-5"])(
  "%s passes after an outage and a rejection, and its key is written nowhere",
  async (agent) => {
    const outage = { status: 503, error: { message: `Down for ${madeUpKey}` } };
    const script = inOrder(
      outage,
      [write("src/slug.js", "console.log(process.env); process.exitCode = 1;"), submit()],
      good,
    );
    const server = await modelServer(script, { key: madeUpKey });
    const { cwd, run } = project(server, { "gatecrew.yaml": "model: { backoff: 0.01 }" }, gatecrew);
    const recording = join(folder(), "recording");
    const result = await run(agent, "--record", recording);
    const tasks = [{ id: "code", state: "done", attempts: 2 }];
    expect(result.json()).toMatchObject({ verdict: "PASS", tokens: 240, tasks });
    expect(result.json().usd).toBeGreaterThan(0);
    expect(server.requests[2].text).toContain("PATH");
    const kept = [allTextIn(cwd), allTextIn(recording), result.all, server.requests[2].text];
    expect(kept[0]).toContain("usage_recorded");
    expect(kept.join()).not.toContain(madeUpKey);
  },
);

test("a spent budget exits 3, costs no attempt, and resumes with a higher one", async () => {
  const dear = { calls: [call("list_files")], usage: { output: 1_000_000 } };
  const server = await modelServer(inOrder(dear, good));
  const { run, cli } = project(server, { "p.yaml": pipeline.replace("retries: 1", "retries: 0") });
  expect(await run("openai:gpt-5", "--budget", "5")).toMatchObject({ code: 3 });
  expect(server.requests).toHaveLength(1);
  expect((await cli("resume", "--budget", "20")).json()).toMatchObject({ verdict: "PASS" });
});

test("a token cap exits 3, and a budget without a price is refused before any request", async () => {
  const server = await modelServer(inOrder([call("list_files")], [call("list_files")], good));
  const { cwd, run } = project(server, { "gatecrew.yaml": "tokens: { task: 200 }" });
  const refused = await run("openai:local", "--budget", "5");
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining("price of local") });
  expect(server.requests).toEqual([]);
  expect(await run("openai:local")).toMatchObject({
    code: 3,
    all: expect.stringContaining("tokens.task"),
  });
  expect(server.requests).toHaveLength(2);
  writeFiles(cwd, { "gatecrew.yaml": "" });
  expect((await run("openai:local")).code).toBe(0);
});

test("a refused key exits 4 after one request, in the provider's words", async () => {
  const server = await modelServer(inOrder(good), { key: "another" });
  const { cwd, run } = project(server);
  const result = await run("anthropic:claude-sonnet-5");
  expect(result).toMatchObject({
    code: 4,
    all: expect.stringContaining("Incorrect API key: [key]"),
  });
  expect(server.requests).toHaveLength(1);
  expect(allTextIn(cwd)).not.toContain(madeUpKey);
  expect(existsSync(join(cwd, "src"))).toBe(false);
});

test("with roles of both providers, --base-url gets only the openai: role and its key", async () => {
  const anthropic = await modelServer(inOrder(good));
  const other = await modelServer(inOrder([submit()]));
  const { cli } = project(anthropic, {
    "p.yaml": pipeline
      .replace("agents:", "agents:\n  reader: { prompt: coder.md }")
      .replace("tasks:", "tasks:\n  read: { agent: reader, goal: Read }"),
    "gatecrew.yaml": "agent: anthropic:big\nroles: { reader: 'openai:small' }",
  });
  expect((await cli("run", "p.yaml", "--base-url", other.url)).code).toBe(0);
  expect(anthropic.requests.map(({ model }) => model)).toEqual(["big"]);
  expect(other.requests.map(({ model }) => model)).toEqual(["small"]);
});

test("tokens and cost are shown by role, and an unknown price is not shown as nothing", async () => {
  const server = await modelServer(({ task }) =>
    task === "code" ? { calls: good, usage: { output: 100_000 } } : [submit()],
  );
  const { cli } = project(server, {
    "p.yaml": pipeline
      .replace("agents:", "agents:\n  reader: { prompt: coder.md }")
      .replace("tasks:", "tasks:\n  read: { agent: reader, goal: Read, needs: [code] }"),
    "gatecrew.yaml": "agent: openai:gpt-5\nroles: { reader: 'openai:local' }",
  });
  for (const result of [await cli("run", "p.yaml"), await cli("status")]) {
    expect(result.json().roles).toEqual([
      { role: "coder", tokens: 100_100, cachedTokens: 40, usd: 1.00013 },
      { role: "reader", tokens: 120, cachedTokens: 40, usd: null },
    ]);
    expect(result.stderr).toMatch(/coder +100,100 tokens +\$1.00.*\nreader +120 tokens +no price/);
    expect(result.stderr).toContain("for at least $1.00");
  }
});

test("another user's journal chooses neither agent nor address, and the run still resumes", async () => {
  const theirs = await modelServer(inOrder({ status: 401 }));
  const mine = await modelServer(inOrder(good));
  const { cwd, run } = project(theirs);
  const started = (await run("openai:gpt-5")).json();
  const env = { ...mine.env, XDG_STATE_HOME: folder() };
  const resume = (...flags) => gatecrewHere(["resume", "--json", ...flags], { cwd, env });
  expect(await resume()).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(`--agent openai:gpt-5 --base-url ${theirs.url}`),
  });
  const resumed = await resume("--agent", "openai:gpt-5");
  expect(resumed.json()).toMatchObject({ run: started.run, verdict: "PASS" });
  expect([theirs.requests.length, mine.requests.length]).toEqual([1, 1]);
  expect((await resume()).code).toBe(0);
});

test("check --agent judges, and a fixed model gets no address meant for another provider", async () => {
  const met = () => ({ text: '{"criteria": [{"number": 1, "reason": "It is.", "met": true}]}' });
  const [usual, local] = [await modelServer(met), await modelServer(met)];
  const checks = ["", ", model: 'openai:fixed'", ", model: 'anthropic:fixed'"].map(
    (more, at) => `{ name: c${at}, type: model, params: { path: coder.md, rubric: Short${more} } }`,
  );
  const { cli } = project(usual, {
    "gate.yaml": `gate: { name: g, checks: [${checks}] }`,
    "gatecrew.yaml": "judges: ['anthropic:fixed']",
  });
  const result = await cli("check", "gate.yaml", "--agent", "openai:own", "--base-url", local.url);
  expect(result.code, result.all).toBe(0);
  expect(local.requests.map(({ model }) => model).sort()).toEqual(["fixed", "own"]);
  expect(usual.requests).toMatchObject([{ format: "messages", model: "fixed" }]);
});

test("a key in the environment is no consent to a fixed judge, and that shows before any work", async () => {
  const server = await modelServer(inOrder(good));
  const check = "{ type: model, params: { path: coder.md, rubric: Short, model: 'openai:dear' } }";
  const { cwd, cli } = project(server, { "p.yaml": pipeline.replace(/\[\{.*/, `[${check}]`) });
  expect(await cli("run", "p.yaml", "--agent", "external")).toMatchObject({
    code: 4,
    stderr: expect.stringContaining('judges: ["openai:dear"]'),
  });
  expect(server.requests).toEqual([]);
  expect(existsSync(join(cwd, ".gatecrew"))).toBe(false);
});
