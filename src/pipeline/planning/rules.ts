/** What a plan must keep to, as far as that shows without running anything. */
import { isDeepStrictEqual } from "node:util";
import { isRecord } from "effect/Predicate";
import type { Vetting } from "../../actors/plan.ts";
import { guardedPaths } from "../../gates/check.ts";
import { isTest } from "../../gates/checks/test-paths.ts";
import { fixedPart, ignoredInputs } from "../../gates/ignored-inputs.ts";
import type { Path } from "../../protocol/document.ts";
import type { RunState } from "../../protocol/run-state.ts";
import type { Finding } from "../../protocol/verdict.ts";
import { included, isLiteral, matcher, mayOverlap } from "../../workspace/globs.ts";
import { IgnoreRules } from "../../workspace/ignore-rules.ts";
import { Scanner } from "../../workspace/tree.ts";
import type { Charter, Planned, PlannedTask } from "./compile-plan.ts";

export const faultAt = ({ where }: Planned, at: Path, reason: string): Finding => ({
  reason,
  location: where(at),
});

/** True only if every path that the glob could match is allowed. */
const isWithin = (glob: string, allowed: ReadonlyArray<string>): boolean => {
  const excluded = allowed.filter((it) => it.startsWith("!")).map((it) => it.slice(1));
  if (mayOverlap([glob], excluded)) return false;
  if (allowed.includes(glob) || (isLiteral(glob) && matcher(allowed)(glob))) return true;
  const folders = allowed.map((it) => it.replace(/(^|\/)\*\*$/, "") || ".").filter(isLiteral);
  return matcher(folders)(fixedPart(glob));
};

const writeFaults = (charter: Charter, plan: Planned, task: PlannedTask): Array<Finding> => {
  const { compiler, writes } = charter;
  // What the user's own agent owns, the user has allowed it.
  const owned = task.agents.flatMap((name) => compiler.agents.get(name)?.owns ?? []);
  const others = Object.values(compiler.source.value.tasks);
  const kept = included(others.flatMap((other) => [...other.outputs, ...(other.writes ?? [])]));
  const allowed = [...writes, ...owned, ...kept.map((path) => `!${path}`)];
  return included([...new Set([...task.writes, ...task.outputs])])
    .filter((glob) => !isWithin(glob, allowed))
    .map((glob) => ({
      ...faultAt(plan, ["tasks", task.id, "outputs"], `${task.id} may not write ${glob}.`),
      expected: `paths within ${[...writes, ...owned].join(" ")}, other than ${kept.join(" ")}`,
      hint: "Write elsewhere. If the goal needs that path, escalate: only the user can allow it.",
    }));
};

/** By how it is written: a check's own defaults give none of these. */
const sandboxFaults = ({ network }: Charter, plan: Planned): Array<Finding> => {
  const withheld = ["cache", "readable", ...(network ? [] : ["network"])];
  return Object.entries(plan.file.gates).flatMap(([gate, { checks }]) =>
    checks.flatMap(({ params = {} }, index) =>
      withheld
        .filter((key) => key in params && params[key] !== false)
        .map((key) => {
          const at = ["gates", gate, "checks", index, "params", key];
          return faultAt(plan, at, `The user has not allowed a plan's checks "${key}".`);
        }),
    ),
  );
};

export const rightsFaults = (charter: Charter, plan: Planned): Array<Finding> => [
  ...plan.tasks.flatMap((task) => writeFaults(charter, plan, task)),
  ...sandboxFaults(charter, plan),
];

/** Naming an ignored file would show it to agents, once the plan is run by itself. */
export const secrecyFaults = ({ compiler }: Charter, plan: Planned): Array<Finding> => {
  const rules = new IgnoreRules(compiler.workspace);
  const written = plan.tasks.flatMap(({ writes }) => writes);
  return plan.tasks.flatMap(({ id, reads = [], see, gate }) =>
    [
      ...[...reads, ...see].filter((glob) => !/^!|^\.?$/.test(glob) && rules.covers(glob)),
      ...ignoredInputs(gate ? [gate] : [], compiler.workspace),
    ]
      .filter((glob) => !mayOverlap([glob], written))
      .map((glob) => faultAt(plan, ["tasks", id], `git ignores ${glob}, so no plan may use it.`)),
  );
};

