/** `game_scenarios` and `game_scenarios_fail`: scenarios hold, and only for the right reasons. */
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type { Recording } from "../../../browser/session.ts";
import {
  type CheckContext,
  type CheckOutcome,
  type CheckType,
  defineCheck,
} from "../../../gates/check-type.ts";
import { counted, few } from "../../../protocol/counted.ts";
import type { Finding } from "../../../protocol/verdict.ts";
import { type Placed, scenarios } from "../../contracts/contracts.ts";
import type { Scenario } from "../../contracts/scenarios.ts";
import { assertsNothing, exemptionHint } from "../../contracts/soundness.ts";
import { faultAt } from "../../studio/files.ts";
import { Due, withContract, withDue } from "../due.ts";
import type { Evidence } from "../evidence.ts";
import { type Findings, findingsOf, merged } from "../faults.ts";
import type { Game } from "../game.ts";
import {
  controlStart,
  hasHeld,
  playControl,
  playRoute,
  routeOf,
  stumbleFinding,
} from "../route.ts";
import { noteFailure, suspectsFirst } from "../suspects.ts";
import type { Judging, Verifier } from "../verifier.ts";

interface Bench {
  readonly verifier: Verifier;
  readonly game: Game;
  readonly evidence: Evidence;
}

interface Judged extends Partial<Findings> {
  readonly ended?: readonly [name: string, run: Recording];
  readonly pictures?: ReadonlyArray<string>;
}

const vacuity = (
  { verifier, game, evidence }: Bench,
  scenario: Placed<Scenario>,
  scenes: ReadonlyArray<string>,
): Judging<Array<Finding>> => {
  const { name, at } = scenario;
  const mutedFrom = controlStart(scenario, scenes);
  const control = verifier.shared(playControl, game, { route: routeOf(scenario), mutedFrom });
  return Effect.map(control, (run) => {
    if (!hasHeld(run)) return [];
    const finding = {
      ...faultAt(
        at(),
        `Scenario "${name}" is vacuous: it also holds without the inputs that it tests.`,
        `If the input under test comes before that step, put what leads up to it in \`opening\`, and move a refused input that follows it to a scenario of its own. ${exemptionHint}`,
      ),
      expected: `it fails when the inputs from step ${mutedFrom + 1} on are replaced by waits`,
      actual: "it held",
      evidence: evidence.of(`${name} control`, run),
    };
    return [finding];
  });
};

export const judgeScenario = (
  bench: Bench,
  scenario: Placed<Scenario>,
  controls: boolean,
): Judging<Judged> =>
  Effect.gen(function* () {
    const { verifier, game, evidence } = bench;
    const empty = assertsNothing(scenario);
    if (empty.length > 0) return { failures: empty };
    const run = yield* verifier.shared(playRoute, game, routeOf(scenario));
    const subject = `scenario "${scenario.name}"`;
    const isControlled = controls && hasHeld(run) && scenario.about === undefined;
    const found = merged([
      { failures: stumbleFinding(game, evidence, subject, scenario, run, run.value?.stumble) },
      findingsOf(game, evidence, subject, run),
      { failures: isControlled ? yield* vacuity(bench, scenario, run.value?.scenes ?? []) : [] },
    ]);
    const pictures = run.pictures.map((picture) => evidence.picture(picture.label, picture));
    return { ...found, pictures, ended: [scenario.name, run] };
  });

/**
 * Plays the scenarios that are likeliest to fail first, until one does. The check itself then plays
 * nothing twice, as the verifier remembers these runs.
 */
export const firstFailure = (
  bench: Bench,
  context: CheckContext,
  due?: string,
): Judging<CheckOutcome> =>
  withDue(bench.game, scenarios, { due, routeOf: (scenario) => scenario }, (items) =>
    Effect.gen(function* () {
      for (const scenario of suspectsFirst(items, bench.game, context)) {
        const { failures = [] } = yield* judgeScenario(bench, scenario, false);
        if (failures.length === 0) continue;
        noteFailure(scenario, context);
        return { failures };
      }
      return { failures: [] };
    }),
  );

