/** The critic's scores and findings, which count only for the build that it judged. */
import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import { isPicture } from "../../backends/tools/pictures.ts";
import { type Document, nearest } from "../../protocol/document.ts";
import type { Finding } from "../../protocol/verdict.ts";
import { latestRun, runPath } from "../../workspace/runs.ts";
import { assetsOf, readPlan, sourcePath } from "./asset-plan.ts";
import { presentationPath } from "./assets.ts";
import { designPath, listOf, readDesign, Text } from "./design.ts";
import { type Checked, faultAt, filesIn, readDocument, unless } from "./files.ts";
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
      /** The file name of a picture that a tool gave the critic. */
      picture: Schema.optional(Text),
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
  /** No mistakes, as a replay or a copy of the game has none of the critic's pictures. */
  readonly lostPictures: ReadonlyArray<Finding>;
}

/** Where the latest run keeps the picture of that name. No other file can be named. */
const keptPicture = (workspace: string, name: string): string | undefined => {
  const run = latestRun(workspace);
  const folder = run && runPath(workspace, run, "evidence");
  if (!folder || !existsSync(folder) || !isPicture(name)) return undefined;
  const path = filesIn(folder, ["**"]).find((each) => basename(each) === basename(name));
  return path && join(folder, path);
};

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
export const readJudgement = (
  root: string,
  briefPath: string,
  workspace = root,
): Checked<Judgement> =>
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
      const lostPictures: Array<Finding> = [];
      for (const [index, finding] of value.findings.entries()) {
        const { severity, in: place, problem, fix, picture } = finding;
        const path = places.get(place);
        if (path === undefined) {
          const unknown = `There is no "${place}".${nearest(place, places.keys())}`;
          mistakes.push(faultAt(where(["findings", index, "in"]), unknown));
          continue;
        }
        const isRemark = severity === "polish" && /^(design$|level:)/.test(place);
        const shown = picture && keptPicture(workspace, picture);
        if (picture && !shown) {
          const reason = `This run has no picture "${picture}", so the finding goes without it.`;
          lostPictures.push(faultAt(where(["findings", index, "picture"]), reason));
        }
        (isRemark ? remarks : findings).push({
          ...faultAt(path, `${place} (${severity}): ${problem}`, fix),
          ...(shown && { evidence: [shown] }),
        });
      }
      const passes = !isLow && !hasMust;
      const { build } = value;
      return unless(mistakes, { build, scores, findings, remarks, passes, lostPictures });
    },
  );
