/** `game_video`: a video of the playthrough, and its contact sheet. */
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { framesPerSecond } from "../../../browser/page-api.ts";
import type { Session } from "../../../browser/session.ts";
import type { Trace } from "../../../browser/trace.ts";
import { webmOf } from "../../../browser/webm.ts";
import { type CheckType, defineCheck } from "../../../gates/check-type.ts";
import { CannotJudge } from "../../../protocol/errors.ts";
import { onDisk } from "../../studio/files.ts";
import { secondsText } from "../evidence.ts";
import { findingsOf } from "../faults.ts";
import { contactSheet, playthroughOf, spread } from "../playthrough.ts";
import type { Verifier } from "../verifier.ts";

const smooth = { rate: 15, most: 900 };
const timeLapseRate = 4;

/** Gives the video's frame rate. Drawing in software is too slow for more than a time-lapse. */
const film = async (
  session: Session,
  { events, frames: played }: Trace,
  timeLapse: number,
): Promise<number> => {
  const hasGpu = await session.hasGpu();
  // It stays on the last screen for a second.
  const frames = played + framesPerSecond;
  const count = hasGpu
    ? Math.min(smooth.most, Math.ceil((frames * smooth.rate) / framesPerSecond))
    : timeLapse;
  await session.replay({ events, frames, pictures: { frames: spread(count, frames), width: 640 } });
  return hasGpu ? smooth.rate : timeLapseRate;
};

export const videoCheck = (verifier: Verifier): CheckType =>
  defineCheck({
    type: "game_video",
    params: Schema.Struct({}),
    cost: "slow",
    describe: () => "the playthrough can be filmed",
    run: (_, context) =>
      verifier.judge(context, (game, evidence) =>
        Effect.gen(function* () {
          const trace = yield* playthroughOf(verifier, game, context.workspace);
          const run = yield* verifier.play(
            game,
            {},
            (session) => film(session, trace, verifier.settings.time_lapse),
            { pictured: true },
          );
          const found = findingsOf(game, evidence, "the playthrough", run);
          const { value: rate, pictures } = run;
          if (rate === undefined) return found;
          if (pictures.length === 0)
            return yield* new CannotJudge({ message: "The game drew no frame to film." });
          const urls = pictures.map(({ url }) => url);
          const footage = yield* verifier.pool.develop((call) => call("encode", urls, rate));
          const video = yield* onDisk(() => webmOf(footage, rate));
          const sheet = yield* contactSheet(verifier, pictures);
          return {
            ...found,
            summary:
              `${footage.frames.length} frames of "${trace.name}", ` +
              `over ${secondsText(run.frames)} of play, some of them on the contact sheet`,
            evidence: [
              evidence.file("playthrough", "webm", video),
              evidence.picture("contact sheet", sheet),
            ],
          };
        }),
      ),
  });
