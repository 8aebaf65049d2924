/** Picks the input that best shows a game, and pictures it. */
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import type { Picture } from "../../browser/page-api.ts";
import { objectives } from "../contracts/contracts.ts";
import { loadBot } from "./bot.ts";
import { exploreGame } from "./checks/explore.ts";
import { secondsText, traceOf } from "./evidence.ts";
import { spread } from "./film.ts";
import type { Game } from "./game.ts";
import { campaign, type Proof } from "./play-agent.ts";
import type { Judging, Verifier } from "./verifier.ts";

/** The way to a win, or else random play. */
export const playthroughOf = (
  verifier: Verifier,
  game: Game,
  workspace: string,
): Judging<Pick<Proof, "trace" | "filmed">> =>
  Effect.gen(function* () {
    const all = Either.getOrElse(objectives.read(game.root), () => []);
    const win = all.find(({ kind }) => kind === "win");
    if (win !== undefined) {
      const botScript = Either.getOrUndefined(yield* loadBot(game.root))?.script;
      const task = { objectives: all, botScript, workspace, film: true };
      const proof = (yield* verifier.shared(campaign, game, task)).pursuits.get(win.name)?.proof;
      if (proof !== undefined && proof.trace.frames > 0) return proof;
    }
    const seconds = verifier.settings.explore;
    const run = yield* verifier.shared(exploreGame, game, { seconds, idle: false });
    return { trace: traceOf("random play", run) };
  });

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
