import { execFileSync } from "node:child_process";
import { appendFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { run as runHere } from "../../src/app/library.ts";
import { bin, gatecrew, gatecrewHere, start } from "../support/cli.ts";
import { read } from "../support/crew.ts";
import { folder } from "../support/folder.ts";
import { shellPipeline, slugFiles } from "../support/pipelines.ts";

const run = (cwd, ...more) => gatecrewHere(["run", "pipeline.yaml", "--json", ...more], { cwd });

const isRunning = (mark) =>
  readdirSync("/proc").some((pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, "utf8").includes(mark);
    } catch {
      return false;
    }
  });

describe("choosing an agent", () => {
  it.each([["pipeline.yaml"], ["game"]])(
    "never happens by itself for %s, whatever keys there are",
    async (pipeline) => {
      const cwd = folder(slugFiles);
      const env = { ANTHROPIC_API_KEY: "made-up", OPENAI_API_KEY: "made-up" };
      const { code, stderr } = await gatecrewHere(["run", pipeline, "a slug"], { cwd, env });
      expect(code).toBe(2);
      expect(stderr).toMatch(/anthropic:MODEL[\s\S]*openai:MODEL[\s\S]*external[\s\S]*replay:DIR/);
      expect(readdirSync(cwd).sort()).toEqual(Object.keys(slugFiles));
    },
  );
});

it("passes although its own lines are piped into a file of the workspace", () => {
  const files = shellPipeline("echo done > out.txt", "gate: slow");
  files["pipeline.yaml"] +=
    "gates: { slow: { checks: [{ type: command, params: { cmd: sleep 0.5 } }] } }";
  const script = '"$0" "$1" run pipeline.yaml | tee run.log';
  const printed = execFileSync("sh", ["-c", script, process.execPath, bin], { cwd: folder(files) });
  expect(printed.toString()).toContain("PASS  shell");
});

it("leaves no child behind when Ctrl-C comes twice", async () => {
  const seconds = `30.${process.pid}3`;
  const cwd = folder(
    shellPipeline(
      `trap '' TERM; echo '{"type":"REPORT_PROGRESS","note":"halfway"}'; sleep ${seconds}`,
    ),
  );
  const first = start(["run", "pipeline.yaml", "--no-sandbox"], { cwd });
  await first.printed(/halfway/);
  // The second comes while Gatecrew waits two seconds for the child, which ignores TERM.
  first.child.kill("SIGINT");
  setTimeout(() => first.child.kill("SIGINT"), 200);
  const { code } = await first.ended;
  expect([code, isRunning(seconds)]).toEqual([130, false]);
});

describe("a command agent", () => {
  it.each([
    ['\uFEFF{"type":"TASK_DONE","confidence":0.1}\r\n', "confidence"],
    ['{"type":"TASK_FAILED","reason":"no "tea" left"}\n', "retries"],
  ])("is not taken to be done when it prints %j", async (line, cause) => {
    const dir = folder({
      ...shellPipeline("echo done > out.txt; cat line.txt", "retries: 0"),
      "line.txt": line,
    });
    const { tasks } = await runHere({ dir, pipeline: join(dir, "pipeline.yaml") });
    expect(tasks).toMatchObject([{ state: "escalated", cause }]);
  });

  it("gets its pack on stdin and its attempt in the environment, and is retried if it fails", async () => {
    const cwd = folder(
      shellPipeline('[ "$GATECREW_ATTEMPT" = 2 ] || { echo not yet; exit 1; }; cat > out.txt'),
    );
    expect((await run(cwd)).json()).toMatchObject({
      verdict: "PASS",
      tasks: [{ id: "one", attempts: 2 }],
    });
    expect(JSON.parse(read(cwd, "out.txt"))).toMatchObject({
      goal: "Go",
      rework: { failures: [{ reason: expect.stringContaining("not yet") }] },
    });
    expect((await gatecrewHere(["log", "one"], { cwd })).stdout).toMatch(
      /REJECT[\s\S]*not yet[\s\S]*attempt 2[\s\S]*PASS/,
    );
  });

  it("cannot write to the workspace, send escape codes, or speak outside the protocol", async () => {
    const script = `echo x > ../../../direct.txt; printf '\\033[2J'; echo; echo '{"type":"TASK_ACCEPTED"}'; echo ok > out.txt`;
    const cwd = folder(shellPipeline(script, "retries: 0"));
    const { code, all } = await run(cwd);
    expect([code, read(cwd, "direct.txt"), read(cwd, "out.txt")]).toEqual([
      3,
      undefined,
      undefined,
    ]);
    expect(all).toContain("not in the protocol");
    expect(all).not.toContain("\u001b");
  });

  it("is started again with the answer to its question, within the same attempt", async () => {
    const script = `grep -o assumption > out.txt || echo '{"type":"ASK_NEED_INFO","question":"Which?"}'`;
    const cwd = folder(shellPipeline(script, "on_question: assume"));
    expect((await run(cwd)).json().tasks).toMatchObject([{ state: "done", attempts: 1 }]);
  });

  it("stops the run with exit 4 if its program is missing", async () => {
    const { code, json } = await run(folder(shellPipeline("no-such-program")));
    expect([code, json().tasks[0].attempts]).toEqual([4, 1]);
  });
});

