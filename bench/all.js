// Runs the benchmarks one after the other, or those named: `npm run bench -- runtime check`.
// It exits 1 if any of them misses its goal.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const all = [
  "runtime",
  "check",
  "verify",
  "watch",
  "watch-saves",
  "batch",
  "commands",
  "demo",
  "mutation",
];
const names = process.argv.length > 2 ? process.argv.slice(2) : all;

for (const name of names) {
  if (!all.includes(name)) throw new Error(`There is no benchmark "${name}": ${all.join(", ")}.`);
  console.log(`\n${name}`);
  const file = fileURLToPath(new URL(`${name}.js`, import.meta.url));
  const { status } = spawnSync(process.execPath, ["--expose-gc", file], { stdio: "inherit" });
  if (status !== 0) process.exitCode = 1;
}
