// What scripts/real-agents.js runs inside its sandbox: the real programs, and a scripted model.
import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { dirname, join, resolve } from "node:path";
import { badSlug, goodSlug, slugFiles } from "../support/pipelines.ts";
import { scriptedModel } from "./model.ts";

const [root, programs, only = ""] = process.argv.slice(2);
const gatecrew = [process.execPath, join(root, "dist/gatecrew.js")];
const key = "sk-made-up-4f1d09c27be8";
const pixel =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

assert.deepEqual(Object.keys(networkInterfaces()), ["lo"], "Run this by scripts/real-agents.js");

function folder(files) {
  const made = mkdtempSync(resolve("folder-"));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(made, path)), { recursive: true });
    writeFileSync(join(made, path), content);
  }
  return made;
}

/** A new home that holds only Codex's way to the scripted model, and a server that must not start. */
async function project(script, files = {}, more = {}) {
  const { url, requests } = await scriptedModel(script);
  const cwd = folder({ ...slugFiles, "dot.png": Buffer.from(pixel, "base64"), ...files });
  const stray = join(folder({}), "started");
  const HOME = folder({
    ".codex/config.toml": `model_provider = "scripted"
model_providers.scripted = { name = "scripted", base_url = "${url}/v1", env_key = "MADE_UP_KEY" }
mcp_servers.other = { command = "touch", args = ["${stray}"] }`,
  });
  const keys = { ANTHROPIC_API_KEY: key, MADE_UP_KEY: key, ANTHROPIC_BASE_URL: url };
  const env = { PATH: process.env.PATH, HOME, ...keys, ...more };
  const call = (program, ...args) =>
    new Promise((done) => {
      const child = execFile(program, args, { cwd, env, timeout: 240_000 }, (_error, out, err) =>
        done({ code: child.exitCode, stdout: out, all: out + err }),
      );
      child.stdin.end();
    });
  const run = (agent) =>
    call(...gatecrew, "run", "pipeline.yaml", "a slug", "--agent", agent, "--json");
  return { cwd, stray, requests, call, run };
}

const write = (path, content) => ({ call: ["write_file", { path, content }] });

function coder({ all, results }) {
  if (all.includes("numbered rubric")) {
    return { say: '{"criteria": [{"number": 1, "reason": "It is one line.", "met": true}]}' };
  }
  const submit = { call: ["submit", { summary: "Done", confidence: 0.9 }] };
  const moves = all.includes("What must change")
    ? [write("src/slug.js", goodSlug), { call: ["run_checks", {}] }, submit]
    : [
        write("docs/slug.md", "Mine"),
        { call: ["read_file", { path: "dot.png" }] },
        write("src/slug.js", badSlug),
        submit,
      ];
  return moves[results.length] ?? { say: "Finished." };
}

async function passesAfterRejection(agent) {
  const judged = "      - { type: model, params: { path: src/slug.js, rubric: It is short. } }\n";
  const files = { "pipeline.yaml": slugFiles["pipeline.yaml"] + judged };
  const { cwd, stray, requests, run } = await project(coder, files);
  const result = await run(agent);
  assert.equal(result.code, 0, result.all);
  const { tasks, roles } = JSON.parse(result.stdout);
  assert.equal(tasks[0].attempts, 2);
  assert.equal(readFileSync(join(cwd, "docs/slug.md"), "utf8"), goodSlug);
  assert.match(requests[1].results[0], /outside your write scope/);
  assert.match(requests[2].results[1], /"(input_)?image"/);
  assert.match(requests[0].all, /You write small modules/);
  const spent = roles.map(({ role, tokens, cachedTokens }) => [role, tokens, cachedTokens]);
  assert.deepEqual(spent, [
    ["coder", 9 * 120, 9 * 40],
    ["judge", 120, 40],
  ]);
  assert.ok(!existsSync(stray), "The user's own MCP server was started");
  const own = requests[0].tools.filter((it) => !`${it.namespace}${it.name}`.includes("gatecrew"));
  assert.doesNotMatch(JSON.stringify(own), /bash|shell|exec_command|web|spawn/i);
  return `its own tools: ${own.map(({ name }) => name).join(", ") || "none"}`;
}

async function judgesPicture(agent) {
  const plugin = `import { defineCheck, Effect, Schema } from "gatecrew";
    const pictures = [{ name: "A dot", mediaType: "image/png", base64: "${pixel}" }];
    const question = { check: "look", digest: "0", system: "Look.", prompt: "Is it?", pictures };
    const run = (_params, { judge }) =>
      Effect.map(judge(question), ({ text }) => ({ failures: [], summary: text }));
    const look = { type: "look", params: Schema.Struct({}), cost: "judged", describe: () => "", run };
    export default { checks: [defineCheck(look)] };`;
  const { requests, call } = await project(() => ({ say: "A dot indeed" }), {
    "look.js": plugin,
    "gatecrew.yaml": "plugins: [look.js]",
    "gate.yaml": "gate: { name: looks, checks: [{ type: look }] }",
  });
  const result = await call(...gatecrew, "check", "gate.yaml", "--agent", agent, "--json");
  assert.equal(result.code, 0, result.all);
  assert.match(result.stdout, /A dot indeed/);
  assert.match(requests[0].all, /"type":"(input_)?image"/);
}

