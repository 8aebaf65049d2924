/**
 * Finds and reads the files that a check names, and words what is wrong when they are not there.
 */
import { readFileSync, statSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { createContext, Script } from "node:vm";
import { closest, distance } from "fastest-levenshtein";
import { CannotJudge } from "../../protocol/errors.ts";
import type { Finding } from "../../protocol/verdict.ts";
import { isLiteral } from "../../workspace/globs.ts";
import { statOf } from "../../workspace/stat-cache.ts";
import { pathsIn } from "../../workspace/tree.ts";
import type { CheckContext } from "../check-type.ts";
import { destinationOf, leavesFolder } from "../work.ts";

export const staticSeconds = 10;
const mostBytes = 64 * 1024 * 1024;

export interface WorkFile {
  /** As the work names it. */
  readonly path: string;
  /** Absolute, with any link followed. */
  readonly file: string;
  /** A check names it in full, and not by a glob or its folder. */
  readonly named: boolean;
}

export interface Found {
  readonly files: ReadonlyArray<WorkFile>;
  readonly failures: ReadonlyArray<Finding>;
}

export const inFile = (path: string, finding: Finding): Finding => ({ location: path, ...finding });

const lookalike = (path: string, { tree, changes }: CheckContext): string | undefined => {
  const written = (changes ?? []).filter(({ after }) => after).map((change) => change.path);
  const candidates = written.length > 0 ? written : [...tree.keys()].slice(0, 5000);
  const near = candidates.length === 0 ? undefined : closest(path, candidates);
  if (near !== undefined && distance(path, near) <= 3) return near;
  return candidates.find((each) => basename(each).toLowerCase() === basename(path).toLowerCase());
};

const missing = (glob: string, context: CheckContext): Finding => {
  if (!isLiteral(glob)) {
    return { reason: `No file matches ${glob}.`, expected: "at least one file", actual: "none" };
  }
  const there = statOf(join(context.root, glob));
  const other = there ? undefined : lookalike(glob, context);
  return inFile(glob, {
    reason: `${glob} ${there ? "is not a file of the work" : "does not exist"}.`,
    expected: `a file at ${glob}`,
    actual: there?.isDirectory() ? "a folder without files" : there ? "an ignored file" : "none",
    hint: other ? `There is ${other}. The path must be exactly ${glob}.` : `Write ${glob}.`,
  });
};

/** Never leads to a file outside the tree, which no receipt would cover. */
export const findFiles = (globs: ReadonlyArray<string>, context: CheckContext): Found => {
  const { root, tree } = context;
  const files = new Map<string, WorkFile>();
  const failures: Array<Finding> = [];
  const excluded = globs.filter((glob) => glob.startsWith("!"));
  const follow = (path: string, named: boolean): void => {
    const end =
      tree.get(path)?.kind === "link" || !tree.has(path) ? destinationOf(root, path) : path;
    if (end !== undefined && tree.has(end))
      files.set(path, { path, file: `${root}/${end}`, named });
    else if (end !== undefined && leavesFolder(end)) {
      const reason = `${path} leads out of the workspace through a symbolic link.`;
      const hint = "Write the content into the file itself.";
      failures.push(
        inFile(path, { reason, expected: "a file of the work", actual: "a link", hint }),
      );
    } else if (named) failures.push(missing(path, context));
  };
  for (const glob of globs.filter((each) => !each.startsWith("!"))) {
    const paths = pathsIn(tree, [glob, ...excluded]);
    const before = failures.length;
    for (const path of paths.length === 0 && isLiteral(glob) ? [glob] : paths) {
      follow(path, path === glob || files.get(path)?.named === true);
    }
    const found = files.has(glob) || paths.some((path) => files.has(path));
    if (!found && failures.length === before) failures.push(missing(glob, context));
  }
  return { files: [...files.values()], failures };
};

/** Those that are named in full or that the work wrote: a glob also matches what was there. */
export const changedAmong = (
  files: ReadonlyArray<WorkFile>,
  context: CheckContext,
): ReadonlyArray<WorkFile> => {
  if (files.every(({ named }) => named) || context.changes === undefined) return files;
  const changed = new Set(context.changes.map(({ path }) => path));
  return files.filter(({ path, named }) => named || changed.has(path));
};

/** Without a BOM, and with each line ended by a line feed. Throws CannotJudge past the limit. */
export const readText = (file: string): string => {
  if (statSync(file).size > mostBytes) {
    throw new CannotJudge({ message: `${basename(file)} is over 64 MB, which no check reads.` });
  }
  return new TextDecoder().decode(readFileSync(file)).replaceAll("\r\n", "\n");
};

export interface OwnFile {
  /** Where its trusted content can be read. */
  readonly file: string;
  /** Its path in the workspace, unless it lies beside a gate file outside. */
  readonly path?: string;
}

/**
 * A script or schema of the check, from the workspace's root or else from the gate file's folder.
 * The work's own version counts only if the task is meant to write it, or there is no other.
 */
export const ownFile = (
  written: string,
  context: CheckContext,
  guarded: boolean = context.guarded.includes(written),
): OwnFile | undefined => {
  const besideGate = join(context.gateDirectory, written);
  const paths = [written, relative(context.workspace, besideGate)];
  const inWork = paths
    .filter((path) => context.tree.has(path))
    .map((path) => ({ path, file: join(context.root, path) }));
  const inBaseline = paths.flatMap((path) => {
    const file = context.baselineFile(path);
    return file === undefined ? [] : [{ path, file }];
  });
  const outside = paths.some(leavesFolder) && statOf(besideGate)?.isFile();
  return [
    ...(guarded ? inBaseline : inWork),
    ...(outside ? [{ file: besideGate }] : []),
    ...inWork,
  ][0];
};

export const lineAt = (text: string, offset: number): number =>
  text.slice(0, offset).split("\n").length;

export const tookTooLong = (seconds: number): Finding => ({
  reason: `It timed out after ${seconds} s.`,
  expected: `an end within ${seconds} s`,
  actual: "still running",
  hint:
    "Make the files smaller if they need not be this large. Otherwise the gate needs a longer " +
    "`timeout`, or a pattern that backtracks less.",
});

let stage: { readonly script: Script; readonly scope: { task?: () => unknown } } | undefined;

/** Stops even a regular expression that would never end. */
export const findWithin = (seconds: number, find: () => Array<Finding>): Array<Finding> => {
  stage ??= { script: new Script("task()"), scope: createContext({}) };
  let findings = [tookTooLong(seconds)];
  stage.scope.task = () => {
    findings = find();
  };
  try {
    stage.script.runInContext(stage.scope, { timeout: Math.ceil(seconds * 1000) });
  } catch (error) {
    if (!String(error).includes("Script execution timed out")) throw error;
  }
  return findings;
};
