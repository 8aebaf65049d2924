// `npm start`: sets up, then becomes `gatecrew` in the folder where it was typed. The program runs
// in this same process, so its signals, terminal and exit code need no passing on.
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { root } from "./setup/machine.js";
import { setUp } from "./setup/steps.js";

const echoMilliseconds = 1000;

/** The user's commands must not see Gatecrew's own tools and package as theirs. */
function leaveNpm() {
  const { env } = process;
  if (env.npm_lifecycle_event !== "start") return;
  process.chdir(env.INIT_CWD ?? ".");
  env.PWD = process.cwd();
  // npm puts its folders first, and this one last among them.
  const folders = (env.PATH ?? "").split(delimiter);
  const last = folders.findIndex((folder) => folder.endsWith("node-gyp-bin"));
  env.PATH = folders.slice(last + 1).join(delimiter);
  const added =
    /^(INIT_CWD$|npm_(package_|lifecycle_|command$|config_(loglevel|(local_)?prefix)$))/;
  for (const name of Object.keys(env)) if (added.test(name)) delete env[name];
}

/** Ctrl-C arrives twice, from the terminal and from npm. The echo must not end the clean-up. */
function ignoreEchoes(signal) {
  let firstAt;
  process.on(signal, function listener() {
    const isEcho = firstAt !== undefined && Date.now() - firstAt < echoMilliseconds;
    firstAt ??= Date.now();
    if (isEcho || process.listenerCount(signal) > 1) return;
    process.off(signal, listener);
    process.kill(process.pid, signal);
  });
}

/** The pipeline that `demo` will replay when it is given these words. */
function demoPipeline(words) {
  const index = words
    .map((word) => join(root, "examples", word, "recording", "recording.json"))
    .find(existsSync);
  return index === undefined ? "game" : JSON.parse(readFileSync(index, "utf8")).job.pipeline;
}

const args = process.argv.length > 2 ? process.argv.slice(2) : ["demo"];
const demo = args[0] === "demo" ? demoPipeline(args.slice(1)) : undefined;
const playsGames = demo === "game" || args[0] === "verify" || args.includes("game");
const runsCommands = ["code", "plan"].includes(demo) && !args.includes("--no-sandbox");
const onlyPrints = args.some((arg) => ["--help", "-h", "--list"].includes(arg));

await setUp({
  part: "program",
  browser: playsGames && !onlyPrints,
  sandbox: runsCommands && !onlyPrints,
});
leaveNpm();
ignoreEchoes("SIGINT");
ignoreEchoes("SIGTERM");
process.argv = [process.execPath, join(root, "dist", "gatecrew.js"), ...args];
await import("../dist/gatecrew.js");
