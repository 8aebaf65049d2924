/** The gate that every plan passes before any task of it runs. */
import { join } from "node:path";
import type { FileSystem } from "@effect/platform/FileSystem";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import type { TaskPlan, Vetting } from "../../actors/plan.ts";
import { breakagesOf } from "../../gates/failure-text.ts";
import type { Gate } from "../../gates/gate.ts";
import { concluded } from "../../gates/results.ts";
import { type Document, parseDocument } from "../../protocol/document.ts";
import type { CannotJudge } from "../../protocol/errors.ts";
import type { PlannedSample } from "../../protocol/plan-file.ts";
import { type CheckResult, type Finding, failuresOf } from "../../protocol/verdict.ts";
import { foldersAbove, matcher } from "../../workspace/globs.ts";
import { entryAt } from "../../workspace/tree.ts";
import type { Compiled } from "../compiler.ts";
import { readText } from "../source.ts";
import { type Charter, compilePlan, type Planned } from "./compile-plan.ts";
import {
  faultAt,
  lossFaults,
  rightsFaults,
  scopeFaults,
  secrecyFaults,
  weakeningFaults,
} from "./rules.ts";

type Trying<A> = Effect.Effect<A, CannotJudge, FileSystem>;

export const planRules = {
  valid: "the plan is valid and acyclic",
  rights: "the plan stays within its rights",
  scopes: "scopes are apart",
  kept: "accepted work is kept",
  strength: "no gate that has rejected work is weakened",
  samples: "every gate can fail",
};

const resultOf = (name: string, failures: ReadonlyArray<Finding>): CheckResult =>
  concluded({ name, type: { type: "plan" }, priority: "P1" }, { failures }, 0);

export const readPlan = (root: string, file: string): Compiled<Document<unknown>> =>
  Either.flatMap(readText(join(root, file)), (text) => parseDocument(Schema.Unknown, text, file));

/** A sample's file must be one that a task could hand in. */
const strayIn = ({ files }: PlannedSample, plan: Planned, root: string): string | undefined =>
  Object.keys(files).find(
    (path) =>
      path.split("/").some((name) => ["", ".", "..", ".git", ".gatecrew"].includes(name)) ||
      !plan.tasks.some(({ writes }) => matcher(writes)(path)) ||
      foldersAbove(path).some((folder) => folder in files || entryAt(root, folder) !== undefined),
  );

const sampleProblem = (
  gate: Gate,
  [kind, sample]: readonly ["good" | "bad", PlannedSample],
  { tryGate }: Vetting,
): Trying<string | undefined> =>
  Effect.map(tryGate(gate, new Map(Object.entries(sample.files))), (report) => {
    const failures = report.verdict === "ERROR" ? breakagesOf(report) : failuresOf(report.checks);
    const said = failures.map(({ reason }) => reason).join(" ");
    if (report.verdict === "ERROR") return `cannot judge: ${said}`;
    if (kind === "good") return said === "" ? undefined : `refuses its good sample: ${said}`;
    if (said === "") return "passes its bad sample, so nothing shows that it can fail.";
    // Any gate refuses work that is missing or garbled.
    const own = gate.checks.filter(({ light }) => !light).map(({ name }) => name);
    return failures.some(({ check }) => own.includes(check))
      ? undefined
      : `never got to judge its bad sample, which must hold every output, well formed: ${said}`;
  });

const sampleFaults = (plan: Planned, vetting: Vetting): Trying<Array<Finding>> =>
  Effect.gen(function* () {
    const faults: Array<Finding> = [];
    for (const { id, gate } of plan.tasks) {
      const name = plan.file.tasks[id]?.gate ?? "";
      for (const kind of ["bad", "good"] as const) {
        for (const [index, sample] of (plan.file.gates[name]?.samples[kind] ?? []).entries()) {
          const stray = strayIn(sample, plan, vetting.root);
          const problem =
            stray === undefined
              ? gate && (yield* sampleProblem(gate, [kind, sample], vetting))
              : `has a sample with ${stray}, which no task can write.`;
          const at = ["gates", name, "samples", kind, index];
          if (problem) faults.push(faultAt(plan, at, `The gate of ${id} ${problem}`));
        }
      }
    }
    return faults;
  });

/** The plan that the run has followed so far. A person's edit is rechecked, and owes it nothing. */
const earlierPlan = (charter: Charter, { state, recheck }: Vetting): Planned | undefined => {
  const value = state.tasks.get(charter.follower.id)?.accepted?.value;
  if (value === undefined || recheck) return undefined;
  return Either.getOrUndefined(compilePlan(charter, { value, where: () => charter.file }));
};

export const planGate =
  (charter: Charter): NonNullable<TaskPlan["vet"]> =>
  (vetting) =>
    Effect.gen(function* () {
      const compiled = Either.flatMap(readPlan(vetting.root, charter.file), (document) =>
        compilePlan(charter, document),
      );
      if (Either.isLeft(compiled)) {
        const hint = "A plan has only the keys and check types that your instructions name.";
        return [resultOf(planRules.valid, [{ reason: compiled.left.message, hint }])];
      }
      const plan = compiled.right;
      const before = earlierPlan(charter, vetting);
      const overreach = [...rightsFaults(charter, plan), ...secrecyFaults(charter, plan)];
      const results = [
        resultOf(planRules.valid, []),
        resultOf(planRules.rights, overreach),
        resultOf(planRules.scopes, scopeFaults(charter, plan)),
      ];
      if (before !== undefined) {
        results.push(resultOf(planRules.kept, lossFaults(before, plan, vetting.state)));
        results.push(resultOf(planRules.strength, weakeningFaults(before, plan, vetting)));
      }
      // Samples run the plan's commands, which must not get rights that they only asked for.
      if (overreach.length > 0) return results;
      return [...results, resultOf(planRules.samples, yield* sampleFaults(plan, vetting))];
    });
