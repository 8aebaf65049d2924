/** The plug-ins of a workspace: the built-in checks, the game studio, and the user's own. */
import * as Effect from "effect/Effect";
import type { Scope } from "effect/Scope";
import { builtInChecks } from "../gates/checks/built-in.ts";
import type { Plugin } from "../pipeline/plugin.ts";
import type { Settings } from "../protocol/settings.ts";

export const loadPlugins = (
  _workspace: string,
  _settings: Settings,
): Effect.Effect<Array<Plugin>, never, Scope> => Effect.succeed([{ checks: builtInChecks }]);
