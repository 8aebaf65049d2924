/** Turns a plan that a model wrote into tasks of the run, if it is valid and within its rights. */
import { dirname, join } from "node:path";
import * as Either from "effect/Either";
import type { TaskPlan } from "../../actors/plan.ts";
import { type Document, decodeAt, type Path, type Where } from "../../protocol/document.ts";
import { PipelineFile } from "../../protocol/pipeline-file.ts";
import { PlanFile } from "../../protocol/plan-file.ts";
import { digestOfValue } from "../../workspace/digest.ts";
import { readGates } from "../compile-gates.ts";
import { compileTask, type TaskCompiler } from "../compile-task.ts";
import { type Compiled, mistake } from "../compiler.ts";
import { taskOrder } from "../task-order.ts";

export const mostPlannedTasks = 50;

/** All that a plan is given by the pipeline that follows it. */
export interface Charter {
  readonly compiler: TaskCompiler;
  readonly follower: TaskPlan;
  readonly planner: TaskPlan;
  readonly file: string;
  readonly writes: ReadonlyArray<string>;
  readonly network: boolean;
}

export interface PlannedTask extends TaskPlan {
  readonly writes: ReadonlyArray<string>;
}

export interface Planned {
  readonly file: PlanFile;
  readonly where: Where;
  /** Each comes after those that it needs. */
  readonly tasks: ReadonlyArray<PlannedTask>;
}

const problemWith = (
  { compiler, planner }: Charter,
  name: string,
  { agent, step, outputs, with: params }: PlanFile["tasks"][string],
): string | undefined => {
  if (!/^[a-z0-9][a-z0-9_-]{0,59}$/.test(name)) {
    return "Name a task with at most 60 small letters, digits and hyphens.";
  }
  const taken = [...Object.keys(compiler.source.value.tasks), "lead"];
  if (taken.includes(name)) return `These names are the run's own: ${taken.join(", ")}.`;
  if (agent === undefined && step === undefined) return "Give this task an agent or a step.";
  if (agent !== undefined && planner.agents.includes(agent)) {
    return `${agent} plans and accepts the work, and so does none of it.`;
  }
  const isWritten = step === undefined || outputs.some((path) => path === params?.to);
  return isWritten ? undefined : 'A merge needs "to" under "with", and that file as its output.';
};

/** Its tasks get no variables, so that the file means the same when it is run by itself. */
const compilerFor = ({ compiler, file }: Charter, value: PipelineFile, where: Where) =>
  Either.gen(function* () {
    const { agents, lead, on_question, repair_rounds } = compiler.source.value;
    const source = {
      value: { ...value, agents, lead, on_question, repair_rounds },
      where,
      reference: file,
      directory: dirname(join(compiler.workspace, file)),
    };
    const inner = { ...compiler, source, variables: {} };
    return { ...inner, gates: yield* readGates(inner) };
  });

export const compilePlan = (
  charter: Charter,
  { value, where }: Document<unknown>,
): Compiled<Planned> =>
  Either.gen(function* () {
    const file = yield* decodeAt(PlanFile, value, where);
    const pipeline = yield* decodeAt(PipelineFile, value, where);
    const compiler = yield* compilerFor(charter, pipeline, where);
    const refuse = (at: Path, problem: string): Compiled<never> => mistake(compiler, at, problem);
    const { lead } = compiler.source.value;
    if (file.lead !== lead) return yield* refuse(["lead"], `The lead is "${lead}".`);
    const written = Object.entries(file.tasks);
    if (written.length === 0 || written.length > mostPlannedTasks) {
      return yield* refuse(["tasks"], `A plan has from 1 to ${mostPlannedTasks} tasks.`);
    }
    for (const [name, spec] of written) {
      const problem = problemWith(charter, name, spec);
      if (problem !== undefined) return yield* refuse(["tasks", name], problem);
    }
    const { id: group, onEscalate } = charter.follower;
    const tasks: Array<PlannedTask> = [];
    for (const [name, spec] of yield* taskOrder(compiler)) {
      const task = yield* compileTask(compiler, name, spec);
      const { agents, needs, reads, writes = compiler.agents.get(spec.agent ?? "")?.owns } = task;
      // A new plan that gives a task to another agent, or other inputs, asks for it anew.
      const definition = digestOfValue([task.definition, agents, needs.toSorted(), reads]);
      tasks.push({ ...task, writes: writes ?? [], group, onEscalate, definition });
    }
    return { file, where, tasks };
  });
