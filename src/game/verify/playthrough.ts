/** Picks the input that best shows a game, and pictures it. */
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import type { Picture } from "../../browser/page-api.ts";
import type { Trace } from "../../browser/trace.ts";
import { objectives } from "../contracts/contracts.ts";
import { loadBot } from "./bot.ts";
import { exploreGame } from "./checks/explore.ts";
import { secondsText, traceOf } from "./evidence.ts";
import type { Game } from "./game.ts";
import { campaign } from "./play-agent.ts";
import type { Judging, Verifier } from "./verifier.ts";

/** The way to a win, or else random play. */
export const playthroughOf = (verifier: Verifier, game: Game, workspace: string): Judging<Trace> =>
  Effect.gen(function* () {
    const all = Either.getOrElse(objectives.read(game.root), () => []);
    const win = all.find(({ kind }) => kind === "win");
    if (win !== undefined) {
      const botScript = Either.getOrUndefined(yield* loadBot(game.root))?.script;
      const { pursuits } = yield* verifier.shared(campaign, game, {
        objectives: all,
        botScript,
        workspace,
      });
      const trace = pursuits.get(win.name)?.proof?.trace;
      if (trace !== undefined && trace.frames > 0) return trace;
    }
    const seconds = verifier.settings.explore;
    return traceOf(
      "random play",
      yield* verifier.shared(exploreGame, game, { seconds, idle: false }),
    );
  });

/** At most `count` of the frames from 1 to `last`, evenly spread, with the last among them. */
export const spread = (count: number, last: number): Array<number> => [
  ...new Set(Array.from({ length: count }, (_, index) => Math.ceil(((index + 1) * last) / count))),
];

export const sheetPictures = 12;

export const contactSheet = (
  verifier: Verifier,
  pictures: ReadonlyArray<Picture>,
): Judging<{ url: string }> => {
  const cells = spread(sheetPictures, pictures.length)
    .flatMap((place) => pictures[place - 1] ?? [])
    .map(({ url, label, frame }) => ({ url, caption: `${secondsText(frame)}  ${label}` }));
  return verifier.pool.develop(async (call) => ({ url: await call("sheet", cells) }));
};
