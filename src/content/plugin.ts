/** The checks and steps of the content pipeline. None needs a sandbox or a model. */
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { identity } from "effect/Function";
import * as Schema from "effect/Schema";
import { defineStep, type Step } from "../backends/step.ts";
import { type CheckOutcome, type CheckType, defineCheck } from "../gates/check-type.ts";
import { Count, Text } from "../gates/checks/params.ts";
import { type Checked, claimOf, readDocument } from "../gates/work-files.ts";
import type { Plugin } from "../pipeline/plugin.ts";
import type { Finding } from "../protocol/verdict.ts";
import { onDisk } from "../workspace/disk.ts";
import { factsPath, Review, readGround, reviewPath } from "./files.ts";
import { keywordFaults, misquotedDoubts, openDoubts, pointFaults } from "./groundwork.ts";
import { writePack } from "./pack.ts";
import { judgePost, judgeVisual } from "./pieces.ts";
import { reviewFaults, reviewFindings } from "./review.ts";
import { RulesParams, writeRules } from "./rules.ts";

/** What keeps a file from being read is the outcome otherwise. */
const check = <Params, Written>(
  type: string,
  params: Schema.Schema<Params, Written>,
  describe: (params: Params) => string,
  judge: (root: string, params: Params) => Checked<CheckOutcome | Array<Finding>>,
): CheckType =>
  defineCheck({
    type,
    params,
    describe,
    cost: "static",
    run: (given, { root }) => {
      const outcome = Either.getOrElse(judge(root, given), identity);
      return Array.isArray(outcome) ? { failures: outcome } : outcome;
    },
  });

const step = <Params, Written>(
  name: string,
  params: Schema.Schema<Params, Written>,
  work: (root: string, params: Params) => Checked<string>,
): Step =>
  defineStep({
    name,
    params,
    run: (given, { directory }) =>
      Effect.map(
        onDisk(() => work(directory, given)),
        claimOf,
      ),
  });

const none = Schema.Struct({});
const OfPlatform = Schema.Struct({ platform: Text });

export const contentPlugin: Plugin = {
  steps: [step("content_rules", RulesParams, writeRules), step("content_pack", none, writePack)],
  checks: [
    check(
      "content_facts",
      none,
      () => "The file has the form shown, and its doubts quote the source word for word",
      (root) => Either.map(readGround(root), ({ facts, source }) => misquotedDoubts(facts, source)),
    ),
    check(
      "content_doubts",
      Schema.Struct({ in: Schema.Literal(factsPath, reviewPath) }),
      () => "Any doubt goes to a person. Where there is cause for one, that is the right outcome",
      (root, { in: path }) =>
        Either.gen(function* () {
          const { facts, source } = yield* readGround(root);
          return openDoubts(
            path === factsPath ? facts : yield* readDocument(Review, root, path),
            source,
          );
        }),
    ),
    check(
      "content_points",
      Schema.Struct({ least: Count }),
      ({ least }) =>
        `At least ${least} selling points, each with quotes of its own that hold its figures`,
      (root, { least }) => Either.map(readGround(root), (ground) => pointFaults(ground, least)),
    ),
    check(
      "content_keywords",
      none,
      () => "At most three required keywords, each a word of the source, and no forbidden claim",
      keywordFaults,
    ),
    check(
      "content_post",
      OfPlatform,
      () =>
        "Length as the platform counts it, plain text in the source's language, every required " +
        "keyword, no forbidden claim, and no figure, link or @name that the source lacks",
      (root, { platform }) => judgePost(root, platform),
    ),
    check(
      "content_visual",
      OfPlatform,
      () => "The form shown, no forbidden claim, and no published figure that the source lacks",
      (root, { platform }) => judgeVisual(root, platform),
    ),
    check(
      "content_review",
      none,
      () => "Every piece is covered, and each claim quotes its piece and the source word for word",
      reviewFaults,
    ),
    check("content_cleared", none, () => "The review has no finding", reviewFindings),
  ],
};
