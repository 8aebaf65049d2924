/** Turns a pipeline file into a plan. Every mistake in the file shows here, before anything runs. */
import { isAbsolute, relative } from "node:path";
import * as Either from "effect/Either";
import type { Plan, TaskPlan } from "../actors/plan.ts";
import { nearest } from "../protocol/document.ts";
import { UsageError } from "../protocol/errors.ts";
import type { Job } from "../protocol/events.ts";
import type { TaskSpec } from "../protocol/pipeline-file.ts";
import type { Settings } from "../protocol/settings.ts";
import { type Variables, variablesIn } from "../protocol/variables.ts";
import { compileAgents } from "./compile-agents.ts";
import { type GateSource, readGates } from "./compile-gates.ts";
import { compileList, mostTasks } from "./compile-list.ts";
import { compileTask, type TaskCompiler } from "./compile-task.ts";
import { type Compiled, type Compiler, mistake, named } from "./compiler.ts";
import { compileFollows } from "./planning/follows.ts";
import type { Plugin } from "./plugin.ts";
import { promptFiles } from "./prompts.ts";
import { compileRounds } from "./rounds.ts";
import type { PipelineSource } from "./source.ts";
import { taskOrder } from "./task-order.ts";

export interface CompileRequest {
  readonly source: PipelineSource;
  readonly job: Job;
  readonly workspace: string;
  readonly settings: Settings;
  readonly plugins: ReadonlyArray<Plugin>;
  readonly functions: ReadonlySet<string>;
  readonly compileShape: Compiler["compileShape"];
}

export interface Pipeline {
  readonly plan: Plan;
  /** Every task, with a stand-in for the items of each list: all that the run could come to need. */
  readonly foreseen: ReadonlyArray<TaskPlan>;
}

const variablesFor = (
  { value, reference }: PipelineSource,
  { request, inputs }: Job,
): Compiled<Variables> => {
  const refuse = (message: string): Compiled<never> => Either.left(new UsageError({ message }));
  const wantsRequest =
    value.request_file !== undefined || variablesIn(JSON.stringify(value)).includes("request");
  if (wantsRequest && (request ?? "").trim() === "") {
    return refuse(
      `${value.name} needs a request: give it after ${reference}, as text or as @file.`,
    );
  }
  const declared = Object.entries(value.inputs);
  const used = new Set([...Object.keys(value.inputs), ...variablesIn(JSON.stringify(value))]);
  const unknown = Object.keys(inputs).find((name) => declared.length > 0 && !used.has(name));
  if (unknown !== undefined) {
    return refuse(
      `${value.name} has no input "${unknown}".${nearest(unknown, Object.keys(value.inputs))}`,
    );
  }
  const missing = declared.find(([name, input]) => (inputs[name] ?? input.default) === undefined);
  if (missing !== undefined) {
    const [name, { description }] = missing;
    return refuse(
      `${value.name} needs --input ${name}=VALUE${description ? `: ${description}` : "."}`,
    );
  }
  const defaults = Object.fromEntries(declared.map(([name, input]) => [name, input.default]));
  return Either.right({ ...defaults, ...inputs, ...(request !== undefined && { request }) });
};

/** An agent that could edit these could rewrite the rules that it is judged by. */
const protectedPaths = (
  compiler: Compiler,
  prompts: ReadonlyArray<string>,
  gates: Iterable<GateSource>,
  plugins: ReadonlyArray<Plugin>,
): Array<string> => {
  const { source, workspace } = compiler;
  const files = [source.reference, ...prompts, ...Array.from(gates, ({ file }) => file ?? "")];
  const inside = files.filter(isAbsolute).map((file) => relative(workspace, file));
  const modules = plugins.flatMap(({ files: own = [] }) => own);
  return ["gatecrew.yaml", ...[...inside, ...modules].filter((path) => !path.startsWith("../"))];
};

const compileAnswering = (compiler: TaskCompiler): Compiled<Plan["answering"]> =>
  Either.gen(function* () {
    const { lead } = compiler.source.value;
    if (lead === undefined) return undefined;
    yield* named(compiler, ["lead"], ["agent", lead], compiler.agents);
    const spec: TaskSpec = {
      agent: lead,
      goal: "Answer",
      needs: [],
      see: [],
      outputs: [],
      writes: [],
      retries: 1,
      history: "full",
    };
    const task = yield* compileTask(compiler, "lead", spec);
    const { request } = compiler.variables;
    return (asker, question) => ({
      ...task,
      onEscalate: undefined,
      goal: [
        `The agent of the task ${asker.id} asks: ${question}`,
        `Its goal: ${asker.goal}`,
        ...(request === undefined ? [] : [`The run's request: ${request}`]),
        "Submit the answer as your value. If you do not know it, escalate, and a person is asked.",
      ].join("\n\n"),
    });
  });

const byName = <A extends { readonly name: string }>(all: ReadonlyArray<A>): Map<string, A> =>
  new Map(all.map((each) => [each.name, each]));

export const compilePipeline = (request: CompileRequest): Compiled<Pipeline> =>
  Either.gen(function* () {
    const { source, job, plugins } = request;
    const compiler: Compiler = {
      ...request,
      variables: yield* variablesFor(source, job),
      checks: plugins.flatMap(({ checks = [] }) => checks),
      steps: byName(plugins.flatMap(({ steps = [] }) => steps)),
      tools: byName(plugins.flatMap(({ tools = [] }) => tools)),
    };
    const count = Object.keys(source.value.tasks).length;
    if (count === 0 || count > mostTasks) {
      return yield* mistake(compiler, ["tasks"], `A pipeline has from 1 to ${mostTasks} tasks.`);
    }
    if (source.value.takes_changes && source.value.request_file === undefined) {
      return yield* mistake(
        compiler,
        ["takes_changes"],
        "This needs a request_file to add them to.",
      );
    }
    const agents = yield* compileAgents(compiler);
    const gates = yield* readGates(compiler);
    const taskCompiler = { ...compiler, agents, gates };
    const tasks: Array<TaskPlan> = [];
    const trials: Array<TaskPlan> = [];
    for (const [name, spec] of yield* taskOrder(compiler)) {
      if (/[:?]/.test(name)) {
        return yield* mistake(
          compiler,
          ["tasks", name],
          "A name holds no : or ?, which mark items and questions.",
        );
      }
      if (spec.follows !== undefined) {
        const { planner, follower } = yield* compileFollows(
          taskCompiler,
          name,
          spec.follows,
          tasks,
        );
        tasks[tasks.findIndex(({ id }) => id === planner.id)] = planner;
        tasks.push(follower);
      } else if (spec.each === undefined) tasks.push(yield* compileTask(taskCompiler, name, spec));
      else {
        const { list, trial } = yield* compileList(taskCompiler, name, spec, spec.each);
        tasks.push(list);
        trials.push(trial);
      }
    }
    const plan: Plan = {
      name: source.value.name,
      agents,
      tasks,
      answering: yield* compileAnswering(taskCompiler),
      ...compileRounds(compiler),
      protectedPaths: protectedPaths(
        compiler,
        yield* promptFiles(compiler),
        gates.values(),
        plugins,
      ),
    };
    return { plan, foreseen: [...tasks, ...trials] };
  });
