// Times `gatecrew verify --only scenarios` against the same steps in real-time Playwright: 12
// scenarios of 10 game seconds, each side as a whole process. It takes about three minutes.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

const scenarios = Array.from({ length: 12 }, (_, index) => ({
  name: `sweep ${index + 1}`,
  steps: [
    { click: { x: 480, y: 300 } },
    { hold: { key: "ArrowRight", seconds: 1 + index / 4 } },
    { hold: { key: "ArrowLeft", seconds: 8 - index / 4 } },
    { wait: 0.9 },
    { expect: { scene: "Play", state: { steps: { min: 30 } } } },
  ],
}));

function secondsOf(...words) {
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, words, { encoding: "utf8" });
  if (status !== 0) throw new Error(`${words.join(" ")} failed:\n${stdout}${stderr}`);
  return (performance.now() - started) / 1000;
}

const game = mkdtempSync(join(tmpdir(), "gatecrew-bench-"));
try {
  cpSync(here("verify-game"), game, { recursive: true });
  cpSync(here("../node_modules/phaser/dist/phaser.min.js"), join(game, "phaser.js"));
  mkdirSync(join(game, "contracts"));
  writeFileSync(join(game, "contracts/interactions.yaml"), JSON.stringify({ scenarios }));
  console.log(`${availableParallelism()} cores, load ${loadavg()[0].toFixed(1)}`);
  const verify = () =>
    secondsOf(here("../dist/gatecrew.js"), "verify", game, "--only", "scenarios");
  const runs = [verify(), verify(), verify()].sort((first, second) => first - second);
  console.log(`gatecrew verify       ${runs.map((run) => run.toFixed(1)).join(", ")} s`);
  const realTime = secondsOf(here("verify-real-time.js"), game);
  console.log(`real-time Playwright  ${realTime.toFixed(1)} s`);
  const ratio = realTime / runs[1];
  console.log(`${ratio.toFixed(1)} times as fast, by the median. The aim is 25.`);
  process.exitCode = ratio >= 25 ? 0 : 1;
} finally {
  rmSync(game, { recursive: true, force: true });
}
