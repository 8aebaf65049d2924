/** A fact is any mapping with a `source` or a `quote`. Finds them, and looks their quotes up. */
import { isRecord } from "effect/Predicate";
import type { CheckContext } from "../../gates/check-type.ts";
import { findFiles, readText } from "../../gates/checks/files.ts";
import { normalised } from "../../gates/checks/terms.ts";
import { isLiteral, normalPath } from "../../workspace/globs.ts";

export type Fact = Readonly<Record<string, unknown>>;

export const isFact = (value: unknown): value is Fact =>
  isRecord(value) && ("source" in value || "quote" in value);

/** Each fact, and each plain value outside the facts, with the keys that lead to it. */
export const fieldsIn = (
  value: unknown,
  keys: ReadonlyArray<string> = [],
): Array<readonly [pointer: string, value: unknown]> =>
  isFact(value) || !(isRecord(value) || Array.isArray(value))
    ? [[`/${keys.join("/")}`, value]]
    : Object.entries(value).flatMap(([key, inner]) => fieldsIn(inner, [...keys, key]));

const flattened = (text: string): string => normalised(text).replace(/\s+/g, " ").trim();

/** A quote may not begin or end amid digits: "seats 120" does not say "seats 12". */
const says = (text: string, quote: string): boolean => {
  const isAmidDigits = (at: number): boolean => /^\d\d$/.test(text.substring(at - 1, at + 1));
  for (let at = text.indexOf(quote); at !== -1; at = text.indexOf(quote, at + 1)) {
    if (!isAmidDigits(at) && !isAmidDigits(at + quote.length)) return true;
  }
  return false;
};

/** What is wrong with a citation, if anything. Line breaks and spacing do not count. */
export type QuoteFinder = (source: unknown, quote: unknown) => string | undefined;

export const quoteFinder = (
  context: CheckContext,
  isSource: (path: string) => boolean,
): QuoteFinder => {
  const texts = new Map<string, string | undefined>();
  const textAt = (path: string): string | undefined => {
    if (!texts.has(path)) {
      const files = isLiteral(path) && isSource(path) ? findFiles([path], context).files : [];
      const file = files.find((it) => it.path === path)?.file;
      texts.set(path, file && flattened(readText(file)));
    }
    return texts.get(path);
  };
  return (source, quote) => {
    if (typeof source !== "string" || typeof quote !== "string" || quote.trim() === "") {
      return 'needs a "source" and a "quote", both as text';
    }
    const text = textAt(normalPath(source));
    if (text === undefined) return `cites ${source}, which is not one of the source files`;
    return says(text, flattened(quote)) ? undefined : `quotes what ${source} does not say`;
  };
};
