/** Compares one value or text with what a contract says of it. */
import type { Comparison, Matcher } from "../conditions.ts";
import { isRecord, shown } from "./plain.ts";
import { escaped } from "./sight.ts";

const hair = 1e-6;

export const listOf = <A>(value: A | ReadonlyArray<A> | undefined): ReadonlyArray<A> =>
  value === undefined ? [] : Array.isArray(value) ? value : [value as A];

const same = (left: unknown, right: unknown): boolean => {
  if (typeof left === "number" && typeof right === "number") return Math.abs(left - right) < hair;
  if (!isRecord(left) || !isRecord(right)) return left === right;
  const keys = Object.keys(left);
  return (
    keys.length === Object.keys(right).length && keys.every((key) => same(left[key], right[key]))
  );
};

export const isComparison = (matcher: Matcher): matcher is Comparison =>
  isRecord(matcher) && !Array.isArray(matcher);

const isWithin = (value: unknown, { min = -Infinity, max = Infinity }: Comparison): boolean =>
  typeof value === "number" && value >= min - hair && value <= max + hair;

export const looksBack = (matcher: Matcher): boolean =>
  isComparison(matcher) && (matcher.changed ?? matcher.changed_by) !== undefined;

/** A value that is not set matches nothing, so a mistyped key cannot pass. */
export const matches = (matcher: Matcher, value: unknown, before?: unknown): boolean => {
  if (value === undefined) return false;
  if (!isComparison(matcher)) return same(matcher, value);
  const { min, max, equals, not, contains, changed, changed_by: amount } = matcher;
  const holds = (item: unknown) =>
    Array.isArray(value)
      ? value.some((element) => same(element, item))
      : typeof value === "string" && value.includes(String(item));
  const change = typeof value === "number" && typeof before === "number" ? value - before : NaN;
  return (
    ((min ?? max) === undefined || isWithin(value, matcher)) &&
    (equals === undefined || same(equals, value)) &&
    (not === undefined || !same(not, value)) &&
    (contains === undefined || holds(contains)) &&
    (changed === undefined || changed !== same(before, value)) &&
    (amount === undefined || matches(amount, change))
  );
};

export const matcherText = (matcher: Matcher): string => {
  if (!isComparison(matcher)) return shown(matcher);
  const { min, max, equals, not, contains, changed, changed_by: amount } = matcher;
  return [
    min !== undefined && `at least ${min}`,
    max !== undefined && `at most ${max}`,
    equals !== undefined && shown(equals),
    not !== undefined && `not ${shown(not)}`,
    contains !== undefined && `containing ${shown(contains)}`,
    changed !== undefined && (changed ? "changed" : "unchanged"),
    amount !== undefined && `changed by ${matcherText(amount)}`,
  ]
    .filter(Boolean)
    .join(" and ");
};

export const normalText = (text: string): string =>
  text.normalize("NFC").replace(/\s+/g, " ").trim().toLowerCase();

/** Scripts that are written without spaces have no word edges to respect. */
const letter = "[\\p{Script=Latin}\\p{Script=Cyrillic}\\p{Script=Greek}]";
const startsWithLetter = new RegExp(`^${letter}`, "u");

export const textMatcher = (wanted: string): ((text: string | undefined) => boolean) => {
  const words = normalText(wanted);
  const edge = (character: string, ofNumber: string, ofWord: string) =>
    /^\d/.test(character) ? ofNumber : startsWithLetter.test(character) ? ofWord : "";
  const before = edge(words, "(?<!\\d[.,]?)", `(?<!${letter})`);
  const after = edge(words.slice(-1), "(?![.,]?\\d)", `(?!${letter})`);
  const expression = new RegExp(before + escaped(words) + after, "u");
  return (text) => text !== undefined && expression.test(normalText(text));
};
