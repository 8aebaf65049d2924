// Runs the built `gatecrew` program as a user would.
import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const bin = fileURLToPath(new URL("../../dist/gatecrew.js", import.meta.url));

/** Starts the program. `printed(pattern)` waits for its output; `ended` for its result. */
export function start(args, { cwd, env } = {}) {
  const child = spawn(process.execPath, [bin, ...args], {
    cwd,
    env: { ...process.env, GATECREW_AGENT: undefined, GITHUB_ACTIONS: undefined, ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  onTestFinished(() => void child.kill());
  const seen = { stdout: "", stderr: "", all: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      seen[stream] += text;
      seen.all += text;
      child.emit("printed");
    });
  }
  const ended = new Promise((resolve) =>
    child.on("close", (code) => resolve({ ...seen, code, json: () => JSON.parse(seen.stdout) })),
  );
  const printed = (pattern) =>
    new Promise((resolve, reject) => {
      const look = () => pattern.test(seen.all) && resolve(seen.all.match(pattern));
      child.on("printed", look);
      look();
      ended.then(() => reject(new Error(`Ended without ${pattern}:\n${seen.all}`)));
    });
  return { child, ended, printed };
}

export const gatecrew = (args, options) => start(args, options).ended;
