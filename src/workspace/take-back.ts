/** Takes changes back out of a workspace, around whatever its user has edited since. */
import { isUtf8 } from "node:buffer";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { diff3Merge } from "node-diff3";
import { type Change, type Entry, sameEntry } from "../protocol/change.ts";
import type { WorkspaceFiles } from "./files.ts";
import { statOf } from "./stat-cache.ts";
import type { Store } from "./store.ts";
import { entryAt } from "./tree.ts";

export interface TakenBack {
  /** As they were before, or gone if they were new. */
  readonly restored: Array<string>;
  /** As they were before, but for the user's edits. */
  readonly merged: Array<string>;
  /** Left as they are, as the changes cannot be told from the user's edits. */
  readonly kept: Array<string>;
}

/** Merging takes time that grows with the square of a file's repeated lines. */
const mostMergedLines = 10_000;

const linesOf = (store: Store, entry: Entry | undefined): Array<string> | undefined => {
  if (entry === undefined || entry.kind === "link") return undefined;
  const bytes = readFileSync(store.pathOf(entry.digest));
  const lines = isUtf8(bytes) ? bytes.toString().split("\n") : undefined;
  return lines !== undefined && lines.length <= mostMergedLines ? lines : undefined;
};

/** The edited file without the change. Undefined if the two touch the same lines, or are no text. */
const without = (store: Store, edited: Entry | undefined, change: Change): Entry | undefined => {
  const [ours, base, theirs] = [edited, change.after, change.before].map((it) =>
    linesOf(store, it),
  );
  if (!edited || !ours || !base || !theirs) return undefined;
  const regions = diff3Merge(ours, base, theirs);
  if (regions.some(({ conflict }) => conflict !== undefined)) return undefined;
  const text = regions.flatMap(({ ok = [] }) => ok).join("\n");
  return { digest: store.keepBytes(text), kind: edited.kind };
};

/** `history` is one path's changes, latest first. Undefined: the file must stay as it is. */
const rewound = (store: Store, present: Entry | undefined, history: ReadonlyArray<Change>) => {
  let [entry, isMerged] = [present, false];
  if (sameEntry(entry, history.at(-1)?.before)) return { entry, isMerged };
  for (const change of history) {
    if (sameEntry(entry, change.after) || sameEntry(entry, change.before)) entry = change.before;
    else {
      [entry, isMerged] = [without(store, entry, change), true];
      if (entry === undefined) return undefined;
    }
  }
  return { entry, isMerged };
};

/** The files whose place a folder has taken, with something in it that is not about to go. */
const underFolders = ({ root }: WorkspaceFiles, wanted: ReadonlyArray<Change>): Array<Change> => {
  const going = new Set(wanted.filter((it) => !it.after).map(({ path }) => join(root, path)));
  return wanted.filter(({ path, after }) => {
    if (after === undefined || !statOf(join(root, path))?.isDirectory()) return false;
    const items = readdirSync(join(root, path), { recursive: true, withFileTypes: true });
    return items.some((it) => !it.isDirectory() && !going.has(join(it.parentPath, it.name)));
  });
};

/**
 * `changes` are in the order in which they were made. Every file that this replaces or deletes is
 * first copied to `keepsake`. A file that `isBuilt` goes back whatever has become of it. It is safe
 * to repeat after a crash.
 */
export const takeBack = (
  files: WorkspaceFiles,
  changes: ReadonlyArray<Change>,
  keepsake: string,
  isBuilt: (path: string) => boolean,
): TakenBack => {
  const { root, store } = files;
  const histories = new Map<string, Array<Change>>();
  for (const change of changes) {
    histories.set(change.path, [change, ...(histories.get(change.path) ?? [])]);
  }
  const merged = new Set<string>();
  const kept: Array<string> = [];
  const wanted: Array<Change> = [];
  for (const [path, history] of histories) {
    const before = entryAt(root, path);
    if (before !== undefined) store.keep(root, path, before);
    const result = isBuilt(path)
      ? { entry: history.at(-1)?.before, isMerged: false }
      : rewound(store, before, history);
    if (result === undefined) kept.push(path);
    else wanted.push({ path, before, after: result.entry });
    if (result?.isMerged) merged.add(path);
  }
  const blocked = new Set([...files.clashes(wanted), ...underFolders(files, wanted)]);
  const moves = files.prepare(wanted.filter((change) => !blocked.has(change)));
  for (const { path, before } of moves) if (before) store.place(before, keepsake, path);
  // Deletions come first, as a file may have given way to a folder.
  files.promote([...moves.filter((it) => !it.after), ...moves.filter((it) => it.after)]);
  const paths = moves.map(({ path }) => path).sort();
  return {
    restored: paths.filter((path) => !merged.has(path)),
    merged: paths.filter((path) => merged.has(path)),
    kept: [...kept, ...Array.from(blocked, ({ path }) => path)].sort(),
  };
};
