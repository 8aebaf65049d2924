/** Lays a new run's first files into its workspace. A file that is already there always stays. */
import { readdirSync, readFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import * as Either from "effect/Either";
import type { Recording } from "../backends/replay/recording.ts";
import { placeRecorded } from "../backends/replay/replay.ts";
import { sameWords } from "../pipeline/request-text.ts";
import type { PipelineSource } from "../pipeline/source.ts";
import type { Change } from "../protocol/change.ts";
import { UsageError } from "../protocol/errors.ts";
import type { WorkspaceFiles } from "../workspace/files.ts";
import { statOf } from "../workspace/stat-cache.ts";
import { entryAt } from "../workspace/tree.ts";

export interface Start {
  readonly source: PipelineSource;
  readonly request: string | undefined;
  readonly recording: Recording | undefined;
}

const layTemplate = ({ store, root }: WorkspaceFiles, template: string): Array<string> => {
  const laid: Array<string> = [];
  for (const item of readdirSync(template, { recursive: true, withFileTypes: true })) {
    const from = relative(template, join(item.parentPath, item.name));
    // npm leaves a file named .gitignore out of a package.
    const path = from.replace(/(^|\/)_gitignore$/, "$1.gitignore");
    const entry = item.isFile() ? entryAt(template, from) : undefined;
    if (entry === undefined || statOf(join(root, path)) !== undefined) continue;
    store.keep(template, from, entry);
    store.place(entry, root, path);
    laid.push(path);
  }
  return laid;
};

/** Refuses to put a new request over the one that the workspace's files were made for. */
export const checkStart = (
  workspace: string,
  { source, request = "", recording }: Start,
): Either.Either<void, UsageError> => {
  const { name, request_file: file, template } = source.value;
  if (recording !== undefined && recording.index.name !== name) {
    const message = `That is a recording of ${recording.index.name}, and cannot be replayed by ${name}.`;
    return Either.left(new UsageError({ message }));
  }
  if (template !== undefined && !statOf(resolve(source.directory, template))?.isDirectory()) {
    return Either.left(
      new UsageError({ message: `${source.where(["template"])}: There is no folder ${template}.` }),
    );
  }
  if (file === undefined || statOf(join(workspace, file)) === undefined) return Either.void;
  if (sameWords(readFileSync(join(workspace, file), "utf8"), request)) return Either.void;
  const message =
    `${join(workspace, file)} holds another request. To change what was made, edit that file and ` +
    "resume. For something new, choose another folder with --dir.";
  return Either.left(new UsageError({ message }));
};

/** Returns the files that it laid. */
export const layStart = (
  files: WorkspaceFiles,
  { source, request = "", recording }: Start,
): Array<Change> => {
  const { store, root } = files;
  const laid: Array<string> = [];
  const isMissing = (path: string): boolean => statOf(join(root, path)) === undefined;
  const { request_file: file, template } = source.value;
  if (recording !== undefined) {
    const missing = recording.index.start.filter(({ path }) => isMissing(path));
    placeRecorded(store, join(recording.directory, "start"), missing, root);
    laid.push(...missing.map(({ path }) => path));
  } else if (template !== undefined) {
    laid.push(...layTemplate(files, resolve(source.directory, template)));
  }
  if (file !== undefined && isMissing(file)) {
    store.place({ digest: store.keepBytes(`${request.trim()}\n`), kind: "file" }, root, file);
    laid.push(file);
  }
  return laid.map((path) => ({ path, after: entryAt(root, path) }));
};
