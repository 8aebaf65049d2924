/**
 * The workspace's files during a run. Every method is synchronous, so that no other fiber sees
 * half a promotion, and so that edits are reported in the order in which they were seen.
 */
import { isUtf8 } from "node:buffer";
import {
  closeSync,
  existsSync,
  fstatSync,
  fsyncSync,
  openSync,
  readdirSync,
  readFileSync,
  realpathSync,
} from "node:fs";
import { join, relative } from "node:path";
import * as Schema from "effect/Schema";
import { type Change, Entry, sameEntry } from "../protocol/change.ts";
import { Copies } from "./copies.ts";
import { foldersAbove, matcher } from "./globs.ts";
import { lostEdit } from "./lost-edit.ts";
import { statOf } from "./stat-cache.ts";
import { removeFile, Store } from "./store.ts";
import { changesBetween, entryAt, Scanner, type Tree, withChanges } from "./tree.ts";

const Listing = Schema.parseJson(Schema.Array(Schema.Tuple(Schema.String, Entry)));

/** The files that this process's own output is redirected to, as in `gatecrew run > log`. */
const ownOutputFiles = (): Array<string> =>
  [1, 2]
    .filter((descriptor) => fstatSync(descriptor).isFile() && existsSync(`/dev/fd/${descriptor}`))
    .filter((descriptor) => fstatSync(descriptor).nlink > 0)
    .map((descriptor) => realpathSync(`/dev/fd/${descriptor}`));

export class WorkspaceFiles {
  readonly store: Store;
  readonly copies: Copies;
  private readonly scanner: Scanner;
  private readonly unseen: ReadonlyArray<string>;
  private known: Tree = new Map();
  private onEdit: (changes: ReadonlyArray<Change>) => void = () => {};

  /** `declared` globs count even when git ignores them. The run itself writes to `ownPaths`. */
  constructor(
    readonly root: string,
    readonly declared: ReadonlyArray<string>,
    ownPaths: ReadonlyArray<string> = [],
  ) {
    this.store = new Store(root);
    this.copies = new Copies(root, this.store, declared);
    this.scanner = new Scanner(root, declared);
    this.unseen = [...ownPaths, ...ownOutputFiles()]
      .map((path) => relative(root, path))
      .filter((path) => path !== "" && !path.startsWith("../"));
  }

  private seen(tree: Tree): Tree {
    if (this.unseen.length === 0) return tree;
    const isUnseen = matcher(this.unseen);
    return new Map([...tree].filter(([path]) => !isUnseen(path)));
  }

  /** Stores the list of the workspace's files, and returns its digest. */
  keepListing(): string {
    return this.store.keepBytes(JSON.stringify([...this.seen(this.scanner.scan())]));
  }

  listing(digest: string): Tree {
    return new Map(Schema.decodeSync(Listing)(readFileSync(this.store.pathOf(digest), "utf8")));
  }

  /** Whatever is later found to differ from `known`, and was not promoted, is the user's edit. */
  track(known: Tree, onEdit: (changes: ReadonlyArray<Change>) => void): void {
    this.known = this.seen(known);
    this.onEdit = onEdit;
  }

  /** The files as they were at the last look, with every promotion since. */
  get lastSeen(): Tree {
    return this.known;
  }

  /** The files as they are now. */
  look(): { readonly tree: Tree; readonly edits: ReadonlyArray<Change> } {
    const tree = this.seen(this.scanner.scan());
    const edits = changesBetween(this.known, tree);
    this.known = tree;
    if (edits.length > 0) this.onEdit(edits);
    return { tree, edits };
  }

  /** The files to write that have a folder in their place, or a file in the place of their folder. */
  obstructed(changes: ReadonlyArray<Change>): Array<Change> {
    const deleted = new Set(changes.filter(({ after }) => !after).map(({ path }) => path));
    const isInTheWay = (folder: string): boolean =>
      !deleted.has(folder) && entryAt(this.root, folder) !== undefined;
    const holdsOtherFiles = (path: string): boolean =>
      statOf(join(this.root, path))?.isDirectory() === true &&
      readdirSync(join(this.root, path), { recursive: true, withFileTypes: true }).some(
        (item) =>
          !item.isDirectory() &&
          !deleted.has(relative(this.root, join(item.parentPath, item.name))),
      );
    return changes.filter(
      ({ path, after }) => after && (foldersAbove(path).some(isInTheWay) || holdsOtherFiles(path)),
    );
  }

  /** The paths at which a scan differs from all that the run has seen or promoted. */
  unnoticed(scan: Tree): Array<string> {
    return changesBetween(this.known, this.seen(scan)).map(({ path }) => path);
  }

  /** The changes that would overwrite something which their attempt never saw. */
  clashes(changes: ReadonlyArray<Change>): Array<Change> {
    const overtaken = changes.filter(({ path, before, after }) => {
      const present = entryAt(this.root, path);
      return !sameEntry(present, before) && !sameEntry(present, after);
    });
    return [...this.obstructed(changes), ...overtaken];
  }

  /** What the change would undo of the user's edit. With no earlier content, every line is theirs. */
  undoneBy({ path, after }: Change, unedited: Entry | undefined): Array<string> {
    const present = entryAt(this.root, path);
    if (present === undefined || present.kind === "link" || present.digest === unedited?.digest) {
      return [];
    }
    // A new file that some attempt handed in, byte for byte, holds nothing of the user's.
    if (unedited === undefined && this.store.has(present.digest)) return [];
    const stored = (entry: Entry | undefined): string =>
      entry && this.store.has(entry.digest)
        ? readFileSync(this.store.pathOf(entry.digest), "utf8")
        : "";
    const bytes = readFileSync(join(this.root, path));
    const edited = bytes.toString();
    const lost = lostEdit({ accepted: stored(unedited), edited, reworked: stored(after) });
    return lost.length === 0 || isUtf8(bytes) ? lost : ["+ the edited file, which is no text"];
  }

  /** The changes as they apply to the files now, with both sides safe in the store. */
  prepare(changes: ReadonlyArray<Change>): Array<Change> {
    const prepared = changes
      .map(({ path, after }) => ({ path, before: entryAt(this.root, path), after }))
      .filter(({ before, after }) => !sameEntry(before, after));
    for (const { path, before, after } of prepared) {
      if (before !== undefined) this.store.keep(this.root, path, before);
      for (const entry of [before, after]) if (entry !== undefined) this.sync(entry);
    }
    return prepared;
  }

  private sync({ digest }: Entry): void {
    const descriptor = openSync(this.store.pathOf(digest), "r");
    try {
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
  }

  /** Safe to repeat after a crash: a file that is done, or that the user has edited since, stays. */
  promote(prepared: ReadonlyArray<Change>): void {
    for (const { path, before, after } of prepared) {
      if (!sameEntry(entryAt(this.root, path), before)) continue;
      if (after === undefined) removeFile(this.root, path);
      else this.store.place(after, this.root, path);
    }
    this.known = withChanges(this.known, prepared);
  }
}
