/** `game_video`: a video of the playthrough, and its contact sheet. */
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type { Session } from "../../../browser/session.ts";
import { webmOf } from "../../../browser/webm.ts";
import { type CheckType, defineCheck } from "../../../gates/check-type.ts";
import { CannotJudge } from "../../../protocol/errors.ts";
import { onDisk } from "../../studio/files.ts";
import { secondsText } from "../evidence.ts";
import { findingsOf } from "../faults.ts";
import { film } from "../film.ts";
import { contactSheet, playthroughOf } from "../playthrough.ts";
import type { Verifier } from "../verifier.ts";

export const videoCheck = (verifier: Verifier): CheckType =>
  defineCheck({
    type: "game_video",
    params: Schema.Struct({}),
    cost: "slow",
    describe: () => "the playthrough can be filmed",
    run: (_, context) =>
      verifier.judge(context, (game, evidence) =>
        Effect.gen(function* () {
          const { trace, filmed } = yield* playthroughOf(verifier, game, context.workspace);
          const filming = (session: Session) => film(session, trace, verifier.settings.time_lapse);
          const run = filmed ?? (yield* verifier.play(game, {}, filming, { pictured: "rough" }));
          const found = findingsOf(game, evidence, "the playthrough", run);
          const { value: { rate } = {}, pictures } = run;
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
