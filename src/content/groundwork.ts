/** Judges what the writers build on: doubts about the source, selling points and keywords. */
import * as Either from "effect/Either";
import { missingTerms } from "../gates/checks/terms.ts";
import { type Checked, faultAt, readDocument } from "../gates/work-files.ts";
import type { Document } from "../protocol/document.ts";
import type { Finding } from "../protocol/verdict.ts";
import { forbiddenClaims, languageFaults, tracingFaults } from "./claims.ts";
import {
  type Doubts,
  type Ground,
  Keywords,
  keywordsPath,
  Rules,
  readPlain,
  readValue,
  rulesPath,
  sourcePath,
} from "./files.ts";
import { lineOf } from "./wording.ts";

type Doubting = Document<{ readonly doubts: Doubts }>;

/** A statement that is misquoted could not be kept out of the copy. */
export const misquotedDoubts = ({ value, where }: Doubting, source: string): Array<Finding> =>
  value.doubts.flatMap(({ quotes }, index) =>
    quotes
      .filter((quote) => lineOf(quote, source) === undefined)
      .map((quote) =>
        faultAt(
          where(["doubts", index]),
          `${sourcePath} does not say "${quote}".`,
          "Copy the words exactly. Drop the doubt only if the source no longer gives cause for it.",
        ),
      ),
  );

export const openDoubts = ({ value }: Doubting, source: string): Array<Finding> =>
  value.doubts.map(({ quotes, question }) => {
    const places = quotes.map((quote) => `line ${lineOf(quote, source)}: "${quote}"`);
    const [first] = quotes;
    return {
      reason: question,
      location: first === undefined ? sourcePath : `${sourcePath}:${lineOf(first, source)}`,
      ...(first !== undefined && { actual: places.join("; ") }),
    };
  });

export const pointFaults = (ground: Ground, least: number): Array<Finding> => {
  const { value, where } = ground.facts;
  const { product, points } = value;
  const faults = points.flatMap(({ id, claim, quotes }, index) => {
    const at = where(["points", index]);
    const earlier = points.slice(0, index);
    const used = earlier.flatMap((point) => point.quotes).join("\n");
    const isRepeat = quotes.every((quote) => lineOf(quote, used) !== undefined);
    const isScrap = Buffer.byteLength(quotes.join("")) < 12;
    return [
      ...tracingFaults(at, claim, quotes, ground),
      ...forbiddenClaims(at, claim, ground.rules),
      ...(earlier.some((point) => point.id === id)
        ? [faultAt(at, `Two points are named ${id}.`)]
        : []),
      ...(isRepeat ? [faultAt(at, `${id} rests only on what earlier points already quote.`)] : []),
      ...(isScrap ? [faultAt(at, `${id} quotes too little.`, "Quote the whole statement.")] : []),
    ];
  });
  if (lineOf(product, ground.source) === undefined) {
    faults.push(faultAt(where(["product"]), `${sourcePath} does not name "${product}".`));
  }
  if (points.length >= least) {
    const claims = points.map(({ claim }) => claim).join("\n");
    return [...faults, ...languageFaults(where(["points"]), claims, ground)];
  }
  const reason = `It has ${points.length} of at least ${least} selling points.`;
  const hint = "If the source holds no more, invent none: say under `doubts` what is missing.";
  return [...faults, faultAt(where(["points"]), reason, hint)];
};

const mostRequired = 3;

/** An empty list passes: it is the writer who finds that it cannot work with one. */
export const keywordFaults = (root: string): Checked<Array<Finding>> =>
  Either.gen(function* () {
    const source = yield* readPlain(root, sourcePath);
    const rules = yield* readValue(Rules, root, rulesPath);
    const { value, where } = yield* readDocument(Keywords, root, keywordsPath);
    const at = where(["required"]);
    const tooMany = `Over ${mostRequired} required keywords leave no room in a short post.`;
    return [
      ...(value.required.length > mostRequired ? [faultAt(at, tooMany)] : []),
      ...missingTerms([source, ...rules.keywords].join("\n"), value.required).map((term) =>
        faultAt(
          at,
          `${sourcePath} never says "${term}".`,
          "Make it optional, or use the source's word.",
        ),
      ),
      ...value.hashtags
        .filter((tag) => !/^#[\p{L}\p{N}\p{M}_]+$/u.test(tag))
        .map((tag) =>
          faultAt(where(["hashtags"]), `"${tag}" is not a # and then only letters or digits.`),
        ),
      ...Object.entries(value).flatMap(([key, terms]) =>
        forbiddenClaims(where([key]), terms.join(",\n"), rules),
      ),
    ];
  });
