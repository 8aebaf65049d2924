// Times a gate of 100 file checks against `gatecrew --version`, and that against an empty Node.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const bin = fileURLToPath(new URL("../dist/gatecrew.js", import.meta.url));
const rounds = 41;
const workspace = mkdtempSync(join(tmpdir(), "gatecrew-bench-"));

const paths = Array.from({ length: 100 }, (_, index) => `src/file-${index}.js`);
mkdirSync(join(workspace, "src"));
for (const path of paths) writeFileSync(join(workspace, path), "export const a = 1;\n".repeat(50));
const checks = paths.map((path) => `    - type: file_exists\n      params: { path: ${path} }\n`);
writeFileSync(join(workspace, "gate.yaml"), `gate:\n  checks:\n${checks.join("")}`);
writeFileSync(join(workspace, "empty.js"), "");

const commands = {
  "empty Node process": ["empty.js"],
  "gatecrew --version": [bin, "--version"],
  "gatecrew check, 100 files": [bin, "check", "gate.yaml"],
};

// Settings such as NODE_EXTRA_CA_CERTS slow every start of Node, which would flatter the ratios.
const env = { PATH: process.env.PATH };

function milliseconds(args) {
  const started = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, { cwd: workspace, env });
  if (status !== 0) throw new Error(`${args.join(" ")} exited with ${status}: ${stderr}`);
  return performance.now() - started;
}

// The commands take turns, so that a busy moment slows them all alike.
const timings = Array.from({ length: rounds }, () => Object.values(commands).map(milliseconds));
rmSync(workspace, { recursive: true });

let before;
for (const [index, name] of Object.keys(commands).entries()) {
  const median = timings.map((round) => round[index]).sort((a, b) => a - b)[rounds >> 1];
  const ratio = before
    ? `, ${(median / before).toFixed(2)} times the line above (goal: under 2)`
    : "";
  console.log(`${name.padEnd(26)} ${median.toFixed(1).padStart(6)} ms${ratio}`);
  if (median / before >= 2) process.exitCode = 1;
  before = median;
}
