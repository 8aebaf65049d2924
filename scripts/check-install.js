// Installs Gatecrew as a user would, from `npm pack` and from a git URL, each into an empty folder
// outside the checkout. There it replays a demo, and compiles and runs a TypeScript program.
//   node scripts/check-install.js [DEMO...]    default: the game; `--list` replays nothing
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { root, say } from "./setup/machine.js";

const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const demos = process.argv.length > 2 ? process.argv.slice(2).map((name) => [name]) : [[]];

/** Under `npm run`, the checkout's own programs and settings must not help. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_config_(local_prefix|loglevel)$/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes("node_modules"))
    .join(delimiter),
};

const run = (cwd, program, ...args) =>
  execFileSync(program, args, {
    cwd,
    env,
    encoding: "utf8",
    stdio: ["ignore", "pipe", 2],
    maxBuffer: 2 ** 26,
  });

/** Its first attempt hides a word behind a Cyrillic letter, which takes a data file to see. */
const program = `import { writeFile } from "node:fs/promises";
import { type RunSummary, run } from "gatecrew";

const summary: RunSummary = await run({
  dir: "work",
  pipeline: {
    name: "installed",
    agents: { writer: { owns: ["a.txt"] } },
    tasks: { write: { agent: "writer", goal: "Write", gate: "finished" } },
    gates: { finished: { checks: [{ type: "text", params: { path: "a.txt", forbidden: "draft" } }] } },
  },
  agents: {
    writer: ({ directory, pack }) => writeFile(directory + "/a.txt", pack.rework ? "done" : "dr\\u0430ft"),
  },
});
// @ts-expect-error The types are real ones, and not any.
summary.verdikt;
console.log(summary.verdict, summary.tasks[0]?.attempts);
`;

function tarball(scratch) {
  const flags = ["--json", "--loglevel=error", "--pack-destination", scratch];
  return join(scratch, JSON.parse(run(root, "npm", "pack", ...flags))[0].filename);
}

/** A repository of the files as they are now, so that uncommitted work is tried too. */
function gitUrl(scratch) {
  const clone = join(scratch, "repository");
  const filter = (path) =>
    path === root || !["node_modules", ".git", ".gatecrew"].includes(basename(path));
  cpSync(root, clone, { recursive: true, filter });
  const settings = ["user.name=check", "user.email=check@example.com", "commit.gpgsign=false"];
  run(clone, "git", "init", "--quiet");
  run(clone, "git", "add", "--all");
  run(clone, "git", ...settings.flatMap((it) => ["-c", it]), "commit", "--quiet", "--message=Try");
  return `git+${pathToFileURL(clone)}`;
}

function tryOut(folder, source) {
  say(`Installing ${source}…`);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  const tools = [
    `typescript@${manifest.dependencies.typescript}`,
    `@types/node@${manifest.devDependencies["@types/node"]}`,
  ];
  const flags = ["--no-audit", "--no-fund", "--prefer-offline", "--loglevel=error"];
  run(folder, "npm", "install", ...flags, source, ...tools);
  const installed = (name, ...args) =>
    run(folder, join(folder, "node_modules/.bin", name), ...args);

  assert.equal(installed("gatecrew", "--version").trim(), manifest.version);
  writeFileSync(join(folder, "main.ts"), program);
  installed("tsc", ..."main.ts --strict --module nodenext --target es2023 --types node".split(" "));
  assert.equal(run(folder, process.execPath, "main.js"), "PASS 2\n");
  for (const words of demos) {
    const result = JSON.parse(installed("gatecrew", "demo", ...words, "--json"));
    if (words[0] === "--list") assert.notEqual(result.demos.length, 0);
    else assert.equal(result.verdict, "PASS");
  }
}

const scratch = mkdtempSync(join(tmpdir(), "gatecrew-install-"));
try {
  tryOut(join(scratch, "from-pack"), tarball(scratch));
  tryOut(join(scratch, "from-git"), gitUrl(scratch));
  say("Both installations work.");
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
