/** The critic's scores and findings, which count only for the build that it judged. */
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import { type Document, nearest } from "../../protocol/document.ts";
import type { Finding } from "../../protocol/verdict.ts";
import { assetsOf, readPlan, sourcePath } from "./asset-plan.ts";
import { presentationPath } from "./assets.ts";
import { designPath, listOf, readDesign, Text } from "./design.ts";
import { type Checked, faultAt, readDocument, unless } from "./files.ts";
import { levelPath } from "./levels.ts";
import { readBrief, traceFindings } from "./quotes.ts";
import { scenePath } from "./scene-list.ts";
import { buildId } from "./ship.ts";

export const critiquePath = "critique/critique.yaml";
export const passMark = 0.7;

const Score = Schema.Struct({ score: Schema.Number.pipe(Schema.between(0, 1)), why: Text });

export const Critique = Schema.Struct({
  build: Text,
  /** The brief, clause by clause. */
  brief: Schema.Array(Schema.Struct({ quote: Text, met: Schema.Boolean, seen: Text })),
  scores: Schema.Struct({
    visual_quality: Score,
    core_mechanics: Score,
    completeness: Score,
    polish: Score,
    asset_fit: Score,
  }),
  findings: listOf(
    Schema.Struct({
      severity: Schema.Literal("must", "polish"),
      /** A scene, `asset:KEY`, `level:KEY`, `presentation` or `design`. */
      in: Text,
      problem: Text,
      fix: Text,
    }),
  ),
});

export interface Judgement {
  readonly build: string;
  readonly scores: ReadonlyArray<{ name: string; score: number; why: string }>;
  readonly findings: ReadonlyArray<Finding>;
  /** Never sent back: for a nicety, all that is built on the design or a level would be redone. */
  readonly remarks: ReadonlyArray<Finding>;
  readonly passes: boolean;
}

/** The file behind each name that a finding may use. */
const placesIn = (root: string): Checked<Map<string, string>> =>
  Either.map(
    Either.all([readDesign(root), readPlan(root)]),
    ([design, plan]) =>
      new Map([
        ...design.scenes.map(({ key }) => [key, scenePath(key)] as const),
        ["presentation", presentationPath],
        ["design", designPath],
        ...design.levels.map(({ key }) => [`level:${key}`, levelPath(key)] as const),
        ...plan.batches.flatMap((batch) =>
          assetsOf(batch).map((asset) => [`asset:${asset.key}`, sourcePath(batch, asset)] as const),
        ),
      ]),
  );

const briefFindings = ({ value, where }: Document<typeof Critique.Type>, brief: string) => {
  const quotes = value.brief.map(({ quote }, index) => ({
    words: quote,
    by: "The critique",
    location: where(["brief", index]),
  }));
  const hasMust = value.findings.some(({ severity }) => severity === "must");
  const unmet = quotes.filter((_, index) => !hasMust && value.brief[index]?.met === false);
  return [
    ...traceFindings(brief, quotes, where(["brief"])),
    ...unmet.map(({ words, location }) =>
      faultAt(location, `"${words}" is not met, so it needs a "must" finding.`),
    ),
  ];
};

/** Fails, blaming the critic, unless the critique is whole and is about the present files. */
export const readJudgement = (root: string, briefPath: string): Checked<Judgement> =>
  Either.flatMap(
    Either.all([
      readDocument(Critique, root, critiquePath),
      placesIn(root),
      readBrief(root, briefPath),
    ]),
    ([critique, places, brief]) => {
      const { value, where } = critique;
      const scores = Object.entries(value.scores).map(([name, score]) => ({ name, ...score }));
      const isLow = scores.some(({ score }) => score < passMark);
      const hasMust = value.findings.some(({ severity }) => severity === "must");
      const mistakes = briefFindings(critique, brief);
      if (value.build !== buildId(root)) {
        const reason = "The critique is of another build than the present one.";
        const hint = "Play the game as it is now, and copy `build` from dist/build.json.";
        mistakes.push(faultAt(where(["build"]), reason, hint));
      }
      if (isLow && !hasMust) {
        const reason = `A score under ${passMark} needs a "must" finding that says what to fix.`;
        mistakes.push(faultAt(where(["scores"]), reason));
      }
      const findings: Array<Finding> = [];
      const remarks: Array<Finding> = [];
      for (const [index, { severity, in: place, problem, fix }] of value.findings.entries()) {
        const path = places.get(place);
        if (path === undefined) {
          const unknown = `There is no "${place}".${nearest(place, places.keys())}`;
          mistakes.push(faultAt(where(["findings", index, "in"]), unknown));
          continue;
        }
        const isRemark = severity === "polish" && /^(design$|level:)/.test(place);
        (isRemark ? remarks : findings).push(
          faultAt(path, `${place} (${severity}): ${problem}`, fix),
        );
      }
      const passes = !isLow && !hasMust;
      return unless(mistakes, { build: value.build, scores, findings, remarks, passes });
    },
  );
