/** The game plug-in: what makes a game, and what verifies it. */
import * as Effect from "effect/Effect";
import type { Scope } from "effect/Scope";
import type { Plugin } from "../pipeline/plugin.ts";
import type { Settings } from "../protocol/settings.ts";
import { generateImage } from "./studio/art/generate.ts";
import { keepBestBuild } from "./studio/best-build.ts";
import { isGatecrewGame } from "./studio/build.ts";
import { studioChecks } from "./studio/checks.ts";
import { serveLive } from "./studio/live-address.ts";
import { studioSteps } from "./studio/steps.ts";
import { noteUnusedSupplies } from "./studio/supplied.ts";
import { studioTools } from "./studio/tools.ts";
import { makeVerifyPlugin } from "./verify/plugin.ts";
import { provenRequirements } from "./verify/requirements.ts";
import { serveGame } from "./verify/serve-game.ts";

export const makeGamePlugin = (settings: Settings): Effect.Effect<Plugin, never, Scope> =>
  Effect.map(makeVerifyPlugin(settings), ({ checks, tools, probe }) => ({
    checks: [...studioChecks, ...checks],
    steps: studioSteps,
    tools: [...studioTools, generateImage(settings), ...tools],
    probe,
    onStart: serveLive,
    onEnd: (run) => Effect.zipRight(noteUnusedSupplies(run), keepBestBuild(run)),
    requirements: provenRequirements,
    player: { fits: isGatecrewGame, serve: serveGame },
  }));
