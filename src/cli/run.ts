/** `gatecrew run`. */
import * as Effect from "effect/Effect";
import { workspaceFor } from "../app/choose-workspace.ts";
import { askedOf, launchOf, recordingOf } from "../app/launch.ts";
import { readPipeline } from "../pipeline/source.ts";
import { textArgument } from "./arguments.ts";
import { driveRun, exitCodeOf } from "./drive-run.ts";
import { execute } from "./execute.ts";
import type { RunFlags } from "./flags/run.ts";

export const run = (pipeline: string, text: string | undefined, flags: RunFlags): Promise<void> =>
  execute(flags, (output) =>
    Effect.gen(function* () {
      const source = yield* readPipeline(pipeline);
      const launch = launchOf({ ...flags, thenAgent: flags.then });
      const recording = yield* recordingOf(launch);
      const request = text === undefined ? undefined : yield* textArgument(text);
      const asked = yield* askedOf({ request, inputs: flags.input ?? {} }, recording);
      const wish = { source, ...asked, fresh: flags.fresh === true };
      const workspace = yield* workspaceFor(wish, flags.dir);
      const job = { ...wish, workspace, launch, recording };
      if (!flags.watch) return exitCodeOf(yield* driveRun(job, flags, output));
      const { watchRun } = yield* Effect.promise(() => import("./watch-run.ts"));
      return yield* watchRun(job, flags, output);
    }),
  );
