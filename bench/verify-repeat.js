// Verifies one game many times, the second half with every core kept busy, and counts how many
// different verdicts and end states came out. Usage: node bench/verify-repeat.js GAME [RUNS]
import { spawnSync } from "node:child_process";
import { availableParallelism, loadavg } from "node:os";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";

const [game = ".", runs = 50] = process.argv.slice(2);
const bin = fileURLToPath(new URL("../dist/gatecrew.js", import.meta.url));

/** A file of end states is named after its content. */
function outcome() {
  const words = [bin, "verify", game, "--only", "scenarios,explore", "--json"];
  const { verdict, checks = [] } = JSON.parse(spawnSync(process.execPath, words).stdout);
  const evidence = checks.flatMap((check) => check.evidence).map((path) => basename(path));
  return [verdict, ...evidence.filter((name) => name.startsWith("end-states"))].join(" ");
}

const counts = new Map();
for (let run = 0; run < runs; run++) {
  if (run === Math.ceil(runs / 2)) {
    console.log(`Load after the first half: ${loadavg()[0].toFixed(1)}`);
    for (let core = 0; core < availableParallelism(); core++) {
      new Worker("for (;;);", { eval: true }).unref();
    }
  }
  const seen = outcome();
  counts.set(seen, (counts.get(seen) ?? 0) + 1);
}
console.log(`Load at the end: ${loadavg()[0].toFixed(1)}`);
for (const [seen, count] of counts) console.log(`${count} of ${runs}: ${seen}`);
process.exit(counts.size === 1 && !counts.has("ERROR") ? 0 : 1);
