// Times the runtime through the library: beside LangGraph.js, at ten times the size, and with files.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate, setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { run } from "gatecrew";

const peers = fileURLToPath(new URL("peers", import.meta.url));
if (!existsSync(join(peers, "node_modules")))
  execFileSync("npm", ["ci"], { cwd: peers, stdio: "inherit" });
const langGraph = await import("./peers/langgraph.js");

const range = (size) => Array.from({ length: size }, (_, index) => index);
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

async function passed(options) {
  const summary = await run(options);
  if (summary.verdict !== "PASS")
    throw new Error(`The run ended with ${summary.verdict}: ${summary.reason}`);
  return summary.tasks.length;
}

function tasksOf(size, dir, { task = () => ({}), concurrency = 8, agent = () => 1, onEvent }) {
  const tasks = Object.fromEntries(
    range(size).map((index) => [`t${index}`, { agent: "a", goal: "Go", ...task(index) }]),
  );
  return passed({
    dir,
    pipeline: { name: "bench", agents: { a: { concurrency } }, tasks },
    agents: { a: agent },
    onEvent,
  });
}

const inLine = (index) => ({ needs: index === 0 ? [] : [`t${index - 1}`] });
const gatecrew = {
  chain: (size, dir) => tasksOf(size, dir, { task: inLine }),
  fanOut: (size, dir) => tasksOf(size, dir, {}),
};

/** From the pipeline's definition to the end of its run, in a new folder. */
async function milliseconds(size, work, prepare = () => {}) {
  const folder = mkdtempSync(join(tmpdir(), "gatecrew-bench-"));
  prepare(folder);
  const began = performance.now();
  const count = await work(size, folder);
  const took = performance.now() - began;
  rmSync(folder, { recursive: true });
  if (count !== size) throw new Error(`${count} of ${size} tasks ran.`);
  return took;
}

/** The contenders take turns, so that a busy moment slows them alike. The first round warms up. */
async function medians(rounds, ...contenders) {
  const timings = [];
  for (const _ of range(rounds + 1)) {
    const round = [];
    for (const [size, work] of contenders) round.push(await milliseconds(size, work));
    timings.push(round);
  }
  return contenders.map((_, index) => median(timings.slice(1).map((round) => round[index])));
}

function report(text, isMet = true) {
  console.log(`${text}${isMet ? "" : "  MISSED"}`);
  if (!isMet) process.exitCode = 1;
}

for (const shape of ["chain", "fanOut"]) {
  const [small, large] = await medians(3, [1000, gatecrew[shape]], [10_000, gatecrew[shape]]);
  report(
    `${shape}: 10,000 tasks take ${large.toFixed(0)} ms, ${(large / small).toFixed(1)} times 1,000 (goal: at most 12)`,
    large / small <= 12,
  );
}
const peakMegabytes = process.resourceUsage().maxRSS / 1024;
report(`peak memory: ${peakMegabytes.toFixed(0)} MB (goal: under 500)`, peakMegabytes < 500);

for (const [shape, size] of [
  ["chain", 200],
  ["fanOut", 1000],
]) {
  const [ours, theirs] = await medians(9, [size, gatecrew[shape]], [size, langGraph[shape]]);
  const each = (total) => (total / size).toFixed(3);
  report(
    `${shape} of ${size}: ${each(ours)} ms a task, LangGraph.js ${each(theirs)}: ${(ours / theirs).toFixed(2)} of its time (goal: at most 0.5)`,
    ours / theirs <= 0.5,
  );
}

const writer = {
  task: (index) => ({ ...inLine(index), outputs: [`t${index}.txt`] }),
  agent: ({ directory, pack }) => writeFileSync(join(directory, pack.outputs[0]), pack.task),
};
const [writing] = await medians(3, [100, (size, dir) => tasksOf(size, dir, writer)]);
report(`chain of 100 that write a file each: ${(writing / 100).toFixed(1)} ms a task`);

const waiting = (concurrency) => (size, dir) =>
  tasksOf(size, dir, { concurrency, agent: () => setTimeout(50) });
const [serial, parallel] = await medians(1, [32, waiting(1)], [32, waiting(32)]);
report(
  `32 tasks that wait 50 ms: ${serial.toFixed(0)} ms in turn, ${parallel.toFixed(0)} ms side by side`,
);

/** One task reports a million times while a chain of 1,000 runs beside it. */
async function besideFlood(messages) {
  const seen = { chainMilliseconds: 0, progressEvents: 0, heapGrowth: 0 };
  const flood = async ({ progress }) => {
    globalThis.gc();
    const before = process.memoryUsage().heapUsed;
    for (let sent = 0; sent < messages; sent += 1) {
      progress(`step ${sent}`);
      if (sent % 1000 === 0) await setImmediate();
    }
    globalThis.gc();
    seen.heapGrowth = (process.memoryUsage().heapUsed - before) / 2 ** 20;
  };
  let began;
  const onEvent = ({ type, task }) => {
    if (type === "progress") seen.progressEvents += 1;
    if (type === "task_started" && task === "t1") began = performance.now();
    if (type === "task_passed" && task === "t1000")
      seen.chainMilliseconds = performance.now() - began;
  };
  const agent = (context) => (context.pack.task === "t0" ? flood(context) : setImmediate(1));
  await milliseconds(1001, (size, dir) =>
    tasksOf(size, dir, { task: (index) => (index > 1 ? inLine(index) : {}), agent, onEvent }),
  );
  return seen;
}
const [quiet, flooded] = [await besideFlood(0), await besideFlood(1_000_000)];
report(
  `a million progress messages: ${flooded.progressEvents} events, heap +${flooded.heapGrowth.toFixed(1)} MB; a chain of 1,000 beside them takes ${flooded.chainMilliseconds.toFixed(0)} ms, and ${quiet.chainMilliseconds.toFixed(0)} ms alone`,
);

const passes = [];
await milliseconds(
  8,
  (size, dir) =>
    tasksOf(size, dir, {
      ...writer,
      onEvent: ({ type }) => type === "task_passed" && passes.push(performance.now()),
    }),
  (folder) => {
    for (const index of range(20_000)) {
      if (index % 100 === 0) mkdirSync(join(folder, `d${index / 100}`));
      writeFileSync(
        join(folder, `d${Math.floor(index / 100)}`, `f${index}.txt`),
        `file ${index}\n`.repeat(40),
      );
    }
  },
);
const later = median(passes.slice(1).map((time, index) => time - passes[index]));
report(
  `20,000 files: an attempt after the first takes ${later.toFixed(0)} ms (goal: under 500)`,
  later < 500,
);
