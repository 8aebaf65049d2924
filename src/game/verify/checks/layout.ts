/** `game_layout`: each screen's elements are where its contract puts them. */
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { type CheckType, defineCheck } from "../../../gates/check-type.ts";
import { counted } from "../../../protocol/counted.ts";
import { type Placed, routeTo, screens } from "../../contracts/contracts.ts";
import type { Screen } from "../../contracts/layout.ts";
import { Due, withDue } from "../due.ts";
import type { Evidence } from "../evidence.ts";
import { type Findings, merged, mismatchFinding, sceneBlame } from "../faults.ts";
import type { Game } from "../game.ts";
import { type Misfit, misfitsOf } from "../layout-rules.ts";
import { type Visited, visitScreen } from "../screens.ts";
import type { Verifier } from "../verifier.ts";

const judgeScreen = (
  game: Game,
  evidence: Evidence,
  screen: Placed<Screen>,
  visited: Visited,
): Findings => {
  const { run } = visited;
  const reading = run.value?.reading;
  const findingOf = (misfit: Misfit) => ({
    ...mismatchFinding(`On screen "${screen.name}"`, misfit),
    location: misfit.element === undefined ? screen.at() : screen.at("elements", misfit.element),
    blame: sceneBlame(game, [screen.scene, run.end?.scene]),
    evidence: evidence.of(`screen ${screen.name}`, run),
  });
  const failures = (reading ? misfitsOf(screen.elements, reading) : []).map(findingOf);
  const warnings = (reading?.doubts ?? []).map((reason) => findingOf({ reason }));
  return merged([visited, { failures, warnings }]);
};

export const layoutCheck = (verifier: Verifier): CheckType =>
  defineCheck({
    type: "game_layout",
    params: Schema.Struct({
      due: Due,
      /** `game_visual` will want these screens too, and one visit can serve both. */
      pictured: Schema.optional(Schema.Boolean),
    }),
    cost: "slow",
    describe: ({ due }) =>
      `each screen of ${screens.path}${due ? ` whose last scene to be built is ${due}` : ""} ` +
      "has its elements in their boxes, and no text overlaps or is cut off",
    run: ({ due, pictured }, context) =>
      verifier.judge(context, (game, evidence) =>
        withDue(game, screens, { due, routeOf: routeTo }, (items) => {
          const judging = (screen: Placed<Screen>) =>
            Effect.map(visitScreen(verifier, game, evidence, screen, { pictured }), (visited) =>
              judgeScreen(game, evidence, screen, visited),
            );
          return Effect.map(
            Effect.forEach(items, judging, { concurrency: verifier.pool.lanes }),
            (results) => ({
              ...merged(results),
              summary: `${counted(items.length, "screen")} in order`,
            }),
          );
        }),
      ),
  });
