/** Finds terms in any script: required ones as written, and forbidden ones in disguise too. */
import { createRequire } from "node:module";
import * as Schema from "effect/Schema";
import { literalPattern } from "../../protocol/variables.ts";
import { lineAt } from "./files.ts";
import { Text } from "./params.ts";

export const Term = Text.pipe(
  Schema.filter((term) => normalised(term).trim() !== "" || "A term cannot be blank."),
);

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

/** Full-width forms and invisible characters must not hide a term. */
export const normalised = (text: string): string =>
  text
    .normalize("NFKC")
    .replace(/[\p{Cf}\p{Default_Ignorable_Code_Point}]/gu, "")
    .replace(/[\u2018\u2019]/g, "'");

const unspacedLetter = new RegExp(`[${unspaced}]`, "u");
const startsInWord = new RegExp(`^${wordLetter}`, "u");
const endsInWord = new RegExp(`${wordLetter}$`, "u");

/**
 * The first match that is made of whole words, where the script has them. The edges are tested
 * apart, as a class of all letters takes milliseconds to compile into each term's pattern.
 */
const wholeMatch = (
  text: string,
  body: string,
  isExact: boolean,
  from = 0,
): RegExpExecArray | null => {
  const pattern = new RegExp(body, isExact ? "gu" : "giu");
  const splitsWord = (at: number): boolean =>
    endsInWord.test(text.slice(Math.max(at - 2, 0), at)) &&
    startsInWord.test(text.slice(at, at + 2));
  pattern.lastIndex = from;
  for (let match = pattern.exec(text); match !== null; match = pattern.exec(text)) {
    if (!splitsWord(match.index) && !splitsWord(pattern.lastIndex)) return match;
    const [first = " "] = match[0];
    pattern.lastIndex = match.index + first.length;
  }
  return null;
};

/** A line may break inside a phrase. */
const asWritten = (term: string): string =>
  [...normalised(term).trim()]
    .map((letter) => (unspacedLetter.test(letter) ? `${letter}\\n?` : literalPattern(letter)))
    .join("")
    .replace(/\s+/g, "\\s+");

/** Keeps the lines. */
const blankedOut = (text: string, phrase: string, isExact: boolean): string => {
  const body = asWritten(phrase);
  let [done, from] = ["", 0];
  for (let it = wholeMatch(text, body, isExact); it; it = wholeMatch(text, body, isExact, from)) {
    done += text.slice(from, it.index) + it[0].replace(/./g, ",");
    from = it.index + it[0].length;
  }
  return done + text.slice(from);
};

/** What can stand inside a phrase without ending its sentence, or its paragraph. */
const gap = String.raw`(?:(?:[^\S\n]|[\u2010-\u2015_*~·•|/-]|\.(?!\s)|\n(?!\s*[\n*•-])){1,8})`;
const digitsLike: Readonly<Record<string, string>> = { o: "0", i: "1", l: "1" };

/** A short word is found whole or spelt out, since split once it is often two others: "a part". */
const disguisedWord = (word: string): string => {
  const letters = [...word];
  const parts = letters.map((letter) => {
    const digit = letters.length > 3 ? digitsLike[letter.toLowerCase()] : undefined;
    return digit === undefined ? literalPattern(letter) : `[${letter}${digit}]`;
  });
  if (letters.length >= 8 || unspacedLetter.test(word)) return parts.join(`${gap}?`);
  return /^\p{L}{3,}$/u.test(word) ? `(?:${parts.join("")}|${parts.join(gap)})` : parts.join("");
};

const inDisguise = (term: string): string =>
  term
    .split(/(?<=\S)(?:\s+|\p{Pd})(?=\S)/u)
    .map(disguisedWord)
    .join(`(?:\\s+|${gap})?`);

/** Unicode's table of confusable characters. It is read only for a text that may need it. */
let confusables: Readonly<Record<string, string>> | undefined;

const latinLookAlike = (letter: string): string => {
  confusables ??= createRequire(import.meta.url)("unhomoglyph/data.json");
  const twin = confusables?.[letter] ?? "";
  if (!/^[a-z]+$/i.test(twin)) return letter;
  // The table takes I and l for one letter.
  return twin === "l" && letter !== letter.toLowerCase() ? "I" : twin;
};

/** As a reader takes it: Latin for its look-alikes, and a hashtag as its words. Lines stay. */
const asRead = (text: string): string =>
  text
    .replace(/[^\P{L}\p{ASCII}\p{scx=Han}]/gu, latinLookAlike)
    .replace(/(?<=[a-z])\p{M}+/giu, "")
    .replace(/#[\p{L}\p{N}_]+/gu, (tag) => tag.replace(/_|(?<=\p{Ll})(?=[\p{Lu}\p{N}])/gu, " "));

export const missingTerms = (
  text: string,
  terms: ReadonlyArray<string>,
  isExact = false,
): Array<string> => {
  const plain = terms.length === 0 ? "" : normalised(text);
  return terms.filter((term) => wholeMatch(plain, asWritten(term), isExact) === null);
};

export interface Ban {
  readonly forbidden: ReadonlyArray<string>;
  /** Phrases in which a forbidden term does not count. */
  readonly except: ReadonlyArray<string>;
}

/** Each forbidden term that the text holds, with the line where it first does. */
export const forbiddenTerms = (
  text: string,
  { forbidden, except }: Ban,
  isExact = false,
): Array<{ term: string; line: number }> => {
  if (forbidden.length === 0) return [];
  const plain = except.reduce(
    (rest, phrase) => blankedOut(rest, phrase, isExact),
    normalised(text),
  );
  const read = asRead(plain);
  return forbidden.flatMap((term) => {
    const written = normalised(term).trim();
    const lineIn = (view: string, form: string): number | undefined => {
      const match = wholeMatch(view, inDisguise(form), isExact);
      return match === null ? undefined : lineAt(view, match.index);
    };
    const line =
      lineIn(plain, written) ?? (read === plain ? undefined : lineIn(read, asRead(written)));
    return line === undefined ? [] : { term, line };
  });
};
