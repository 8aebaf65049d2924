import { execFileSync, spawn } from "node:child_process";
import { existsSync, renameSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { bin, gatecrew, start } from "../support/cli.ts";
import { folder, textIn, writeFiles } from "../support/folder.ts";
import { coinGame, contracts } from "../support/phaser-games.ts";
import { shellPipeline, slugFiles } from "../support/pipelines.ts";
import { hasTerminal, inTerminal } from "../support/terminal.ts";

/** `next()` is the next verdict that it prints. */
function watching(words, options) {
  const started = start([...words, "--watch", "--json"], options);
  const documents = [];
  let text = "";
  started.child.stdout.on("data", (more) => {
    const lines = (text + more).split("\n");
    text = lines.pop();
    documents.push(...lines.map((line) => JSON.parse(line)));
    started.child.emit("document");
  });
  const next = async () => {
    while (documents.length === 0) {
      await Promise.race([
        new Promise((resolve) => started.child.once("document", resolve)),
        started.ended.then(({ all }) => Promise.reject(new Error(all))),
      ]);
    }
    return documents.shift();
  };
  return { ...started, next };
}

const gateOf = (...checks) => JSON.stringify({ gate: { checks } });
const says = (path, required) => ({ name: path, type: "text", params: { path, required } });
const check = ["check", "gate.yaml"];

describe("check --watch", () => {
  it("follows atomic saves, a branch switch, a deleted folder and an edited gate", async () => {
    const gate = gateOf(says("src/a.txt", "yes"), {
      type: "syntax_check",
      params: { path: "b.json" },
    });
    const cwd = folder({
      "gate.yaml": gate,
      "src/a.txt": "yes",
      "b.json": "{}",
      ".gitignore": "*.log",
    });
    const git = (...words) =>
      execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@example.com", ...words], {
        cwd,
      });
    git("init", "-qb", "good");
    git("add", ".");
    git("commit", "-qm", "good");
    const { next, child, ended } = watching([...check, "--junit", "out.xml"], { cwd });
    expect(await next()).toMatchObject({ verdict: "PASS", receipt: {} });

    // Neither these nor the JUnit file count as changes.
    writeFiles(cwd, { "b.json": "{}", "server.log": "hello", ".b.json.swp": "x", "src/new": "no" });
    renameSync(join(cwd, "src/new"), join(cwd, "src/a.txt"));
    expect(await next()).toMatchObject({
      verdict: "REJECT",
      changed: ["src/a.txt"],
      checks: [{ status: "failed" }, { status: "passed", shared: true }],
    });
    expect(textIn(cwd, "out.xml")).toContain("<failure");

    git("switch", "-qc", "bad");
    git("commit", "-qam", "bad");
    git("switch", "-q", "good");
    expect((await next()).verdict).toBe("PASS");
    rmSync(join(cwd, "src"), { recursive: true });
    expect((await next()).verdict).toBe("REJECT");
    writeFiles(cwd, { "src/a.txt": "yes again" });
    expect((await next()).verdict).toBe("PASS");

    writeFiles(cwd, { "gate.yaml": "gate: { chekcs: [] }" });
    expect(await next()).toMatchObject({
      verdict: "ERROR",
      error: expect.stringMatching(/gate.yaml:1/),
    });
    writeFiles(cwd, { "gate.yaml": gateOf(says("b.json", "more")) });
    expect(await next()).toMatchObject({ verdict: "REJECT", checks: [{ name: "b.json" }] });
    child.kill("SIGINT");
    expect((await ended).code).toBe(130);
  });

  it("cancels a check that a save has overtaken, and runs the last failure first", async () => {
    const slow = {
      type: "command",
      params: { cmd: "touch litter; ! grep -q slow a || sleep 600", timeout: 900 },
    };
    const exists = (path) => ({ name: path, type: "file_exists", params: { path } });
    const cwd = folder({ "gate.yaml": gateOf(exists("a"), exists("b"), slow), a: "slow" });
    const { next, printed } = watching(check, { cwd });
    await printed(/✗ b/);
    writeFiles(cwd, { a: "" });
    expect(await next()).toMatchObject({ verdict: "REJECT", changed: ["a"] });
    await printed(/a changed\n✗ b.*\n✗ a/);
  });

  it("shares nothing from a check under which a file was written and put back", async () => {
    const plugin = `import { readFileSync, writeFileSync } from "node:fs";
      import { defineCheck, Schema } from "gatecrew";
      let calls = 0;
      const run = (_, { root }) => {
        if (calls++ === 0) writeFileSync(root + "/a", "good");
        const seen = readFileSync(root + "/a", "utf8");
        if (calls === 1) writeFileSync(root + "/a", "bad");
        return { failures: seen === "good" ? [] : [{ reason: seen }] };
      };
      export default { checks: [defineCheck({ type: "racy", cost: "static", params: Schema.Struct({}), run })] };`;
    const files = { "gatecrew.yaml": "plugins: [plugin.js]", "plugin.js": plugin, a: "bad" };
    const cwd = folder({ ...files, "gate.yaml": gateOf({ type: "racy" }) });
    expect((await watching(check, { cwd }).next()).verdict).toBe("REJECT");
  });

  it("is not set off by its own output in the workspace", async () => {
    const cwd = folder({ "gate.yaml": gateOf(says("a", "yes")), a: "no" });
    const script = '"$0" "$1" check gate.yaml --watch | tee log';
    const shell = spawn("sh", ["-c", script, process.execPath, bin], { cwd, detached: true });
    onTestFinished(() => void process.kill(-shell.pid));
    let printed = "";
    for await (const text of shell.stdout) {
      printed += text;
      if (/PASS/.test(printed)) break;
      if (/REJECT/.test(text)) writeFiles(cwd, { a: "yes" });
    }
    expect(printed.match(/\S+( \S+)* changed/g)).toEqual(["a changed"]);
  });

  it("leaves no JUnit file with a PASS that no longer holds", async () => {
    const gate = "gate: { checks: [{ type: file_exists, params: { path: gate.yaml } }] }";
    const cwd = folder({ "gate.yaml": gate });
    const { next } = watching(["check", "gate.yaml", "--junit", "out.xml"], { cwd });
    await next();
    expect(textIn(cwd, "out.xml")).toContain('failures="0"');
    writeFiles(cwd, { "gate.yaml": "gate: [" });
    expect((await next()).verdict).toBe("ERROR");
    expect(existsSync(join(cwd, "out.xml"))).toBe(false);
  });

  it("exits 2 if its gate cannot be read at the start", async () => {
    expect((await gatecrew([...check, "--watch"], { cwd: folder() })).code).toBe(2);
  });
});

