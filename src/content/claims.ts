/** What holds for all that is published: no forbidden claim, and nothing that the source lacks. */
import { type Ban, forbiddenTerms } from "../gates/checks/terms.ts";
import { faultAt } from "../gates/work-files.ts";
import type { Finding } from "../protocol/verdict.ts";
import { unfoundedFigures } from "./figures.ts";
import { type Ground, sourcePath } from "./files.ts";
import { linksIn } from "./length.ts";
import { lineOf, scriptOf } from "./wording.ts";

export const forbiddenClaims = (at: string, text: string, ban: Ban): Array<Finding> =>
  forbiddenTerms(text, ban).map(({ term, line }) => ({
    ...faultAt(
      at,
      `"${term}" is a forbidden claim.`,
      "Drop the claim. Do not reword or disguise it.",
    ),
    actual: text.split("\n")[line - 1]?.trim().slice(0, 200),
  }));

const addressesIn = (text: string): Array<string> => [
  ...linksIn(text).map((link) => link.replace(/^https?:\/\/|\/$/gi, "")),
  ...(text.match(/[\w.+-]{0,64}@\w(?:[\w.-]*\w)?/g) ?? []),
];

/** For words that the public will read. */
export const publishedFaults = (at: string, text: string, ground: Ground): Array<Finding> => {
  const { trusted, rules } = ground;
  const known = [trusted, ...rules.keywords].join("\n");
  const addresses = addressesIn(known).map((address) => address.toLowerCase());
  const lacks = (what: string): Finding =>
    faultAt(
      at,
      `${what} is not in ${sourcePath}, or only in a statement that is in doubt.`,
      "Give it as the source does, without rounding or converting, or leave it out.",
    );
  return [
    ...forbiddenClaims(at, text, rules),
    ...unfoundedFigures(text, known).map((figure) => lacks(`The figure "${figure}"`)),
    ...addressesIn(text)
      .filter((address) => !addresses.includes(address.toLowerCase()))
      .map((address) => lacks(`The address ${address}`)),
  ];
};

export const languageFaults = (at: string, text: string, { source }: Ground): Array<Finding> => {
  const [written, wanted] = [scriptOf(text), scriptOf(source)];
  const reason = `It is mostly in ${written} script, and the source in ${wanted}.`;
  return written === wanted ? [] : [faultAt(at, reason, "Write in the source's language.")];
};

/** A claim rests on quotations of the source, which hold each of its figures. */
export const tracingFaults = (
  at: string,
  claim: string,
  quotes: ReadonlyArray<string>,
  { source, trusted, facts }: Ground,
): Array<Finding> => [
  ...quotes
    .filter((quote) => lineOf(quote, trusted) === undefined)
    .map((quote) =>
      lineOf(quote, source) === undefined
        ? faultAt(
            at,
            `${sourcePath} does not say "${quote}".`,
            "Copy one unbroken passage, word for word.",
          )
        : faultAt(at, `"${quote}" is in doubt, so nothing may rest on it.`),
    ),
  ...unfoundedFigures(claim, [facts.value.product, ...quotes].join("\n")).map((figure) =>
    faultAt(at, `The figure "${figure}" of "${claim}" is in none of its quotes.`),
  ),
];
