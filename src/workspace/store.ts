/** Keeps file contents by digest, and puts them back in place without ever following a link. */
import { randomUUID } from "node:crypto";
import {
  chmodSync,
  constants,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import type { Entry } from "../protocol/change.ts";
import { digestOf, digestOfFile } from "./digest.ts";
import { foldersAbove } from "./globs.ts";
import { statOf } from "./stat-cache.ts";
import { makeStateFolder, statePath } from "./state-folder.ts";
import { hasRealFolders } from "./tree.ts";

const refuseEscape = (path: string): void => {
  if (path.split("/").some((segment) => segment === ".." || segment === "")) {
    throw new Error(`"${path}" is not a path inside the workspace.`);
  }
};

/** Fails with EEXIST where a file or a link stands in a folder's place. */
export const makeFoldersAbove = (root: string, path: string): void => {
  mkdirSync(root, { recursive: true });
  for (const folder of foldersAbove(path)) {
    if (!statOf(join(root, folder))?.isDirectory()) mkdirSync(join(root, folder));
  }
};

/** Fails with ENOTEMPTY rather than lose a file. */
const removeEmptyFolders = (folder: string): void => {
  for (const item of readdirSync(folder, { withFileTypes: true })) {
    if (item.isDirectory()) removeEmptyFolders(join(folder, item.name));
  }
  rmdirSync(folder);
};

/** `target` appears whole or not at all. */
const writeWhole = (target: string, spare: string, write: (temporary: string) => void): void => {
  const temporary = join(spare, `.gatecrew-${randomUUID()}.tmp`);
  try {
    write(temporary);
    renameSync(temporary, target);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
};

export const modeOf = (entry: Entry, mode = 0o644): number =>
  entry.kind === "executable" ? mode | ((mode & 0o444) >> 2) : mode & ~0o111;

/** Deletes a file, and the folders that this leaves empty. */
export const removeFile = (root: string, path: string): void => {
  refuseEscape(path);
  if (!hasRealFolders(root, path) || statOf(join(root, path))?.isDirectory()) return;
  rmSync(join(root, path), { force: true });
  for (const folder of foldersAbove(path).reverse()) {
    if (readdirSync(join(root, folder)).length > 0) return;
    rmdirSync(join(root, folder));
  }
};

export class Store {
  readonly #workspace: string;
  readonly #folder: string;

  constructor(workspace: string) {
    this.#workspace = workspace;
    this.#folder = statePath(workspace, "store");
  }

  pathOf(digest: string): string {
    return `${this.#folder}/${digest}`;
  }

  has(digest: string): boolean {
    return existsSync(this.pathOf(digest));
  }

  #add(digest: string, write: (temporary: string) => void): void {
    if (this.has(digest)) return;
    if (!existsSync(this.#folder)) {
      makeStateFolder(this.#workspace);
      mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    }
    writeWhole(this.pathOf(digest), this.#folder, write);
  }

  /** Throws if the file is no longer what `entry` says. */
  keep(root: string, path: string, entry: Entry): void {
    const source = join(root, path);
    this.#add(entry.digest, (temporary) => {
      if (entry.kind === "link") writeFileSync(temporary, readlinkSync(source));
      else copyFileSync(source, temporary, constants.COPYFILE_FICLONE);
      if (digestOfFile(temporary) !== entry.digest) {
        throw new Error(`${path} changed while it was being stored.`);
      }
    });
  }

  keepBytes(bytes: string | Uint8Array): string {
    const digest = digestOf(bytes);
    this.#add(digest, (temporary) => writeFileSync(temporary, bytes));
    return digest;
  }

  /**
   * A file that is replaced keeps its permissions. Whatever is in the way must be deleted first.
   */
  place(entry: Entry, root: string, path: string): void {
    refuseEscape(path);
    makeFoldersAbove(root, path);
    const target = join(root, path);
    const old = statOf(target);
    if (old?.isDirectory()) removeEmptyFolders(target);
    const source = this.pathOf(entry.digest);
    // A crash then leaves its temporary file in the store, and not among the user's files.
    const sameDisk = statOf(this.#folder)?.dev === statSync(dirname(target)).dev;
    writeWhole(target, sameDisk ? this.#folder : dirname(target), (temporary) => {
      if (entry.kind === "link") return symlinkSync(readFileSync(source), temporary);
      copyFileSync(source, temporary, constants.COPYFILE_FICLONE);
      chmodSync(temporary, modeOf(entry, old?.isFile() ? old.mode & 0o777 : undefined));
    });
  }
}
