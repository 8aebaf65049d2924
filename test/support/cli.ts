// Runs the built `gatecrew` program as a user would.
import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";
import { onTestFinished, vi } from "vitest";

export const bin = fileURLToPath(new URL("../../dist/gatecrew.js", import.meta.url));

const environmentWith = (env) => ({
  ...process.env,
  GATECREW_AGENT: undefined,
  GITHUB_ACTIONS: undefined,
  ...env,
});

function setEnvironment(env) {
  for (const name of Object.keys({ ...process.env, ...env })) {
    if (env[name] === undefined) delete process.env[name];
    else process.env[name] = env[name];
  }
}

/** A command listens for these until its process ends. */
const events = [
  ...["SIGINT", "SIGTERM", "SIGHUP"].map((signal) => [process, signal]),
  [process.stdout, "error"],
];

/** `printed(pattern)` waits for a process's output; `ended` for its result. */
export function follow(child) {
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

/** Starts the program, and follows it. */
export function start(args, { cwd, env } = {}) {
  const child = spawn(process.execPath, [bin, ...args], {
    cwd,
    env: environmentWith(env),
    stdio: ["ignore", "pipe", "pipe"],
  });
  onTestFinished(() => void child.kill());
  return follow(child);
}

export const gatecrew = (args, options) => start(args, options).ended;

/**
 * The same, in this process, which spares its start. It is for a command that ends by itself
 * and reads no stdin, and takes over the folder, environment and output until then: one at a time.
 */
export async function gatecrewHere(args, { cwd = ".", env } = {}) {
  const { main } = await import("../../src/cli/main.ts");
  const before = { cwd: process.cwd(), argv: process.argv, env: { ...process.env } };
  const listeners = events.map(([source, event]) => new Set(source.listeners(event)));
  const seen = { stdout: "", stderr: "", all: "" };
  const spies = ["stdout", "stderr"].map((stream) =>
    vi.spyOn(process[stream], "write").mockImplementation((text) => {
      seen[stream] += text;
      seen.all += text;
      return true;
    }),
  );
  spies.push(vi.spyOn(process, "exit").mockImplementation(() => {}));
  try {
    process.chdir(cwd);
    process.argv = [process.execPath, bin, ...args];
    setEnvironment(environmentWith(env));
    await main();
    return { ...seen, code: process.exitCode ?? 0, json: () => JSON.parse(seen.stdout) };
  } finally {
    for (const spy of spies) spy.mockRestore();
    process.chdir(before.cwd);
    setEnvironment(before.env);
    Object.assign(process, { argv: before.argv, exitCode: undefined });
    for (const [at, [source, event]] of events.entries()) {
      for (const it of source.listeners(event)) if (!listeners[at].has(it)) source.off(event, it);
    }
  }
}
