// Random graphs on a test clock, with scripted agents that crash, lie, hang and ask, on a bus that
// delivers messages twice and crashes its actors. SIMULATION_SEEDS=N runs the first N seeds, and
// SIMULATION_SEED=N one alone.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import * as NodeFileSystem from "@effect/platform-node/NodeFileSystem";
import * as Effect from "effect/Effect";
import * as Fiber from "effect/Fiber";
import * as Schema from "effect/Schema";
import * as TestClock from "effect/TestClock";
import * as TestContext from "effect/TestContext";
import { expect, it, vi } from "vitest";
import { defineCheck, runEffect } from "../../src/app/library.ts";
import { read } from "../support/crew.ts";
import { folder, writeFiles } from "../support/folder.ts";
import { seeded } from "../support/random.ts";

const faults = vi.hoisted(() => ({ random: undefined, crashesLeft: 0, count: { doubled: 0 } }));

vi.mock("../../src/bus/bus.ts", async (original) => {
  const bus = await original();
  const Effect = await import("effect/Effect");
  const faulty = (address) => ({
    ...address,
    post: (message) => {
      address.post(message);
      if (!faults.random.chance(0.15)) return;
      faults.count.doubled += 1;
      address.post(message);
    },
    receive: Effect.tap(address.receive, () => {
      const isCentral = ["coordinator", "gatekeeper"].includes(address.name);
      if (isCentral && faults.random.chance(0.02) && faults.crashesLeft-- > 0)
        throw new Error("simulated");
    }),
  });
  return { ...bus, makeAddress: (...given) => Effect.map(bus.makeAddress(...given), faulty) };
});

const files = ["a", "b", "c", "d"].map((name) => `${name}/out.txt`);

/** The task's own file is sound, and the file that it relies on does not break it. */
const faultsOf = (root, { own, other }) => [
  ...(read(root, own)?.startsWith("sound") ? [] : [{ reason: `${own}: ${read(root, own)}` }]),
  ...(other !== own && read(root, other)?.includes("breaking")
    ? [{ reason: "broken", blame: { path: other } }]
    : []),
];

const sound = defineCheck({
  type: "sound",
  cost: "instant",
  params: Schema.Struct({ own: Schema.String, other: Schema.String }),
  run: (params, { root }) => Effect.sync(() => ({ failures: faultsOf(root, params) })),
});

function randomPipeline(random) {
  const pipeline = { name: "simulation", lead: "lead", agents: { lead: {} }, tasks: {}, gates: {} };
  for (const file of files) {
    pipeline.agents[file[0]] = {
      owns: [`${file[0]}/**`],
      concurrency: 1 + random.below(2),
      heartbeat: 5,
    };
  }
  for (let count = 2 + random.below(6), index = 0; index < count; index += 1) {
    const [id, own] = [`t${index}`, random.pick(files)];
    const needs = Object.keys(pipeline.tasks).filter(() => random.chance(0.3));
    pipeline.gates[id] = {
      checks: [{ type: "sound", params: { own, other: random.pick(files) } }],
    };
    const on_question = random.pick(["lead", "lead", "assume", "assume", "person"]);
    pipeline.tasks[id] = {
      agent: own[0],
      goal: own,
      needs,
      gate: id,
      timeout: random.pick([3, 9]),
      on_question,
    };
  }
  return pipeline;
}

function scriptedAgent(random, sleep, seen) {
  const writers = new Set();
  return async ({ pack, directory, ask, signal }) => {
    const own = pack.goal;
    if (writers.has(own)) seen.violations.push(`two writers of ${own}`);
    writers.add(own);
    let hasLeft = false;
    const leave = () => {
      if (!hasLeft) writers.delete(own);
      hasLeft = true;
    };
    signal.addEventListener("abort", leave);
    try {
      const honest = Array(12).fill("work");
      const act = random.pick([
        ...honest,
        "break",
        "break",
        "lie",
        "stray",
        "crash",
        "hang",
        "ask",
        "dispute",
      ]);
      if (random.chance(0.3)) await sleep(random.below(400));
      if (act === "ask") await ask("Why?");
      if (hasLeft) return;
      const text =
        act === "lie"
          ? "lie"
          : `sound ${act === "break" ? "breaking" : ""} ${pack.task} ${pack.attempt}`;
      writeFiles(directory, { [own]: text, ...(act === "stray" && { "stray.txt": "lie" }) });
      if (act === "crash") throw new Error("crash");
      if (act === "hang") await new Promise(() => {});
      if (act === "dispute") return { type: "TASK_FAILED", blame: { path: random.pick(files) } };
    } finally {
      leave();
    }
  };
}

