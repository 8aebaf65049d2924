/**
 * Which files of a workspace are no part of its work: git's ignore rules and installed packages.
 */
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import ignore, { type Ignore } from "ignore";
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
  readonly text: string;
  readonly rules: Ignore;
}
export type Layers = ReadonlyArray<Layer>;

export class IgnoreRules {
  readonly #workspace: string;
  readonly #layers = new Map<string, Layer>();
  #tracked: { readonly stamp: number; readonly paths: ReadonlySet<string> } | undefined;

  constructor(workspace: string) {
    this.#workspace = workspace;
  }

  #layer(prefix: string, file: string): Array<Layer> {
    const absolute = `${this.#workspace}/${prefix}${file}`;
    if (!statOf(absolute)?.isFile()) return [];
    const text = readFileSync(absolute, "utf8");
    const known = this.#layers.get(absolute);
    if (known?.text === text) return [known];
    const rules = ignore({ ignorecase: false, allowRelativePaths: true }).add(text);
    this.#layers.set(absolute, { prefix, text, rules });
    return [{ prefix, text, rules }];
  }

  /** The rules inside a folder, innermost first, given those that hold around it. */
  inside(prefix: string, outer: Layers): Layers {
    const own = this.#layer(prefix, ".gitignore");
    return [...own, ...(prefix === "" ? this.#layer("", ".git/info/exclude") : outer)];
  }

  /** A folder's path ends with a slash. */
  static ignores(layers: Layers, name: string, path: string): boolean {
    if (litter.has(name)) return true;
    for (const { prefix, rules } of layers) {
      const { ignored, unignored } = rules.test(path.slice(prefix.length));
      if (ignored || unignored) return ignored;
    }
    return false;
  }

  /** Whether the path is ignored, be it a file or a folder. */
  covers(path: string): boolean {
    const prefixes = ["", ...foldersAbove(path).map((folder) => `${folder}/`)];
    const layers = prefixes.reduce((outer: Layers, prefix) => this.inside(prefix, outer), []);
    return IgnoreRules.ignores(layers, "", `${path}/`);
  }

  /** Files that git tracks in spite of a rule, and the folders above them. */
  tracked(): ReadonlySet<string> {
    const git = `${this.#workspace}/.git`;
    if (!existsSync(git)) return new Set();
    const stamp =
      (statOf(`${git}/index`)?.ctimeMs ?? 0) +
      (statOf(`${this.#workspace}/.gitignore`)?.ctimeMs ?? 0);
    if (this.#tracked?.stamp !== stamp) {
      const listing = ["-c", "core.fsmonitor=false", "ls-files", "-ciz", "--exclude-standard"];
      const { stdout } = spawnSync("git", listing, { cwd: this.#workspace, maxBuffer: 2 ** 28 });
      const files = (stdout?.toString() ?? "").split("\0").filter(Boolean);
      this.#tracked = { stamp, paths: new Set(files.flatMap((it) => [it, ...foldersAbove(it)])) };
    }
    return this.#tracked.paths;
  }
}
