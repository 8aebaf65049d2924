import { once } from "node:events";
import { cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { Redis } from "ioredis";
import { describe, expect, onTestFinished, test } from "vitest";
import { batchProject, freePort, noRedis, redisServer, verdictsOf } from "../support/batch.ts";
import { gatecrew, start } from "../support/cli.ts";
import { folder, textIn, writeFiles } from "../support/folder.ts";
import { modelServer, submit, write } from "../support/model-server.ts";
import { coinGame } from "../support/phaser-games.ts";
import { goodSlug, shellPipeline, slugFiles } from "../support/pipelines.ts";
import { hasTerminal, inTerminal } from "../support/terminal.ts";

const patiently = { timeout: 120_000 };

test("a mixed batch ends every item, and the next call does only what is new", async () => {
  const { cwd, batch, starts } = batchProject({ "a/x.md": "one", "b/x.md": "two" });
  const words = ["a/x.md", "gone.md", "fail", "b/x.md", "--csv", "r/t.csv", "--junit", "r/t.xml"];
  const first = await batch(words).ended;
  expect(verdictsOf(first)).toEqual(["PASS", "ERROR", "REJECT", "PASS"]);
  expect(first.code).toBe(4);
  expect(textIn(first.json().items[3].workspace, "second.txt")).toMatch(/^two/);
  expect(textIn(cwd, "r/t.csv")).toMatch(/"fail","REJECT",,,1,0,0,.*It cannot be done/);
  expect(textIn(cwd, "r/t.xml")).toContain('tests="4" failures="1" errors="1"');

  writeFiles(cwd, { log: "", "b/x.md": "three" });
  const second = await batch(["fail", "b", "a/x.md"]).ended;
  expect(second.json().items.map(({ skipped }) => skipped)).toEqual([true, false, true]);
  expect(starts()).toEqual(["first three", "second three"]);
  expect(second.code).toBe(1);
});

test("a mistake that all items share exits 2, with nothing written", async () => {
  const cwd = folder(slugFiles);
  for (const words of [
    ["pipeline.yaml", "Snake"],
    ["pipeline.yaml", "Snake", "--agent", "external", "--full"],
    ["verify", "game", "--gate", "none"],
    ["code", "Add a flag", "--agent", "external"],
  ])
    expect((await gatecrew(["batch", ...words], { cwd })).code).toBe(2);
  expect(readdirSync(cwd).sort()).toEqual(Object.keys(slugFiles).sort());
});

test.each(["SIGINT", "SIGKILL"])("after %s the same command goes on", async (signal) => {
  const { cwd, batch, starts } = batchProject();
  const words = ["one", "hold", "two", "--concurrency", "1"];
  const stopped = batch(words);
  await expect.poll(starts, patiently).toContain("second hold");
  stopped.child.kill(signal);
  expect((await stopped.ended).code).toBe(signal === "SIGINT" ? 130 : null);
  const again = batch(words);
  await expect.poll(() => starts().length, patiently).toBe(5);
  rmSync(join(cwd, "holding"));
  expect(verdictsOf(await again.ended)).toEqual(["PASS", "PASS", "PASS"]);
  expect(starts().filter((line) => line.startsWith("first"))).toHaveLength(3);
});

test("an item whose process crashes or hangs does not stop the rest", async () => {
  const cwd = folder({
    "gatecrew.yaml": "plugins: [odd.js]",
    "odd.js": `export default { steps: [{ name: "odd", run() {} }], checks: [] };
if (process.argv.includes("batch-item")) {
  const here = import.meta.url;
  if (here.includes("/crash-")) process.kill(process.pid, "SIGKILL");
  while (here.includes("/hang-"));
}`,
    "pipeline.yaml": shellPipeline("")["pipeline.yaml"].replace("sh agent.sh", "date > out.txt"),
  });
  const words = ["crash", "hang", "fine", "--timeout", "20", "--json"];
  const result = await gatecrew(["batch", "pipeline.yaml", ...words], { cwd });
  expect(result.json().items).toMatchObject([
    { verdict: "ERROR", reason: expect.stringContaining("SIGKILL") },
    { verdict: "ERROR", reason: expect.stringContaining("--timeout") },
    { verdict: "PASS" },
  ]);
});

test("--from starts each workspace as a copy, and is left as it was", async () => {
  const { "agent.sh": script, ...rest } = shellPipeline("date > out.txt");
  const cwd = folder({ ...rest, "project/agent.sh": script });
  const words = ["batch", "pipeline.yaml", "one", "--from", "project", "--json"];
  expect(verdictsOf(await gatecrew(words, { cwd }))).toEqual(["PASS"]);
  expect(readdirSync(join(cwd, "project"))).toEqual(["agent.sh"]);
});

/** Each request costs one dollar, and an item takes two. */
async function paidProject() {
  const server = await modelServer(({ turn }) => ({
    calls: turn === 0 ? [write("src/slug.js", goodSlug)] : [submit()],
    usage: { input: 10, cacheRead: 0 },
  }));
  const cwd = folder({ ...slugFiles, "gatecrew.yaml": "prices: {m: {input: 100000, output: 0}}" });
  const words = ["batch", "pipeline.yaml", "a", "b", "c", "d", "--agent", "anthropic:m", "--json"];
  return { server, cwd, words };
}

test("one budget holds across parallel items and across calls", async () => {
  const { server, cwd, words } = await paidProject();
  const upTo = (budget) =>
    gatecrew([...words, "--budget", budget, "--concurrency", "2"], { cwd, env: server.env });
  expect((await upTo("3")).code).toBe(3);
  const paid = server.requests.length;
  expect([3, 4]).toContain(paid);
  const again = await upTo("3");
  expect(server.requests).toHaveLength(paid);
  expect(again.json().items.reduce((sum, { usd }) => sum + usd, 0)).toBeCloseTo(paid);
  expect((await upTo("20")).code).toBe(0);
});

test("an outside agent takes an item's task with the command that is printed", async () => {
  const cwd = folder(slugFiles);
  const running = start(["batch", "pipeline.yaml", "Snake", "--agent", "external"], { cwd });
  const [, dir] = await running.printed(/work next --dir (\S+)\n/);
  const work = (...words) => gatecrew(["work", ...words, "--dir", dir, "--json"], { cwd });
  const { directory, token } = (await work("next")).json();
  writeFiles(directory, { "src/slug.js": goodSlug });
  await work("submit", "--token", token, "--summary", "Done");
  expect((await running.ended).code).toBe(0);
});

test("verify judges each game, and writes into none", async () => {
  const games = [coinGame(), coinGame({ create: "missing();" })];
  const listing = () => games.map((game) => readdirSync(game, { recursive: true }));
  const before = listing();
  const result = await gatecrew(["batch", "verify", ...games, "--json"], { cwd: folder() });
  expect(verdictsOf(result)).toEqual(["PASS", "REJECT"]);
  expect(existsSync(join(result.json().items[1].workspace, "report.json"))).toBe(true);
  expect(listing()).toEqual(before);
});

test("a model that judges games draws on the budget too", async () => {
  const { server, cwd } = await paidProject();
  const check = { type: "model", params: { path: "index.html", rubric: ["It is a page."] } };
  writeFiles(cwd, { "gate.yaml": JSON.stringify({ gate: { checks: [check] } }) });
  const games = [1, 2].map(() => folder({ "index.html": "<p>A page</p>" }));
  const flags = "--gate gate.yaml --agent anthropic:m --budget 1 --concurrency 1 --json".split(" ");
  const result = await gatecrew(["batch", "verify", ...games, ...flags], { cwd, env: server.env });
  expect(result.json().items).toMatchObject([{ usd: 1 }, { verdict: "ESCALATE", usd: 0 }]);
  expect(server.requests).toHaveLength(1);
});

test.runIf(hasTerminal)("a terminal shows the items in progress, and then the table", async () => {
  const { cwd } = batchProject();
  const terminal = inTerminal(["batch", "pipeline.yaml", "one", "hold"], { cwd });
  await terminal.shows(/1 of 2 ended, 1 running.*\n.*hold +1 of 2 tasks done/);
  rmSync(join(cwd, "holding"));
  expect(await terminal.ended).toBe(0);
  expect(terminal.all()).toMatch(/hold +PASS +- +2/);
  expect(terminal.all()).not.toContain("running");
});

test("with no Redis, a batch says so without the password", async () => {
  const queue = `redis://:made-up-word@127.0.0.1:${await freePort()}`;
  const { code, all } = await batchProject().batch(["one", "--queue", queue]).ended;
  expect(all).toMatch(/Cannot use Redis at redis:\/\/127/);
  expect(all).not.toContain("made-up-word");
  expect(code).toBe(4);
});

/** A way to the test's Redis that can be cut and mended. */
async function wireTo(url) {
  const sockets = [];
  const server = createServer((near) => {
    const far = connect(Number(new URL(url).port), "127.0.0.1");
    for (const socket of [near, far]) sockets.push(socket.on("error", () => {}));
    near.pipe(far).pipe(near);
  });
  const port = await freePort();
  const mend = () => once(server.listen(port, "127.0.0.1"), "listening");
  const cut = () => {
    server.close();
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(cut);
  await mend();
  return { url: `redis://127.0.0.1:${port}`, cut, mend };
}

describe.skipIf(noRedis)("on a queue", () => {
  test("whoever takes over from a worker that is cut off waits, and repeats nothing", async () => {
    const { url } = await redisServer();
    const wire = await wireTo(url);
    const { cwd, batch, starts } = batchProject();
    // As on other machines: another folder, and no note of this user's launches.
    const worker = (queue) =>
      start(["worker", "--queue", queue, "--lock", "3"], {
        cwd: folder(),
        env: { XDG_STATE_HOME: folder() },
      });
    worker(wire.url);
    const running = batch(["hold", "--queue", url]);
    await expect.poll(starts, patiently).toContain("second hold");
    wire.cut();
    const heir = worker(url);
    const redis = new Redis(url);
    onTestFinished(() => redis.disconnect());
    const [job] = await redis.keys("bull:gatecrew:item-*[^k]");
    await expect
      .poll(() => redis.hget(job, "progress"), patiently)
      .toMatch(/waits for its earlier/);
    rmSync(join(cwd, "holding"));
    const { items } = (await running.ended).json();
    expect(items).toMatchObject([{ verdict: "PASS", attempts: 2, skipped: false }]);
    expect(starts()).toEqual(["first hold", "second hold"]);

    heir.child.kill();
    await heir.ended;
    await wire.mend();
    expect(verdictsOf(await batch(["next", "--queue", url]).ended)).toEqual(["PASS"]);
  });

  test("a worker verifies games that are gone, and an edited one is sent anew", async () => {
    const { url } = await redisServer();
    const [cwd, game] = [folder(), coinGame({ create: "missing();" })];
    const batch = () => start(["batch", "verify", game, "--queue", url, "--json"], { cwd });
    const first = batch();
    await first.printed(/No worker is on the queue/);
    rmSync(game, { recursive: true });
    start(["worker", "--queue", url], { cwd: folder() });
    expect((await first.ended).json().items).toMatchObject([
      { verdict: "REJECT", reason: expect.stringContaining("missing") },
    ]);
    cpSync(coinGame(), game, { recursive: true });
    expect(verdictsOf(await batch().ended)).toEqual(["PASS"]);
    const [again] = (await batch().ended).json().items;
    expect(again.skipped).toBe(true);
    const left = readdirSync(cwd, { recursive: true });
    expect(left.filter((path) => path.endsWith("index.html"))).toEqual([]);
  });

  test("a batch waits for a worker, and no item or output gets the password", async () => {
    const password = "made-up p@ss/%";
    const { url } = await redisServer("--requirepass", password);
    const { cwd, batch } = batchProject();
    const env = { GATECREW_QUEUE_PASSWORD: password };
    expect((await batch(["one", "--queue", url]).ended).all).toContain("NOAUTH");
    const running = batch(["one", "--queue", url], env);
    await running.printed(/No worker is on the queue.*\n.* worker --queue redis/);
    start(["worker", "--queue", url], { cwd, env });
    const result = await running.ended;
    expect(textIn(result.json().items[0].workspace, "second.txt").trim()).toBe("one");
    expect(result.all).not.toContain("made-up");
  });

  test("a batch and a worker whose Redis has gone say so, and still stop on Ctrl-C", async () => {
    const { url, server } = await redisServer();
    const { cwd, batch } = batchProject();
    const both = [batch(["hold", "--queue", url]), start(["worker", "--queue", url], { cwd })];
    await both[0].printed(/started +hold/);
    server.kill("SIGKILL");
    for (const { printed, child, ended } of both) {
      await printed(/Redis at redis:.*(does not answer|ECONNREFUSED)/);
      child.kill("SIGINT");
      expect((await ended).code).toBe(130);
    }
  });

  test("workers pay only the agent that they name, within one budget", async () => {
    const { url } = await redisServer();
    const { server, cwd, words } = await paidProject();
    const worker = (...more) =>
      start(["worker", "--queue", url, ...more], { cwd, env: server.env });
    const batch = () => gatecrew([...words, "--budget", "3", "--queue", url], { cwd });
    const unwilling = worker("--agent", "anthropic:other");
    expect((await batch()).json().items[0].reason).toMatch(/refused it.*--agent anthropic:m/);
    expect(server.requests).toEqual([]);
    unwilling.child.kill();
    await unwilling.ended;
    worker("--agent", "anthropic:m", "--concurrency", "1");
    worker("--concurrency", "1");
    expect((await batch()).code).toBe(3);
    expect([3, 4]).toContain(server.requests.length);
  });

  test("Ctrl-C takes back a batch's waiting jobs, and makes a worker hand its item on", async () => {
    const { url } = await redisServer();
    const { cwd, batch, starts } = batchProject();
    const worker = () =>
      start(["worker", "--queue", url, "--concurrency", "1", "--lock", "9999"], { cwd });
    const words = ["hold", "one", "--queue", url];
    const [first, stopped] = [worker(), batch(words)];
    await expect.poll(starts, patiently).toContain("second hold");
    stopped.child.kill("SIGINT");
    expect((await stopped.ended).code).toBe(130);
    const redis = new Redis(url);
    expect(await redis.llen("bull:gatecrew:wait")).toBe(0);
    redis.disconnect();
    first.child.kill("SIGINT");
    expect((await first.ended).code).toBe(130);
    rmSync(join(cwd, "holding"));
    worker();
    expect(verdictsOf(await batch(words).ended)).toEqual(["PASS", "PASS"]);
    expect(starts().filter((line) => line === "first hold")).toHaveLength(1);
  });
});
