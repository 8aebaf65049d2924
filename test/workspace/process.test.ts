import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import * as Fiber from "effect/Fiber";
import { expect, test } from "vitest";
import { Copies } from "../../src/workspace/copies.ts";
import { runProcess } from "../../src/workspace/process.ts";
import { probeSandbox } from "../../src/workspace/sandbox.ts";
import { Store } from "../../src/workspace/store.ts";
import { run } from "../support/effect.ts";
import { folder } from "../support/folder.ts";

const env = { PATH: process.env.PATH };
const shell = (script, more) =>
  runProcess({ command: ["sh", "-c", script], cwd: "/", env, ...more });
const isRunning = (pid) =>
  /^[^Z]/.test(
    spawnSync("ps", ["-o", "stat=", "-p", `${Number(pid)}`])
      .stdout.toString()
      .trim(),
  );

test("it passes stdin and lines on, and inherits no environment", async () => {
  const lines = [];
  const onLine = (line, stream) => lines.push(`${stream} ${line}`);
  const result = await run(shell('cat; printf "[$HOME]" >&2; exit 3', { stdin: "a\r\nb", onLine }));
  expect(result).toMatchObject({ exitCode: 3, timedOut: false, stdout: "a\r\nb" });
  expect(lines.sort()).toEqual(["stderr []", "stdout a", "stdout b"]);
});

test("output is bounded, and keeps its end", async () => {
  const { output, stdout } = await run(shell("head -c 20000000 /dev/zero; echo end"));
  expect(output.length + stdout.length).toBeLessThan(5_000_000);
  expect(output.endsWith("end\n")).toBe(true);
});

test("a program that cannot start is an error that names it", async () => {
  const error = await run(Effect.flip(runProcess({ command: ["no-such"], cwd: "/", env })));
  expect(error.message).toContain("no-such");
});

test("after a timeout, a grandchild that ignores TERM is killed", async () => {
  const result = await run(
    shell("trap '' TERM; sleep 60 & echo $!; wait", { timeoutSeconds: 0.3 }),
  );
  expect(result).toMatchObject({ timedOut: true, signal: "SIGKILL" });
  expect(isRunning(result.stdout)).toBe(false);
});

test("a background process does not outlive a normal exit", async () => {
  const { stdout, exitCode } = await run(shell("sleep 60 & echo $!"));
  expect([exitCode, isRunning(stdout)]).toEqual([0, false]);
});

test("an interruption ends the whole group before it returns", async () => {
  let fiber: Fiber.Fiber<unknown, unknown> = Fiber.void;
  const pid = await new Promise((onLine) => {
    fiber = Effect.runFork(shell("sleep 60 & echo $!; wait", { onLine }));
  });
  await run(Fiber.interrupt(fiber));
  expect(isRunning(pid)).toBe(false);
});

test("a sandboxed agent writes its copy and other folders, but not the workspace", async () => {
  const [workspace, other] = [folder({ ".gatecrew/journal": "1" }), folder()];
  const copies = new Copies(workspace, new Store(workspace), []);
  const copy = copies.take(new Map()).directory;
  const script = `touch a ${other}/b ${workspace}/c; ! cat ${workspace}/.gatecrew/journal`;
  const command = (await run(probeSandbox)).forAgent({ workspace, copy }, ["sh", "-c", script]);
  expect((await run(runProcess({ command, cwd: copy, env }))).exitCode).toBe(0);
  expect([copy, other, workspace].map((it) => readdirSync(join(it)))).toEqual([
    ["a"],
    ["b"],
    [".gatecrew"],
  ]);
  copies.dispose();
});
