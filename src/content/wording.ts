/** Compares wording: whether a quotation is in a text, and which script a text is written in. */

import { normalised } from "../gates/checks/terms.ts";
import { literalPattern } from "../protocol/variables.ts";
import { withoutLinks } from "./length.ts";

/** Without what typing or Markdown changes and a reader does not notice. Lines stay. */
export const plainWords = (text: string): string =>
  normalised(text)
    .replace(/[“”]/g, '"')
    .replace(/\p{Pd}/gu, "-")
    .replace(/[*`|]|^[ \t]*>/gm, " ");

/** For plain words. Case and spacing are free, but "30 hours" is not found in "130 hours". */
export const quotation = (quote: string): RegExp => {
  const letters = [...plainWords(quote).replace(/\s/g, "")];
  const isWord = (letter = ""): boolean => /[a-z\d]/i.test(letter);
  const before = isWord(letters[0]) ? String.raw`(?<![a-z\d]|\d[.,](?=\d))` : "";
  const after = isWord(letters.at(-1)) ? String.raw`(?![a-z\d]|(?<=\d)[.,]\d)` : "";
  const body = letters.map(literalPattern).join(String.raw`\s*`);
  return new RegExp(letters.length === 0 ? "(?!)" : before + body + after, "giu");
};

/** The line on which the quotation begins. */
export const lineOf = (quote: string, text: string): number | undefined => {
  const plain = plainWords(text);
  const offset = plain.search(quotation(quote));
  return offset === -1 ? undefined : plain.slice(0, offset).split("\n").length;
};

const alphabets = ["Latin", "Cyrillic", "Greek", "Arabic", "Hebrew", "Devanagari", "Thai"];

/** Words of an alphabet are weighed against single characters, as Latin names occur anywhere. */
export const scriptOf = (text: string): string => {
  const plain = withoutLinks(text);
  const count = (pattern: string): number => plain.match(new RegExp(pattern, "gu"))?.length ?? 0;
  const han = count(String.raw`\p{sc=Han}`);
  const kana = count(String.raw`[\p{sc=Hiragana}\p{sc=Katakana}]`);
  const weights: Array<readonly [string, number]> = [
    ...alphabets.map((name) => [name, count(String.raw`\p{sc=${name}}{1,12}`)] as const),
    [kana * 5 > han ? "Japanese" : "Chinese", han + kana],
    ["Korean", count(String.raw`\p{sc=Hangul}`)],
  ];
  return weights.reduce((best, each) => (each[1] > best[1] ? each : best))[0];
};
