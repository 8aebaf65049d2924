// `npm start`: sets up, then becomes `gatecrew` in the folder where it was typed. The program runs
// in this same process, so its signals, terminal and exit code need no passing on.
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

const args = process.argv.length > 2 ? process.argv.slice(2) : ["demo"];
const playsGames = ["demo", "verify"].includes(args[0]) || args.includes("game");
const onlyPrints = args.some((arg) => ["--help", "-h", "--list"].includes(arg));

await setUp({ part: "program", browser: playsGames && !onlyPrints });
leaveNpm();
ignoreEchoes("SIGINT");
ignoreEchoes("SIGTERM");
process.argv = [process.execPath, join(root, "dist", "gatecrew.js"), ...args];
await import("../dist/gatecrew.js");
