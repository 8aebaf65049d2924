/** Decides whether an agent may use a path, before any file is opened. */
import { lstatSync, realpathSync } from "node:fs";
import { isAbsolute, join, posix, relative, resolve, sep } from "node:path";
import * as Effect from "effect/Effect";
import { messageOf } from "../../protocol/errors.ts";
import { runPath } from "../../workspace/runs.ts";
import { statePath } from "../../workspace/state-folder.ts";
import type { Attempt } from "../backend.ts";
import { ToolError } from "../tool.ts";
import { briefing } from "./briefing.ts";
import { isPicture } from "./pictures.ts";

export interface Located {
  /** Normalised and relative to the workspace. */
  readonly path: string;
  readonly absolute: string;
}

/** Runs synchronous file work, so that no other fiber acts between a check and its use. */
export const onDisk = <A>(path: string, work: () => A): Effect.Effect<A, ToolError> =>
  Effect.try({
    try: work,
    catch: (cause) =>
      cause instanceof ToolError ? cause : new ToolError({ message: `${path}: ${explain(cause)}` }),
  });

const explanations: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file. list_files shows what there is.",
  EISDIR: "this is a folder, not a file.",
  ENOTDIR: "a part of this path is a file, not a folder.",
  EEXIST: "a part of this path is a file, not a folder.",
};

const explain = (cause: unknown): string =>
  (cause instanceof Error && "code" in cause ? explanations[String(cause.code)] : undefined) ??
  messageOf(cause);

export const refuse = (message: string): never => {
  throw new ToolError({ message });
};

/** The path relative to `root`, or nothing when it lies outside. */
const below = (root: string, path: string): string | undefined => {
  const inside = relative(root, resolve(root, path)).split(sep).join("/");
  return inside === ".." || inside.startsWith("../") || isAbsolute(inside) ? undefined : inside;
};

const isPrivate = (path: string): boolean => /(^|\/)\.(git|gatecrew)(\/|$)/i.test(path);

/** Throws a ToolError for a path that leaves the workspace. The workspace itself is "". */
export const locate = (attempt: Attempt, written: string): Located => {
  const path = below(attempt.directory, written);
  if (path === undefined) {
    return refuse(`${written} is outside the workspace. Give a path relative to its root.`);
  }
  if (isPrivate(path)) return refuse(`${written} is not part of the work, and is closed to you.`);
  return { path, absolute: join(attempt.directory, path) };
};

/** The attempt's own evidence, or that of the run for a picture that came with its task. */
const evidenceFolderOf = (attempt: Attempt, written: string): string | undefined => {
  if (!isAbsolute(written)) return undefined;
  if (below(attempt.evidenceDirectory, written) !== undefined) return attempt.evidenceDirectory;
  if (!isPicture(written) || !briefing(attempt.pack).includes(written)) return undefined;
  const [run, part] = below(statePath(attempt.workspace, "runs"), written)?.split("/") ?? [];
  return run && part === "evidence" ? runPath(attempt.workspace, run, part) : undefined;
};

/** Both the path and whatever its links lead to must be readable. Evidence always is. */
export const forReading = (attempt: Attempt, written: string): Located => {
  const evidence = evidenceFolderOf(attempt, written);
  const isEvidence = evidence !== undefined;
  const root = evidence ?? attempt.directory;
  const { path, absolute } = isEvidence
    ? { path: written, absolute: resolve(written) }
    : locate(attempt, written);
  const allowed = (candidate: string): boolean =>
    isEvidence || (!isPrivate(candidate) && attempt.mayRead(candidate));
  if (!allowed(path)) return refuse(`${path} is outside what your role may read.`);
  const real = realpathSync.native(absolute);
  const target = below(realpathSync.native(root), real);
  if (target === undefined || !allowed(target)) {
    return refuse(`${path} leads through a link to something that your role may not read.`);
  }
  return { path, absolute: real };
};

const isLink = (absolute: string): boolean =>
  lstatSync(absolute, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;

/** Nothing is written through a link. Removing a link touches only the link, so that is allowed. */
export const forWriting = (
  attempt: Attempt,
  written: string,
  purpose: "write" | "delete" = "write",
): Located => {
  const located = locate(attempt, written);
  if (located.path === "" || !attempt.mayWrite(located.path)) {
    const scope = attempt.pack.writes.join(", ") || "nothing";
    return refuse(
      `${written} is outside your write scope (${scope}). ` +
        "If another role's file is wrong, use dispute.",
    );
  }
  const first = purpose === "delete" ? posix.dirname(located.path) : located.path;
  for (let part = first; part !== "."; part = posix.dirname(part)) {
    if (isLink(join(attempt.directory, part))) {
      return refuse(`${part} is a link, and nothing is written through a link.`);
    }
  }
  return located;
};
