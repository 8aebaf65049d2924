/** Tells whether a change to a file touches the parts of it that a task reads. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import type { Change, Entry } from "../protocol/change.ts";
import { parseDocument } from "../protocol/document.ts";
import { lookUp } from "../protocol/variables.ts";
import { digestOfValue } from "../workspace/digest.ts";
import type { WorkspaceFiles } from "../workspace/files.ts";
import { entryAt } from "../workspace/tree.ts";

export type TouchesParts = (change: Change, parts: ReadonlyArray<string>) => boolean;

/** A version that cannot be found or parsed counts as changed in every part. */
export const touchesParts =
  ({ store, root }: WorkspaceFiles): TouchesParts =>
  ({ path, before, after }, parts) => {
    const partsOf = (entry: Entry | undefined): string | undefined => {
      if (entry === undefined || entry.kind === "link") return undefined;
      // The store learns of a person's edit only when a task replaces it.
      if (!store.has(entry.digest) && entryAt(root, path)?.digest === entry.digest) {
        store.keepBytes(readFileSync(join(root, path)));
      }
      if (!store.has(entry.digest)) return undefined;
      const text = new TextDecoder().decode(readFileSync(store.pathOf(entry.digest)));
      const read = Either.getOrUndefined(parseDocument(Schema.Unknown, text, path));
      const valueAt = (at: string) => [
        Either.getOrUndefined(lookUp(`whole.${at}`, { whole: read?.value })),
      ];
      return read && digestOfValue(parts.map(valueAt));
    };
    const was = partsOf(before);
    return was === undefined || was !== partsOf(after);
  };
