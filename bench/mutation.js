// Plants seeded faults in the demos' games, one at a time, and counts those that `iteration_ready`
// rejects and sends to the right owner.
// Usage: node bench/mutation.js [--list] [--seed 1] [DEMO[=FOLDER OF ITS GAME]]…
// --list prints the mutants without running them, for whoever labels them.
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import picomatch from "picomatch";
import { parse } from "yaml";
import { mutantsOf } from "./mutation/mutants.js";
import { bin, machine, packageFile, scratch } from "./support/watching.js";

const goal = 0.9;
const sampleSizes = {
  "flipped condition": 6,
  "changed constant": 6,
  "dropped handler or collider": 3,
  "frozen HUD": 3,
  "swapped asset": 3,
  "missing asset": 1,
};

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { list: { type: "boolean" }, seed: { type: "string", default: "1" } },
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

/**
 * The copy has the run's winning traces, as a checkpoint in that run would. To save time, the whole
 * gate runs only on what its quickest checks let through.
 */
function judge(game, mutant) {
  const copy = scratch();
  const isCopied = (path) => !/\.gatecrew\/(?!traces)|node_modules/.test(path);
  cpSync(game, copy, { recursive: true, filter: isCopied });
  if (mutant?.content) writeFileSync(join(copy, mutant.path), mutant.content());
  else if (mutant) rmSync(join(copy, mutant.path));
  const verify = (...words) => gatecrew("verify", copy, "--gate", "iteration_ready", ...words);
  const quick = verify("--only", "no stand-ins,assets used,types,scenarios");
  const { verdict, checks = [] } = quick.verdict === "PASS" ? verify() : quick;
  rmSync(copy, { recursive: true });
  const failed = checks.filter(({ status }) => status === "failed");
  const blamed = failed.flatMap(({ failures }) =>
    failures.map(({ blame }) => ownerOf(blame?.path)),
  );
  return { verdict, by: failed.map(({ name }) => name), blamed: [...new Set(blamed)] };
}

function* trials(name, folder) {
  const game = gameOf(name, folder);
  const kinds = [...mutantsOf(game, options.seed)];
  const mutants = kinds.flatMap(([kind, all]) => all.slice(0, sampleSizes[kind]));
  if (options.list) {
    for (const { id, kind, at, change } of mutants) console.log(id, kind, at, change);
    return;
  }
  const file = `bench/mutation/labels/${name}.yaml`;
  const labels = existsSync(packageFile(file)) ? readYaml(file) : {};
  if (judge(game).verdict !== "PASS") throw new Error(`${name} fails with no fault planted.`);
  for (const mutant of mutants) {
    const { verdict, by, blamed } = judge(game, mutant);
    // A mutant with no label is taken to break a requirement.
    const breaks = labels[mutant.id]?.breaks !== null;
    const isRejected = verdict === "REJECT";
    const outcome = isRejected ? `rejected by ${by.join(", ")}; to ${blamed.join(", ")}` : verdict;
    console.log(`${name} ${mutant.id} ${mutant.kind}${breaks ? "*" : ""} ${mutant.at}: ${outcome}`);
    const isOwned = isRejected && blamed.length === 1 && blamed[0] === ownerOf(mutant.path);
    yield { name, kind: mutant.kind, breaks, isRejected, isOwned };
  }
}

const labelled = readdirSync(packageFile("bench/mutation/labels")).map((it) => it.split(".")[0]);
const results = (positionals.length > 0 ? positionals : labelled).flatMap((word) => [
  ...trials(...word.split("=")),
]);

function row(title, chosen) {
  const count = (key) => chosen.filter((result) => result[key]).length;
  const share = count("isRejected") / chosen.length;
  console.log(
    `${title}: ${count("isRejected")} of ${chosen.length} rejected (${Math.round(share * 100)}%), ` +
      `${count("isOwned")} of them sent to their owner and to no other`,
  );
  return share;
}

if (!options.list) {
  console.log(`\n${machine()}. * breaks a stated requirement (model-labelled).`);
  row("All mutants", results);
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
