// Saves a file 500 times under each of `check`, `run` and `verify --watch`, and compares memory,
// processes and open files in the first fifth of the saves and in the last. It needs Linux.
//
//   node bench/watch-saves.js [SAVES] [check|run|verify]...
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { machine, packageFile, save, scratch, verdict, watching } from "./support/watching.js";

const [passed, rejected] = [/^PASS /m, /^(REJECT|ESCALATE) /m];

const checks = [
  { name: "text", type: "text", priority: "P0", params: { path: "a.js", forbidden: "TODO" } },
  { name: "syntax", type: "syntax_check", params: { path: "a.js" } },
  { type: "command", params: { cmd: "! grep -q slow a.js || sleep 20" } },
];

/** Each lays out its folder. `edit` gives a save's file and text, and what is then due. */
const subjects = {
  /** Of five saves, one is rejected and one overtakes a running command. */
  check: (root) => {
    save(root, "gate.yaml", JSON.stringify({ gate: { checks } }));
    save(root, "a.js", "// TODO");
    const turns = { 2: ["TODO", rejected], 3: ["slow", /^✓ syntax/m] };
    const edit = (count) => {
      const [word, due] = turns[count % 5] ?? ["fine", passed];
      return ["a.js", `export const ${word} = ${count};\n`, due];
    };
    return { words: ["check", "gate.yaml"], edit };
  },

  /** Each save has an agent work again, and its gate judge. */
  run: (root) => {
    const agents = { copier: { command: "cp source.js a.js", owns: ["a.js"] } };
    const copy = { agent: "copier", goal: "Copy", reads: ["source.js"], outputs: ["a.js"] };
    const tasks = { copy: { ...copy, gate: "sound" } };
    const pipeline = { name: "saves", agents, tasks, gates: { sound: { checks } } };
    save(root, "pipeline.yaml", JSON.stringify(pipeline));
    save(root, "source.js", "export {};\n");
    const edit = (count) => ["source.js", `export const fine = ${count};\n`, passed];
    // Its one child holds about 7 MB, give or take one.
    return { words: ["run", "pipeline.yaml"], edit, slack: { childrenMB: 2 } };
  },

  /** Of five saves, one breaks the scenario and one overtakes the gate that follows its scout. */
  verify: (root) => {
    cpSync(packageFile("bench/verify-game"), root, { recursive: true });
    cpSync(packageFile("node_modules/phaser/dist/phaser.min.js"), join(root, "phaser.js"));
    const steps = [{ click: { text: "Start" } }, { expect: { scene: "Play" } }];
    const scenarios = [{ name: "it starts", steps }];
    save(root, "contracts/interactions.yaml", JSON.stringify({ scenarios }));
    const sound = readFileSync(join(root, "game.js"), "utf8");
    const broken = sound.replace('start("Play")', 'start("Title")');
    const turns = { 2: [broken, rejected], 3: [broken, /^ +✗ scenarios/m] };
    const edit = (count) => {
      const [text, due] = turns[count % 5] ?? [sound, passed];
      return ["game.js", `${text}\nglobalThis.save = ${count};\n`, due];
    };
    // The faster the saves come, the more of the browser's connections are still open.
    return { words: ["verify", ".", "--only", "scenarios"], edit, slack: { openFiles: 10 } };
  },
};

/** A process may end while it is being looked at, and then holds nothing. */
const ofProcess = (read, pid, name) => {
  try {
    return read(`/proc/${pid}/${name}`, "utf8");
  } catch {
    return "";
  }
};

const family = (pid) => [
  pid,
  ...[...ofProcess(readdirSync, pid, "task")]
    .flatMap((thread) => ofProcess(readFileSync, pid, `task/${thread}/children`).split(" "))
    .filter(Boolean)
    .flatMap(family),
];

/** Garbage that waits to be collected is no leak, so the watcher collects it on a signal. */
const collector = `process.on("SIGUSR2", () => {
  gc();
  console.log(JSON.stringify(process.memoryUsage()));
});`;
const preload = `data:text/javascript,${encodeURIComponent(collector)}`;
process.env.NODE_OPTIONS = `--expose-gc --import=${preload}`;

/** Anonymous memory, as the rest is shared with whatever else runs Node or Chromium. */
const megabytesOf = (pid) =>
  Number(/RssAnon:\s+(\d+)/.exec(ofProcess(readFileSync, pid, "status"))?.[1] ?? 0) / 1000;

async function collected({ pid, after }) {
  const { match } = await after(() => process.kill(pid, "SIGUSR2"), /^\{"rss".*\}$/m);
  const { rss, heapUsed } = JSON.parse(match[0]);
  return { residentMB: Math.round(rss / 1e6), heapMB: Math.round(heapUsed / 1e5) / 10 };
}

function look({ pid }, seconds) {
  const processes = family(pid);
  const children = processes.slice(1).reduce((sum, each) => sum + megabytesOf(each), 0);
  return {
    childrenMB: Number(children.toFixed(1)),
    processes: processes.length,
    openFiles: ofProcess(readdirSync, pid, "fd").length,
    seconds: Number(seconds.toFixed(2)),
  };
}

/** Tabs and connections come and go, so one look tells little. */
const medians = (looks) =>
  Object.fromEntries(
    Object.keys(looks[0]).map((name) => [
      name,
      looks.map((it) => it[name]).sort((a, b) => a - b)[looks.length >> 1],
    ]),
  );

/** By how much each measure may grow. */
const mostGrowth = {
  residentMB: 1.1,
  heapMB: 1.1,
  childrenMB: 1.1,
  processes: 1,
  openFiles: 1,
};

async function keepSaving(name, saves) {
  const root = scratch();
  const { words, edit, slack = {} } = subjects[name](root);
  const watch = watching(root, ...words);
  await watch.after(() => {}, verdict);
  const [samples, looks] = [{}, []];
  for (let count = 1; count <= saves; count++) {
    const [path, text, due] = edit(count);
    const { seconds } = await watch.after(() => save(root, path, text), due);
    looks.push(look(watch, seconds));
    if (count % (saves / 5) > 0) continue;
    samples[count] = { ...(await collected(watch)), ...medians(looks.splice(0)) };
  }
  await watch.stop();

  const [first, last] = [samples[saves / 5], samples[saves]];
  const grown = Object.keys(mostGrowth).filter(
    (it) => last[it] > first[it] * mostGrowth[it] + (slack[it] ?? 0),
  );
  console.log(`${name} --watch, on ${machine()}`);
  console.table(samples);
  console.log(grown.length === 0 ? "Flat.\n" : `It grew: ${grown.join(", ")}.\n`);
  if (grown.length > 0) process.exitCode = 1;
}

const [saves = 500, ...names] = process.argv.slice(2);
if (!(saves > 0 && saves % 25 === 0 && names.every((name) => name in subjects)))
  throw new Error("Give a multiple of 25, then any of check, run and verify.");
for (const name of names.length > 0 ? names : Object.keys(subjects))
  await keepSaving(name, Number(saves));
