// `gatecrew init --hook claude-code`, and the hook as Claude Code runs it.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gatecrew } from "../support/cli.ts";
import { folder, writeFiles } from "../support/folder.ts";

const file = ".claude/settings.json";
const gate = "gate: { name: done, checks: [{ type: file_exists, params: { path: done.txt } }] }";
const read = (cwd, path) => readFileSync(join(cwd, path), "utf8");
const init = (cwd, ...more) => gatecrew(["init", "--hook", "claude-code", ...more], { cwd });

test("the hook joins the user's settings once, and sends failures back a bounded number of times", async () => {
  const theirs = { matcher: "", hooks: [{ type: "command", command: "say done" }] };
  const before = {
    model: "opus",
    hooks: { Stop: [theirs], PreToolUse: [theirs] },
    env: { A: "1" },
  };
  const written = `\uFEFF${JSON.stringify(before, null, 4).replaceAll("\n", "\r\n")}`;
  const cwd = folder({ [file]: written, "my gate.yaml": gate });
  await init(cwd);
  await init(cwd, "my gate.yaml", "--retries", "1");
  const after = JSON.parse(read(cwd, file));
  const [{ command }] = after.hooks.Stop.pop().hooks;
  expect(JSON.stringify(after)).toBe(JSON.stringify(before));
  expect(read(cwd, file)).toContain('\r\n    "model"');

  const stop = (stop_hook_active) => {
    const input = JSON.stringify({ session_id: "s", stop_hook_active });
    const env = { ...process.env, CLAUDE_PROJECT_DIR: cwd };
    const { status, stdout } = spawnSync("sh", ["-c", command], { cwd: "/", env, input });
    expect(status).toBe(0);
    return JSON.parse(stdout);
  };
  expect(stop(false)).toEqual({ decision: "block", reason: expect.stringContaining("done.txt") });
  expect(stop(true)).toEqual({ systemMessage: expect.stringContaining("REJECT") });
  writeFiles(cwd, { "done.txt": "Yes" });
  expect(stop(false)).toEqual({});
  writeFiles(cwd, { "my gate.yaml": "gate: [" });
  expect(stop(false)).toEqual({ systemMessage: expect.stringContaining("could not check") });
});

test("settings that cannot be read are left alone", async () => {
  const cwd = folder({ [file]: '{ "model": "opus", }', "gate.yaml": gate });
  expect(await init(cwd)).toMatchObject({ code: 2, stderr: expect.stringContaining(file) });
  expect(read(cwd, file)).toBe('{ "model": "opus", }');
});
