// A reader's shell. Each line has a process of its own, and hands on its folder and variables.
import { spawn } from "node:child_process";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { follow } from "../../support/cli.ts";
import { folder } from "../../support/folder.ts";

/** With a trap, the shell outlives Ctrl-C and gives its command's exit code. */
const around = (line) => `. "$0"; cd "$PWD"; trap : INT
${line}
code=$?; export -p > "$1"; exit $code`;

export function openShell(env) {
  const home = folder();
  const states = folder({ 0: "" });
  let [count, state] = [0, join(states, "0")];

  /** As in another terminal: what the line changes in the shell is not kept. */
  function start(line) {
    const next = join(states, `${++count}`);
    const child = spawn("/bin/sh", ["-c", around(line), state, next], {
      cwd: home,
      env,
      detached: true,
      stdio: ["ignore", "pipe", "pipe"],
    });
    const running = follow(child);
    const signal = (name) => {
      if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, name);
      return running.ended;
    };
    onTestFinished(() => signal("SIGKILL"));
    return { ...running, next, interrupt: () => signal("SIGINT") };
  }

  async function run(line, code = 0) {
    const { ended, next } = start(line);
    const result = await ended;
    expect(result.code, `${line}\n${result.all}`).toBe(code);
    state = next;
    return result;
  }

  return { home, start, run };
}
