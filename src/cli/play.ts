/** `gatecrew play`: serves a game on loopback until it is stopped. */
import { resolve } from "node:path";
import * as Effect from "effect/Effect";
import { Trace } from "../browser/trace.ts";
import { gameFolder, gameUrl } from "../game/verify/game.ts";
import { serveGame, serveTraceOf } from "../game/verify/serve-game.ts";
import { readText } from "../pipeline/source.ts";
import { parseDocument } from "../protocol/document.ts";
import { UsageError } from "../protocol/errors.ts";
import { shownPath } from "../workspace/printed-command.ts";
import { execute } from "./execute.ts";
import type { PlayFlags } from "./flags/game.ts";

const readTrace = (file: string) =>
  Effect.flatMap(readText(resolve(file)), (text) => parseDocument(Trace, text, file));

const served = Effect.fnUntraced(function* (game: string, trace?: Trace, port?: number) {
  const address = yield* gameUrl(game);
  if (address === undefined) {
    const root = yield* gameFolder(game);
    return { name: shownPath(root), url: yield* serveGame(root, { port, trace }) };
  }
  if (trace === undefined) {
    const message = `${game} is served already. Open it in a browser, or add --trace FILE.`;
    return yield* new UsageError({ message });
  }
  return { name: game, url: yield* serveTraceOf(new URL(address), trace, port) };
});

export const play = (game: string | undefined, given: PlayFlags): Promise<void> =>
  execute(given, (output) =>
    Effect.gen(function* () {
      const trace = given.trace === undefined ? undefined : (yield* readTrace(given.trace)).value;
      const { name, url } = yield* served(game ?? given.dir ?? ".", trace, given.port);
      const what = trace === undefined ? "Play" : "Watch the trace of";
      output.line(`${what} ${name} at ${url}\nPress Ctrl-C to stop.`);
      output.document({ url });
      return yield* Effect.never;
    }),
  );
