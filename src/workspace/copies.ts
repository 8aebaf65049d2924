/** Private copies of a workspace, pooled so that the next one costs only what differs. */
import { randomUUID } from "node:crypto";
import {
  chmodSync,
  constants,
  copyFileSync,
  type Dirent,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  rmdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { hostname } from "node:os";
import { dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { type Change, type Entry, sameEntry } from "../protocol/change.ts";
import { dependencyFolders, mirrorLinks } from "./dependencies.ts";
import { digestOf } from "./digest.ts";
import { foldersAbove } from "./globs.ts";
import { IgnoreRules } from "./ignore-rules.ts";
import { StatCache, statOf, unlessGone } from "./stat-cache.ts";
import { makeStateFolder, statePath } from "./state-folder.ts";
import { modeOf, type Store } from "./store.ts";
import { changesBetween, Scanner, type Tree } from "./tree.ts";

export interface Copy {
  readonly directory: string;
  /** The workspace's dependency folders, which are mirrored in the copy. */
  readonly dependencies: ReadonlyArray<string>;
  /** Paths whose wanted content was nowhere to be found, because the user has just edited them. */
  readonly drifted: ReadonlyArray<string>;
  scan(): Tree;
  /**
   * Back to the pool. The directory must not be used afterwards. A copy that was only `read` need
   * not be looked through again.
   */
  release(use?: "read"): void;
}

interface Folder {
  readonly directory: string;
  readonly cache: StatCache;
  /** What it is known to hold, and nothing else. */
  readonly held?: Holding | undefined;
}

interface Holding {
  readonly tree: Tree;
  readonly links: ReadonlyMap<string, string>;
}

/** Process ids mean something only on one machine and in one namespace. */
const machine = (): string =>
  digestOf(`${hostname()} ${unlessGone(() => readlinkSync("/proc/self/ns/pid"))}`).slice(0, 8);

const poolName = (): string => `${machine()}-${process.pid}-${randomUUID().slice(0, 8)}`;

const dayMs = 24 * 60 * 60 * 1000;

const isRunning = (pid: number): boolean => {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error instanceof Error && "code" in error && error.code === "EPERM";
  }
};

/** Also removes folders that a program left without write permission. */
export const removeAll = (path: string): void => {
  try {
    rmSync(path, { recursive: true, force: true });
  } catch {
    chmodSync(path, 0o700);
    for (const name of readdirSync(path)) removeAll(join(path, name));
    rmdirSync(path);
  }
};

/** Test runners would find the tests in a copy left behind, so none outlives its process. */
const pools = new Set<string>();
const removePools = (): void => pools.forEach(removeAll);

const sweepAbandoned = (parent: string): void => {
  const here = machine();
  for (const name of readdirSync(parent)) {
    const [owner, pid] = name.split("-");
    const age = Date.now() - (statOf(join(parent, name))?.mtimeMs ?? 0);
    if (owner === here ? isRunning(Number(pid)) : age < dayMs) continue;
    unlessGone(() => removeAll(join(parent, name)));
  }
};

/** git stops at this file on its way up from a copy, and so never finds the user's repository. */
export const gitBarrier = (copy: string): string => join(dirname(copy), ".git");

export class Copies {
  /** The folder that they are copies of, and whose dependencies they share. */
  readonly workspace: string;
  readonly #home: string;
  readonly #store: Store;
  readonly #declared: ReadonlyArray<string>;
  readonly #rules: IgnoreRules;
  /** Named when the first copy is made. Many gates make none. */
  #pool: string | undefined;
  readonly #idle: Array<Folder> = [];
  readonly #placed = new Map<string, Folder>();
  #made = 0;

  /** The copies lie in the state folder of `home`. */
  constructor(
    workspace: string,
    store: Store,
    declared: ReadonlyArray<string> = [],
    home: string = workspace,
  ) {
    this.workspace = workspace;
    this.#home = home;
    this.#store = store;
    this.#declared = declared;
    this.#rules = new IgnoreRules(workspace);
  }

  /**
   * A folder that holds exactly `tree`. With `at` it is at that path, refreshed in place if it is
   * already there. Content comes from the store, else from the folder `from`.
   */
  take(tree: Tree, at?: string, from: string = this.workspace): Copy {
    const folder = at === undefined ? this.#spare() : this.#folderAt(at);
    const { directory, cache } = folder;
    if (!existsSync(gitBarrier(directory))) {
      writeFileSync(gitBarrier(directory), "gitdir: a-copy-has-no-repository\n");
    }
    const dependencies = dependencyFolders(this.workspace, tree, this.#rules);
    const links = new Map(dependencies.flatMap((it) => mirrorLinks(this.workspace, it)));
    const drifted =
      this.#patch(folder, { tree, links }, from) ?? this.#refresh(folder, tree, links, from);
    for (const path of dependencies) mkdirSync(join(directory, path), { recursive: true });
    let scanner: Scanner | undefined;
    let released = false;
    return {
      directory,
      dependencies,
      drifted,
      scan: () => {
        scanner ??= new Scanner(directory, this.#declared, this.#rules, cache);
        return scanner.scan();
      },
      release: (use) => {
        const held = use === "read" && drifted.length === 0 ? { tree, links } : undefined;
        if (!released) this.#release(folder, at, held);
        released = true;
      },
    };
  }

  /** Deletes the pool. Copies that were taken `at` a path and not released stay. */
  dispose(): void {
    if (this.#pool === undefined) return;
    this.#idle.length = 0;
    removeAll(this.#pool);
    pools.delete(this.#pool);
    if (pools.size === 0) process.off("exit", removePools);
  }

  #newPath(): string {
    this.#pool ??= statePath(this.#home, "copies", poolName());
    if (!pools.has(this.#pool)) {
      makeStateFolder(this.#home);
      mkdirSync(this.#pool, { recursive: true, mode: 0o700 });
      sweepAbandoned(dirname(this.#pool));
      if (pools.size === 0) process.on("exit", removePools);
      pools.add(this.#pool);
    }
    return join(this.#pool, String(++this.#made));
  }

  #spare(): Folder {
    const folder = this.#idle.pop() ?? { directory: this.#newPath(), cache: new StatCache() };
    mkdirSync(folder.directory, { recursive: true });
    return folder;
  }

  #folderAt(directory: string): Folder {
    let cache = this.#placed.get(directory)?.cache ?? new StatCache();
    let held: Holding | undefined;
    if (!statOf(directory)?.isDirectory()) {
      const spare = this.#spare();
      rmSync(directory, { force: true });
      mkdirSync(dirname(directory), { recursive: true });
      renameSync(spare.directory, directory);
      ({ cache, held } = spare);
    }
    const folder = { directory, cache, held };
    this.#placed.set(directory, folder);
    return folder;
  }

  #release(folder: Folder, at: string | undefined, held: Holding | undefined): void {
    if (at !== undefined) {
      if (this.#placed.get(at) !== folder) return;
      this.#placed.delete(at);
    }
    if (!statOf(folder.directory)?.isDirectory()) return;
    const directory = at === undefined ? folder.directory : this.#newPath();
    if (at !== undefined) renameSync(at, directory);
    this.#idle.push({ directory, cache: folder.cache, held });
  }

  /** Writes only what differs from a known content, if that is plain files. Returns the drifted. */
  #patch(
    { directory, cache, held }: Folder,
    { tree, links }: Holding,
    from: string,
  ): Array<string> | undefined {
    if (held === undefined || !isDeepStrictEqual(held.links, links)) return undefined;
    const changes = changesBetween(held.tree, tree);
    const isFileOrLink = (path: string): boolean =>
      tree.has(path) || held.tree.has(path) || links.has(path);
    const isPlain = ({ path, after }: Change): boolean =>
      after !== undefined &&
      !foldersAbove(path).some(isFileOrLink) &&
      !statOf(join(directory, path))?.isDirectory();
    if (!changes.every(isPlain)) return undefined;
    const drifted = changes.filter(({ path, after }) => {
      const target = join(directory, path);
      mkdirSync(dirname(target), { recursive: true });
      rmSync(target, { force: true });
      cache.forget(path);
      if (after !== undefined) this.#write(after, `${from}/${path}`, target);
      return !sameEntry(cache.entry(directory, path), after);
    });
    return drifted.map(({ path }) => path);
  }

  /** Removes all that is not wanted, git-ignored files too, and then writes what is missing. */
  #refresh(
    { directory, cache }: Folder,
    tree: Tree,
    links: ReadonlyMap<string, string>,
    from: string,
  ): Array<string> {
    const folders = new Set<string>();
    for (const path of [...tree.keys(), ...links.keys()]) {
      if (folders.has(path.slice(0, Math.max(0, path.lastIndexOf("/"))))) continue;
      for (const above of foldersAbove(path)) folders.add(above);
    }
    const present = new Set<string>();
    const isRight = (path: string, item: Dirent): boolean => {
      if (item.isDirectory()) return folders.has(path);
      if (tree.has(path)) return sameEntry(cache.entry(directory, path), tree.get(path));
      return item.isSymbolicLink() && readlinkSync(join(directory, path)) === links.get(path);
    };
    const prune = (prefix: string): void => {
      chmodSync(`${directory}/${prefix}`, 0o755);
      for (const item of readdirSync(`${directory}/${prefix}`, { withFileTypes: true })) {
        const path = prefix + item.name;
        if (isRight(path, item)) {
          present.add(path);
          if (item.isDirectory()) prune(`${path}/`);
        } else {
          removeAll(join(directory, path));
          cache.forget(path);
        }
      }
    };
    prune("");
    // All folders exist before any link does, so nothing is ever written through one.
    for (const path of folders) if (!present.has(path)) mkdirSync(join(directory, path));
    for (const [path, target] of links) {
      if (!present.has(path)) symlinkSync(target, join(directory, path));
    }
    const missing = [...tree].filter(([path]) => !present.has(path));
    const drifted = missing.filter(([path, entry]) => {
      if (!folders.has(path)) this.#write(entry, `${from}/${path}`, `${directory}/${path}`);
      return !sameEntry(cache.entry(directory, path), entry);
    });
    cache.vouchFor(missing.map(([path]) => path));
    return drifted.map(([path]) => path);
  }

  #write(entry: Entry, original: string, target: string): void {
    const stored = this.#store.has(entry.digest) ? this.#store.pathOf(entry.digest) : undefined;
    const stats = statOf(stored ?? original);
    if (entry.kind === "link") {
      if (stored !== undefined) symlinkSync(readFileSync(stored), target);
      else if (stats?.isSymbolicLink()) symlinkSync(readlinkSync(original), target);
    } else if (stats?.isFile()) {
      const flags = constants.COPYFILE_FICLONE | constants.COPYFILE_EXCL;
      copyFileSync(stored ?? original, target, flags);
      if ((stats.mode & 0o777) !== modeOf(entry)) chmodSync(target, modeOf(entry));
    }
  }
}
