// Plants seeded faults in the demos' games, one at a time, and counts those that `iteration_ready`
// rejects and sends to the right owner.
// Usage: node bench/mutation.js [--list] [--breaking] [--id ID]… [--seed 1] [DEMO[=FOLDER]]…
// --list prints the mutants without running them, for whoever labels them.
// --breaking runs only those that the goal counts. --id runs only that one, and gives no figures.
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import picomatch from "picomatch";
import { parse } from "yaml";
import { mutantsOf } from "./mutation/mutants.js";
import { withVerifier } from "./mutation/verifier.js";
import { bin, machine, packageFile, scratch } from "./support/watching.js";

const goal = 0.9;
const sampleSizes = {
  "flipped condition": 6,
  "changed constant": 6,
  "dropped handler": 3,
  "dropped collider": 2,
  "frozen HUD": 3,
  "swapped asset": 3,
  "missing asset": 1,
};

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    list: { type: "boolean" },
    breaking: { type: "boolean" },
    id: { type: "string", multiple: true },
    seed: { type: "string", default: "1" },
  },
});
const readYaml = (path) => parse(readFileSync(packageFile(path), "utf8"));
const gatecrew = (...words) =>
  JSON.parse(spawnSync(process.execPath, [bin, ...words, "--json"], { maxBuffer: 2 ** 26 }).stdout);

const { agents, tasks } = readYaml("config/pipelines/game/pipeline.yaml");
const owners = [
  ...Object.entries(agents).map(([name, { owns }]) => [name, owns]),
  ...Object.entries(tasks).flatMap(([name, { step, outputs }]) => (step ? [[name, outputs]] : [])),
];
const ownerOf = (path) => owners.find(([, globs]) => path && picomatch(globs ?? [])(path))?.[0];

function gameOf(name, folder) {
  if (folder !== undefined) return folder;
  const made = scratch();
  if (gatecrew("demo", name, "--dir", made).verdict !== "PASS") throw new Error(`${name} failed.`);
  return made;
}

const gate = packageFile("config/pipelines/game/gates/iteration_ready.yaml");

/** The copy has the run's winning traces, as a checkpoint in that run would. */
async function judge(verify, game, mutant) {
  const copy = scratch();
  const isCopied = (path) => !/\.gatecrew\/(?!traces)|node_modules/.test(path);
  cpSync(game, copy, { recursive: true, filter: isCopied });
  if (mutant?.content) writeFileSync(join(copy, mutant.path), mutant.content());
  else if (mutant) rmSync(join(copy, mutant.path));
  const { verdict, checks } = await verify(gate, copy);
  rmSync(copy, { recursive: true });
  const failed = checks.filter(({ status }) => status === "failed");
  const blamed = failed.flatMap(({ failures }) =>
    failures.map(({ blame }) => ownerOf(blame?.path)),
  );
  return { verdict, by: failed.map(({ name }) => name), blamed: [...new Set(blamed)] };
}

async function trial(verify, name, game, mutant) {
  const { id, kind, at, path, breaks } = mutant;
  const started = performance.now();
  const { verdict, by, blamed } = await judge(verify, game, mutant);
  const seconds = Math.round((performance.now() - started) / 1000);
  const isRejected = verdict === "REJECT";
  const outcome = isRejected ? `rejected by ${by.join(", ")}; to ${blamed.join(", ")}` : verdict;
  console.log(`${name} ${id} ${kind}${breaks ? "*" : ""} ${at}: ${outcome} (${seconds} s)`);
  const isOwned = isRejected && blamed.length === 1 && blamed[0] === ownerOf(path);
  return { name, kind, breaks, isRejected, isOwned };
}

async function trials(name, folder) {
  const game = gameOf(name, folder);
  const file = `bench/mutation/labels/${name}.yaml`;
  const labels = existsSync(packageFile(file)) ? readYaml(file) : {};
  const mutants = [...mutantsOf(game, options.seed)]
    .flatMap(([kind, all]) => all.slice(0, sampleSizes[kind]))
    // A mutant with no label is taken to break a requirement.
    .map((mutant) => ({ ...mutant, breaks: labels[mutant.id]?.breaks !== null }))
    .filter(
      ({ id, breaks }) => (breaks || !options.breaking) && (options.id?.includes(id) ?? true),
    );
  if (options.list)
    for (const { id, kind, at, change } of mutants) console.log(id, kind, at, change);
  if (options.list || mutants.length === 0) return [];
  return withVerifier(game, async (verify) => {
    const clean = await judge(verify, game);
    if (clean.verdict !== "PASS") throw new Error(`${name} fails with no fault planted.`);
    const tried = [];
    for (const mutant of mutants) tried.push(await trial(verify, name, game, mutant));
    return tried;
  });
}

const labelled = readdirSync(packageFile("bench/mutation/labels")).map((it) => it.split(".")[0]);
const results = [];
for (const word of positionals.length > 0 ? positionals : labelled) {
  results.push(...(await trials(...word.split("="))));
}

function row(title, chosen) {
  const count = (key) => chosen.filter((result) => result[key]).length;
  const share = count("isRejected") / chosen.length;
  console.log(
    `${title}: ${count("isRejected")} of ${chosen.length} rejected (${Math.round(share * 100)}%), ` +
      `${count("isOwned")} of them sent to their owner and to no other`,
  );
  return share;
}

if (!options.list && !options.id) {
  console.log(`\n${machine()}. * breaks a stated requirement (model-labelled).`);
  if (!options.breaking) row("All mutants", results);
  const breaking = results.filter(({ breaks }) => breaks);
  for (const key of ["name", "kind"]) {
    for (const value of new Set(breaking.map((result) => result[key]))) {
      row(
        `* ${value}`,
        breaking.filter((result) => result[key] === value),
      );
    }
  }
  process.exitCode = row(`* All (goal ${goal * 100}%)`, breaking) >= goal ? 0 : 1;
}