/** Its scripts and schemas, and the sources that it holds citations against. */
const standardsOf = ({ gate }: PlannedTask, workspace: string): Array<string> =>
  (gate?.checks ?? []).flatMap((check) => {
    const { type, params } = check;
    const sources = type.type === "citations" && isRecord(params) ? [params.sources].flat() : [];
    return [...guardedPaths(check, workspace), ...sources.map(String)];
  });

export const scopeFaults = ({ compiler }: Charter, plan: Planned): Array<Finding> =>
  plan.tasks.flatMap((task, index) => {
    const { id, writes } = task;
    const standards = standardsOf(task, compiler.workspace);
    return [
      ...plan.tasks
        .slice(0, index)
        .filter((other) => mayOverlap(writes, other.writes))
        .map((other) => `${id} and ${other.id} could write the same file. Give each its own.`),
      ...plan.tasks
        .filter((other) => mayOverlap(standards, other.writes))
        .map(
          (other) =>
            `The gate of ${id} judges by ${standards.join(", ")}, where ${other.id} may write. ` +
            "Put schemas and commands in the gate itself, and cite only the user's files.",
        ),
    ].map((reason) => faultAt(plan, ["tasks", id], reason));
  });

const taskIn = ({ tasks }: Planned, id: string): PlannedTask | undefined =>
  tasks.find((task) => task.id === id);

export const lossFaults = (before: Planned, plan: Planned, state: RunState): Array<Finding> =>
  before.tasks
    .filter(({ id }) => state.tasks.get(id)?.accepted !== undefined && !taskIn(plan, id))
    .map(({ id }) => faultAt(plan, ["tasks"], `The work of ${id} is accepted. Keep that task.`));

const checksOf = ({ file }: Planned, id: string) =>
  file.gates[file.tasks[id]?.gate ?? ""]?.checks ?? [];

const upstreamOf = (plan: Planned, task: PlannedTask): Array<PlannedTask> => {
  const found = new Set(task.needs);
  for (const id of found) for (const need of taskIn(plan, id)?.needs ?? []) found.add(need);
  return plan.tasks.filter(({ id }) => found.has(id));
};

/** To be given a test that judges the work is as good as to be given its gate. */
const testsLaidOpen = (before: Planned, plan: Planned, root: string): Array<string> => {
  const tests = [...new Scanner(root, []).scan().keys()].filter(isTest);
  return plan.tasks.flatMap(({ id, writes }) => {
    const [could, can] = [matcher(taskIn(before, id)?.writes ?? []), matcher(writes)];
    const path = tests.find((test) => can(test) && !could(test));
    return path === undefined ? [] : `${id} may now write ${path}, which its programs may judge by`;
  });
};

const weakenings = (
  before: Planned,
  plan: Planned,
  was: PlannedTask,
  root: string,
): Array<string> => {
  const now = taskIn(plan, was.id);
  if (now === undefined) return ["the task is gone"];
  const kept = checksOf(plan, was.id).map(({ type, params }) => ({ type, params }));
  // A program may be judging by files that an earlier task wrote, such as its tests.
  const suppliers = was.gate?.needsSandbox ? upstreamOf(before, was) : [];
  return [
    ...was.outputs.filter((it) => !now.outputs.includes(it)).map((it) => `${it} is no output now`),
    ...checksOf(before, was.id)
      .filter(({ type, params }) => !kept.some((it) => isDeepStrictEqual(it, { type, params })))
      .map(
        ({ type, params }) => `this check is changed or gone: ${JSON.stringify({ type, params })}`,
      ),
    ...suppliers
      .filter(({ id, definition }) => taskIn(plan, id)?.definition !== definition)
      .map(({ id }) => `${id} is changed, whose files its programs may judge by`),
    ...(was.gate?.needsSandbox ? testsLaidOpen(before, plan, root) : []),
  ];
};

/** Such a task keeps its name for good, so what its gate refused is known in every later plan. */
export const weakeningFaults = (
  before: Planned,
  plan: Planned,
  { state, root }: Vetting,
): Array<Finding> =>
  before.tasks
    .filter(({ id }) => state.tasks.get(id)?.wasRefused)
    .flatMap((task) =>
      weakenings(before, plan, task, root).map((how) => ({
        ...faultAt(
          plan,
          ["tasks", task.id],
          `The gate of ${task.id} has rejected work, but ${how}.`,
        ),
        hint: "Put it back. If the gate is wrong, leave the task to a person, who may change it.",
      })),
    );
