/** Shows a task that works again how its inputs have changed since it last saw them. */
import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createPatch, FILE_HEADERS_ONLY } from "diff";
import type { Change } from "../protocol/change.ts";
import { statOf } from "../workspace/stat-cache.ts";
import type { Store } from "../workspace/store.ts";

const mostFileBytes = 500_000;
const mostEditedLines = 200;
/** A pack stays short. The agent reads a file whose diff does not fit. */
const mostCharacters = 8000;
const mostFiles = 20;

const smallText = (file: string): string | undefined => {
  const stat = statOf(file);
  const bytes = stat?.isFile() && stat.size <= mostFileBytes ? readFileSync(file) : undefined;
  return bytes !== undefined && isUtf8(bytes) ? bytes.toString() : undefined;
};

/** `root` is the task's copy, so a file that is hidden from its agent has no diff. */
export const inputDiffs = (
  store: Store,
  root: string,
  changes: ReadonlyArray<Change>,
): Array<string> => {
  const earliest = new Map(changes.toReversed().map(({ path, before }) => [path, before]));
  let room = mostCharacters;
  return [...earliest].slice(0, mostFiles).flatMap(([path, before]) => {
    const seen = before && smallText(store.pathOf(before.digest));
    const now = smallText(join(root, path));
    if (seen === undefined || now === undefined || seen === now) return [];
    const patch = createPatch(path, seen, now, undefined, undefined, {
      context: 2,
      maxEditLength: mostEditedLines,
      headerOptions: FILE_HEADERS_ONLY,
    });
    if (patch === undefined || patch.length > room) return [];
    room -= patch.length;
    return [patch.trimEnd()];
  });
};
