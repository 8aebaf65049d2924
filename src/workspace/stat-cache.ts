/** Identifies files by content, reading again only those whose metadata moved. */
import { existsSync, lstatSync, readFileSync, readlinkSync, type Stats, statSync } from "node:fs";
import { hasProperty } from "effect/Predicate";
import type { Entry } from "../protocol/change.ts";
import { lazily } from "../protocol/lazily.ts";
import { digestOf, digestOfFile } from "./digest.ts";

interface Seen {
  readonly entry: Entry;
  readonly ino: number;
  readonly size: number;
  readonly ctimeMs: number;
  /** The entry is known to have been right at this time. */
  checkedMs: number;
}

/** A file that vanishes while it is being looked at is simply not there. */
export const unlessGone = <A>(look: () => A): A | undefined => {
  try {
    return look();
  } catch (error) {
    const code = hasProperty(error, "code") ? error.code : undefined;
    if (code === "ENOENT" || code === "ENOTDIR") return undefined;
    throw error;
  }
};

export const statOf = (file: string): Stats | undefined =>
  unlessGone(() => lstatSync(file, { throwIfNoEntry: false }));

/** Behind any link. Zero where nothing is. */
export const sizeOf = (file: string): number => (existsSync(file) ? statSync(file).size : 0);

/** Undefined unless a plain file is there, or a link to one. */
export const textOf = (file: string): string | undefined =>
  unlessGone(() => (statSync(file).isFile() ? readFileSync(file, "utf8") : undefined));

const fileKind = ({ mode }: Stats): Entry["kind"] => (mode & 0o100 ? "executable" : "file");

/** Folders, pipes and sockets have no entry. */
export const readEntry = (file: string, stats: Stats | undefined): Entry | undefined =>
  unlessGone(() => {
    if (stats?.isSymbolicLink()) return { digest: digestOf(readlinkSync(file)), kind: "link" };
    if (!stats?.isFile()) return undefined;
    return { digest: digestOfFile(file), kind: fileKind(stats) };
  });

/** A second write within one tick of the file system's clock leaves the metadata as it was. */
const isSettled = ({ ctimeMs, checkedMs }: Seen): boolean =>
  checkedMs - ctimeMs > (ctimeMs % 1000 === 0 ? 2000 : 20);

type Stamp = Pick<Stats, "ino" | "size" | "ctimeMs">;

const isUnmoved = (before: Stamp, now: Stamp | undefined): boolean =>
  before.ctimeMs === now?.ctimeMs && before.ino === now.ino && before.size === now.size;

/**
 * Reads the file only when its digest is asked for. If it has been written since `stats`, the
 * content of that moment is lost, and the digest is one that no content has.
 */
export const readEntryOnUse: typeof readEntry = (file, stats) => {
  if (!stats?.isFile()) return readEntry(file, stats);
  const isAsListed = (): boolean => isUnmoved(stats, statOf(file));
  const digest = lazily(() => {
    const read = isAsListed() ? readEntry(file, stats) : undefined;
    return read !== undefined && isAsListed() ? read.digest : "lost";
  });
  return {
    get digest() {
      return digest();
    },
    kind: fileKind(stats),
  };
};

/** It goes by the change time, which unlike the modification time cannot be set back. */
export class StatCache {
  readonly #seen = new Map<string, Seen>();
  readonly #read: typeof readEntry;

  constructor(read: typeof readEntry = readEntry) {
    this.#read = read;
  }

  entry(root: string, path: string): Entry | undefined {
    const file = `${root}/${path}`;
    const stats = statOf(file);
    if (stats === undefined) return undefined;
    const { ino, size, ctimeMs } = stats;
    const seen = this.#seen.get(path);
    if (seen !== undefined && isUnmoved(seen, stats) && isSettled(seen)) return seen.entry;
    const checkedMs = Date.now();
    const entry = this.#read(file, stats);
    if (entry !== undefined) this.#seen.set(path, { entry, ino, size, ctimeMs, checkedMs });
    return entry;
  }

  /** The caller knows that nothing has written these files since they were last read. */
  vouchFor(paths: Iterable<string>): void {
    const now = Date.now();
    for (const path of paths) {
      const seen = this.#seen.get(path);
      if (seen !== undefined) seen.checkedMs = now;
    }
  }

  forget(path: string): void {
    this.#seen.delete(path);
  }
}
