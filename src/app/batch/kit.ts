/**
 * Finds the files that a pipeline would use under `run`, and that an empty workspace lacks. All of
 * the folder will not do: each new brief, log or result in it would start every item anew.
 */

import { existsSync, statSync } from "node:fs";
import { dirname, extname, isAbsolute, join, normalize, resolve } from "node:path";
import { isRecord, isString } from "effect/Predicate";
import { allChecks } from "../../gates/gate.ts";
import type { Pipeline } from "../../pipeline/compile.ts";
import type { PipelineSource } from "../../pipeline/source.ts";
import { matcher } from "../../workspace/globs.ts";
import { IgnoreRules } from "../../workspace/ignore-rules.ts";
import { isWithin } from "../../workspace/sandbox-profile.ts";
import { sizeOf, statOf, textOf } from "../../workspace/stat-cache.ts";
import { filesMatching } from "../../workspace/tree.ts";

const script = /(\.([cm]?[jt]s|py|rb|pl|php|lua|(ba)?sh)|(^|\/)[^./]+)$/;
const mostScriptBytes = 2 ** 20;
export const hiddenOrOutside = /(^|\/)(\.|node_modules(\/|$))|^\//;

/** Each word that could be a path, and each quoted text, as a path may hold a space. */
export const wordsIn = (value: unknown): Array<string> => {
  if (Array.isArray(value) || isRecord(value)) return Object.values(value).flatMap(wordsIn);
  if (!isString(value)) return [];
  const found = [/[^\s"'`;|&<>()[\]=,:]+/g, /(?<=["'])[^"'\n]+(?=["'])/g, /^.+$/g];
  return [...new Set(found.flatMap((pattern) => value.match(pattern) ?? []))];
};

export const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();

/** The files below a home that a word stands for: a file, a folder, or a glob inside a folder. */
export const filesNamed = (home: string, word: string): Array<string> => {
  if (hiddenOrOutside.test(word)) return [];
  if (isFile(join(home, word))) return [word];
  const [top = "", ...rest] = word.replace(/\/$/, "").split("/");
  if (rest.length === 0 && /^\*\.\w+$/.test(top)) return filesMatching(home, [top]);
  if (!existsSync(`${join(home, top)}/.`)) return [];
  const inside = rest.join("/") || "**";
  return filesMatching(join(home, top), [inside, `${inside}/**`]).map((path) => join(top, path));
};

/** A script names files from its own folder or from the top, and modules without an ending. */
export const namedIn = (home: string, path: string, isScript = script.test(path)): Array<string> =>
  wordsIn(isScript && sizeOf(join(home, path)) <= mostScriptBytes && textOf(join(home, path)))
    .filter((word) => !isAbsolute(word))
    .flatMap((word) => (path.endsWith(".py") ? [word, join(".", ...word.split("."))] : word))
    .flatMap((word) => [join(dirname(path), word), normalize(word)])
    .flatMap((named) => [named, named + extname(path)]);

/** By path in a workspace, where to copy it from. The first home that has a path gives it. */
export const kitOf = (
  { reference, directory, value }: PipelineSource,
  { plan, foreseen }: Pipeline,
  current: string,
  batchFolder: string,
): Record<string, string> => {
  const agents = [...plan.agents.values()];
  const commands = wordsIn(agents.map(({ command }) => command)).map(normalize);
  // What a built-in pipeline's tasks name is its own. Only its registered agents are the user's.
  const others = (isAbsolute(reference) ? foreseen : []).map(
    ({ gate, onEscalate, reads, alsoReads, see }) => [
      [onEscalate, reads, alsoReads, see],
      gate && allChecks(gate).map(({ params, env }) => [params, env]),
    ],
  );
  const words = new Set([...commands, ...wordsIn(others).map(normalize)]);
  // Node reads it for the kind of a module. A package manager also runs the scripts in it.
  const runsPackage = ["npm", "pnpm", "yarn"].some((it) => words.has(it));
  if (runsPackage || [...words].some((it) => it.endsWith(".js"))) words.add("package.json");
  const homes = [...new Set([current, directory])];
  const programs = commands.filter((it) => homes.some((home) => isFile(join(home, it))));
  // What an earlier run made here must not pass for an item's work.
  const made = [
    foreseen.flatMap(({ outputs }) => outputs),
    ...agents
      .map(({ owns }) => owns)
      .filter((owns) => !programs.some((it) => script.test(it) && matcher(owns)(it))),
  ].map((globs) => matcher(globs));
  const { template } = value;
  const isLaid = (path: string): boolean =>
    template !== undefined && statOf(resolve(directory, template, path)) !== undefined;

  const kit = new Map<string, string>();
  for (const home of homes) {
    const ignored = new IgnoreRules(home);
    const paths = new Set([...words].flatMap((word) => filesNamed(home, word)));
    for (const path of paths) {
      const file = join(home, path);
      if (kit.has(path) || hiddenOrOutside.test(path) || !isFile(file)) continue;
      const isResult = made.some((matches) => matches(path)) || isWithin(batchFolder, file);
      if (isResult || isLaid(path) || ignored.covers(path)) continue;
      kit.set(path, file);
      const isScript = script.test(path) || (runsPackage && path === "package.json");
      for (const named of namedIn(home, path, isScript)) paths.add(named);
    }
  }
  return Object.fromEntries([...kit].sort());
};
