/** `game_mockups`: a model looks at each screen beside its mockup. It is an opinion. */
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { type CheckOutcome, type CheckType, defineCheck } from "../../../gates/check-type.ts";
import { outcomeOf, system } from "../../../gates/checks/model.ts";
import type { Judge } from "../../../gates/judge.ts";
import { counted } from "../../../protocol/counted.ts";
import { CannotJudge } from "../../../protocol/errors.ts";
import { digestOfValue } from "../../../workspace/digest.ts";
import { entryAt } from "../../../workspace/tree.ts";
import { type Placed, screens } from "../../contracts/contracts.ts";
import type { Screen } from "../../contracts/layout.ts";
import { withContract } from "../due.ts";
import type { Evidence } from "../evidence.ts";
import { merged, sceneBlame } from "../faults.ts";
import type { Game } from "../game.ts";
import type { Judging, Verifier } from "../verifier.ts";
import { lookAt } from "./visual.ts";

const rubric = [
  "The game shows each lasting element of the mockup, in about the same place and size. " +
    "What moves or comes later in play, the exact words and numbers, and finer art may differ.",
  "Nothing in the game looks broken: no text is unreadable, and no art is stretched or cut off.",
] as const;

const prompt =
  "The picture has a screen of a game on the left, and its mockup on the right.\n\nRubric:\n" +
  rubric.map((criterion, index) => `${index + 1}. ${criterion}`).join("\n");

const opinionOf = (
  verifier: Verifier,
  game: Game,
  evidence: Evidence,
  { judge, check }: { readonly judge: Judge; readonly check: string },
  screen: Placed<Screen>,
): Judging<CheckOutcome> =>
  Effect.gen(function* () {
    const { failures = [], pair, picture, trace } = yield* lookAt(verifier, game, evidence, screen);
    if (pair === undefined || picture === undefined || trace === undefined) return { failures };
    const pictures = [
      { name: screen.name, mediaType: "image/jpeg", base64: pair.slice(pair.indexOf(",") + 1) },
    ];
    // Pixels differ from machine to machine, so a recorded answer is tied to what made them.
    const digest = digestOfValue([
      prompt,
      game.version,
      screen,
      entryAt(game.root, screen.mockup ?? ""),
    ]);
    const answer = yield* Effect.mapError(
      judge({ check, digest, system, prompt, pictures, temperature: 0, seed: 0 }),
      ({ message }) => new CannotJudge({ message }),
    );
    const opinion = yield* outcomeOf({ rubric }, answer);
    const placed = opinion.failures.map((failure) => ({
      ...failure,
      reason: `On screen "${screen.name}": ${failure.reason}`,
      location: screen.at("mockup"),
      blame: sceneBlame(game, [screen.scene]),
      evidence: [picture, trace],
    }));
    return { ...opinion, failures: placed };
  });

export const mockupsCheck = (verifier: Verifier): CheckType =>
  defineCheck({
    type: "game_mockups",
    params: Schema.Struct({}),
    cost: "judged",
    describe: () => `a model will compare each screen of ${screens.path} with its mockup`,
    run: (_, context) =>
      verifier.judge(context, (game, evidence) =>
        withContract(game, screens, (all) =>
          Effect.gen(function* () {
            const { judge, name: check } = context;
            const items = all.filter(({ mockup }) => mockup !== undefined);
            if (items.length === 0) return { failures: [], skipped: "No screen has a mockup." };
            if (judge === undefined) {
              const message = "A model judges this, and none is named. Name one with --agent.";
              return yield* new CannotJudge({ message });
            }
            const opinions = yield* Effect.forEach(items, (screen) =>
              opinionOf(verifier, game, evidence, { judge, check }, screen),
            );
            const summary = `${counted(items.length, "screen")} found true to the mockup`;
            return {
              ...merged(opinions),
              summary,
              judged: opinions.find(({ judged }) => judged)?.judged,
            };
          }),
        ),
      ),
  });
