/** Runs a pipeline for a program that uses Gatecrew as a library. */
import type { FileSystem } from "@effect/platform/FileSystem";
import * as Effect from "effect/Effect";
import type { AgentFunction } from "../backends/function.ts";
import type { Plugin } from "../pipeline/plugin.ts";
import { pipelineFromValue, readPipeline } from "../pipeline/source.ts";
import type { CannotJudge, UsageError } from "../protocol/errors.ts";
import type { Launch, TimedEvent } from "../protocol/events.ts";
import type { PipelineFile } from "../protocol/pipeline-file.ts";
import { type RunSummary, summarise } from "../protocol/run-summary.ts";
import { realFolder } from "./choose-workspace.ts";
import { askedOf, launchOf, recordingOf } from "./launch.ts";
import { runPipeline } from "./run-pipeline.ts";

/** A pipeline as an object: the same keys as in its file. */
export type PipelineDefinition = typeof PipelineFile.Encoded;

export interface RunOptions extends Launch {
  /** A built-in name, a file's path, or an object. An object's files are found from `dir`. */
  readonly pipeline: string | PipelineDefinition;
  /** The workspace. */
  readonly dir: string;
  readonly request?: string;
  readonly inputs?: Readonly<Record<string, string>>;
  /** Functions that do the work of the pipeline's agents of the same names. */
  readonly agents?: Readonly<Record<string, AgentFunction>>;
  readonly plugins?: ReadonlyArray<Plugin>;
  readonly fresh?: boolean;
  /** Called for each event, in order. If it throws, the run goes on, and the error is thrown apart. */
  readonly onEvent?: (event: TimedEvent) => void;
}

const guarded =
  (onEvent: (event: TimedEvent) => void) =>
  (event: TimedEvent): void => {
    try {
      onEvent(event);
    } catch (error) {
      queueMicrotask(() => {
        throw error;
      });
    }
  };

export const runProgram = (
  options: RunOptions,
): Effect.Effect<RunSummary, UsageError | CannotJudge, FileSystem> =>
  Effect.gen(function* () {
    const { pipeline, request, inputs = {}, agents = {}, plugins, onEvent } = options;
    const workspace = realFolder(options.dir);
    const source = yield* typeof pipeline === "string"
      ? readPipeline(pipeline)
      : pipelineFromValue(pipeline, workspace);
    const launch = launchOf(options);
    const recording = yield* recordingOf(launch);
    const state = yield* runPipeline({
      ...(yield* askedOf({ request, inputs }, recording)),
      source,
      workspace,
      launch,
      recording,
      plugins,
      functions: new Map(Object.entries(agents)),
      fresh: options.fresh === true,
      attended: false,
      observer: onEvent && guarded(onEvent),
    });
    return summarise(state, workspace);
  });
