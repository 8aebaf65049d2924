/** `game_explore`: any game, played by a seeded stranger, stays healthy. */
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { Seconds } from "../../../browser/conditions.ts";
import { type Exploration, framesPerSecond, thumbnailWidth } from "../../../browser/page-api.ts";
import type { Played } from "../../../browser/pool.ts";
import { type CheckType, defineCheck } from "../../../gates/check-type.ts";
import type { Finding } from "../../../protocol/verdict.ts";
import { secondsText } from "../evidence.ts";
import { findingsOf, merged, sceneBlame } from "../faults.ts";
import type { Game } from "../game.ts";
import type { Judging, Verifier } from "../verifier.ts";

type Samples = Exploration["samples"];

export const exploreGame = (
  verifier: Verifier,
  game: Game,
  { seconds, idle }: { readonly seconds: number; readonly idle: boolean },
): Judging<Played<Exploration>> => {
  const frames = Math.round(seconds * framesPerSecond);
  // A Gatecrew game has a layout contract, whose screens are pictured at full size.
  const width = game.isGatecrew ? thumbnailWidth : undefined;
  return verifier.play(game, {}, (session) => session.explore({ seed: 1, frames, idle, width }), {
    pictured: !idle,
  });
};

/** The count rose in each quarter of one stay in a scene, and by much in all. */
const runaway = (samples: Samples, limit: number): Array<Finding> => {
  const starts = [...samples.keys()].filter(
    (at) => samples[at]?.scenes !== samples[at - 1]?.scenes,
  );
  return starts.flatMap((start, index) => {
    const stay = samples.slice(start, starts[index + 1]);
    const counts = [0, 1, 2, 3, 4].map(
      (quarter) => stay[Math.floor(((stay.length - 1) * quarter) / 4)]?.objects ?? 0,
    );
    const growth = (counts[4] ?? 0) - (counts[0] ?? 0);
    const isSteady = counts.slice(1).every((count, at) => count - (counts[at] ?? 0) > growth / 12);
    if (stay.length < 8 || growth <= limit || !isSteady) return [];
    return {
      reason: `Objects pile up in scene ${stay[0]?.scenes}.`,
      actual: `${counts.join(", ")} over ${stay.length} s`,
      hint: "Destroy or reuse objects that have left the screen.",
    };
  });
};

const ignoresInput = (played: Samples, idle: Samples): boolean =>
  idle.length > 0 && idle.every(({ fingerprint }, at) => played[at]?.fingerprint === fingerprint);

export const exploreCheck = (verifier: Verifier): CheckType =>
  defineCheck({
    type: "game_explore",
    params: Schema.Struct({ seconds: Schema.optional(Seconds) }),
    cost: "slow",
    describe: () =>
      "random play meets no error, hang, missing texture, blank screen or NaN position",
    run: ({ seconds = verifier.settings.explore }, context) =>
      verifier.judge(context, (game, evidence) =>
        Effect.gen(function* () {
          const run = yield* verifier.shared(exploreGame, game, { seconds, idle: false });
          const found = findingsOf(game, evidence, "random play", run);
          if (run.value === undefined) return found;
          const idle = yield* verifier.shared(exploreGame, game, { seconds, idle: true });
          const { samples } = run.value;
          const deaf = {
            reason:
              "The game ignores input: with and without keys, clicks and drags, it ran the same.",
            blame: sceneBlame(game, [run.end?.scene]),
          };
          const warnings = [
            ...runaway(samples, verifier.settings.object_growth),
            ...(ignoresInput(samples, idle.value?.samples ?? []) ? [deaf] : []),
          ];
          const scenes = new Set(
            samples.flatMap((sample) => sample.scenes.split(" + ")).filter(Boolean),
          );
          return {
            ...merged([
              found,
              findingsOf(game, evidence, "a run with no input", idle),
              { warnings },
            ]),
            summary: `${secondsText(run.frames)} of play in ${[...scenes].join(", ")}`,
            evidence: [
              ...run.pictures.map((picture) => evidence.picture(picture.label, picture)),
              evidence.endStates([
                ["random play", run],
                ["no input", idle],
              ]),
            ],
          };
        }),
      ),
  });
