// Installs and builds the checkout where it is stale. A current one is only read, so it also
// serves a user who cannot write to it.
import { createHash } from "node:crypto";
import { accessSync, constants, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { root, SetupError, say, succeeds } from "./machine.js";

const packagesIn = (lockFile) => JSON.parse(readFileSync(join(root, lockFile), "utf8")).packages;

/** npm keeps its own record of what it installed, so an install by hand counts too. */
function isInstalled() {
  const record = "node_modules/.package-lock.json";
  if (!existsSync(join(root, record))) return false;
  const installed = packagesIn(record);
  return Object.entries(packagesIn("package-lock.json")).every(
    ([path, { version, optional }]) =>
      path === "" || optional || installed[path]?.version === version,
  );
}

/** By content, since a copy or a checkout changes every file's time. */
export function sourceDigest() {
  const below = (folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((path) => join(folder, path));
  const hash = createHash("sha256");
  const paths = ["package.json", "package-lock.json", ...below("src"), ...below("scripts")];
  for (const path of paths.sort()) {
    if (!statSync(join(root, path), { throwIfNoEntry: false })?.isFile()) continue;
    hash.update(`\0${path}\0`).update(readFileSync(join(root, path)));
  }
  return hash.digest("hex");
}

/** The build writes the sources' digest here, last of all. */
export const stampOf = (part) => join(root, "dist", `.${part}-built`);

function change(what, command) {
  try {
    accessSync(root, constants.W_OK);
  } catch {
    throw new SetupError(
      `${root} is not set up and is not yours to write to: have its owner run npm run setup.`,
    );
  }
  say(`${what}…`);
  if (!succeeds(command)) throw new SetupError(`${what} failed. The reason is above.`);
}

export function install() {
  if (isInstalled()) return;
  const flags = ["--include=dev", "--no-audit", "--no-fund", "--loglevel=error"];
  change("Installing Gatecrew's dependencies", ["npm", "ci", ...flags]);
}

/** `part` is "program", or "library", whose build includes the program. */
export function build(part) {
  const stamp = stampOf(part);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === sourceDigest()) return;
  const flags = part === "program" ? ["--program-only"] : [];
  change("Building Gatecrew", [process.execPath, "scripts/build.js", ...flags]);
}
