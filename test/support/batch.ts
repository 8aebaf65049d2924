// A small pipeline for batches, and a Redis server of the test's own.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import * as Either from "effect/Either";
import { onTestFinished } from "vitest";
import { planBatch } from "../../src/app/batch/plan.ts";
import { toPromise } from "../../src/app/library-calls.ts";
import { readPipeline } from "../../src/pipeline/source.ts";
import { start } from "./cli.ts";
import { folder, writeFiles } from "./folder.ts";

/**
 * Two scripted tasks, which note each start in a log. The brief "fail" fails, and while the file
 * `holding` exists, the second task of a brief that starts with "hold" never ends.
 */
export function batchProject(files = {}) {
  const cwd = folder({ log: "", holding: "", ...files });
  const agent = (owns) => ({ command: 'sh agent.sh "{{request}}"', owns });
  const task = (name, more) => ({ agent: name, goal: "Go", outputs: [`${name}.txt`], ...more });
  writeFiles(cwd, {
    "agent.sh": `echo "$GATECREW_TASK $1" >> ${cwd}/log
case "$GATECREW_TASK $1" in
  "first fail") echo '{"type":"TASK_FAILED","reason":"It cannot be done.","retryable":false}';;
  "second hold"*) while [ -e ${cwd}/holding ]; do sleep 0.1; done;;
esac
echo "$1 $GATECREW_QUEUE_PASSWORD" > "$GATECREW_TASK.txt"`,
    "pipeline.yaml": JSON.stringify({
      name: "echo",
      agents: { first: agent(["first.txt"]), second: agent(["second.txt"]) },
      tasks: { first: task("first"), second: task("second", { needs: ["first"] }) },
    }),
  });
  return {
    cwd,
    batch: (words, env) => start(["batch", "pipeline.yaml", ...words, "--json"], { cwd, env }),
    starts: () => readFileSync(join(cwd, "log"), "utf8").split("\n").filter(Boolean),
  };
}

/** Plans a batch for a queue, with its folder at `root`/out. In a word, ~ stands for `root`. */
export async function planned(root, words, { verify, ...more } = {}) {
  const request = {
    source: verify
      ? undefined
      : (more.source ?? Either.getOrThrow(readPipeline("pipeline.yaml", root))),
    folder: join(root, "out"),
    launch: { agent: "external" },
    inputs: {},
    verify: verify ?? {},
    isQueued: true,
    ...more,
  };
  const paths = words.map((word) => word.replace("~", root));
  const { items, freight } = await toPromise(planBatch(request, paths));
  return { orders: items.map(({ order }) => Either.merge(order)), freight };
}

export const verdictsOf = (result) => result.json().items.map(({ verdict }) => verdict);

export const noRedis =
  spawnSync("redis-server", ["--version"]).status !== 0 &&
  "redis-server is not installed. As root, `node scripts/setup.js --redis` installs it.";

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function redisServer(...more) {
  const port = await freePort();
  const flags = ["--bind", "127.0.0.1", "--port", `${port}`, "--save", "", ...more];
  const server = spawn("redis-server", flags, { cwd: folder() });
  onTestFinished(() => void server.kill("SIGKILL"));
  for await (const line of createInterface({ input: server.stdout })) {
    if (line.includes("Ready to accept")) return { server, url: `redis://127.0.0.1:${port}` };
  }
  throw new Error("Redis did not start.");
}
