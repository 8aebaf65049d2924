// Times each command and the library as whole processes, on 10 and on 100 files, checks or tasks,
// beside a peer where there is one. ROUNDS (5) sets the repeats, and ONLY a pattern for the rows.
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync } from "node:fs";
import { createServer } from "node:net";
import { pathToFileURL } from "node:url";
import { bin, machine, packageFile, save, scratch } from "./support/watching.js";

const sizes = [10, 100];
const rounds = Number(process.env.ROUNDS ?? 5);
const library = pathToFileURL(packageFile("dist/library/library.js"));
const json = JSON.stringify;
const report = "node --test --test-reporter=junit --test-reporter-destination=out.xml all.test.js";

/** For each type of check but `model`, whose time is the model's: the parameters of one check. */
const checks = {
  file_exists: (n) => ({ path: `src/${n}.js` }),
  syntax_check: (n) => ({ path: `src/${n}.js` }),
  json_schema: (n) => ({ path: `data/${n}.json`, schema: "schema.json" }),
  text: (n) => ({ path: `src/${n}.js`, required: "export", forbidden: "TODO", min_words: 9 }),
  unchanged: (n) => ({ path: `src/${n}.js` }),
  command: (n) => ({ cmd: `grep -q export src/${n}.js` }),
  custom: (n) => ({ script: "check.sh", args: [`src/${n}.js`] }),
  tests: () => ({ cmd: report, report: "out.xml" }),
  interface: () => ({ declares: "src/*.js", uses: "uses.js" }),
};

function workspaceOf(size) {
  const root = scratch();
  const each = (make, count = size) => Array.from({ length: count }, (_, n) => make(n));
  const lines = (make) => each(make).join("\n");
  const copy = (n) => `mkdir -p out && cp src/${n}.js out/${n}.js`;
  const copier = { command: copy("$GATECREW_TASK") };
  const pipeline = (agent, scope = () => ({})) => ({
    name: "copies",
    agents: { copier: { ...agent, owns: ["out/**"], concurrency: 2 } },
    tasks: Object.fromEntries(
      each((n) => [n, { agent: "copier", goal: "Copy", outputs: [`out/${n}.js`], ...scope(n) }]),
    ),
  });
  const scenario = (n) => ({
    name: `run ${n}`,
    steps: [{ click: { x: 480, y: 300 } }, { wait: 1 + n / 10 }, { expect: { scene: "Play" } }],
  });
  const client = { protocolVersion: "2025-06-18", capabilities: {} };
  const mcp = [
    { id: 1, method: "initialize", params: { ...client, clientInfo: { name: "b", version: "1" } } },
    { method: "notifications/initialized" },
    { id: 2, method: "tools/call", params: { name: "check", arguments: { gate: "text.yaml" } } },
  ];
  const files = {
    "package.json": json({ type: "module", scripts: { test: "node --test" } }),
    "schema.json": json({ type: "object", required: ["id"] }),
    "check.sh": `#!/bin/sh\ngrep -q export "$1" && echo '{"passed": true}'`,
    "all.test.js": `import test from "node:test";
      ${lines((n) => `test("${n}", () => import("./src/${n}.js"));`)}`,
    "uses.js": lines((n) => `import { f0 as g${n} } from "./src/${n}.js"; g${n}(1);`),
    // Tasks that may all write to out/ run in turn, whatever their agent's concurrency.
    "run.yaml": json(pipeline(copier)),
    "pairs.yaml": json(pipeline(copier, (n) => ({ writes: [`out/${n}.js`] }))),
    "outside.yaml": json(pipeline({ prompt: "prompt.md" })),
    "echo.yaml": json({
      name: "echo",
      agents: { writer: { command: "echo done > out.txt", owns: ["out.txt"] } },
      tasks: { write: { agent: "writer", goal: "{{request}}", outputs: ["out.txt"] } },
    }),
    "prompt.md": "Copy the file.",
    Makefile: `all: ${each((n) => `t${n}`).join(" ")}\nt%:\n\t${copy("$*")}\n`,
    "run.js": `import { run } from "${library}";
      const tasks = ${json(Object.fromEntries(each((n) => [n, { agent: "a", goal: "Go" }])))};
      const pipeline = { name: "values", agents: { a: {} }, tasks };
      const ran = await run({ dir: ".", pipeline, agents: { a: () => 1 }, fresh: true });
      process.exitCode = Number(ran.verdict !== "PASS");`,
    "import.js": `import "${library}";`,
    "check.js": `import { check } from "${library}";
      process.exitCode = Number((await check("file_exists.yaml")).verdict !== "PASS");`,
    "mcp.jsonl": mcp.map((message) => `${json({ jsonrpc: "2.0", ...message })}\n`).join(""),
    "game/contracts/interactions.yaml": json({ scenarios: each(scenario, size / 10) }),
  };
  for (const [type, params] of Object.entries(checks)) {
    const all = each((n) => ({ type, params: params(n) }), params.length === 0 ? 1 : size);
    files[`${type}.yaml`] = json({ gate: { checks: all } });
  }
  each((n) => {
    files[`src/${n}.js`] = each((f) => `export const f${f} = (x) => x + ${n};\n`, 50).join("");
    files[`data/${n}.json`] = json({ id: n, rows: each((row) => ({ row }), 50) });
  });
  for (const [path, text] of Object.entries(files)) save(root, path, text);
  cpSync(packageFile("bench/verify-game"), `${root}/game`, { recursive: true });
  cpSync(packageFile("node_modules/phaser/dist/phaser.min.js"), `${root}/game/phaser.js`);
  const commit = "git -c user.name=bench -c user.email=bench@example.com commit -qm start";
  shell(root, size, `git init -q && git add -A && ${commit}`);
  return root;
}

