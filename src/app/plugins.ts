/** The plug-ins of a workspace: the built-in checks and steps, and those of its pipelines. */
import * as Effect from "effect/Effect";
import type { Scope } from "effect/Scope";
import { makeCodePlugin } from "../code/plugin.ts";
import { contentPlugin } from "../content/plugin.ts";
import { makeGamePlugin } from "../game/plugin.ts";
import { builtInChecks } from "../gates/checks/built-in.ts";
import { mergeStep } from "../pipeline/merge.ts";
import { planningPlugin } from "../pipeline/planning/plugin.ts";
import type { Plugin } from "../pipeline/plugin.ts";
import type { CannotJudge } from "../protocol/errors.ts";
import type { Settings } from "../protocol/settings.ts";
import { loadUserPlugins, type ReadSource } from "./user-plugins.ts";

export const loadPlugins = (
  workspace: string,
  settings: Settings,
  read?: ReadSource,
): Effect.Effect<Array<Plugin>, CannotJudge, Scope> =>
  Effect.gen(function* () {
    const own = yield* loadUserPlugins(workspace, settings.plugins, read);
    return [
      { checks: builtInChecks, steps: [mergeStep] },
      planningPlugin,
      contentPlugin,
      yield* makeGamePlugin(settings),
      makeCodePlugin(),
      ...own,
    ];
  });
