/** Runs a task's gate on its changes, laid over the workspace. It promotes nothing. */
import type { FileSystem } from "@effect/platform/FileSystem";
import * as Effect from "effect/Effect";
import { withOutputs } from "../gates/output-checks.ts";
import { refusal } from "../gates/tampering.ts";
import type { Change } from "../protocol/change.ts";
import type { CannotJudge } from "../protocol/errors.ts";
import type { CheckResult, Finding, GateReport } from "../protocol/verdict.ts";
import type { Copy } from "../workspace/copies.ts";
import { onDisk } from "../workspace/disk.ts";
import type { WorkspaceFiles } from "../workspace/files.ts";
import { matcher } from "../workspace/globs.ts";
import { type Tree, withChanges } from "../workspace/tree.ts";
import type { GateJob } from "./control.ts";
import type { GraphTask, Plan } from "./plan.ts";
import type { Setting } from "./setting.ts";
import { vetted } from "./vet.ts";

export const writeScope = (
  plan: Plan,
  writes: ReadonlyArray<string>,
): ((path: string) => boolean) => {
  const [isInScope, isProtected] = [matcher(writes), matcher(plan.protectedPaths)];
  return (path) => isInScope(path) && !isProtected(path);
};

export interface Examination {
  readonly task: GraphTask;
  readonly tree: Tree;
  readonly changes: ReadonlyArray<Change>;
  readonly writes: ReadonlyArray<string>;
  readonly returned?: GateJob["returned"];
  readonly recheck: boolean;
  readonly evidenceDirectory: string;
  readonly onResult?: (result: CheckResult) => void;
}

const mostNamed = 20;

const shapeResult = ({ returned }: Examination): CheckResult | undefined =>
  refusal(
    "output shape",
    (returned?.shape.faults(returned.value) ?? []).map((fault) => ({
      reason: `The value that it returned does not fit: ${fault}.`,
      expected: JSON.stringify(returned?.shape.schema),
    })),
  );

const scopeResult = (plan: Plan, { changes, writes }: Examination): CheckResult | undefined => {
  const mayWrite = writeScope(plan, writes);
  const outside = changes.filter(({ path }) => !mayWrite(path)).slice(0, mostNamed);
  const failures = outside.map(({ path, after }): Finding => {
    const why = matcher(plan.protectedPaths)(path)
      ? "belongs to the pipeline itself"
      : "is outside the task's write scope";
    return {
      reason: `${path} was ${after === undefined ? "deleted" : "written"}, but it ${why}.`,
      expected: writes.length > 0 ? `changes only in ${writes.join(", ")}` : "no changes",
      location: path,
      hint: "That change never reaches the workspace, and is undone for the next attempt.",
    };
  });
  return refusal("write scope", failures);
};

export const noGate: GateReport = {
  gate: "",
  verdict: "PASS",
  digest: "",
  definition: "",
  checks: [],
};

/** If the copy shows that the user has edited a file since `tree` was seen, it is made anew. */
const copyOf = (
  files: WorkspaceFiles,
  { tree: seen, changes }: Examination,
): { copy: Copy; tree: Tree } => {
  const over = (base: Tree): { copy: Copy; tree: Tree } => {
    const tree = withChanges(base, changes);
    return { copy: files.copies.take(tree), tree };
  };
  const first = over(seen);
  if (first.copy.drifted.length === 0) return first;
  first.copy.release();
  return over(files.look().tree);
};

export const examine = (
  setting: Setting,
  examination: Examination,
): Effect.Effect<GateReport, CannotJudge, FileSystem> =>
  Effect.suspend(() => {
    const { task, changes, recheck, evidenceDirectory, onResult } = examination;
    const { plan, files, gates } = setting;
    const { gate } = task;
    const { change } = setting.ledger.state;
    const violation = scopeResult(plan, examination) ?? shapeResult(examination);
    if (violation !== undefined) {
      onResult?.(violation);
      const name = gate?.name ?? task.id;
      return Effect.succeed({ ...noGate, gate: name, verdict: "REJECT", checks: [violation] });
    }
    // Even a task without a gate may not edit other tasks' gates, or link out of the workspace.
    const onlyAdds = changes.every(({ before, after }) => !before && after?.kind !== "link");
    if (gate === undefined && onlyAdds) return Effect.succeed(noGate);
    // Always a copy: a promotion may change the workspace while the checks read.
    return Effect.acquireUseRelease(
      onDisk(() => copyOf(files, examination)),
      ({ copy: { directory: root }, tree }) =>
        Effect.flatMap(
          gates.run(withOutputs(gate, []), {
            root,
            tree,
            changes,
            recheck,
            requests: change?.open,
            evidenceDirectory,
            onResult,
          }),
          (report) => vetted(setting, { ...examination, tree }, root, report),
        ),
      ({ copy }) => Effect.ignore(onDisk(() => copy.release("read"))),
    );
  });
