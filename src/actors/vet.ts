/** Adds a task's `vet` to the report of its gate. */
import type { FileSystem } from "@effect/platform/FileSystem";
import * as Effect from "effect/Effect";
import { isBlocking } from "../gates/results.ts";
import type { CannotJudge } from "../protocol/errors.ts";
import type { GateReport } from "../protocol/verdict.ts";
import { onDisk } from "../workspace/disk.ts";
import { changesBetween, withChanges } from "../workspace/tree.ts";
import type { Examination } from "./examine.ts";
import type { Vetting } from "./plan.ts";
import type { Setting } from "./setting.ts";

const gateTrier =
  (
    { files, gates }: Setting,
    { tree: before, evidenceDirectory }: Examination,
  ): Vetting["tryGate"] =>
  (gate, texts) =>
    Effect.acquireUseRelease(
      onDisk(() => {
        const laid = Array.from(texts, ([path, text]) => ({
          path,
          after: { digest: files.store.keepBytes(text), kind: "file" as const },
        }));
        const tree = withChanges(before, laid);
        return { tree, copy: files.copies.take(tree) };
      }),
      ({ tree, copy: { directory: root } }) =>
        gates.run(gate, { root, tree, changes: changesBetween(before, tree), evidenceDirectory }),
      ({ copy }) => Effect.ignore(onDisk(() => copy.release("read"))),
    );

/** `root` holds the examination's tree, with the work in place. */
export const vetted = (
  setting: Setting,
  examination: Examination,
  root: string,
  report: GateReport,
): Effect.Effect<GateReport, CannotJudge, FileSystem> => {
  const { task, recheck, onResult } = examination;
  if (task.vet === undefined || report.verdict !== "PASS") return Effect.succeed(report);
  const tryGate = gateTrier(setting, examination);
  return Effect.map(
    task.vet({ root, state: setting.ledger.state, recheck, tryGate }),
    (results) => {
      for (const result of results) onResult?.(result);
      const verdict = results.some(isBlocking) ? "REJECT" : "PASS";
      return { ...report, verdict, checks: [...report.checks, ...results] };
    },
  );
};
