/** `gatecrew status`. It exits 0 whatever the run's verdict, as it only reads. */
import * as Effect from "effect/Effect";
import { editedSince } from "../app/edited-since.ts";
import { readRun } from "../app/read-run.ts";
import { summarise } from "../protocol/run-summary.ts";
import { standingLines } from "../ui/lines/summary-lines.ts";
import { callHolder } from "../workspace/control-socket.ts";
import { onDisk } from "../workspace/disk.ts";
import { existingWorkspace } from "./arguments.ts";
import { execute, isLive } from "./execute.ts";
import type { CommonFlags } from "./flags/common.ts";

export const status = (flags: CommonFlags): Promise<void> =>
  execute(flags, (output) =>
    Effect.gen(function* () {
      const workspace = existingWorkspace(flags);
      if (isLive(flags) && (yield* callHolder(workspace, { op: "list" })) !== undefined) {
        yield* (yield* Effect.promise(() => import("./live-view.ts"))).attach(workspace);
      }
      const live = (yield* callHolder(workspace, { op: "list" })) !== undefined;
      const stored = yield* readRun(workspace);
      const summary = summarise(stored.state, workspace);
      const edited = live ? [] : yield* onDisk(() => editedSince(workspace, stored));
      standingLines(summary, live, edited).forEach(output.line);
      output.document({ ...summary, live, edited });
      return 0;
    }),
  );
