/** Where a workspace keeps its runs, and which run a command means. */
import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Job } from "../protocol/events.ts";
import { digestOf, digestOfValue } from "./digest.ts";
import { statePath } from "./state-folder.ts";

export const runPath = (
  workspace: string,
  run: string,
  ...segments: ReadonlyArray<string>
): string => statePath(workspace, "runs", run, ...segments);

export const journalPath = (workspace: string, run: string): string =>
  runPath(workspace, run, "journal.jsonl");

/** A task's id as a file name: readable, and never the same for two tasks. */
export const fileNameOf = (task: string): string =>
  /^[a-z0-9_-]{1,60}$/.test(task)
    ? task
    : `${task.replace(/[^\p{L}\p{N}_]+/gu, "-").slice(0, 50)}-${digestOf(task).slice(0, 6)}`;

export const newRunId = (): string =>
  `${new Date().toISOString().replace(/\D/g, "").slice(0, 14)}-${randomBytes(3).toString("hex")}`;

/** The file is never seen half written. */
export const writeAtomically = (file: string, text: string): void => {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.new`, text, { mode: 0o600 });
  renameSync(`${file}.new`, file);
};

const pointerPath = (workspace: string, job?: Job): string =>
  statePath(workspace, "latest", job === undefined ? "run" : digestOfValue(job));

/** The latest run of this job; without a job, of any. */
export const latestRun = (workspace: string, job?: Job): string | undefined => {
  const pointer = pointerPath(workspace, job);
  const run = existsSync(pointer) ? readFileSync(pointer, "utf8") : undefined;
  return run !== undefined && existsSync(journalPath(workspace, run)) ? run : undefined;
};

export const markLatest = (workspace: string, run: string, job: Job): void => {
  for (const pointer of [pointerPath(workspace, job), pointerPath(workspace)]) {
    writeAtomically(pointer, run);
  }
};

/** The workspace that a folder is in, which may be one of its staging folders. */
export const enclosingWorkspace = (folder: string): string | undefined => {
  if (existsSync(join(statePath(folder), "latest"))) return folder;
  return dirname(folder) === folder ? undefined : enclosingWorkspace(dirname(folder));
};
