/** Traces quotes to the brief both ways: each is in it, and together they cover it. */
import * as Either from "effect/Either";
import type { Finding } from "../../protocol/verdict.ts";
import { type Checked, faultAt, isFile, readText } from "./files.ts";

const leastQuotedShare = 0.8;

export const readBrief = (root: string, path: string): Checked<string> =>
  isFile(root, path)
    ? Either.right(readText(root, path))
    : Either.left([{ reason: `The brief, ${path}, is missing.` }]);

/** Letters and digits alone, so that case, punctuation and line breaks never spoil a quote. */
export const lettersOf = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

export interface Quote {
  readonly words: string;
  /** What quotes them, such as "R1", and where. */
  readonly by: string;
  readonly location: string;
}

/** `listLocation` is blamed for what nothing quotes. */
export const traceFindings = (
  brief: string,
  quotes: ReadonlyArray<Quote>,
  listLocation: string,
): Array<Finding> => {
  const sentences = [...new Intl.Segmenter("en", { granularity: "sentence" }).segment(brief)];
  const letters = sentences.map(({ segment }) => lettersOf(segment)).join("");
  const quoted = new Uint8Array(letters.length);
  const findings: Array<Finding> = [];
  for (const { words, by, location } of quotes) {
    const wanted = lettersOf(words);
    if (!letters.includes(wanted)) {
      const reason = `${by} quotes words that are not in the brief: "${words}"`;
      findings.push(faultAt(location, reason, "A quote is one unbroken passage, word for word."));
    }
    let at = wanted === "" ? -1 : letters.indexOf(wanted);
    for (; at >= 0; at = letters.indexOf(wanted, at + 1)) quoted.fill(1, at, at + wanted.length);
  }
  let start = 0;
  for (const { segment } of sentences) {
    const marks = quoted.subarray(start, start + lettersOf(segment).length);
    start += marks.length;
    const isHeading = segment.startsWith("#");
    if (isHeading || marks.filter(Boolean).length >= marks.length * leastQuotedShare) continue;
    const reason = `The quotes leave out some of this part of the brief: "${segment.trim()}"`;
    findings.push(faultAt(listLocation, reason, "Quote each thing that it asks for, in full."));
  }
  return findings;
};
