/** What only some gates need outside a run: settings, plug-ins and a model. It is loaded on use. */
import { join } from "node:path";
import { FileSystem } from "@effect/platform/FileSystem";
import * as NodeFileSystem from "@effect/platform-node/NodeFileSystem";
import * as Effect from "effect/Effect";
import type { Scope } from "effect/Scope";
import type { Meter } from "../backends/model/client.ts";
import { endpointFor } from "../backends/model/endpoint.ts";
import type { Judge } from "../gates/judge.ts";
import type { Plugin } from "../pipeline/plugin.ts";
import type { CannotJudge, UsageError } from "../protocol/errors.ts";
import type { Settings } from "../protocol/settings.ts";
import type { GitBase } from "../workspace/git-base.ts";
import { loadSettings } from "../workspace/settings.ts";
import { parseAgentSpec } from "./agent-spec.ts";
import { judgeFor, modelChoice } from "./judges.ts";
import { loadPlugins } from "./plugins.ts";

export interface Place {
  readonly workspace: string;
  readonly base?: GitBase | undefined;
  readonly agent?: string | undefined;
  readonly baseUrl?: string | undefined;
  /** Counts what a judge uses. With a `budget`, a model that has no price is refused. */
  readonly meter?: Meter | undefined;
  readonly budget?: number | undefined;
}

/**
 * With a base, gatecrew.yaml is that commit's: a change picks neither its plug-ins nor its judge.
 */
const settingsAt = ({ workspace, base }: Place): Effect.Effect<Settings, UsageError> =>
  Effect.updateService(loadSettings(workspace), FileSystem, (files) => ({
    ...files,
    readFileString: (file) =>
      base !== undefined && file === join(workspace, "gatecrew.yaml")
        ? Effect.succeed(base.read(file) ?? "{}")
        : files.readFileString(file),
  })).pipe(Effect.provide(NodeFileSystem.layer));

export const pluginsAt = (
  place: Place,
): Effect.Effect<Array<Plugin>, UsageError | CannotJudge, Scope> =>
  Effect.flatMap(settingsAt(place), (settings) =>
    loadPlugins(place.workspace, settings, place.base?.read),
  );

/** Undefined unless the user has named an agent. */
export const judgeAt = (place: Place): Effect.Effect<Judge | undefined, UsageError> =>
  Effect.gen(function* () {
    const settings = yield* settingsAt(place);
    const named = place.agent || settings.agent;
    if (named === undefined) return undefined;
    const { agent, baseUrl, budget, meter } = place;
    const terms = { launch: { agent: agent || undefined, baseUrl, budget }, settings };
    // A mistake in the flags is refused before any check runs.
    const spec = yield* parseAgentSpec(named);
    if (spec.kind === "model") yield* endpointFor(modelChoice(spec, terms));
    return judgeFor(named, terms, meter);
  });
