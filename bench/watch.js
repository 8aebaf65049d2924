// Times watch mode from a save to what it prints: for file checks, and for a scenario of the demo
// game. Give a folder that `gatecrew demo` has made to skip the replay.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { bin, machine, packageFile, save, scratch, verdict, watching } from "./support/watching.js";

function report(name, timings, goal) {
  const sorted = timings.toSorted((a, b) => a - b);
  const median = sorted[sorted.length >> 1];
  const spread = `median of ${sorted.length}, at most ${sorted.at(-1).toFixed(2)} s`;
  console.log(`${name.padEnd(40)} ${median.toFixed(2)} s (${spread}; goal: under ${goal})`);
  if (median >= goal) process.exitCode = 1;
}

async function fileChecks() {
  const root = scratch();
  const paths = Array.from({ length: 100 }, (_, index) => `src/file-${index}.js`);
  for (const path of paths) save(root, path, "export const a = 1;\n".repeat(50));
  const checks = [
    ...paths.map((path) => ({ type: "file_exists", params: { path } })),
    { type: "text", params: { path: "src/*.js", forbidden: "TODO" } },
  ];
  save(root, "gate.yaml", JSON.stringify({ gate: { checks } }));
  const watch = watching(root, "check", "gate.yaml");
  await watch.after(() => {}, verdict);
  const timings = [];
  for (let round = 0; round < 21; round++) {
    const [text, due] = round % 2 ? [`// ${round}`, /^PASS /m] : [`// TODO ${round}`, /^REJECT /m];
    timings.push((await watch.after(() => save(root, paths[0], text), due)).seconds);
  }
  await watch.stop();
  report("101 file checks, to the verdict", timings, 0.3);
}

async function brokenScenario(made) {
  const root = scratch();
  if (made) cpSync(made, root, { recursive: true, filter: (path) => !path.endsWith(".gatecrew") });
  else execFileSync(process.execPath, [bin, "demo", "beacon", "--dir", root], { stdio: "ignore" });
  const { edit } = parse(readFileSync(packageFile("examples/beacon/demo.yaml"), "utf8"));
  const sound = readFileSync(join(root, edit.file), "utf8");
  if (!sound.includes(edit.find)) throw new Error(`${edit.file} lacks ${edit.find}`);
  const edited = sound.replace(edit.find, () => edit.replace);
  const watch = watching(root, "verify", ".");
  await watch.after(() => {}, /^PASS /m);
  const timings = [];
  for (let round = 0; round < 4; round++) {
    // Each is a game that the verifier has not seen.
    const broken = `${edited}\nglobalThis.round = ${round};\n`;
    timings.push((await watch.after(() => save(root, edit.file, broken), /✗ scenarios/)).seconds);
  }
  await watch.stop();
  report("a scenario that held, to its failure", timings.slice(0, 1), 2);
  report("a scenario that still fails, to that", timings.slice(1), 2);
}

console.log(machine());
await fileChecks();
await brokenScenario(process.argv[2]);
console.log(machine());