/** A model server that counts its requests, and refuses each. */
async function countingServer() {
  const seen = { requests: 0 };
  const server = createServer((_, response) => {
    seen.requests += 1;
    response
      .writeHead(401, { "content-type": "application/json" })
      .end('{"error":{"message":"no"}}');
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${server.address().port}/v1`;
  return { seen, flags: ["--agent", "openai:scripted", "--base-url", url] };
}

const env = { OPENAI_API_KEY: "made-up" };

it.runIf(hasTerminal)(
  "takes a verdict off the screen, and asks a model only on Enter",
  async () => {
    const { seen, flags } = await countingServer();
    const judged = {
      type: "model",
      optional: true,
      params: { path: "a", rubric: ["It is kind."] },
    };
    const cwd = folder({ "gate.yaml": gateOf(says("a", "yes"), judged), a: "no" });
    const terminal = inTerminal([...check, "--watch", ...flags], { cwd, env });
    await terminal.shows(/REJECT.*\nWatching/);
    writeFiles(cwd, { a: "yes" });
    await terminal.shows(/PASS.*\nWatching/);
    expect([seen.requests, terminal.all()]).toEqual([
      0,
      expect.stringMatching(/A save never calls/),
    ]);
    terminal.type("\r");
    await terminal.shows(/again\n.*PASS.*\nWatching/s);
    expect(seen.requests).toBe(1);
    writeFiles(cwd, { a: "no" });
    await terminal.shows(/REJECT.*\nWatching/);
    expect(terminal.all()).not.toContain("PASS");
    terminal.type("q");
    expect(await terminal.ended).toBe(130);
  },
);

describe("run --watch", () => {
  it("redoes what an edit to an input or to the pipeline makes stale", async () => {
    const cwd = folder({
      ...shellPipeline("cp in.txt out.txt", "reads: [in.txt]"),
      "in.txt": "one",
    });
    const { next } = watching(["run", "pipeline.yaml", "--fresh"], { cwd });
    expect((await next()).verdict).toBe("PASS");
    writeFiles(cwd, { "in.txt": "two" });
    expect(await next()).toMatchObject({ changed: ["in.txt"], tasks: [{ attempts: 2 }] });
    expect(textIn(cwd, "out.txt")).toBe("two");
    const pipeline = textIn(cwd, "pipeline.yaml");
    writeFiles(cwd, { "pipeline.yaml": "tasks: [" });
    expect((await next()).verdict).toBe("ERROR");
    writeFiles(cwd, { "pipeline.yaml": pipeline.replace("goal: Go", "goal: Again") });
    expect(await next()).toMatchObject({ verdict: "PASS", tasks: [{ attempts: 3 }] });
  });

  it("takes up a decision from another terminal with the next save", async () => {
    const cwd = folder(shellPipeline("grep -q please && echo ok > out.txt", "retries: 0"));
    const { next } = watching(["run", "pipeline.yaml"], { cwd });
    expect((await next()).verdict).toBe("ESCALATE");
    await gatecrew(["review", "reject", "one", "please"], { cwd });
    writeFiles(cwd, { "note.txt": "saved" });
    expect((await next()).verdict).toBe("PASS");
  });

  it("calls no paid agent on a save", async () => {
    const { seen, flags } = await countingServer();
    const cwd = folder(slugFiles);
    const { next } = watching(["run", "pipeline.yaml", "a slug", ...flags], { cwd, env });
    await next();
    expect(seen.requests).toBe(1);
    writeFiles(cwd, { "notes.txt": "hello" });
    expect(await next()).toMatchObject({
      verdict: "ESCALATE",
      reason: expect.stringMatching(/never calls/),
    });
    expect(seen.requests).toBe(1);
  });
});

it("verify --watch shows a broken scenario ahead of the gate", async () => {
  const steps = [{ click: { text: "Start" } }, { hold: { key: "ArrowRight", seconds: 1.2 } }];
  const scenarios = [{ name: "ten", steps: [...steps, { expect: { state: { score: 10 } } }] }];
  const root = coinGame({}, contracts({ scenarios }));
  const { next, printed } = watching(["verify", root, "--only", "scenarios"]);
  expect((await next()).verdict).toBe("PASS");
  writeFiles(root, { "game.js": textIn(coinGame({ worth: 5 }), "game.js") });
  expect((await next()).verdict).toBe("REJECT");
  await printed(/game.js changed\n {2}✗ scenarios.*actual: score 5.*\n✗ scenarios/s);
});