/** A scene's gate plays only some of the scenarios, so it says which. */
const summaryOf = (items: ReadonlyArray<Scenario>, controls: boolean, due?: string): string => {
  const held = `${counted(items.length, "scenario")} held${controls ? ", none vacuous" : ""}`;
  const names = few(items.map(({ name }) => `"${name}"`));
  return due === undefined || items.length === 0 ? held : `${held}: ${names}`;
};

export const scenariosCheck = (verifier: Verifier): CheckType =>
  defineCheck({
    type: "game_scenarios",
    params: Schema.Struct({
      due: Due,
      controls: Schema.optionalWith(Schema.Boolean, { default: () => true }),
    }),
    cost: "slow",
    describe: ({ due, controls }) =>
      `each scenario of ${scenarios.path}` +
      `${due ? ` whose last scene to be built is ${due}` : ""} holds` +
      (controls ? ", and fails without its inputs" : ""),
    scout: ({ due }, context) =>
      verifier.judge(context, (game, evidence) =>
        firstFailure({ verifier, game, evidence }, context, due),
      ),
    run: ({ due, controls }, context) =>
      verifier.judge(context, (game, evidence) =>
        withDue(game, scenarios, { due, routeOf: (scenario) => scenario }, (items) =>
          Effect.forEach(
            items,
            (item) => judgeScenario({ verifier, game, evidence }, item, controls),
            {
              concurrency: verifier.pool.lanes,
            },
          ).pipe(
            Effect.map((results) => ({
              ...merged(results),
              evidence: [
                ...results.flatMap(({ pictures = [] }) => pictures),
                evidence.endStates(results.flatMap(({ ended }) => (ended ? [ended] : []))),
              ],
              summary: summaryOf(items, controls, due),
            })),
          ),
        ),
      ),
  });

const holdsTooSoon = (
  { verifier, game, evidence }: Bench,
  scenario: Placed<Scenario>,
): Judging<Array<Finding>> =>
  Effect.gen(function* () {
    const { name, given, at } = scenario;
    // One look at a scene that is not there settles all the scenarios that start in it.
    if (given?.scene !== undefined) {
      const start = { route: { given: { scene: given.scene }, steps: [] }, mutedFrom: 0 };
      if (!hasHeld(yield* verifier.shared(playControl, game, start))) return [];
    }
    const route = routeOf(scenario);
    const run = yield* verifier.shared(playControl, game, { route, mutedFrom: route.steps.length });
    if (!hasHeld(run)) return [];
    const hint =
      'Assert what the scenes must bring about. If it tests the template, add "template: true".';
    const finding = faultAt(at(), `Scenario "${name}" holds before any scene is written.`, hint);
    return [
      {
        ...finding,
        expected: "it fails on the empty frame",
        actual: "it held",
        evidence: evidence.of(name, run),
      },
    ];
  });

export const scenariosFailCheck = (verifier: Verifier): CheckType =>
  defineCheck({
    type: "game_scenarios_fail",
    params: Schema.Struct({}),
    cost: "slow",
    describe: () =>
      'each scenario fails on the frame with no scenes, unless it has "template: true"',
    run: (_, context) =>
      verifier.judge(
        context,
        (game, evidence) =>
          withContract(game, scenarios, (all) => {
            const items = all.filter(({ template }) => !template);
            const judging = Effect.forEach(
              items,
              (item) => holdsTooSoon({ verifier, game, evidence }, item),
              { concurrency: verifier.pool.lanes },
            );
            const summary = `${counted(items.length, "scenario")} fail on the empty frame`;
            return Effect.map(judging, (failures) => ({ failures: failures.flat(), summary }));
          }),
        { emptyFrame: true },
      ),
  });
