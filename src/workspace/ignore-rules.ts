/**
 * Which files of a workspace are no part of its work: git's ignore rules and installed packages.
 */
import { existsSync, readFileSync } from "node:fs";
import ignore, { type Ignore } from "ignore";
import { git } from "./git.ts";
import { foldersAbove } from "./globs.ts";
import { statOf } from "./stat-cache.ts";

const alwaysInstalled = [".venv", "node_modules"];
/** These hold installed packages only in projects that keep them out of git. */
const maybeInstalled = ["venv", "env", "vendor", "deps", "Pods", "bower_components"];
export const dependencyNames: ReadonlyArray<string> = [...alwaysInstalled, ...maybeInstalled];

export const isAlwaysInstalled = (name: string): boolean => alwaysInstalled.includes(name);

/** What tools drop beside the files that they read, in any project. */
const litter = new Set(["__pycache__", ".pytest_cache", ".mypy_cache", ".ruff_cache", ".DS_Store"]);

/** One ignore file, whose patterns are relative to `prefix`: a folder with its slash, or "". */
interface Layer {
  readonly prefix: string;
  /** For a file above the workspace: the way from its folder down to the workspace. */
  readonly lead: string;
  readonly text: string;
  readonly rules: Ignore;
}
export type Layers = ReadonlyArray<Layer>;

/** A folder that merely lies inside a repository, with nothing committed, is no part of it. */
const repositoryOf = (workspace: string): string => {
  const root = [
    ...foldersAbove(workspace.slice(1)).map((folder) => `/${folder}`),
    workspace,
  ].findLast((folder) => existsSync(`${folder}/.git`));
  return root && root !== workspace && git(workspace, ["rev-parse", "HEAD:./"]) ? root : workspace;
};

export class IgnoreRules {
  readonly #workspace: string;
  readonly #repository: string;
  readonly #layers = new Map<string, Layer>();
  #tracked: { readonly stamp: number; readonly paths: ReadonlySet<string> } | undefined;

  constructor(workspace: string) {
    this.#workspace = workspace;
    this.#repository = repositoryOf(workspace);
  }

  #layer(absolute: string, prefix: string, lead: string): Array<Layer> {
    if (!statOf(absolute)?.isFile()) return [];
    const text = readFileSync(absolute, "utf8");
    const known = this.#layers.get(absolute);
    if (known?.text === text) return [known];
    const rules = ignore({ ignorecase: false, allowRelativePaths: true }).add(text);
    const layer = { prefix, lead, text, rules };
    this.#layers.set(absolute, layer);
    return [layer];
  }

  /** The rules that reach the workspace from the repository around it, innermost first. */
  #around(): Layers {
    const way = `${this.#workspace}/`.slice(this.#repository.length + 1);
    const above = way === "" ? [] : ["", ...foldersAbove(way.slice(0, -1)).map((it) => `${it}/`)];
    return [
      ...above
        .toReversed()
        .flatMap((at) =>
          this.#layer(`${this.#repository}/${at}.gitignore`, "", way.slice(at.length)),
        ),
      ...this.#layer(`${this.#repository}/.git/info/exclude`, "", way),
    ];
  }

  /** The rules inside a folder, innermost first, given those that hold around it. */
  inside(prefix: string, outer: Layers): Layers {
    const own = this.#layer(`${this.#workspace}/${prefix}.gitignore`, prefix, "");
    return [...own, ...(prefix === "" ? this.#around() : outer)];
  }

  /** A folder's path ends with a slash. */
  static ignores(layers: Layers, name: string, path: string): boolean {
    if (litter.has(name)) return true;
    for (const { prefix, lead, rules } of layers) {
      const { ignored, unignored } = rules.test(lead + path.slice(prefix.length));
      if (ignored || unignored) return ignored;
    }
    return false;
  }

  /** Whether the path is ignored, be it a file or a folder. `known` spares reading rules again. */
  covers(path: string, known = new Map<string, Layers>()): boolean {
    let layers: Layers = [];
    for (const prefix of ["", ...foldersAbove(path).map((folder) => `${folder}/`)]) {
      layers = known.get(prefix) ?? this.inside(prefix, layers);
      known.set(prefix, layers);
    }
    return IgnoreRules.ignores(layers, "", `${path}/`);
  }

  /** Files that git tracks in spite of a rule, and the folders above them. */
  tracked(): ReadonlySet<string> {
    if (!existsSync(`${this.#repository}/.git`)) return new Set();
    const stamp =
      (statOf(`${this.#repository}/.git/index`)?.ctimeMs ?? 0) +
      (statOf(`${this.#workspace}/.gitignore`)?.ctimeMs ?? 0);
    if (this.#tracked?.stamp !== stamp) {
      const listing = git(this.#workspace, ["ls-files", "-ciz", "--exclude-standard"]);
      const files = (listing?.toString() ?? "").split("\0").filter(Boolean);
      this.#tracked = { stamp, paths: new Set(files.flatMap((it) => [it, ...foldersAbove(it)])) };
    }
    return this.#tracked.paths;
  }
}
