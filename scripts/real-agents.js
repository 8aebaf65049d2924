// Tries the real Claude Code and Codex against a scripted model. Linux only, and not in `npm test`.
// They are installed afresh, and run with an empty home, a made-up key and only loopback.
//
//   npm run test:coding-agents [-- [--from FOLDER] [WORD]]
//
// --from takes an earlier installation in place of a new one. WORD runs only the cases with it.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import { root } from "./setup/machine.js";

const { values, positionals } = parseArgs({
  options: { from: { type: "string" } },
  allowPositionals: true,
});
const scratch = realpathSync(mkdtempSync(join(tmpdir(), "gatecrew-real-agents-")));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
const programs = values.from ? realpathSync(values.from) : join(scratch, "programs");

if (!values.from) {
  mkdirSync(programs);
  const packages = ["@anthropic-ai/claude-code", "@openai/codex"];
  // None of their code runs outside the sandbox.
  execFileSync("npm", ["install", "--prefix", programs, "--ignore-scripts", ...packages], {
    stdio: "inherit",
  });
}

const cases = join(scratch, "cases.mjs");
await build({
  entryPoints: [join(root, "test/real-agents/cases.ts")],
  outfile: cases,
  bundle: true,
  platform: "node",
  format: "esm",
});

const node = dirname(process.execPath);
const hidden = [...new Set(["/tmp", "/var/tmp", "/run", "/home", homedir(), tmpdir()])].sort();
const { status, error } = spawnSync(
  "unshare",
  [
    // Gatecrew's own sandbox cannot start below a /proc that bubblewrap has mounted.
    ...["--map-current-user", "--pid", "--fork", "--kill-child", "--mount-proc", "bwrap"],
    ...["--ro-bind", "/", "/", "--dev", "/dev", "--bind", "/proc", "/proc"],
    ...["--unshare-net", "--die-with-parent", "--clearenv"],
    ...hidden.flatMap((folder) => ["--tmpfs", folder]),
    ...[root, node].flatMap((folder) => ["--ro-bind", folder, folder]),
    ...[scratch, programs].flatMap((folder) => ["--bind", folder, folder]),
    ...["--setenv", "PATH", `${programs}/node_modules/.bin:${node}:/usr/bin:/bin`],
    ...["--chdir", scratch, process.execPath, cases, root, programs, ...positionals],
  ],
  { stdio: "inherit", env: { PATH: process.env.PATH } },
);
if (error) console.error(`This needs unshare and bubblewrap: ${error.message}`);
process.exitCode = status ?? 1;
