/** A git commit as the baseline of a workspace. Only git's objects are trusted, never its index. */
import { createHash } from "node:crypto";
import { readFileSync, readlinkSync, statSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import * as Either from "effect/Either";
import type { Entry } from "../protocol/change.ts";
import { UsageError } from "../protocol/errors.ts";
import { git } from "./git.ts";
import { foldersAbove } from "./globs.ts";
import { textOf } from "./stat-cache.ts";
import type { Store } from "./store.ts";
import { isLeftOut, type Tree } from "./tree.ts";

const gitLine = (cwd: string, ...args: ReadonlyArray<string>): string | undefined =>
  git(cwd, args)?.toString().trim() || undefined;

/** The last commit that changed a file, if git tracks it. */
export const lastCommitOf = (file: string, from = "HEAD"): string | undefined =>
  gitLine(dirname(file), "--literal-pathspecs", "rev-list", "-1", from, "--", basename(file));

interface Blob {
  readonly id: string;
  readonly path: string;
  readonly kind: Entry["kind"];
}

const kinds: Readonly<Record<string, Entry["kind"]>> = { "100755": "executable", "120000": "link" };
const largestCompared = 256 * 1024 * 1024;

const blobId = (content: Buffer, like: string): string =>
  createHash(like.length === 64 ? "sha256" : "sha1")
    .update(`blob ${content.length}\0`)
    .update(content)
    .digest("hex");

/** A checkout may turn line ends into CRLF, which is no change. */
const holdsBlob = (file: string, { id, kind }: Blob): boolean => {
  if (kind === "link") return blobId(readlinkSync(file, "buffer"), id) === id;
  if (statSync(file).size > largestCompared) return false;
  const content = readFileSync(file);
  if (blobId(content, id) === id) return true;
  const withLineFeeds = content.toString("latin1").replaceAll("\r\n", "\n");
  return !content.includes(0) && blobId(Buffer.from(withLineFeeds, "latin1"), id) === id;
};

export class GitBase {
  readonly commit: string;
  readonly #workspace: string;
  readonly #repository: string;

  private constructor(workspace: string, repository: string, commit: string) {
    this.#workspace = workspace;
    this.#repository = repository;
    this.commit = commit;
  }

  static at(workspace: string, ref: string): Either.Either<GitBase, UsageError> {
    const repository = gitLine(workspace, "rev-parse", "--show-toplevel");
    const commit = gitLine(
      workspace,
      "rev-parse",
      "--verify",
      "--end-of-options",
      `${ref}^{commit}`,
    );
    if (repository && commit) return Either.right(new GitBase(workspace, repository, commit));
    const message = repository
      ? `--base ${ref} names no commit here. In a shallow clone, fetch it first.`
      : `--base needs git and a repository, and git finds none that it may read at ${workspace}.`;
    return Either.left(new UsageError({ message }));
  }

  /** Whether an absolute path lies in the repository, where a change could have edited it. */
  covers(file: string): boolean {
    return !relative(this.#repository, file).startsWith("../");
  }

  /** A file's text by its absolute path: as the commit has it, if it lies in the repository. */
  readonly read = (file: string): string | undefined => {
    if (!this.covers(file)) return textOf(file);
    const name = `${this.commit}:${relative(this.#repository, file)}`;
    return git(this.#repository, ["cat-file", "blob", name])?.toString();
  };

  #contents(blobs: ReadonlyArray<Blob>): Array<Buffer> {
    const ids = blobs.map(({ id }) => `${id}\n`).join("");
    const batch = git(this.#workspace, ["cat-file", "--batch=%(objectsize)"], ids);
    let offset = 0;
    return blobs.map(({ path }) => {
      const start = (batch?.indexOf("\n", offset) ?? 0) + 1;
      const size = Number(batch?.toString("latin1", offset, start));
      if (batch === undefined || Number.isNaN(size)) throw new Error(`git cannot read ${path}.`);
      offset = start + size + 1;
      return batch.subarray(start, start + size);
    });
  }

  /** The commit's files. Where they differ from `present`, their content goes into the store. */
  tree(present: Tree, store: Store): Tree {
    const listing = git(this.#workspace, ["ls-tree", "-r", "-z", this.commit]);
    if (listing === undefined) throw new Error(`git cannot list the commit ${this.commit}.`);
    const tree = new Map<string, Entry>();
    const submodules = new Set<string>();
    const differing: Array<Blob> = [];
    for (const row of listing.toString().matchAll(/(\d+) (\w+) (\w+)\t([^\0]+)\0/g)) {
      const [, mode = "", type, id = "", path = ""] = row;
      const blob = { id, path, kind: kinds[mode] ?? "file" };
      const entry = present.get(path);
      const comparable = entry !== undefined && (entry.kind === "link") === (blob.kind === "link");
      if (type === "commit") submodules.add(path);
      else if (comparable && holdsBlob(join(this.#workspace, path), blob)) tree.set(path, entry);
      else if (!path.split("/").some(isLeftOut)) differing.push(blob);
    }
    const contents = this.#contents(differing);
    for (const [index, { path, kind }] of differing.entries()) {
      const content = contents[index] ?? Buffer.alloc(0);
      const entry = present.get(path);
      // For a large file, git holds only a pointer with the content's digest.
      const isSame =
        entry && content.length < 1024 && content.includes(`\noid sha256:${entry.digest}\n`);
      tree.set(path, isSame ? entry : { digest: store.keepBytes(content), kind });
    }
    for (const [path, entry] of submodules.size === 0 ? [] : present) {
      if (foldersAbove(path).some((folder) => submodules.has(folder))) tree.set(path, entry);
    }
    return tree;
  }
}
