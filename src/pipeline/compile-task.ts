/** Compiles one task, with the variables of its item if it is one of a list. */
import * as Either from "effect/Either";
import { isRecord } from "effect/Predicate";
import { type AgentPlan, beyond, runtimeAgent, type TaskPlan } from "../actors/plan.ts";
import type { Backend } from "../backends/backend.ts";
import { withOutputs } from "../gates/output-checks.ts";
import { decodeAt, type Path } from "../protocol/document.ts";
import type { Source, TaskSpec } from "../protocol/pipeline-file.ts";
import { fill, fillShell } from "../protocol/variables.ts";
import { digestOf } from "../workspace/digest.ts";
import { isLiteral, matcher, pathOf } from "../workspace/globs.ts";
import { otherOwner } from "./compile-agents.ts";
import type { GateSource } from "./compile-gates.ts";
import { type Compiled, type Compiler, compileGlobs, mistake, named, placed } from "./compiler.ts";
import { compilePrompt } from "./prompts.ts";
import { isSet, readValue } from "./read-value.ts";
import { compilePolish, compileRounds } from "./rounds.ts";

export interface TaskCompiler extends Compiler {
  readonly agents: ReadonlyMap<string, AgentPlan>;
  readonly gates: ReadonlyMap<string, GateSource>;
}

const fillAll = (compiler: Compiler, at: Path, value: unknown): Compiled<unknown> => {
  if (typeof value === "string") return placed(compiler, at, fill(value, compiler.variables));
  if (Array.isArray(value)) {
    return Either.all(value.map((each, index) => fillAll(compiler, [...at, index], each)));
  }
  if (!isRecord(value)) return Either.right(value);
  const fields = Object.entries(value).map(
    ([key, each]) => [key, fillAll(compiler, [...at, key], each)] as const,
  );
  return Either.all(Object.fromEntries(fields));
};

const agentsFor = (compiler: TaskCompiler, at: Path, spec: TaskSpec): Compiled<Array<string>> => {
  const { agent, capability, step } = spec;
  if ([agent, capability, step].filter((it) => it !== undefined).length > 1) {
    return mistake(compiler, at, "Give only one of agent, capability and step.");
  }
  if (step !== undefined || spec.follows !== undefined) return Either.right([runtimeAgent]);
  const declared = new Map(Object.entries(compiler.source.value.agents));
  if (agent !== undefined) {
    return Either.map(named(compiler, [...at, "agent"], ["agent", agent], declared), () => [agent]);
  }
  if (capability === undefined) {
    const isCheckpoint = spec.gate !== undefined && spec.when === undefined;
    const problem = "Give this task an agent or a step. A checkpoint has a gate, and no `when`.";
    return isCheckpoint ? Either.right([]) : mistake(compiler, at, problem);
  }
  const able = new Map<string, Array<string>>();
  for (const [name, { capabilities }] of declared) {
    for (const each of capabilities) able.set(each, [...(able.get(each) ?? []), name]);
  }
  const isUpToIt = (name: string): boolean =>
    beyond({ cannot: declared.get(name)?.cannot ?? [] }, spec.involves ?? []).length === 0;
  return Either.map(
    named(compiler, [...at, "capability"], ["agent with the capability", capability], able),
    (names) => (names.some(isUpToIt) ? names.filter(isUpToIt) : names),
  );
};

const stepFor = (compiler: Compiler, at: Path, name: string, params: unknown): Compiled<Backend> =>
  Either.gen(function* () {
    const step = yield* named(compiler, [...at, "step"], ["step", name], compiler.steps);
    const where = (path: Path): string => compiler.source.where([...at, "with", ...path]);
    const decoded = yield* decodeAt(step.params, params, where);
    return (attempt) => step.run(decoded, attempt);
  });

