/** Serves the game while agents work on it, from its first scene on. */
import * as Effect from "effect/Effect";
import type { Scope } from "effect/Scope";
import { runtimeAgent } from "../../actors/plan.ts";
import type { Attendance } from "../../pipeline/plugin.ts";
import type { RunState } from "../../protocol/run-state.ts";
import { isWorking } from "../../protocol/task-state.ts";
import { matcher } from "../../workspace/globs.ts";
import { serveGame } from "../verify/serve-game.ts";
import { scenePath } from "./scene-list.ts";

const isPlayed = matcher(["index.html", "src/**", "levels/**", "assets/built/**"]);
const isScene = matcher([scenePath("*")]);

/** A resume that only checks is over before anyone could open the page. */
const isWorthServing = ({ active, files }: RunState): boolean =>
  [...active].some(({ state, agent }) => isWorking(state) && agent !== runtimeAgent) &&
  [...files].some(([path, { entry }]) => entry !== undefined && isScene(path));

export const serveLive = ({ files, ledger }: Attendance): Effect.Effect<void, never, Scope> =>
  Effect.gen(function* () {
    yield* ledger.until((state) => isWorthServing(state) || undefined);
    const version = (): string => String(ledger.state.changeLog.filter(isPlayed).length);
    const text = yield* Effect.match(serveGame(files.root, { version }), {
      onSuccess: (url) => `Play it as it grows, at ${url}`,
      onFailure: ({ message }) => `It cannot be played while it is made. ${message}`,
    });
    ledger.record([{ type: "note_given", subject: "game", text }]);
  }).pipe(Effect.forkScoped, Effect.asVoid);
