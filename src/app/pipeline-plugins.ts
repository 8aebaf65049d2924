/** The plug-ins of the built-in pipelines. They are half of the program, and are loaded on use. */
import * as Effect from "effect/Effect";
import type { Scope } from "effect/Scope";
import { makeCodePlugin } from "../code/plugin.ts";
import { contentPlugin } from "../content/plugin.ts";
import { makeGamePlugin } from "../game/plugin.ts";
import { planningPlugin } from "../pipeline/planning/plugin.ts";
import type { Plugin } from "../pipeline/plugin.ts";
import type { Settings } from "../protocol/settings.ts";

export const pipelinePlugins = (settings: Settings): Effect.Effect<Array<Plugin>, never, Scope> =>
  Effect.map(makeGamePlugin(settings), (gamePlugin) => [
    planningPlugin,
    contentPlugin,
    gamePlugin,
    makeCodePlugin(),
  ]);
