/** Tells a person's saves from the other writes to a workspace. */
import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import * as Either from "effect/Either";
import { CannotJudge } from "../../protocol/errors.ts";
import { shownPath } from "../../workspace/printed-command.ts";
import { changesBetween, type Scanner, type Tree } from "../../workspace/tree.ts";

/** Whether the watch itself has written the file at this absolute path. */
export type IsOwn = (file: string) => boolean;

/** The swap, backup and lock files of Vim, Emacs, Kate and JetBrains' editors. */
const editorLitter = /^\..*\.(sw[a-px]|kate-swp)$|~$|^\.#|^#.*#$|___jb_(tmp|old)___$/;

/** A workspace that is gone is an empty one, until it comes back. */
export const scanned = (scanner: Scanner): Tree =>
  Either.getOrElse(
    Either.try(() => scanner.scan()),
    () => new Map(),
  );

/** Judging a workspace that has been deleted would make its folder again. */
export const stillThere = (root: string): Either.Either<void, CannotJudge> =>
  existsSync(root)
    ? Either.void
    : Either.left(new CannotJudge({ message: `${shownPath(root)} is gone.` }));

export const savesAmong = (root: string, paths: Iterable<string>, isOwn: IsOwn): Array<string> =>
  Array.from(paths, (path) => join(root, path))
    .filter((file) => !editorLitter.test(basename(file)) && !isOwn(file))
    .map(shownPath);

export const changedPaths = (before: Tree, after: Tree): Array<string> =>
  changesBetween(before, after).map(({ path }) => path);

/** Also those written and put back: a scanner gives the very same entry only if untouched. */
export const touchedPaths = (before: Tree, after: Tree): Array<string> =>
  [...new Set([...before.keys(), ...after.keys()])].filter(
    (path) => before.get(path) !== after.get(path),
  );
