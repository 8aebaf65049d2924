/** `text`: the length of a text, and the terms that it must and must not hold, in any script. */
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { literalPattern } from "../../protocol/variables.ts";
import type { Finding } from "../../protocol/verdict.ts";
import { defineCheck } from "../check-type.ts";
import { findFiles, findWithin, inFile, lineAt, readText, staticSeconds } from "./files.ts";
import { Count, oneOrMore, Pattern, Seconds, Text, WorkPaths } from "./params.ts";

const Term = Text.pipe(Schema.filter((term) => term.trim() !== "" || "A term cannot be blank."));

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

/** Scripts that put no space between words, or that join particles to them, as Korean does. */
const unspaced = [
  "Han",
  "Hiragana",
  "Katakana",
  "Hangul",
  "Thai",
  "Lao",
  "Khmer",
  "Myanmar",
  "Tibetan",
]
  .map((script) => `\\p{scx=${script}}`)
  .join("");
const wordLetter = `(?:(?![${unspaced}])[\\p{L}\\p{N}\\p{M}_])`;

/** Look-alike forms and invisible characters must not hide a term. */
const normalised = (text: string): string =>
  text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/[\u2018\u2019]/g, "'");

/** Whole words where the script has them. A line may break inside a phrase. */
const termPattern = (term: string, { case_sensitive }: Params): RegExp => {
  const letters = [...normalised(term).trim()];
  const isSpaced = (letter = ""): boolean => new RegExp(wordLetter, "u").test(letter);
  const body = letters
    .map((letter) =>
      new RegExp(`[${unspaced}]`, "u").test(letter) ? `${letter}\\n?` : literalPattern(letter),
    )
    .join("")
    .replace(/\s+/g, "\\s+");
  const before = isSpaced(letters[0]) ? `(?<!${wordLetter})` : "";
  const after = isSpaced(letters.at(-1)) ? `(?!${wordLetter})` : "";
  return new RegExp(before + body + after, case_sensitive ? "u" : "iu");
};

/** In pieces, because the time to segment grows with the square of a string's length. */
const count = (text: string, granularity: "word" | "grapheme"): number => {
  const segmenter = new Intl.Segmenter("en", { granularity });
  let total = 0;
  for (const [piece] of text.matchAll(/[\s\S]{1,200}[^\s\u3002]{0,800}/gu)) {
    for (const { isWordLike } of segmenter.segment(piece)) if (isWordLike !== false) total++;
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
    const length = count(text.replace(/\s+/g, " ").trim(), granularity);
    const isShort = least !== undefined && length < least;
    if (!isShort && (most === undefined || length <= most)) return [];
    return inFile(path, {
      reason: `${path} is too ${isShort ? "short" : "long"}: ${length} ${unit}.`,
      expected: isShort ? `at least ${least} ${unit}` : `at most ${most} ${unit}`,
      actual: `${length} ${unit}`,
    });
  });

interface Search {
  readonly label: string;
  readonly pattern: RegExp;
  readonly wanted: boolean;
  readonly isTerm: boolean;
}

const searchesOf = (params: Params): Array<Search> =>
  [true, false].flatMap((wanted) => [
    ...((wanted ? params.required : params.forbidden) ?? []).map((term) => ({
      label: `"${term}"`,
      pattern: termPattern(term, params),
      wanted,
      isTerm: true,
    })),
    ...((wanted ? params.matches : params.not_matches) ?? []).map((source) => ({
      label: `a match for /${source}/`,
      pattern: new RegExp(source, "mu"),
      wanted,
      isTerm: false,
    })),
  ]);

const searchFaults = (path: string, text: string, { label, pattern, wanted }: Search) => {
  const match = pattern.exec(text);
  if ((match !== null) === wanted) return [];
  if (match === null) {
    return inFile(path, {
      reason: `${path} lacks ${label}.`,
      expected: label,
      actual: "not there",
    });
  }
  const line = lineAt(text, match.index);
  return inFile(path, {
    reason: `${path} holds ${label}, which is forbidden.`,
    expected: `no ${label.replace(/^a /, "")}`,
    actual: text.split("\n")[line - 1]?.trim().slice(0, 200),
    location: `${path}:${line}`,
  });
};

export const text = defineCheck({
  type: "text",
  blamesFiles: true,
  hint: "Rewrite the text to meet this, and keep what is already right.",
  params: Params,
  cost: "instant",
  code: { matches: "pattern", not_matches: "pattern" },
  subject: ({ path }) => path.join(", "),
  describe: ({ path, timeout, ...asked }) =>
    `The text of ${path.join(", ")} must meet ${JSON.stringify(asked)}`,
  reads: ({ path }) => path,
  run: (params, context) =>
    Effect.sync(() => {
      const { files, failures } = findFiles(params.path, context);
      const searches = searchesOf(params);
      const faults = findWithin(params.timeout ?? staticSeconds, () =>
        files.flatMap(({ path, file }) => {
          const raw = readText(file);
          const plain = normalised(raw);
          return [
            ...lengthFaults(path, raw.replace(/[\u200B\u2060\uFEFF]/g, ""), params),
            ...searches.flatMap((each) => searchFaults(path, each.isTerm ? plain : raw, each)),
          ];
        }),
      );
      return { failures: [...failures, ...faults] };
    }),
});
