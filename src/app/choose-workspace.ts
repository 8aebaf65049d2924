/** Which folder a run works in when `--dir` does not say. */
import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve } from "node:path";
import * as Effect from "effect/Effect";
import type { Job } from "../protocol/events.ts";
import type { RunState } from "../protocol/run-state.ts";
import { latestRun } from "../workspace/runs.ts";
import type { RunRequest } from "./prepare-run.ts";
import { readRun } from "./read-run.ts";

/** The real path, also of a folder that is not there yet. Sandboxes mount by real paths. */
export const realFolder = (path: string): string => {
  const absolute = resolve(path);
  return existsSync(absolute)
    ? realpathSync(absolute)
    : join(realFolder(dirname(absolute)), basename(absolute));
};

/** A pipeline file inside the workspace is named from there, so that the two can move together. */
export const jobOf = ({
  source,
  workspace,
  request,
  inputs,
}: Pick<RunRequest, "source" | "workspace" | "request" | "inputs">): Job => {
  const inside = isAbsolute(source.reference) ? relative(workspace, source.reference) : "../";
  const pipeline = inside.startsWith("../") ? source.reference : `./${inside}`;
  return { pipeline, ...(request !== undefined && { request }), inputs };
};

const smallWords = new Set(["a", "an", "the", "make", "me", "about", "of", "but", "with", "and"]);

export const folderName = (request: string): string => {
  const [opening = ""] = request
    .normalize()
    .toLowerCase()
    .replace(/^[^\p{L}\p{N}]+/u, "")
    .split(/[.:!?\n。：！？]/);
  const words = (opening.match(/[\p{L}\p{N}\p{M}]+/gu) ?? []).filter(
    (word) => !smallWords.has(word),
  );
  return [...words.slice(0, 5).join("-")].slice(0, 40).join("").replace(/-$/, "");
};

export interface WorkspaceWish extends Pick<RunRequest, "source" | "request" | "inputs" | "fresh"> {
  /** Default: from the request. With a name, the current folder serves only the very same job. */
  readonly name?: string | undefined;
  /** Whether an earlier run of the same job is one to go on with. Default: always. */
  readonly resumes?: ((state: RunState) => boolean) | undefined;
}

const lastState = (workspace: string): Effect.Effect<RunState | undefined> =>
  Effect.match(readRun(workspace), { onFailure: () => undefined, onSuccess: ({ state }) => state });

/** A folder of the same job is resumed. Any other folder that holds files is left alone. */
export const newWorkspace = (wish: WorkspaceWish): Effect.Effect<string> =>
  Effect.gen(function* () {
    const { source, request = "", fresh, resumes = () => true } = wish;
    const here = realFolder(".");
    const isHere =
      wish.name === undefined
        ? (yield* lastState(here))?.started.name === source.value.name
        : latestRun(here, [jobOf({ ...wish, workspace: here }), source.value.name]) !== undefined;
    if (isHere) return here;
    const name = wish.name ?? (folderName(request) || folderName(source.value.name) || "workspace");
    for (let count = 1; ; count += 1) {
      const workspace = realFolder(count === 1 ? name : `${name}-${count}`);
      if (!existsSync(workspace)) return workspace;
      const job = jobOf({ ...wish, workspace });
      const isSameJob = !fresh && latestRun(workspace, [job, source.value.name]) !== undefined;
      const state = isSameJob ? yield* lastState(workspace) : undefined;
      if (state !== undefined && resumes(state)) return workspace;
    }
  });

export const workspaceFor = (
  wish: WorkspaceWish,
  dir: string | undefined,
): Effect.Effect<string> =>
  dir === undefined && wish.source.value.workspace === "new"
    ? newWorkspace(wish)
    : Effect.succeed(realFolder(dir ?? "."));