/** Checks that it names one file or one of the task's needs, and fills in the file's path. */
export const compileSource = (
  compiler: Compiler,
  at: Path,
  source: Source,
  spec: TaskSpec,
): Compiled<Source> => {
  const { file, task } = source;
  if (task === undefined && file !== undefined) {
    return Either.map(compileGlobs(compiler, [...at, "file"], [file]), ([path = ""]) => ({
      ...source,
      file: pathOf(path) ?? path,
    }));
  }
  return task !== undefined && file === undefined && spec.needs.includes(task)
    ? Either.right(source)
    : mistake(compiler, at, "Give either a file, or a task that is among this task's needs.");
};

const scopeFor = (
  compiler: TaskCompiler,
  at: Path,
  spec: TaskSpec,
  agents: ReadonlyArray<string>,
): Compiled<Pick<TaskPlan, "writes" | "outputs">> =>
  Either.gen(function* () {
    const outputs = yield* compileGlobs(compiler, [...at, "outputs"], spec.outputs);
    const given = spec.writes && (yield* compileGlobs(compiler, [...at, "writes"], spec.writes));
    if (agents.length === 0) return { outputs, writes: [] };
    const owns = agents.flatMap((name) => compiler.agents.get(name)?.owns ?? []);
    // Who owns nothing may still write the outputs that it is asked for.
    const writes = given ?? (owns.length === 0 ? outputs : undefined);
    const owner = otherOwner(compiler.agents.values(), writes ?? [], agents);
    if (owner !== undefined && !compiler.isTrial) {
      return yield* mistake(
        compiler,
        [...at, "writes"],
        `This task may not write there: ${owner}.`,
      );
    }
    const stray = outputs.map(pathOf).findIndex((path) => path && !matcher(writes ?? owns)(path));
    if (stray === -1 || compiler.isTrial) return { outputs, writes };
    const problem = `${outputs[stray]} is outside the task's write scope (${(writes ?? owns).join(", ")}).`;
    return yield* mistake(compiler, [...at, "outputs", stray], problem);
  });

const readsFor = (
  compiler: Compiler,
  at: Path,
  { reads: written }: TaskSpec,
  when: Source | undefined,
): Compiled<Pick<TaskPlan, "reads" | "readsParts">> =>
  Either.gen(function* () {
    const readsParts = new Map<string, ReadonlyArray<string>>();
    if (written === undefined) return { reads: undefined, readsParts };
    const globs = written.map((input) => (typeof input === "string" ? input : input.file));
    const reads = yield* compileGlobs(compiler, at, globs);
    const isWhole = matcher(reads.filter((_, index) => typeof written[index] === "string"));
    for (const [index, file] of reads.entries()) {
      const input = written[index];
      if (typeof input !== "object") continue;
      if (!isLiteral(file) && !compiler.isTrial) {
        return yield* mistake(compiler, [...at, index], "With `at`, name one file and no glob.");
      }
      const asked = when?.file === file ? when.at : [];
      if (isWhole(file) || asked === undefined) continue;
      readsParts.set(file, [readsParts.get(file) ?? [], input.at, asked].flat());
    }
    return { reads, readsParts };
  });

/** Who hears of its questions and escalations. The lead's own questions go to a person. */
const contactsFor = (
  compiler: Compiler,
  at: Path,
  spec: TaskSpec,
  agents: ReadonlyArray<string>,
): Compiled<Pick<TaskPlan, "onQuestion" | "onEscalate">> =>
  Either.gen(function* () {
    const { lead, ...file } = compiler.source.value;
    const wanted =
      spec.on_question ??
      file.on_question ??
      (lead === undefined ? compiler.settings.tasks.on_question : "lead");
    if (wanted === "lead" && lead === undefined) {
      return yield* mistake(
        compiler,
        [...at, "on_question"],
        "Name the pipeline's `lead` agent first.",
      );
    }
    const command = spec.on_escalate ?? file.on_escalate;
    return {
      onQuestion: wanted === "lead" && agents.includes(lead ?? "") ? "person" : wanted,
      onEscalate:
        command === undefined
          ? undefined
          : yield* placed(compiler, [...at, "on_escalate"], fillShell(command, compiler.variables)),
    };
  });

