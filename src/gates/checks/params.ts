/** The kinds of parameter that several check types share. */
import * as Schema from "effect/Schema";
import { normalPath } from "../../workspace/globs.ts";
import { leavesFolder } from "../work.ts";

/** Past 24 days, a timer of Node's fires at once. */
export const Seconds = Schema.Number.pipe(Schema.positive(), Schema.lessThanOrEqualTo(2_000_000));
export const Count = Schema.Int.pipe(Schema.nonNegative());

/** YAML reads `3000` and `true` as other things than text, but users mean the text. */
export const Text = Schema.transform(
  Schema.Union(Schema.String, Schema.Number, Schema.Boolean),
  Schema.String,
  { decode: String, encode: (text) => text },
);

/** A path or a glob, relative to the workspace and inside it. */
export const WorkPath = Schema.transform(
  Schema.String.pipe(
    Schema.filter(
      (path) =>
        (path.trim() !== "" && !leavesFolder(normalPath(path))) ||
        `${JSON.stringify(path)} is not inside the workspace. Write a path relative to it.`,
      { jsonSchema: { minLength: 1 } },
    ),
  ),
  Schema.String,
  { decode: normalPath, encode: (path) => path },
);

/** One item, or a list of at least one. */
export const oneOrMore = <A, I>(item: Schema.Schema<A, I>) =>
  Schema.transform(
    Schema.Union(item, Schema.Array(item).pipe(Schema.minItems(1))),
    Schema.Array(Schema.typeSchema(item)),
    { decode: (value) => ([] as Array<A>).concat(value), encode: (list) => list },
  );

export const WorkPaths = oneOrMore(WorkPath).pipe(
  Schema.filter(
    (globs) =>
      globs.some((glob) => !glob.startsWith("!")) ||
      `Exclusions alone match nothing. Put "**" before them to mean all other files.`,
    { jsonSchema: {} },
  ),
);

export const Pattern = Schema.String.pipe(
  Schema.filter(
    (pattern) => {
      try {
        return Boolean(new RegExp(pattern, "mu"));
      } catch (error) {
        return String(error);
      }
    },
    { jsonSchema: { format: "regex" } },
  ),
);
