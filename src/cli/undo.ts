/** `gatecrew undo`. */
import * as Effect from "effect/Effect";
import { type Undone, undoRun } from "../app/undo-run.ts";
import { plainText } from "../gates/failure-text.ts";
import { counted, few } from "../protocol/counted.ts";
import { shownPath } from "../workspace/printed-command.ts";
import { existingWorkspace } from "./arguments.ts";
import { execute } from "./execute.ts";
import type { CommonFlags } from "./flags/common.ts";

const undoneLines = (undone: Undone): Array<string> => {
  const { run, what, request = "", restored, merged, kept, keepsake } = undone;
  const subject = {
    run: `the run ${run}`,
    change: `the change "${request.split("\n")[0]}"`,
    rework: "what was redone since the run had passed",
  }[what];
  const moved = [...restored, ...merged];
  return [
    `Took back ${subject}: ${counted(moved.length, "file")}${moved.length > 0 ? ` (${few(moved)})` : ""}.`,
    ...merged.map((path) => `  ${path} keeps your edits.`),
    ...kept.map((path) => `  ${path} was left as it is: taking it back would lose your edit.`),
    ...(moved.length > 0 ? [`What it replaced or deleted is in ${shownPath(keepsake)}`] : []),
  ].map(plainText);
};

export const undo = (flags: CommonFlags): Promise<void> =>
  execute(flags, (output) =>
    Effect.gen(function* () {
      const undone = yield* undoRun(existingWorkspace(flags));
      undoneLines(undone).forEach(output.line);
      output.document(undone);
      return 0;
    }),
  );
