/** `gatecrew report`. It exits 0 whatever the run's verdict, as it only reads. */
import { resolve } from "node:path";
import * as Effect from "effect/Effect";
import { reportRun } from "../app/report-run.ts";
import { onDisk } from "../workspace/disk.ts";
import { shownPath } from "../workspace/printed-command.ts";
import { writeAtomically } from "../workspace/runs.ts";
import { statePath } from "../workspace/state-folder.ts";
import { existingWorkspace } from "./arguments.ts";
import { execute } from "./execute.ts";
import type { CommonFlags } from "./flags/common.ts";

export const report = (flags: CommonFlags & { readonly out?: string }): Promise<void> =>
  execute(flags, (output) =>
    Effect.gen(function* () {
      const workspace = existingWorkspace(flags);
      const { run, text } = yield* reportRun(workspace);
      const file = resolve(flags.out ?? statePath(workspace, "report.html"));
      yield* onDisk(() => writeAtomically(file, text, 0o644));
      output.line(`The report is in ${shownPath(file)}`);
      output.document({ run, file });
      return 0;
    }),
  );
