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
    return text.includes(flattened(quote)) ? undefined : `quotes what ${source} does not say`;
  };
};
