// Starts `gatecrew … --watch` for the benchmarks of watch mode.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, loadavg, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const packageFile = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const bin = packageFile("dist/gatecrew.js");
export const machine = () => `${availableParallelism()} cores, load ${loadavg()[0].toFixed(1)}`;
export const verdict = /^(PASS|REJECT|ERROR) /m;

const home = mkdtempSync(join(tmpdir(), "gatecrew-bench-"));
process.on("exit", () => rmSync(home, { recursive: true, force: true }));

export const scratch = () => mkdtempSync(join(home, "in-"));

/** As many editors do: a new file takes the old one's place. */
export function save(root, path, text) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, `${path}.new`), text);
  renameSync(join(root, `${path}.new`), join(root, path));
}

export function watching(cwd, ...words) {
  const child = spawn(process.execPath, [bin, ...words, "--watch"], {
    cwd,
    stdio: ["ignore", "pipe", "inherit"],
  });
  process.on("exit", () => child.kill());
  const closed = once(child, "close");
  let printed = "";
  let look = () => {};
  child.stdout.setEncoding("utf8").on("data", (text) => {
    printed += text;
    look();
  });
  return {
    pid: child.pid,
    /** Makes the edit, and gives the seconds until the pattern is printed, and its match. */
    after: (edit, pattern) =>
      new Promise((resolve, reject) => {
        printed = "";
        const started = performance.now();
        look = () => {
          const match = pattern.exec(printed);
          if (match) resolve({ seconds: (performance.now() - started) / 1000, match });
        };
        closed.then(() => reject(new Error(`It ended without ${pattern}:\n${printed}`)));
        edit();
      }),
    stop: () => child.kill() && closed,
  };
}
