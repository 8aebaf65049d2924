/** The studio's check types. None needs a browser. */
import { basename, join } from "node:path";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import { type CheckOutcome, type CheckType, defineCheck } from "../../gates/check-type.ts";
import type { CannotJudge } from "../../protocol/errors.ts";
import type { Finding } from "../../protocol/verdict.ts";
import { renderMockups } from "./art/mockups.ts";
import { assetsOf, batchList, checkPlan, readBatch, readPlan } from "./asset-plan.ts";
import { renderBatches, standIns, unusedAssets } from "./assets.ts";
import { type Judgement, passMark, readJudgement } from "./critique.ts";
import { listOf, readDesign } from "./design.ts";
import { checkDesign } from "./design-check.ts";
import { type Checked, onDisk, writeFile } from "./files.ts";
import { missingGlyphs } from "./fonts/lettering.ts";
import { levelFindings } from "./levels.ts";
import { scenariosKept } from "./scenarios-kept.ts";
import { buildId } from "./ship.ts";
import { typeErrors } from "./type-check.ts";

const none = Schema.Struct({});
const BriefParams = Schema.Struct({
  brief: Schema.optionalWith(Schema.String, { default: () => "brief.md" }),
});

/** Judges what was read. What kept it from being read is the outcome otherwise. */
const judging = <A>(
  read: () => Checked<A>,
  judge: (value: A) => Effect.Effect<CheckOutcome, CannotJudge>,
): Effect.Effect<CheckOutcome, CannotJudge> =>
  Effect.flatMap(
    onDisk(read),
    Either.match({ onLeft: (failures) => Effect.succeed({ failures }), onRight: judge }),
  );

const scoreLine = ({ scores }: Judgement): string =>
  scores.map(({ name, score }) => `${name.replace("_", " ")} ${score}`).join(", ");

const weakest = ({ scores }: Judgement): Array<Finding> =>
  scores
    .toSorted((a, b) => a.score - b.score)
    .slice(0, 1)
    .map(({ name, score, why }) => ({
      reason: `The weakest score is ${name.replace("_", " ")}, at ${score}: ${why}`,
    }));

/** A low score has no owner of its own, so it travels with the findings, which have. */
const criticsVerdict = (judgement: Judgement): CheckOutcome => {
  const summary = `as the critic scored build ${judgement.build}: ${scoreLine(judgement)}`;
  const { findings, remarks } = judgement;
  if (judgement.passes) {
    const advice = findings.length > 0 ? findings : weakest(judgement);
    return { failures: [], warnings: [...findings, ...remarks], advice, summary };
  }
  const low = judgement.scores.filter(({ score }) => score < passMark);
  const output = low.map(({ name, score, why }) => `${name} is ${score}: ${why}`).join("\n");
  const failures = findings.map((it) => (output ? { ...it, output } : it));
  return { failures, warnings: remarks, summary };
};

