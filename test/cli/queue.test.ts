import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { batchProject, noRedis, redisServer, verdictsOf } from "../support/batch.ts";
import { start } from "../support/cli.ts";

if (noRedis) process.stderr.write(`The queue's test is skipped: ${noRedis}\n`);

const eventsIn = (workspace) =>
  readdirSync(join(workspace, ".gatecrew/runs")).flatMap((run) =>
    readFileSync(join(workspace, ".gatecrew/runs", run, "journal.jsonl"), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).type),
  );

test("with one of two workers killed, each of 20 items ends once and no task is redone", async ({
  skip,
}) => {
  skip(Boolean(noRedis), `${noRedis}`);
  const { url } = await redisServer();
  const { cwd, batch, starts } = batchProject();
  const briefs = ["hold", ...Array.from({ length: 19 }, (_, index) => `brief ${index}`)];
  const worker = (concurrency) =>
    start(["worker", "--queue", url, "--lock", "3", "--concurrency", concurrency], { cwd });

  const doomed = worker("1");
  const running = batch([...briefs, "--queue", url]);
  await doomed.printed(/started +hold/);
  const survivor = worker("3");
  await expect.poll(starts, { timeout: 120_000 }).toContain("second hold");
  doomed.child.kill("SIGKILL");
  await survivor.printed(/started +hold/);
  rmSync(join(cwd, "holding"));
  const result = await running.ended;

  expect(verdictsOf(result)).toEqual(briefs.map(() => "PASS"));
  expect(result.code).toBe(0);
  const once = briefs.flatMap((brief) => [`first ${brief}`, `second ${brief}`]);
  expect(starts().sort()).toEqual([...once, "second hold"].sort());
  const journals = result.json().items.map(({ workspace }) => eventsIn(workspace));
  const counts = (type) => journals.map((types) => types.filter((it) => it === type).length);
  expect(counts("run_ended")).toEqual(briefs.map(() => 1));
  expect(counts("run_resumed")).toEqual(briefs.map((brief) => (brief === "hold" ? 1 : 0)));
}, 240_000);