const loop = (command) => `for n in $(seq 0 $((SIZE - 1))); do ${command}; done`;
const peers = {
  command: ["a bare shell", loop('sh -c "grep -q export src/$n.js"')],
  custom: ["a bare shell", loop("sh check.sh src/$n.js")],
  tests: ["a bare shell", `${report} && rm out.xml`],
};

const probe = createServer().listen(0, "127.0.0.1");
await once(probe, "listening");
const { port } = probe.address();
await once(probe.close(), "close");
const batch = "gatecrew batch echo.yaml $(seq $((SIZE / 10))) --dir items";
const queue = `--queue redis://127.0.0.1:${port}`;
const hasRedis = spawnSync("redis-server", ["--version"]).status === 0;
if (!hasRedis) console.log("`worker` is left out, as redis-server is not installed.");
const workerRow = [
  "worker: a run in ten",
  `node "$BIN" worker ${queue} --dir items & ${batch} ${queue} && kill $! && { wait $!; :; }`,
  `rm -rf items; mkdir items; coproc redis-server --bind 127.0.0.1 --port ${port} --save ""
   trap 'kill $(jobs -p); wait' EXIT; grep -qm1 "Ready to accept" <&\${COPROC[0]}`,
];

/** A row is a name, a command, and what comes first untimed. Each finds what the one above left. */
const rows = [
  ["--version", "gatecrew --version"],
  ["  an empty Node", "node -e ''"],
  ...Object.keys(checks).flatMap((type) => [
    [`check: ${type}`, `gatecrew check ${type}.yaml ${type === "unchanged" ? "--base HEAD" : ""}`],
    ...(type in peers ? [[`  ${peers[type][0]}`, peers[type][1]]] : []),
  ]),
  ["run: two at once", "gatecrew run pairs.yaml --fresh", "rm -rf .gatecrew out"],
  ["  make -j2", "make -j2"],
  ["run", "gatecrew run run.yaml --fresh", "rm -rf .gatecrew out"],
  ["  make", "make"],
  ...["resume", "status", "log", "report", "review", "undo"].map((it) => [it, `gatecrew ${it}`]),
  [
    "work list",
    "gatecrew work list",
    `node "$BIN" run outside.yaml --agent external --fresh &
     trap "kill $!; wait" EXIT; gatecrew work next`,
  ],
  ["mcp: one check", `answer '"id":2.*PASS\\|PASS.*"id":2' mcp`],
  ["doctor", "gatecrew doctor file_exists.yaml run.yaml"],
  ["init", "gatecrew init", "git clean -fdq"],
  ["verify: a scenario in ten", "gatecrew verify game --only scenarios"],
  ["play: to its address", "answer http play game"],
  ["batch: a run in ten", batch, "rm -rf items"],
  ...(hasRedis ? [workerRow] : []),
  ["library: import", "node import.js"],
  ["library: check", "node check.js"],
  ["library: run", "node run.js"],
].filter(([name]) => name.match(process.env.ONLY ?? ""));

/** `answer` starts a command that stays, and stops it at the first line that matches. */
const functions = `set -e; TIMEFORMAT="%R %U %S"
  gatecrew() { node "$BIN" "$@"; }
  answer() {
    coproc node "$BIN" "\${@:2}"
    local pid=$COPROC_PID
    cat mcp.jsonl >&\${COPROC[1]}; timeout 60 grep -qm1 "$1" <&\${COPROC[0]}; local found=$?
    kill $pid; wait $pid; return $found
  }`;

/** Milliseconds on the clock, and on the processors with its children, but for those in a sandbox. */
function shell(cwd, size, command, first = ":") {
  const script = `${functions}\n${first}\ntime { { ${command}; } 2>&1 || exit; }`;
  // Settings such as NODE_EXTRA_CA_CERTS slow every start of Node.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: "", LC_NUMERIC: "C", BIN: bin, SIZE: size };
  const ran = spawnSync("bash", ["-c", script], { cwd, env, encoding: "utf8" });
  if (ran.status !== 0) {
    console.error(`${command} failed:\n${ran.stdout}${ran.stderr}`);
    process.exitCode = 1;
    return [Number.NaN, Number.NaN];
  }
  const [real, user, system] = /^([\d.]+) ([\d.]+) ([\d.]+)$/m
    .exec(ran.stderr)
    .slice(1)
    .map(Number);
  return [real * 1000, (user + system) * 1000];
}

const roots = sizes.map(workspaceOf);
const round = () =>
  rows.map(([, ...what]) => sizes.flatMap((size, at) => shell(roots[at], size, ...what)));
const timings = Array.from({ length: rounds }, round);

const line = (name, cells) => name.padEnd(26) + cells.map((it) => it.padStart(10)).join("");
const columns = sizes.flatMap((size) => [`${size}`, `CPU`]);
console.log(`Milliseconds, the median of ${rounds}; ${machine()}\n${line("Size", columns)}`);
for (const [row, [name]] of rows.entries()) {
  const median = (at) => timings.map((all) => all[row][at]).sort((a, b) => a - b)[rounds >> 1];
  const cells = columns.map((_, at) => median(at));
  console.log(
    line(
      name,
      cells.map((cell) => cell.toFixed(0)),
    ),
  );
  // The goal, for Gatecrew's own rows: ten times the job takes at most twelve times the work.
  if (!name.startsWith(" ") && cells[3] > 12 * cells[1]) process.exitCode = 1;
}
