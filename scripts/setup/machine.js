// What the set-up does to a machine. All that it prints goes to stderr.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** A step cannot be done. The message is one line that says what to do. */
export class SetupError extends Error {}

export const say = (line) => void process.stderr.write(`${line}\n`);

/** Runs a command to its end in the checkout, and tells whether it succeeded. */
export function succeeds([program, ...args], { quiet = false, env, timeoutSeconds = 1200 } = {}) {
  const { status } = spawnSync(program, args, {
    cwd: root,
    env: { ...process.env, ...env },
    stdio: quiet ? "ignore" : ["ignore", 2, 2],
    timeout: timeoutSeconds * 1000,
  });
  return status === 0;
}

export const runs = (program) =>
  succeeds([program, "--version"], { quiet: true, timeoutSeconds: 30 });

export const isRoot = () => process.getuid?.() === 0;

const managers = {
  "apt-get": {
    refresh: ["update", "-qq"],
    install: ["install", "-yqq", "--no-install-recommends"],
  },
  dnf: { install: ["install", "-y"] },
  apk: { install: ["add"] },
  pacman: { install: ["-S", "--needed", "--noconfirm"] },
  zypper: { install: ["--non-interactive", "install"] },
};

const findManager = () => Object.keys(managers).find(runs);

/** Does nothing unless the user is root: the set-up never calls sudo. */
export function installPackages(names) {
  const manager = isRoot() ? findManager() : undefined;
  if (manager === undefined) return;
  say(`Installing ${names.join(" and ")} with ${manager}…`);
  const { refresh, install } = managers[manager];
  const env = { DEBIAN_FRONTEND: "noninteractive" };
  if (refresh) succeeds([manager, ...refresh], { env });
  succeeds([manager, ...install, ...names], { env });
}

/** The words that end "Install X…", with this system's command where it is known. */
export function howToInstall(name) {
  const manager = findManager();
  if (manager === undefined) return "";
  const verb = managers[manager].install.find((word) => ["install", "add", "-S"].includes(word));
  return ` (${isRoot() ? "" : "sudo "}${manager} ${verb} ${name})`;
}
