/** `gatecrew play`: serves a game on loopback until it is stopped. */
import { resolve } from "node:path";
import * as Effect from "effect/Effect";
import { Trace } from "../browser/trace.ts";
import { gameFolder } from "../game/verify/game.ts";
import { serveGame } from "../game/verify/serve-game.ts";
import { readText } from "../pipeline/source.ts";
import { parseDocument } from "../protocol/document.ts";
import { shownPath } from "../workspace/printed-command.ts";
import { execute } from "./execute.ts";
import type { PlayFlags } from "./flags/game.ts";

const readTrace = (file: string) =>
  Effect.flatMap(readText(resolve(file)), (text) => parseDocument(Trace, text, file));

export const play = (game: string | undefined, given: PlayFlags): Promise<void> =>
  execute(given, (output) =>
    Effect.gen(function* () {
      const root = yield* gameFolder(game ?? given.dir ?? ".");
      const trace = given.trace === undefined ? undefined : (yield* readTrace(given.trace)).value;
      const url = yield* serveGame(root, { port: given.port, trace });
      const what = trace === undefined ? "Play" : "Watch the trace of";
      output.line(`${what} ${shownPath(root)} at ${url}\nPress Ctrl-C to stop.`);
      output.document({ url });
      return yield* Effect.never;
    }),
  );
