/**
 * A folder's files by content, and what differs between two such trees. All of it is synchronous.
 */
import { readdirSync } from "node:fs";
import { type Change, type Entry, sameEntry } from "../protocol/change.ts";
import { digestOf } from "./digest.ts";
import { foldersAbove, isLiteral, type Matcher, matcher, mayOverlap, normalPath } from "./globs.ts";
import { IgnoreRules, isAlwaysInstalled, type Layers } from "./ignore-rules.ts";
import { readEntry, StatCache, statOf, unlessGone } from "./stat-cache.ts";
import { stateFolderName } from "./state-folder.ts";

/** Keys are POSIX paths relative to the root. */
export type Tree = ReadonlyMap<string, Entry>;

export const isLeftOut = (name: string): boolean =>
  name === ".git" || name === stateFolderName || isAlwaysInstalled(name);

interface Declared {
  readonly matches: Matcher;
  readonly mayBeIn: (folder: string) => boolean;
}

/** A run declares every task's outputs, and makes a scanner for each attempt. */
const declarations = new WeakMap<ReadonlyArray<string>, Declared>();

const declaredBy = (globs: ReadonlyArray<string>): Declared => {
  const known = declarations.get(globs);
  if (known !== undefined) return known;
  const patterns = globs.filter((glob) => !isLiteral(glob));
  const above = new Set(globs.filter(isLiteral).map(normalPath).flatMap(foldersAbove));
  const declared: Declared = {
    matches: matcher(globs),
    mayBeIn: (folder) => above.has(folder) || mayOverlap([`${folder}/`], patterns),
  };
  declarations.set(globs, declared);
  return declared;
};

/** Leaves out `.git`, `.gatecrew`, dependency folders, and git-ignored files unless declared. */
export class Scanner {
  readonly #root: string;
  readonly #rules: IgnoreRules;
  readonly #cache: StatCache;
  readonly #declared: Declared;

  /** A copy is scanned by the rules of its workspace, so that it cannot hide its own changes. */
  constructor(
    root: string,
    declared: ReadonlyArray<string> = [],
    rules: IgnoreRules = new IgnoreRules(root),
    cache: StatCache = new StatCache(),
  ) {
    this.#root = root;
    this.#rules = rules;
    this.#cache = cache;
    this.#declared = declaredBy(declared);
  }

  /** Whether a scan looks into this folder. */
  enters(folder: string): boolean {
    if (!this.#rules.covers(folder) || this.#declared.matches(folder)) return true;
    return this.#declared.mayBeIn(folder) || this.#rules.tracked().has(folder);
  }

  scan(): Tree {
    const tree = new Map<string, Entry>();
    let tracked: ReadonlySet<string> | undefined;
    const visit = (prefix: string, outer: Layers, insideIgnored: boolean): void => {
      const layers = insideIgnored ? outer : this.#rules.inside(prefix, outer);
      const list = () => readdirSync(`${this.#root}/${prefix}`, { withFileTypes: true });
      for (const item of (prefix === "" ? list() : unlessGone(list)) ?? []) {
        if (isLeftOut(item.name)) continue;
        const path = prefix + item.name;
        const isFolder = item.isDirectory();
        const ignored =
          insideIgnored || IgnoreRules.ignores(layers, item.name, isFolder ? `${path}/` : path);
        if (
          ignored &&
          !this.#declared.matches(path) &&
          !(isFolder && this.#declared.mayBeIn(path))
        ) {
          tracked ??= this.#rules.tracked();
          if (!tracked.has(path)) continue;
        }
        if (isFolder) visit(`${path}/`, layers, ignored);
        const entry = isFolder ? undefined : this.#cache.entry(this.#root, path);
        if (entry !== undefined) tree.set(path, entry);
      }
    };
    visit("", [], false);
    return tree;
  }
}

const byPath = (left: Change, right: Change): number => (left.path < right.path ? -1 : 1);

/** Deletions come first, so that applying them in order lets a file and a folder swap places. */
export const changesBetween = (before: Tree, after: Tree): Array<Change> => {
  const deleted: Array<Change> = [];
  const written: Array<Change> = [];
  for (const [path, entry] of before) if (!after.has(path)) deleted.push({ path, before: entry });
  for (const [path, entry] of after) {
    const old = before.get(path);
    if (!sameEntry(old, entry)) written.push({ path, ...(old && { before: old }), after: entry });
  }
  return [...deleted.sort(byPath), ...written.sort(byPath)];
};

export const withChanges = (tree: Tree, changes: ReadonlyArray<Change>): Tree => {
  if (changes.length === 0) return tree;
  const changed = new Map(tree);
  for (const { path, after } of changes) {
    if (after === undefined) changed.delete(path);
    else changed.set(path, after);
  }
  return changed;
};

/** The paths that match, sorted. Naming only files costs no walk through the tree. */
export const pathsIn = (tree: Tree, globs?: ReadonlyArray<string>): Array<string> => {
  if (globs === undefined) return [...tree.keys()].sort();
  if (globs.every((glob) => tree.has(glob) && isLiteral(glob))) return [...new Set(globs)].sort();
  return [...tree.keys()].filter(matcher(globs)).sort();
};

export const treeDigest = (tree: Tree, globs?: ReadonlyArray<string>): string => {
  let listing = "";
  for (const path of pathsIn(tree, globs)) {
    const entry = tree.get(path);
    listing += `${entry?.kind} ${entry?.digest} ${path}\0`;
  }
  return digestOf(listing);
};

/** Whether every folder above the path is a real one, and no link to somewhere else. */
export const hasRealFolders = (root: string, path: string): boolean =>
  foldersAbove(path).every((folder) => statOf(`${root}/${folder}`)?.isDirectory());

/** What is at a path now, whatever git ignores. */
export const entryAt = (root: string, path: string): Entry | undefined =>
  hasRealFolders(root, path) ? readEntry(`${root}/${path}`, statOf(`${root}/${path}`)) : undefined;

/** The plain files that match, whatever git ignores. No link is followed. */
export const filesMatching = (root: string, globs: ReadonlyArray<string>): Array<string> => {
  const matches = matcher(globs);
  const visit = (prefix: string): Array<string> =>
    readdirSync(`${root}/${prefix}`, { withFileTypes: true }).flatMap((item) => {
      const path = prefix + item.name;
      if (item.isDirectory()) return mayOverlap([`${path}/`], globs) ? visit(`${path}/`) : [];
      return item.isFile() && matches(path) ? [path] : [];
    });
  return globs.length === 0 ? [] : visit("").sort();
};