function watcher(dir, seen) {
  const [accepted, purposes] = [new Set(), new Map()];
  return (event) => {
    seen.types.add(event.type === "actor_restarted" ? `restart ${event.actor}` : event.type);
    if (event.type === "gate_started") purposes.set(event.task, event.purpose);
    if (event.type === "task_reopened") seen.reopened.add(event.task);
    if (event.type !== "task_passed" || purposes.get(event.task) === "recheck") return;
    if (accepted.has(event.task) && !seen.reopened.delete(event.task))
      seen.violations.push(`${event.task} accepted twice`);
    accepted.add(event.task);
    if ([...files, "stray.txt"].some((file) => read(dir, file) === "lie"))
      seen.violations.push("a lie was accepted");
  };
}

const simulate = (seed, seen) =>
  Effect.gen(function* () {
    const [random, dir] = [seeded(seed), folder()];
    Object.assign(faults, { random, crashesLeft: 2 });
    const pipeline = randomPipeline(random);
    const clock = yield* Effect.clock;
    const sleep = (milliseconds) =>
      Effect.runPromise(Effect.withClock(Effect.sleep(milliseconds), clock));
    const agent = scriptedAgent(random, sleep, seen);
    const lead = () => (random.chance(0.8) ? "Because" : { type: "ESCALATE" });
    const agents = { a: agent, b: agent, c: agent, d: agent, lead };
    const onEvent = watcher(dir, seen);
    const run = yield* Effect.fork(
      runEffect({ dir, pipeline, agents, plugins: [{ checks: [sound] }], onEvent }),
    );
    const turn = Effect.promise(() => new Promise(setImmediate));
    // Time moves only once the run has begun, and everything that needs no time has happened.
    while (!seen.types.has("task_planned") && run.unsafePoll() === null) yield* turn;
    for (let seconds = 0; run.unsafePoll() === null; seconds += 1) {
      if (seconds > 1000) throw new Error("The run does not end.");
      yield* Effect.repeatN(turn, 20);
      if (run.unsafePoll() === null) yield* TestClock.adjust(1000);
    }
    const summary = yield* Fiber.join(run);
    yield* TestClock.adjust(1000);
    return { summary, pipeline, dir };
  }).pipe(Effect.provide([TestContext.TestContext, NodeFileSystem.layer]), Effect.runPromise);

const seeds = process.env.SIMULATION_SEED
  ? [Number(process.env.SIMULATION_SEED)]
  : Array.from({ length: Number(process.env.SIMULATION_SEEDS ?? 40) }, (_, index) => index + 1);

const openFiles = () => (existsSync("/proc/self/fd") ? readdirSync("/proc/self/fd").length : 0);

it(`keeps every promise through ${seeds.length} random runs`, { timeout: 900_000 }, async () => {
  const [covered, verdicts] = [new Set(), new Set()];
  const before = { files: openFiles(), fibers: Fiber.unsafeRoots().length };
  for (const seed of seeds) {
    const seen = { violations: [], types: new Set(), reopened: new Set() };
    const { summary, pipeline, dir } = await simulate(seed, seen).catch((error) => {
      throw new Error(`seed ${seed}: ${error}`, { cause: error });
    });
    const about = `seed ${seed}: ${summary.reason}`;
    expect(seen.violations, about).toEqual([]);
    expect(["PASS", "ESCALATE"], about).toContain(summary.verdict);
    if (summary.verdict === "PASS") {
      const gates = Object.values(pipeline.gates);
      expect(
        gates.flatMap(({ checks }) => faultsOf(dir, checks[0].params)),
        about,
      ).toEqual([]);
    } else
      expect(
        summary.tasks.map(({ state }) => state),
        about,
      ).not.toEqual(summary.tasks.map(() => "done"));
    const left = ["copies", "staging"]
      .map((name) => join(dir, ".gatecrew", name))
      .filter(existsSync);
    expect(
      left.flatMap((path) => readdirSync(path)).filter((name) => name !== ".git"),
      about,
    ).toEqual([]);
    expect({ files: openFiles(), fibers: Fiber.unsafeRoots().length }, about).toEqual(before);
    for (const type of seen.types) covered.add(type);
    verdicts.add(summary.verdict);
  }
  if (seeds.length === 1) return;
  const wanted = [
    "task_rejected",
    "repair_requested",
    "attempt_stopping",
    "question_answered",
    "restart a/1",
    "restart coordinator",
    "restart gatekeeper",
  ];
  expect([...covered]).toEqual(expect.arrayContaining(wanted));
  expect([verdicts.size, faults.count.doubled > 0]).toEqual([2, true]);
});
