// What one machine does for a batch: verifications a minute, and agents that it holds while they
// wait for a model. From those, what 1,000 games would need. It reads memory from /proc.
// `node bench/batch.js --games 4 --runs 5 --game DIR` changes the sizes, and the game.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { availableParallelism, loadavg, tmpdir, totalmem } from "node:os";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const { values } = parseArgs({
  options: {
    games: { type: "string", default: "8" },
    runs: { type: "string", default: "25" },
    game: { type: "string" },
  },
});
const [games, runs] = [Number(values.games), Number(values.runs)];
const agentsEach = 8;
const cwd = mkdtempSync(join(tmpdir(), "gatecrew-bench-"));
const batch = [here("../dist/gatecrew.js"), "batch"];
const env = { ...process.env, GATECREW_AGENT: undefined, OPENAI_API_KEY: undefined };

function smallGame() {
  const game = join(cwd, "game");
  cpSync(here("verify-game"), game, { recursive: true });
  cpSync(here("../node_modules/phaser/dist/phaser.min.js"), join(game, "phaser.js"));
  return game;
}

/** A game that is given again is verified again, in a process and a browser of its own. */
function verificationsAMinute() {
  const game = values.game === undefined ? smallGame() : resolve(values.game);
  const words = [...batch, "verify", ...Array(games).fill(game)];
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, words, { cwd, env });
  if (status !== 0) throw new Error(`The batch did not pass:\n${stdout}${stderr}`);
  return games / ((performance.now() - started) / 60_000);
}

/** Proportional set size, which counts shared pages once, of a process and all below it. */
function megabytesOf(pid) {
  const read = (file) => readFileSync(`/proc/${pid}/${file}`, "utf8");
  const own = Number(read("smaps_rollup").match(/^Pss: +(\d+)/m)[1]) / 1024;
  const children = read(`task/${pid}/children`).match(/\d+/g) ?? [];
  return children.reduce((sum, child) => sum + megabytesOf(child), own);
}

/** A stand-in for a model service takes each agent's request, and never answers. */
async function megabytesWhileWaiting() {
  const task = (index) => [`t${index}`, { agent: "thinker", goal: "{{request}}" }];
  const pipeline = {
    name: "waiting",
    agents: { thinker: { prompt: "prompt.md", concurrency: agentsEach } },
    tasks: Object.fromEntries(Array.from({ length: agentsEach }, (_, index) => task(index))),
  };
  writeFileSync(join(cwd, "pipeline.yaml"), JSON.stringify(pipeline));
  writeFileSync(join(cwd, "prompt.md"), "Think.");
  let waiting = 0;
  const server = createServer(() => ++waiting === runs * agentsEach && server.emit("full"));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}/v1`;
  const flags = ["--concurrency", `${runs}`, "--agent", "openai:m", "--base-url", url];
  const words = [...batch, "pipeline.yaml", ...Array(runs).fill("Wait"), ...flags];
  const child = spawn(process.execPath, words, { cwd, env, stdio: ["ignore", "ignore", "pipe"] });
  const errors = text(child.stderr);
  const closed = once(child, "close");
  try {
    await Promise.race([once(server, "full"), closed]);
    if (child.exitCode !== null) throw new Error(`The batch ended early.\n${await errors}`);
    return megabytesOf(child.pid);
  } finally {
    child.kill();
    await closed;
    server.close().closeAllConnections();
  }
}

try {
  const gigabytes = totalmem() / 2 ** 30;
  const machine = `${availableParallelism()} cores, ${gigabytes.toFixed(0)} GB`;
  console.log(`${machine}, load ${loadavg()[0].toFixed(1)}`);
  const rate = verificationsAMinute();
  console.log(`${rate.toFixed(1)} verifications a minute, over ${games}`);
  const megabytes = await megabytesWhileWaiting();
  const each = megabytes / runs;
  console.log(
    `${runs * agentsEach} waiting agents in ${runs} runs: ${megabytes.toFixed(0)} MB, ` +
      `or ${each.toFixed(0)} MB a run`,
  );
  console.log("By those figures, 1,000 games would need:");
  console.log(`  to verify each once, ${(1000 / rate).toFixed(0)} minutes of one such machine`);
  console.log(`  to wait all at once, ${((1000 * each) / 1024).toFixed(0)} GB without browsers`);
} finally {
  rmSync(cwd, { recursive: true, force: true });
}
