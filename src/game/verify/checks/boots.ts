/** `game_boots`: the game builds, reaches a first screen and survives a second there. */
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { type CheckType, defineCheck } from "../../../gates/check-type.ts";
import { findingsOf } from "../faults.ts";
import { playRoute } from "../route.ts";
import type { Verifier } from "../verifier.ts";

export const bootsCheck = (verifier: Verifier): CheckType =>
  defineCheck({
    type: "game_boots",
    params: Schema.Struct({ empty_frame: Schema.optional(Schema.Boolean) }),
    cost: "slow",
    describe: () => "the game builds, and runs its first screen with no error",
    run: ({ empty_frame: emptyFrame }, context) =>
      verifier.judge(
        context,
        (game, evidence) =>
          Effect.map(verifier.shared(playRoute, game, { steps: [{ wait: 1 }] }), (run) => {
            const found = findingsOf(game, evidence, "the first screen", run);
            const served = game.served && `${game.served}/ `;
            const summary = `${emptyFrame ? "with no scenes, the frame " : served}opens on ${run.end?.scenes.join(" + ")}`;
            // Every other check will meet the same warnings. Here they only explain a failure.
            return found.failures.length > 0 ? found : { failures: [], summary };
          }),
        { emptyFrame },
      ),
  });
