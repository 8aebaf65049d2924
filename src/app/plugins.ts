/** The plug-ins of a workspace: the built-in checks and steps, and those of its pipelines. */
import * as Effect from "effect/Effect";
import type { Scope } from "effect/Scope";
import { builtInChecks } from "../gates/checks/built-in.ts";
import { mergeStep } from "../pipeline/merge.ts";
import type { Plugin } from "../pipeline/plugin.ts";
import type { CannotJudge } from "../protocol/errors.ts";
import type { Settings } from "../protocol/settings.ts";
import { loadUserPlugins, type ReadSource } from "./user-plugins.ts";

export const corePlugin: Plugin = { checks: builtInChecks, steps: [mergeStep] };

export const loadPlugins = (
  workspace: string,
  settings: Settings,
  read?: ReadSource,
): Effect.Effect<Array<Plugin>, CannotJudge, Scope> =>
  Effect.gen(function* () {
    const own = yield* loadUserPlugins(workspace, settings.plugins, read);
    const { pipelinePlugins } = yield* Effect.promise(() => import("./pipeline-plugins.ts"));
    return [corePlugin, ...(yield* pipelinePlugins(settings)), ...own];
  });
