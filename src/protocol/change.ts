/** One file's move between two versions of a tree. */
import * as Schema from "effect/Schema";

/** A file's identity. The content of a link is the text of its target. */
export const Entry = Schema.Struct({
  /** SHA-256 of the content, in hexadecimal. */
  digest: Schema.String,
  kind: Schema.Literal("file", "executable", "link"),
});
export type Entry = typeof Entry.Type;

/** No `before`: the file is new. No `after`: it is deleted. */
export const Change = Schema.Struct({
  path: Schema.String,
  before: Schema.optional(Entry),
  after: Schema.optional(Entry),
});
export type Change = typeof Change.Type;

export const sameEntry = (left: Entry | undefined, right: Entry | undefined): boolean =>
  left === right || (left?.digest === right?.digest && left?.kind === right?.kind);
