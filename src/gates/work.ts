/** The work that a gate judges, beside the baseline that it was made from. */
import { readlinkSync, realpathSync } from "node:fs";
import { isAbsolute, join, posix, relative } from "node:path";
import * as Either from "effect/Either";
import type { Change } from "../protocol/change.ts";
import { matcher } from "../workspace/globs.ts";
import type { Store } from "../workspace/store.ts";
import { type Tree, treeDigest, withChanges } from "../workspace/tree.ts";
import type { Sitting } from "./check-type.ts";

export interface Submission {
  readonly root: string;
  readonly tree: Tree;
  /** Against the baseline. The `before` content is in the store or in the workspace. */
  readonly changes?: ReadonlyArray<Change> | undefined;
  /** An accepted task's gate runs again on a later tree. */
  readonly recheck?: boolean | undefined;
  readonly sitting?: Sitting | undefined;
  /** The user's change requests that the run has yet to pass with. */
  readonly requests?: ReadonlyArray<string> | undefined;
}

export const leavesFolder = (path: string): boolean =>
  isAbsolute(path) || path === ".." || path.startsWith("../");

/** Where a path leads once all links are followed, relative to `root`. */
export const destinationOf = (root: string, path: string): string | undefined =>
  Either.getOrUndefined(
    Either.try(() => relative(realpathSync.native(root), realpathSync.native(join(root, path)))),
  );

export class Work {
  readonly root: string;
  readonly tree: Tree;
  readonly changes: ReadonlyArray<Change> | undefined;
  readonly sitting: Sitting | undefined;
  readonly requests: ReadonlyArray<string> | undefined;
  readonly #workspace: string;
  readonly #store: Store;
  #digest: string | undefined;

  constructor(
    { root, tree, changes, recheck, sitting, requests }: Submission,
    workspace: string,
    store: Store,
  ) {
    this.root = root;
    this.tree = tree;
    this.sitting = sitting;
    this.requests = requests;
    // Accepted work is its own baseline.
    this.changes = changes ?? (recheck ? [] : undefined);
    this.#workspace = workspace;
    this.#store = store;
  }

  /** Worked out on first use: most gates of a large run never need it. */
  get digest(): string {
    this.#digest ??= treeDigest(this.tree);
    return this.#digest;
  }

  changesTo(globs?: ReadonlyArray<string>): ReadonlyArray<Change> {
    const matches = matcher(globs ?? ["**"]);
    return (this.changes ?? []).filter(({ path }) => matches(path));
  }

  baseline(globs?: ReadonlyArray<string>): Tree {
    const undone = this.changesTo(globs).map(({ path, before }) => {
      if (before !== undefined) this.#store.keep(this.#workspace, path, before);
      return { path, after: before };
    });
    return withChanges(this.tree, undone);
  }

  baselineFile(path: string): string | undefined {
    const entry = this.baseline([path]).get(path);
    if (entry === undefined) return undefined;
    if (entry === this.tree.get(path)) return join(this.root, path);
    return this.#store.pathOf(entry.digest);
  }

  /** The links that the work added and that lead out of it, each with its target. */
  escapingLinks(): Array<{ readonly path: string; readonly target: string }> {
    return (this.changes ?? [])
      .filter(({ after }) => after?.kind === "link")
      .map(({ path }) => ({ path, target: readlinkSync(join(this.root, path)) }))
      .filter(({ path, target }) => {
        const written = posix.join(posix.dirname(path), target);
        const ends = [written, destinationOf(this.root, path) ?? written];
        return (
          isAbsolute(target) ||
          ends.some((end) => leavesFolder(end) || /^\.(git|gatecrew)(\/|$)/.test(end))
        );
      });
  }
}