export const studioChecks: ReadonlyArray<CheckType> = [
  defineCheck({
    type: "game_design",
    describe: () => "The design is whole, quotes all of the brief, and has a mockup of each scene",
    params: BriefParams,
    cost: "static",
    run: ({ brief }, { root, evidenceDirectory }) =>
      judging(
        () => checkDesign(root, brief),
        (design) =>
          Effect.flatMap(renderMockups(root, design), ({ failures, pictures }) =>
            onDisk(() => ({
              failures,
              // A person who approves the design sees these.
              evidence: pictures.map(({ path, png }) => {
                const name = `mockup-${basename(path, ".svg")}.png`;
                writeFile(evidenceDirectory, name, png);
                return join(evidenceDirectory, name);
              }),
              summary: `${design.requirements.length} requirements, ${design.scenes.length} scenes`,
            })),
          ),
      ),
  }),
  defineCheck({
    type: "game_scenarios_kept",
    describe: () =>
      "For a change request, only the scenarios and objectives that it contradicts are altered",
    params: BriefParams,
    cost: "instant",
    run: ({ brief }, context) => onDisk(() => scenariosKept(context, brief)),
  }),
  defineCheck({
    type: "game_levels",
    describe: () =>
      "Each level of the design matches levels/schema.json, is no copy, " +
      "and has no stray short row or unexplained symbol",
    params: none,
    cost: "static",
    run: (_, { root }) =>
      judging(
        () => readDesign(root),
        (design) =>
          onDisk(async () => ({
            failures: await levelFindings(root, design),
            summary: `${design.levels.length} levels`,
          })),
      ),
  }),
  defineCheck({
    type: "game_asset_plan",
    describe: () => "The plan is valid and has every asset of the design",
    params: none,
    cost: "instant",
    run: (_, { root }) =>
      judging(
        () => checkPlan(root),
        ({ batches }) =>
          Effect.succeed({
            failures: [],
            summary: `${batches.flatMap(assetsOf).length} assets in ${batches.length} batches`,
          }),
      ),
  }),
  defineCheck({
    type: "game_asset_batch",
    describe: () =>
      "Each image renders at its size, and is not blank, tiny, still or a copy. " +
      "Each sound can be heard and is no copy, and music is long enough to loop",
    params: Schema.Struct({ batch: Schema.String }),
    cost: "static",
    run: (params, { root }) =>
      judging(
        () => readBatch(root, params.batch),
        (batch) =>
          Effect.map(renderBatches(root, [batch]), ({ arts, sounds, failures, warnings }) => ({
            failures,
            warnings,
            summary: `${arts.length} images, ${sounds.length} sounds`,
          })),
      ),
  }),
  defineCheck({
    type: "game_assets_used",
    describe: () => "The code uses the planned assets",
    params: Schema.Struct({ scene: Schema.optional(Schema.String) }),
    cost: "instant",
    run: ({ scene }, { root }) =>
      judging(
        () => readPlan(root),
        (plan) => onDisk(() => ({ failures: unusedAssets(root, plan, scene) })),
      ),
  }),
  defineCheck({
    type: "game_manifest",
    describe: () => "Each planned asset has a file",
    params: none,
    cost: "instant",
    run: (_, { root }) =>
      judging(
        () => readPlan(root),
        (plan) =>
          onDisk(() => ({
            failures: standIns(root, plan),
            summary: `build ${buildId(root)} has the batches ${batchList(plan)}`,
          })),
      ),
  }),
  defineCheck({
    type: "game_glyphs",
    describe: () => "The game's fonts can draw all its text, which rules out emoji",
    params: none,
    cost: "static",
    run: (_, { root }) => onDisk(() => missingGlyphs(root)),
  }),
  defineCheck({
    type: "game_types",
    describe: () => "Strict TypeScript finds no error",
    params: Schema.Struct({ except: listOf(Schema.String) }),
    cost: "static",
    run: ({ except }, { root }) =>
      Effect.map(typeErrors(root, except), (failures) => ({ failures })),
  }),
  defineCheck({
    type: "game_critique",
    describe: () =>
      "The critique is well formed, quotes all of the brief, and is of the present build",
    params: BriefParams,
    cost: "instant",
    run: ({ brief }, { root, workspace }) =>
      judging(
        () => readJudgement(root, brief, workspace),
        (judgement) =>
          Effect.succeed({
            failures: [],
            warnings: judgement.lostPictures,
            summary: scoreLine(judgement),
          }),
      ),
  }),
  defineCheck({
    type: "game_critic_passes",
    describe: () => `Each score is at least ${passMark}, and nothing must be fixed`,
    params: BriefParams,
    cost: "instant",
    run: ({ brief }, { root, workspace }) =>
      judging(
        () => readJudgement(root, brief, workspace),
        (judgement) => Effect.succeed(criticsVerdict(judgement)),
      ),
  }),
];
