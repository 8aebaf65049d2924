/** `text`: the length of a text, and the terms that it must and must not hold, in any script. */
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type { Finding } from "../../protocol/verdict.ts";
import { defineCheck } from "../check-type.ts";
import { findFiles, findWithin, inFile, lineAt, readText, staticSeconds } from "./files.ts";
import { Count, oneOrMore, Pattern, Seconds, WorkPaths } from "./params.ts";
import { forbiddenTerms, missingTerms, Term } from "./terms.ts";

const rules = {
  min_words: Schema.optional(Count),
  max_words: Schema.optional(Count),
  min_chars: Schema.optional(Count),
  max_chars: Schema.optional(Count),
  required: Schema.optional(oneOrMore(Term)),
  forbidden: Schema.optional(oneOrMore(Term)),
  matches: Schema.optional(oneOrMore(Pattern)),
  not_matches: Schema.optional(oneOrMore(Pattern)),
};

const Params = Schema.Struct({
  path: WorkPaths,
  ...rules,
  /** Innocent phrases in which a forbidden term does not count. */
  except: Schema.optional(oneOrMore(Term)),
  case_sensitive: Schema.optional(Schema.Boolean),
  timeout: Schema.optional(Seconds),
}).pipe(
  Schema.filter(
    (params) =>
      Object.keys(rules).some((key) => key in params) ||
      `Nothing is asked of the text. Add one of ${Object.keys(rules).join(", ")}.`,
    { jsonSchema: {} },
  ),
);
type Params = typeof Params.Type;

/**
 * In pieces, because the time to segment grows with the square of a string's length. It may stop
 * once it has counted `enough`.
 */
const count = (text: string, granularity: "word" | "grapheme", enough = Infinity): number => {
  const segmenter = new Intl.Segmenter("en", { granularity });
  let total = 0;
  for (const [piece] of text.matchAll(/[\s\S]{1,200}[^\s\u3002]{0,800}/gu)) {
    for (const { isWordLike } of segmenter.segment(piece)) if (isWordLike !== false) total++;
    if (total >= enough) break;
  }
  return total;
};

const lengthFaults = (path: string, text: string, params: Params): Array<Finding> =>
  (
    [
      ["words", "word", params.min_words, params.max_words],
      ["characters", "grapheme", params.min_chars, params.max_chars],
    ] as const
  ).flatMap(([unit, granularity, least, most]) => {
    if (least === undefined && most === undefined) return [];
    // Padding with white space makes no text longer.
    const length = count(
      text.replace(/\s+/g, " ").trim(),
      granularity,
      most === undefined ? least : undefined,
    );
    const isShort = least !== undefined && length < least;
    if (!isShort && (most === undefined || length <= most)) return [];
    return inFile(path, {
      reason: `${path} is too ${isShort ? "short" : "long"}: ${length} ${unit}.`,
      expected: isShort ? `at least ${least} ${unit}` : `at most ${most} ${unit}`,
      actual: `${length} ${unit}`,
    });
  });

const lacking = (path: string, label: string): Finding =>
  inFile(path, { reason: `${path} lacks ${label}.`, expected: label, actual: "not there" });

const holding = (path: string, text: string, label: string, line: number): Finding => ({
  reason: `${path} holds ${label}, which is forbidden.`,
  expected: `no ${label.replace(/^a /, "")}`,
  actual: text.split("\n")[line - 1]?.trim().slice(0, 200),
  location: `${path}:${line}`,
});

const termFaults = (path: string, text: string, params: Params): Array<Finding> => {
  const { required = [], forbidden = [], except = [], case_sensitive: isExact } = params;
  return [
    ...missingTerms(text, required, isExact).map((term) => lacking(path, `"${term}"`)),
    ...forbiddenTerms(text, { forbidden, except }, isExact).map(({ term, line }) =>
      holding(path, text, `"${term}"`, line),
    ),
  ];
};

const patternFaults = (path: string, text: string, params: Params): Array<Finding> => {
  const { matches = [], not_matches = [] } = params;
  const offsetOf = (source: string): number => text.search(new RegExp(source, "mu"));
  return [
    ...matches
      .filter((source) => offsetOf(source) === -1)
      .map((source) => lacking(path, `a match for /${source}/`)),
    ...not_matches.flatMap((source) => {
      const offset = offsetOf(source);
      return offset === -1
        ? []
        : holding(path, text, `a match for /${source}/`, lineAt(text, offset));
    }),
  ];
};

export const text = defineCheck({
  type: "text",
  blamesFiles: true,
  hint: "Rewrite the text to meet this, and keep what is already right.",
  params: Params,
  cost: "instant",
  code: { path: "glob", matches: "pattern", not_matches: "pattern" },
  subject: ({ path }) => path.join(", "),
  describe: ({ path, timeout, ...asked }) =>
    `The text of ${path.join(", ")} must meet ${JSON.stringify(asked)}`,
  reads: ({ path }) => path,
  run: (params, context) =>
    Effect.sync(() => {
      const { files, failures } = findFiles(params.path, context);
      const faults = findWithin(params.timeout ?? staticSeconds, () =>
        files.flatMap(({ path, file }) => {
          const raw = readText(file);
          return [
            ...lengthFaults(path, raw.replace(/[\u200B\u2060\uFEFF]/g, ""), params),
            ...termFaults(path, raw, params),
            ...patternFaults(path, raw, params),
          ];
        }),
      );
      return { failures: [...failures, ...faults] };
    }),
});
