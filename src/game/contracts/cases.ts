/** One scenario over a table: each row of `cases` fills in the `$names` of a copy of it. */
import * as Predicate from "effect/Predicate";
import * as Schema from "effect/Schema";
import { byName } from "../../browser/conditions.ts";
import { nearest } from "../../protocol/document.ts";

type Mapping = Readonly<Record<string, unknown>>;

const mostCases = 50;
const placeholder = /\$([a-z]\w*)/gi;

const textOf = (value: unknown): string =>
  typeof value === "string" ? value : JSON.stringify(value);

const filledText = (text: string, row: Mapping): string =>
  text.replace(placeholder, (_, name: string) => textOf(row[name]));

/** A placeholder that stands alone keeps its value's kind: a number, a list or a mapping. */
const filled = (value: unknown, row: Mapping): unknown => {
  if (Array.isArray(value)) return value.map((item) => filled(item, row));
  if (Predicate.isRecord(value)) return filledMapping(value, row);
  if (typeof value !== "string") return value;
  return value.match(placeholder)?.[0] === value ? row[value.slice(1)] : filledText(value, row);
};

const filledMapping = (mapping: Mapping, row: Mapping): Mapping =>
  Object.fromEntries(
    Object.entries(mapping).map(([key, value]) => [filledText(key, row), filled(value, row)]),
  );

/** A name with no placeholder is told from its fellows by the number of its row. */
const caseOf = (pattern: Mapping, row: Mapping, index: number): Mapping => {
  const { name } = pattern;
  if (typeof name !== "string") return filledMapping(pattern, row);
  const own = name.match(placeholder) ? filledText(name, row) : `${name} (case ${index + 1})`;
  return { ...filledMapping(pattern, row), name: own };
};

/** The name as it is written, of a case that has only its number to tell it apart. */
export const patternOf = (name: string): string => name.replace(/ \(case \d+\)$/, "");

/** A mistyped placeholder would stay as text, and a `not` about it would always hold. */
const unfilled = (pattern: Mapping, rows: ReadonlyArray<Mapping>): Array<Schema.FilterIssue> => {
  const names = [...JSON.stringify(pattern).matchAll(placeholder)].map(([, name = ""]) => name);
  return rows.flatMap((row, index) =>
    [...new Set(names)]
      .filter((name) => !Object.hasOwn(row, name))
      .map((name) => ({
        path: ["cases", index],
        message: `It has no value for $${name}.${nearest(name, Object.keys(row))}`,
      })),
  );
};

const Rows = Schema.Array(byName(Schema.Unknown)).pipe(
  Schema.filter(({ length }) => (length > 0 && length <= mostCases) || `Give 1 to ${mostCases}.`),
);

export const Tabled = Schema.Struct({ cases: Schema.optional(Rows) }, byName(Schema.Unknown)).pipe(
  Schema.filter(({ cases = [], ...pattern }) => unfilled(pattern, cases)),
);

/**
 * Each row becomes a whole scenario. The first also stands in the pattern's place, so that a
 * mistake in the pattern is found at its own line, and one in a row at the row's.
 */
export const writtenOut = ({ cases: rows, ...pattern }: typeof Tabled.Type): Mapping => {
  const cases = rows?.map((row, index) => caseOf(pattern, row, index));
  return cases === undefined ? pattern : { ...cases[0], cases };
};

export const casesOf = <A>(entry: A & { readonly cases?: ReadonlyArray<A> }): ReadonlyArray<A> =>
  entry.cases ?? [entry];
