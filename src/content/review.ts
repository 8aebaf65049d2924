/** The compliance review: whether it is thorough and truthful, and what it finds, by owner. */
import * as Either from "effect/Either";
import { type Checked, faultAt, readDocument } from "../gates/work-files.ts";
import { nearest } from "../protocol/document.ts";
import type { Finding } from "../protocol/verdict.ts";
import { tracingFaults } from "./claims.ts";
import {
  factsPath,
  type Ground,
  keywordsPath,
  postPath,
  Review,
  readGround,
  readPlain,
  readValue,
  reviewPath,
  Visual,
  visualPath,
} from "./files.ts";
import { misquotedDoubts } from "./groundwork.ts";
import { visualText } from "./pieces.ts";
import { lineOf } from "./wording.ts";

/** What each piece says, by its path. */
const piecesIn = (root: string, { rules }: Ground): Checked<Record<string, string>> =>
  Either.all(
    Object.fromEntries(
      rules.platforms.flatMap(({ key }) => [
        [postPath(key), readPlain(root, postPath(key))],
        [visualPath(key), Either.map(readValue(Visual, root, visualPath(key)), visualText)],
      ]),
    ),
  );

export const reviewFaults = (root: string): Checked<Array<Finding>> =>
  Either.gen(function* () {
    const ground = yield* readGround(root);
    const pieces = new Map(Object.entries(yield* piecesIn(root, ground)));
    const review = yield* readDocument(Review, root, reviewPath);
    const { value, where } = review;
    const posts = ground.rules.platforms.map(({ key }) => postPath(key));
    const files = [...pieces.keys(), factsPath, keywordsPath];
    const faults = value.pieces.flatMap(({ file, claims, findings }, index) => {
      const at = where(["pieces", index]);
      if (!files.includes(file))
        return faultAt(at, `There is no piece ${file}.${nearest(file, files)}`);
      if (posts.includes(file) && claims.length + findings.length === 0) {
        return faultAt(at, `It lists neither a claim of ${file} nor a finding.`);
      }
      return claims.flatMap(({ says, quotes }, place) => {
        const claimAt = where(["pieces", index, "claims", place]);
        return lineOf(says, pieces.get(file) ?? says) === undefined
          ? faultAt(claimAt, `${file} does not say "${says}".`, "Quote it as it is now.")
          : tracingFaults(claimAt, says, quotes, ground).map((fault) => ({
              ...fault,
              hint: "Quote the source word for word. A claim that it does not back is a finding.",
            }));
      });
    });
    const skipped = [...pieces.keys()].filter(
      (path) => !value.pieces.some(({ file }) => file === path),
    );
    return [
      ...faults,
      ...skipped.map((path) => faultAt(where(["pieces"]), `It leaves out ${path}.`)),
      ...misquotedDoubts(review, ground.source),
    ];
  });

export const reviewFindings = (root: string): Checked<Array<Finding>> =>
  Either.map(readValue(Review, root, reviewPath), ({ pieces }) =>
    pieces.flatMap(({ file, findings }) =>
      findings.map(({ problem, fix }) => faultAt(file, problem, fix)),
    ),
  );
