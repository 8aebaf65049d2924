/** `gatecrew resume`. */
import * as Effect from "effect/Effect";
import { movedPath, recordingOf, resumedLaunch } from "../app/launch.ts";
import { readRun } from "../app/read-run.ts";
import { readPipeline } from "../pipeline/source.ts";
import { UsageError } from "../protocol/errors.ts";
import { existingWorkspace } from "./arguments.ts";
import { driveRun, exitCodeOf } from "./drive-run.ts";
import { execute } from "./execute.ts";
import type { RunFlags } from "./flags/run.ts";

export const resume = (flags: RunFlags): Promise<void> =>
  execute(flags, (output) =>
    Effect.gen(function* () {
      const workspace = existingWorkspace(flags);
      const { state } = yield* readRun(workspace);
      const { request, inputs } = state.started.job;
      const pipeline = movedPath(state, workspace, (state.place ?? state.started.job).pipeline);
      if (pipeline.startsWith("code:")) {
        const message =
          "A program started this run through the library. Run that program again to resume it.";
        return yield* new UsageError({ message });
      }
      const source = yield* readPipeline(pipeline, workspace);
      const launch = yield* resumedLaunch({ ...flags, thenAgent: flags.then }, state, workspace);
      const recording = yield* recordingOf(launch);
      const run = { source, workspace, request, inputs, launch, recording, fresh: false };
      return exitCodeOf(yield* driveRun(run, flags, output));
    }),
  );