describe("a person's review", () => {
  it("lets doubtful work go on to its gate", async () => {
    const cwd = folder(
      shellPipeline(`echo ok > out.txt; echo '{"type":"TASK_DONE","confidence":0.4}'`),
    );
    expect((await run(cwd)).code).toBe(3);
    expect((await run(cwd)).json().tasks).toMatchObject([{ state: "escalated", attempts: 1 }]);
    await gatecrewHere(["review", "approve", "one"], { cwd });
    expect((await gatecrewHere(["resume", "--json"], { cwd })).json().tasks).toMatchObject([
      { acceptedBy: "gate", attempts: 1 },
    ]);
  });

  it("never shows an override as a gate's PASS", async () => {
    const cwd = folder(shellPipeline("echo > out.txt", "retries: 0"));
    await run(cwd);
    await gatecrewHere(["review", "approve", "one"], { cwd });
    const { code, json, stderr } = await gatecrewHere(["resume", "--json"], { cwd });
    expect([code, json().tasks[0].acceptedBy, json().tasks[0].receipt]).toEqual([
      0,
      "person",
      undefined,
    ]);
    expect(stderr).toContain("approved by a person and not by a gate");
  });

  it("sends work back with a note", async () => {
    const cwd = folder(shellPipeline("grep -o 'in French' > out.txt; true", "retries: 0"));
    await run(cwd);
    expect((await gatecrewHere(["review", "reject", "onr"], { cwd })).stderr).toContain(
      'Did you mean "one"',
    );
    await gatecrewHere(["review", "reject", "one", "Write it in French"], { cwd });
    expect((await run(cwd)).code).toBe(0);
  });
});

describe.each([
  ["sandboxed", []],
  ["without a sandbox", ["--no-sandbox"]],
])("stopping a run %s", (_name, flags) => {
  const slow = (seconds) =>
    shellPipeline(
      `[ -f out.txt ] && exit; echo half > out.txt; echo '{"type":"REPORT_PROGRESS","note":"halfway"}'; sleep ${seconds}`,
    );

  it("by Ctrl-C exits 130, leaves no child behind, and keeps the staged work", async () => {
    const seconds = `60.${process.pid}1${flags.length}`;
    const cwd = folder(slow(seconds));
    const first = start(["run", "pipeline.yaml", ...flags], { cwd });
    await first.printed(/halfway/);
    expect((await gatecrew(["status", "--json"], { cwd })).json()).toMatchObject({
      live: true,
      tasks: [{ state: "running" }],
    });
    first.child.kill("SIGINT");
    expect([(await first.ended).code, isRunning(seconds), read(cwd, "out.txt")]).toEqual([
      130,
      false,
      undefined,
    ]);
    expect([(await run(cwd, ...flags)).code, read(cwd, "out.txt")]).toEqual([0, "half\n"]);
  });

  it("by kill -9 resumes past a torn journal line, once the old attempt is gone", async () => {
    const seconds = `60.${process.pid}2${flags.length}`;
    const cwd = folder(slow(seconds));
    const first = start(["run", "pipeline.yaml", ...flags], { cwd });
    await first.printed(/halfway/);
    first.child.kill("SIGKILL");
    await first.ended;
    const journal = join(cwd, ".gatecrew/runs", read(cwd, ".gatecrew/latest/run"), "journal.jsonl");
    expect(existsSync(journal)).toBe(true);
    appendFileSync(journal, '{"type":"task_pas');
    expect([(await run(cwd, ...flags)).code, isRunning(seconds), read(cwd, "out.txt")]).toEqual([
      0,
      false,
      "half\n",
    ]);
  });
});