/** `name` is the task's key in the file. */
export const compileTask = (
  compiler: TaskCompiler,
  name: string,
  spec: TaskSpec,
): Compiled<TaskPlan> =>
  Either.gen(function* () {
    const at = ["tasks", name];
    const defaults = compiler.settings.tasks;
    const agents = yield* agentsFor(compiler, at, spec);
    const needsGoal = agents.length > 0 && !agents.includes(runtimeAgent);
    const goal = yield* placed(
      compiler,
      [...at, "goal"],
      fill(spec.goal ?? (needsGoal ? "" : name), compiler.variables),
    );
    if (goal.trim() === "") return yield* mistake(compiler, at, "Give this task a goal.");
    const { writes, outputs } = yield* scopeFor(compiler, at, spec, agents);
    const params = spec.with && (yield* fillAll(compiler, [...at, "with"], spec.with));
    const when = spec.when && (yield* compileSource(compiler, [...at, "when"], spec.when, spec));
    const gateSource =
      spec.gate === undefined
        ? undefined
        : yield* named(compiler, [...at, "gate"], ["gate", spec.gate], compiler.gates);
    const own = gateSource && (yield* gateSource.compile(compiler.variables));
    const gate = outputs.length > 0 ? withOutputs(own, outputs) : own;
    const commands = agents.map((agent) => compiler.agents.get(agent)?.command);
    const shapes = agents.map((agent) => compiler.agents.get(agent)?.output?.schema);
    const { item } = compiler.variables;
    const { involves = [] } = spec;
    const limits = [...compiler.agents.values()]
      .filter((agent) => agents.includes(agent.name))
      .flatMap((agent) => beyond(agent, involves));
    const budgets = {
      retries: spec.retries ?? (spec.step === undefined ? defaults.retries : 0),
      sameFailure: spec.same_failure ?? 2,
      restarts: spec.restarts ?? defaults.restarts,
      cooldownSeconds: spec.cooldown ?? 0,
      timeoutSeconds: spec.timeout ?? defaults.timeout,
      heartbeatSeconds: spec.heartbeat,
      minConfidence: spec.min_confidence ?? defaults.min_confidence,
    };
    const rounds = compileRounds(compiler);
    return {
      id: name,
      agents,
      step:
        spec.step === undefined ? undefined : yield* stepFor(compiler, at, spec.step, params ?? {}),
      goal,
      prompt: yield* compilePrompt(compiler, [...at, "prompt"], spec.prompt),
      needs: [...new Set(spec.needs)],
      ...(yield* readsFor(compiler, [...at, "reads"], spec, when)),
      alsoReads: when?.file === undefined ? [] : [when.file],
      pointsTo: when?.task === undefined ? [] : [when.task],
      see: yield* compileGlobs(compiler, [...at, "see"], spec.see),
      writes,
      outputs,
      derived: spec.derived,
      gate,
      involves,
      // A file that cannot be read does not skip the task: its agent or its gate will say more.
      applies:
        when &&
        ((workspace, pack) =>
          Either.match(readValue(when, workspace, pack), { onLeft: () => true, onRight: isSet })),
      expand: undefined,
      group: undefined,
      item,
      itemOf: undefined,
      ...budgets,
      ...(yield* contactsFor(compiler, at, spec, agents)),
      history: spec.history ?? "none",
      polish: yield* compilePolish(compiler, [...at, "polish"], spec, agents.length === 0),
      definition: digestOf(
        JSON.stringify([goal, outputs, item, spec.step, params, when, commands, shapes, ...limits]),
      ),
      terms: digestOf(JSON.stringify([gate?.definition, budgets, rounds, writes])),
    };
  });
