/** Where a workspace keeps its runs, and which run a command means. */
import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, dirname, isAbsolute, join } from "node:path";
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
export const writeAtomically = (file: string, text: string, mode = 0o600): void => {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.new`, text, { mode });
  renameSync(`${file}.new`, file);
};

/** A job, and the `name` in its pipeline. */
export type NamedJob = readonly [job: Job, name: string];

const pointerPath = (workspace: string, job?: Job): string =>
  statePath(workspace, "latest", job === undefined ? "run" : digestOfValue(job));

/** A pipeline outside the workspace is also known by its names, which a move leaves alone. */
const pointersOf = (workspace: string, [job, name]: NamedJob): Array<string> => {
  const moved = { ...job, pipeline: `${name}:${basename(job.pipeline)}` };
  return [job, ...(isAbsolute(job.pipeline) ? [moved] : [])].map((it) =>
    pointerPath(workspace, it),
  );
};

/** The latest run of this job; without a job, of any. */
export const latestRun = (workspace: string, job?: NamedJob): string | undefined =>
  (job === undefined ? [pointerPath(workspace)] : pointersOf(workspace, job))
    .filter((pointer) => existsSync(pointer))
    .map((pointer) => readFileSync(pointer, "utf8"))
    .find((run) => existsSync(journalPath(workspace, run)));

export const markLatest = (workspace: string, run: string, job: NamedJob): void => {
  for (const pointer of [...pointersOf(workspace, job), pointerPath(workspace)]) {
    writeAtomically(pointer, run);
  }
};

/** The workspace that a folder is in, which may be one of its staging folders. */
export const enclosingWorkspace = (folder: string): string | undefined => {
  if (existsSync(join(statePath(folder), "latest"))) return folder;
  return dirname(folder) === folder ? undefined : enclosingWorkspace(dirname(folder));
};
