/** Slips that a level's schema lets through. Whatever could be meant is let through here too. */
import * as Schema from "effect/Schema";
import { digestOfValue } from "../../workspace/digest.ts";

export type Level = Readonly<Record<string, unknown>>;

export const isRows = Schema.is(Schema.NonEmptyArray(Schema.NonEmptyString));

const labels = ["key", "id", "name", "title"];

/** The same for two levels that differ only in what they are called. */
export const substanceOf = (level: Level): string => {
  const fields = Object.entries(level).filter(([field]) => !labels.includes(field));
  return digestOfValue(fields.length > 0 ? Object.fromEntries(fields) : level);
};

const commonest = <A>(items: ReadonlyArray<A>): A | undefined => {
  const counts = new Map<A, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
};

/** Its cells are words or numbers with commas or spaces between them, and not single symbols. */
const isSeparated = (rows: ReadonlyArray<string>): boolean => {
  const counts = new Set(rows.map((row) => row.trim().split(/[ ,]/).length));
  return counts.size === 1 && !counts.has(1);
};

/** The few rows that miss the width of the rest. Hexagons and pyramids have no such width. */
export const raggedRows = (rows: ReadonlyArray<string>) => {
  const lengths = rows.map((row) => [...row].length);
  const width = commonest(lengths);
  const odd = lengths.flatMap((length, row) => (length === width ? [] : [{ row, length, width }]));
  const mayBeWords = rows.every((row) => /^[\p{L} ]+$/u.test(row));
  return odd.length <= rows.length / 4 && !isSeparated(rows) && !mayBeWords ? odd : [];
};

/** Every key and string. A schema's `pattern` allows a symbol, and does not explain it. */
const textsIn = (value: unknown): Array<string> => {
  if (typeof value === "string") return [value];
  if (Array.isArray(value)) return value.flatMap(textsIn);
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, each]) =>
    key === "pattern" || key === "$schema" ? [] : [key, ...textsIn(each)],
  );
};

/** Without the words of its prose, whose letters explain nothing. Quoted runs and capitals stay. */
const spelledIn = (text: string): Set<string> =>
  new Set(
    text.replace(/(["'`])\w+\1|\w\w+/g, (word, quote) =>
      !quote && /[a-z]/.test(word) ? "" : word,
    ),
  );

const signNames = (
  "sign mark hash asterisk star plus minus dash hyphen underscore caret tilde slash backslash " +
  "pipe bracket brace parenthesis parentheses comma colon semicolon ampersand arrow"
).split(" ");

/** Symbols, and the words that can stand for them. */
const namings = [
  [/\d/, /\b(digit|number|numeral)s?\b/i],
  [/\p{L}/u, /\b(letter|capital|(upper|lower).?case)s?\b/i],
  [/[^\p{L}\d]/u, new RegExp(`\\b(${signNames.join("|")})(e?s)?\\b`, "i")],
] as const;

/** A legend can explain a symbol without writing it, as in "a-f", "a digit" or "a hash". */
const isImplied = (symbol: string, text: string): boolean => {
  if (namings.some(([kind, words]) => kind.test(symbol) && words.test(text))) return true;
  const ranges = text.matchAll(/\b(\w)["'`]? ?(?:[-–~…]|\.{2,3}|to|through) ?["'`]?(\w)\b/g);
  return [...ranges].some(([, from = "", to = ""]) => from <= symbol && symbol <= to);
};

/**
 * The symbols of a grid that nothing in `legend` mentions, each with its first row. If it spells
 * out under half of them, it explains them in some other way, and none is reported.
 */
export const unexplainedSymbols = (rows: ReadonlyArray<string>, legend: unknown) => {
  const text = textsIn(legend).join("\n");
  const spelled = spelledIn(text);
  const symbols = [...new Set(rows.join(""))].filter((it) => !/[\s.]/.test(it));
  const missing = symbols.filter((symbol) => !spelled.has(symbol));
  if (missing.length > symbols.length / 2 || isSeparated(rows)) return [];
  return missing
    .filter((symbol) => !isImplied(symbol, text))
    .map((symbol) => ({ symbol, row: rows.findIndex((it) => it.includes(symbol)) }));
};
