// Saves a file 500 times under `check --watch`, and compares memory, processes and open files after
// the 100th save and the last. Every fifth save overtakes a running command. It needs Linux.
import { readdirSync, readFileSync } from "node:fs";
import { machine, save, scratch, verdict, watching } from "./support/watching.js";

const [saves, warmUp] = [500, 100];
const mostGrowth = 1.1;

const descendants = (pid) =>
  readdirSync(`/proc/${pid}/task`)
    .flatMap((thread) => readFileSync(`/proc/${pid}/task/${thread}/children`, "utf8").split(" "))
    .filter(Boolean)
    .flatMap((child) => [child, ...descendants(child)]);

/** Garbage that waits to be collected is no leak, so the watcher collects it on a signal. */
const collector = `process.on("SIGUSR2", () => {
  gc();
  console.log(JSON.stringify(process.memoryUsage()));
});`;
const preload = `data:text/javascript,${encodeURIComponent(collector)}`;
process.env.NODE_OPTIONS = `--expose-gc --import=${preload}`;

async function measure({ pid, after }) {
  const { match } = await after(() => process.kill(pid, "SIGUSR2"), /^\{"rss".*\}$/m);
  const { rss, heapUsed } = JSON.parse(match[0]);
  return {
    residentMegabytes: Math.round(rss / 1e6),
    heapMegabytes: Math.round(heapUsed / 1e5) / 10,
    processes: 1 + descendants(pid).length,
    openFiles: readdirSync(`/proc/${pid}/fd`).length,
  };
}

const root = scratch();
const checks = [
  { name: "text", type: "text", priority: "P0", params: { path: "a.js", forbidden: "TODO" } },
  { name: "syntax", type: "syntax_check", params: { path: "a.js" } },
  { type: "command", params: { cmd: "! grep -q slow a.js || sleep 20" } },
];
save(root, "gate.yaml", JSON.stringify({ gate: { checks } }));
save(root, "a.js", "// TODO");
const watch = watching(root, "check", "gate.yaml");
await watch.after(() => {}, verdict);

const samples = {};
for (let count = 1; count <= saves; count++) {
  const [word, due] = {
    2: ["TODO", /^REJECT /m],
    3: ["slow", /^✓ syntax/m],
  }[count % 5] ?? ["fine", /^PASS /m];
  await watch.after(() => save(root, "a.js", `export const ${word} = ${count};\n`), due);
  if (count % warmUp === 0) samples[count] = await measure(watch);
}
await watch.stop();

console.log(machine());
console.table(samples);
const [first, last] = [samples[warmUp], samples[saves]];
const isFlat =
  last.residentMegabytes <= first.residentMegabytes * mostGrowth &&
  last.heapMegabytes <= first.heapMegabytes * mostGrowth &&
  last.processes <= first.processes &&
  last.openFiles <= first.openFiles;
console.log(isFlat ? "Flat." : "It grew.");
process.exitCode = isFlat ? 0 : 1;
