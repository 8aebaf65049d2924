/** The game plug-in: what makes a game. */
import * as Effect from "effect/Effect";
import type { Scope } from "effect/Scope";
import type { Plugin } from "../pipeline/plugin.ts";
import type { Settings } from "../protocol/settings.ts";
import { studioChecks } from "./studio/checks.ts";
import { studioSteps } from "./studio/steps.ts";
import { studioTools } from "./studio/tools.ts";

export const makeGamePlugin = (_settings: Settings): Effect.Effect<Plugin, never, Scope> =>
  Effect.succeed({ checks: studioChecks, steps: studioSteps, tools: studioTools });