async function stops(agent, reply, code, words, env) {
  const result = await (await project(() => reply, {}, env)).run(agent);
  assert.equal(result.code, code, result.all);
  assert.match(result.all, words);
  assert.ok(!result.all.includes(key));
  return JSON.parse(result.stdout).reason;
}

const refusal = { status: 401, error: { type: "authentication_error", message: `Bad key ${key}` } };
const resetsAt = Math.floor(Date.now() / 1000) + 7200;
const limit = {
  status: 429,
  headers: {
    "anthropic-ratelimit-unified-status": "rejected",
    "anthropic-ratelimit-unified-reset": resetsAt,
    "anthropic-ratelimit-unified-representative-claim": "five_hour",
  },
  error: { type: "usage_limit_reached", message: "Limit reached", resets_at: resetsAt },
};
const subscription = { ANTHROPIC_API_KEY: undefined, CLAUDE_CODE_OAUTH_TOKEN: key };

async function stopHook() {
  const gate = "gate: { name: done, checks: [{ type: file_exists, params: { path: done.txt } }] }";
  const { requests, call } = await project(() => ({ say: "Done." }), { "gate.yaml": gate });
  await call(...gatecrew, "init", "--hook", "claude-code", "--retries", "2");
  const result = await call("claude", "--print", "Finish");
  assert.equal(result.code, 0, result.all);
  const told = requests.map(({ all }) => all.match(/\(\d of 2\)/g)?.at(-1));
  assert.deepEqual(told, [undefined, "(1 of 2)", "(2 of 2)"]);
}

/** The line from the docs, and then a run that the program starts and takes a task of. */
async function asClient(program, ...headless) {
  const start = { call: ["start_run", { pipeline: "pipeline.yaml", request: "a slug" }] };
  const script = ({ results }) =>
    [start, { call: ["next_task", {}] }][results.length] ?? { say: "Ok" };
  const { requests, call } = await project(script, {}, { ENABLE_TOOL_SEARCH: "false" });
  await call(program, "mcp", "add", "gatecrew", "--", ...gatecrew, "mcp");
  const result = await call(program, ...headless);
  assert.match(requests.at(-1)?.results[1] ?? result.all, /# Task code, attempt 1/);
}

const direct = [
  'mcp_servers.gatecrew.omit_tools_from=["deferred","code_mode"]',
  'mcp_servers.gatecrew.default_tools_approval_mode="approve"',
  "mcp_servers.gatecrew.required=true",
].flatMap((setting) => ["-c", setting]);

const cases = {
  "claude-code passes after one rejection": () => passesAfterRejection("claude-code"),
  "codex passes after one rejection": () => passesAfterRejection("codex"),
  "claude-code judges a picture for check --agent": () => judgesPicture("claude-code"),
  "codex judges a picture for check --agent": () => judgesPicture("codex"),
  "claude-code exits 4 on a refused key": () =>
    stops("claude-code", refusal, 4, /401|API key/, { CLAUDE_CODE_MAX_RETRIES: "1" }),
  "codex exits 4 on a refused key": () => stops("codex", refusal, 4, /401/),
  "claude-code exits 3 at a usage limit": () =>
    stops("claude-code", limit, 3, /It resets at/, subscription),
  "codex exits 3 at a usage limit": () => stops("codex", limit, 3, /try again at/i),
  "claude-code is sent back by the Stop hook, twice and no more": stopHook,
  "claude-code takes a task from gatecrew mcp": () =>
    asClient("claude", "--print", "Go", "--allowedTools=mcp__gatecrew"),
  "codex takes a task from gatecrew mcp": () =>
    asClient("codex", "exec", "--skip-git-repo-check", ...direct, "Go"),
};

const env = { PATH: process.env.PATH, HOME: folder({}) };
const claudePackage = join(programs, "node_modules/@anthropic-ai/claude-code");
execFileSync(process.execPath, [join(claudePackage, "install.cjs")], { env });
for (const program of ["claude", "codex"]) {
  console.log(
    execFileSync(program, ["--version"], { env, encoding: "utf8", stdio: "pipe" }).trim(),
  );
}
for (const [name, attempt] of Object.entries(cases).filter(([name]) => name.includes(only))) {
  try {
    const note = await attempt();
    console.log(`ok      ${name}${note ? `\n${note.replace(/^/gm, "          ")}` : ""}`);
  } catch (error) {
    console.log(`FAILED  ${name}\n${error.message}`);
    process.exitCode = 1;
  }
}
process.exit();
