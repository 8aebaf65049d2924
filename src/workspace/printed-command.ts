/** Spells a `gatecrew` command so that it works when pasted into the user's shell. */
import { existsSync, realpathSync } from "node:fs";
import { delimiter, isAbsolute, join, relative } from "node:path";
import { packagePath } from "./package-root.ts";

export const shellWord = (word: string): string =>
  /^[\p{L}\p{N}_@%+=:,./-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

/** The path as the user would type it: relative when it is below the current folder. */
export const shownPath = (path: string): string => {
  const below = relative(process.cwd(), path);
  return below.startsWith("..") || isAbsolute(below) ? path : below || ".";
};

/** Plain `gatecrew` only if the user's own PATH, without npm's additions, leads to this copy. */
const program = (): Array<string> => {
  const bin = packagePath("dist", "gatecrew.js");
  const found = (process.env.PATH ?? "")
    .split(delimiter)
    .filter((folder) => !folder.includes("node_modules"))
    .map((folder) => join(folder, "gatecrew"))
    .find(existsSync);
  return found !== undefined && realpathSync(found) === bin ? ["gatecrew"] : ["node", bin];
};

export const printedCommand = (...words: ReadonlyArray<string>): string =>
  [...program(), ...words].map(shellWord).join(" ");
