/** A task with `follows`: it reads the plan that another task wrote, whose tasks join the run. */
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import type { TaskPlan } from "../../actors/plan.ts";
import type { Backend } from "../../backends/backend.ts";
import { decodeAt } from "../../protocol/document.ts";
import { UsageError } from "../../protocol/errors.ts";
import type { Follows } from "../../protocol/pipeline-file.ts";
import { fill } from "../../protocol/variables.ts";
import { digestOfValue } from "../../workspace/digest.ts";
import { compileTask, type TaskCompiler } from "../compile-task.ts";
import { type Compiled, compileGlobs, mistake, placed } from "../compiler.ts";
import { type Charter, compilePlan, mostPlannedTasks } from "./compile-plan.ts";
import { planGate, planRules, readPlan } from "./plan-gate.ts";
import { rightsFaults } from "./rules.ts";

/** As text, which is how `--input` gives them. */
const Limits = Schema.Struct({
  writes: Schema.String.pipe(Schema.pattern(/\S/, { message: () => "Give at least one glob." })),
  network: Schema.Literal("true", "false"),
  replans: Schema.String.pipe(Schema.pattern(/^\d+$/, { message: () => "Give a whole number." })),
});

const limitsOf = (compiler: TaskCompiler, name: string, follows: Follows) =>
  Either.gen(function* () {
    const at = ["tasks", name, "follows"];
    const text = (value: string | number | boolean): Compiled<string> =>
      placed(compiler, at, fill(String(value), compiler.variables));
    const { writes, network = false, replans = 2 } = follows;
    const filled = { writes: text(writes), network: text(network), replans: text(replans) };
    const limits = yield* decodeAt(Limits, yield* Either.all(filled), (path) =>
      compiler.source.where([...at, ...path]),
    );
    return {
      writes: yield* compileGlobs(compiler, [...at, "writes"], limits.writes.trim().split(/\s+/)),
      network: limits.network === "true",
      replans: Number(limits.replans),
    };
  });

const charterText = ({ compiler, planner, writes, network }: Charter): string => {
  const { agents, tasks } = compiler.source.value;
  const roster = Object.entries(agents)
    .filter(([name]) => !planner.agents.includes(name))
    .map(([name, { description = "", command, owns, cannot = [], concurrency }]) =>
      [
        `- \`${name}\`: ${description.trim()}`,
        ...(command === undefined ? [] : ["It is a program, and no model."]),
        ...(owns.length > 0 ? [`It alone may write ${owns.join(", ")}.`] : []),
        ...(cannot.length > 0 ? [`Cannot handle: ${cannot.join(", ")}.`] : []),
        `Tasks at once: ${concurrency}.`,
      ].join(" "),
    );
  return [
    "## The registered agents",
    roster.join("\n"),
    "## What the user allows",
    [
      `- Tasks may write only within: ${writes.join(" ")}`,
      `- Checks ${network ? "may have `network: true`" : "have no network"}.`,
      `- At most ${mostPlannedTasks} tasks, none named ${Object.keys(tasks).join(", ")} or lead.`,
    ].join("\n"),
  ].join("\n\n");
};

/** Even a plan that a person approved over its gate gets no more rights. */
const tasksOf = (charter: Charter, value: unknown): Compiled<ReadonlyArray<TaskPlan>> =>
  Either.flatMap(compilePlan(charter, { value, where: () => charter.file }), (plan) => {
    const [fault] = rightsFaults(charter, plan);
    if (fault === undefined) return Either.right(plan.tasks);
    return Either.left(new UsageError({ message: fault.reason }));
  });

/** The plan is the task's value, so the journal alone says which tasks the run has. */
const planReader =
  (charter: Charter): Backend =>
  ({ directory }) =>
    Effect.sync(() => {
      const plan = Either.flatMap(readPlan(directory, charter.file), ({ value }) =>
        Either.map(tasksOf(charter, value), (tasks) => ({
          value,
          summary: `follows ${charter.file}: ${tasks.map(({ id }) => id).join(", ")}`,
        })),
      );
      return Either.isRight(plan)
        ? { type: "TASK_DONE", ...plan.right }
        : { type: "TASK_FAILED", reason: plan.left.message, blame: { task: charter.planner.id } };
    });

/** `earlier` holds the tasks that it needs. The planner comes back with the plan's gate. */
export const compileFollows = (
  compiler: TaskCompiler,
  name: string,
  follows: Follows,
  earlier: ReadonlyArray<TaskPlan>,
): Compiled<{ planner: TaskPlan; follower: TaskPlan }> =>
  Either.gen(function* () {
    const at = ["tasks", name, "follows"];
    const { tasks, lead } = compiler.source.value;
    const { file } = follows;
    const spec = tasks[name];
    const planner = earlier.find(({ id }) => id === follows.task);
    if (!planner?.gate || !planner.outputs.includes(file) || !spec?.needs.includes(planner.id)) {
      return yield* mistake(compiler, at, "Name a task among its needs, and an output of that.");
    }
    const own = [spec.agent, spec.capability, spec.step, spec.each, spec.when, spec.gate];
    if (own.some((it) => it !== undefined) || spec.outputs.length > 0) {
      return yield* mistake(compiler, at, "Beside this, give only needs: the plan has the rest.");
    }
    if (lead === undefined || earlier.some((task) => task.follows !== undefined)) {
      return yield* mistake(compiler, at, "A pipeline follows one plan, and needs a `lead` then.");
    }
    const { replans, ...rights } = yield* limitsOf(compiler, name, follows);
    const base = yield* compileTask(compiler, name, spec);
    const charter: Charter = { compiler, follower: base, planner, file, ...rights };
    let last: { value: unknown; tasks: Compiled<ReadonlyArray<TaskPlan>> } | undefined;
    const expand = (value: unknown): Compiled<ReadonlyArray<TaskPlan>> => {
      if (last === undefined || last.value !== value)
        last = { value, tasks: tasksOf(charter, value) };
      return last.tasks;
    };
    const acceptance = [
      ...planner.gate.acceptance,
      `${file}: ${Object.values(planRules).join("; ")}`,
    ];
    return {
      planner: {
        ...planner,
        prompt: `${planner.prompt}\n\n${charterText(charter)}`,
        gate: { ...planner.gate, acceptance },
        vet: planGate(charter),
      },
      follower: {
        ...base,
        step: planReader(charter),
        goal: `Follow ${file}`,
        reads: [file],
        writes: [],
        expand,
        follows: { planner: planner.id, replans, writes: rights.writes },
        definition: digestOfValue([file]),
      },
    };
  });
