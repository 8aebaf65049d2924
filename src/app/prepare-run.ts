/** Everything that can be found wrong with a run before it starts. It writes nothing. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { FileSystem } from "@effect/platform/FileSystem";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import type { Scope } from "effect/Scope";
import type { Purse } from "../actors/meter.ts";
import type { Plan, TaskPlan } from "../actors/plan.ts";
import type { AgentFunction } from "../backends/function.ts";
import { checkRecordingTarget } from "../backends/replay/recorder.ts";
import type { Recording } from "../backends/replay/recording.ts";
import { withProject } from "../code/project/inputs.ts";
import { ignoredInputs } from "../gates/ignored-inputs.ts";
import { loadShapeCompiler } from "../gates/shape.ts";
import { filesOfGate } from "../gates/tampering.ts";
import { type CompileRequest, compilePipeline, type Pipeline } from "../pipeline/compile.ts";
import { withRegisteredAgents } from "../pipeline/planning/registered-agents.ts";
import type { Plugin } from "../pipeline/plugin.ts";
import type { PipelineSource } from "../pipeline/source.ts";
import type { Observer } from "../protocol/apply-event.ts";
import { nearest } from "../protocol/document.ts";
import { type CannotJudge, UsageError } from "../protocol/errors.ts";
import type { Job, Launch } from "../protocol/events.ts";
import type { Settings } from "../protocol/settings.ts";
import type { WorkspaceFiles } from "../workspace/files.ts";
import { IgnoreRules } from "../workspace/ignore-rules.ts";
import type { LedgerMemory } from "../workspace/ledger.ts";
import { latestRun } from "../workspace/runs.ts";
import { noSandbox, probeSandbox, type Sandbox } from "../workspace/sandbox.ts";
import { loadSettings } from "../workspace/settings.ts";
import { jobOf } from "./choose-workspace.ts";
import { type Hiring, hire } from "./hiring.ts";
import { probeJudges } from "./judges.ts";
import { corePlugin, loadPlugins } from "./plugins.ts";
import { checkStart } from "./starting-tree.ts";
import { unpaid } from "./unpaid.ts";

/** What watch mode changes about each of its runs. */
export interface RunWatch {
  /** Whether a person has asked for this one. */
  readonly mayPay: boolean;
  /** Its plug-ins outlive a run, which keeps the browser warm. */
  readonly loadPlugins: typeof loadPlugins;
  /** Its journal grows with each save, and is not read again for each. */
  readonly memory: LedgerMemory;
  onOpen(files: WorkspaceFiles, prepared: PreparedRun): void;
}

export interface RunRequest {
  readonly source: PipelineSource;
  /** An absolute path. The folder is made if it is not there. */
  readonly workspace: string;
  readonly request: string | undefined;
  readonly inputs: Job["inputs"];
  readonly launch: Launch;
  /** What `launch.agent` replays. */
  readonly recording: Recording | undefined;
  readonly fresh: boolean;
  readonly attended: boolean;
  readonly watch?: RunWatch | undefined;
  readonly purse?: Purse | undefined;
  readonly plugins?: ReadonlyArray<Plugin> | undefined;
  readonly functions?: ReadonlyMap<string, AgentFunction> | undefined;
  /** Sees every event of this process's part of the run, from `run_started` or `run_resumed`. */
  readonly observer?: Observer | undefined;
  /** Called once the run's socket takes requests. */
  readonly onOpen?: (() => void) | undefined;
}

export interface PreparedRun {
  readonly job: Job;
  readonly plan: Plan;
  readonly settings: Settings;
  readonly hiring: Hiring;
  /** Those with a check that the pipeline uses. */
  readonly plugins: ReadonlyArray<Plugin>;
  readonly sandbox: Effect.Effect<Sandbox, CannotJudge>;
  /** Globs that count even when git ignores them. */
  readonly declared: ReadonlyArray<string>;
  /** The scripts and schemas of all gates. */
  readonly guarded: ReadonlyArray<string>;
}

/** Inputs that name what git ignores, such as `data/*.csv`. `src/**` does not reach such files. */
export const ignoredReads = (tasks: ReadonlyArray<TaskPlan>, workspace: string): Array<string> => {
  const rules = new IgnoreRules(workspace);
  const named = tasks.flatMap(({ reads = [], alsoReads, see, follows }) =>
    [reads, alsoReads, see, follows?.writes ?? []].flat(),
  );
  return [...new Set(named)].filter((glob) => !/^!|^\.?$/.test(glob) && rules.covers(glob));
};

/** A replay into a new folder finds its project in the recording, as it is laid only later. */
const projectRoot = ({ workspace, recording }: RunRequest): string =>
  recording?.index.start.some(({ path }) => !existsSync(join(workspace, path))) &&
  latestRun(workspace) === undefined
    ? join(recording.directory, "start")
    : workspace;

/**
 * A pipeline that compiles without the built-in pipelines' plug-ins does not wait for them to load.
 * One that follows a plan has them all, as the plan may name any.
 */
const compileWithPlugins = (
  { watch, plugins: given = [] }: RunRequest,
  terms: Omit<CompileRequest, "plugins">,
): Effect.Effect<Pipeline & Pick<CompileRequest, "plugins">, UsageError | CannotJudge, Scope> =>
  Effect.gen(function* () {
    const { source, workspace, settings } = terms;
    const compile = (loaded: ReadonlyArray<Plugin>) => {
      const plugins = [...loaded, ...given];
      return Either.map(compilePipeline({ ...terms, plugins }), (it) => ({ ...it, plugins }));
    };
    const followsPlan = Object.values(source.value.tasks).some((it) => it.follows !== undefined);
    if (!followsPlan && settings.plugins.length === 0) {
      const compiled = compile([corePlugin]);
      if (Either.isRight(compiled)) return compiled.right;
    }
    return yield* compile(yield* (watch?.loadPlugins ?? loadPlugins)(workspace, settings));
  });

export const prepareRun = (
  request: RunRequest,
): Effect.Effect<PreparedRun, UsageError | CannotJudge, FileSystem | Scope> =>
  Effect.gen(function* () {
    const { workspace, launch, functions = new Map() } = request;
    const job = jobOf(request);
    const settings = yield* loadSettings(workspace);
    const source = yield* withRegisteredAgents(request.source, workspace, settings);
    const agents = Object.keys(source.value.agents);
    const unknown = [...functions.keys()].find((name) => !agents.includes(name));
    if (unknown !== undefined) {
      const message = `The pipeline has no agent "${unknown}".${nearest(unknown, agents)}`;
      return yield* new UsageError({ message });
    }
    const hasShapes = Object.values(source.value.agents).some((it) => it.input ?? it.output);
    const { plan, foreseen, plugins } = yield* compileWithPlugins(request, {
      source,
      job: { ...job, inputs: yield* withProject(source, job.inputs, projectRoot(request)) },
      workspace,
      settings,
      functions: new Set(functions.keys()),
      compileShape: hasShapes ? yield* loadShapeCompiler : undefined,
    });
    const tasks = Object.keys(source.value.tasks);
    const stray = launch.approve?.find((task) => !tasks.includes(task));
    if (stray !== undefined) {
      const message = `--approve: ${plan.name} has no task "${stray}".${nearest(stray, tasks)}`;
      return yield* new UsageError({ message });
    }
    const sandbox = yield* Effect.cached(
      launch.sandbox === false ? Effect.succeed(noSandbox) : probeSandbox,
    );
    const hired = yield* hire({ plan, workspace, launch, settings, functions, sandbox });
    const hiring = request.watch?.mayPay === false ? unpaid(hired) : hired;
    const run = request.fresh ? undefined : latestRun(workspace, [job, plan.name]);
    if (run === undefined) yield* checkStart(workspace, request);
    if (launch.record !== undefined) yield* checkRecordingTarget(launch.record, run);

    // What the gates will need is probed now, before any agent spends anything.
    const gates = [...new Set(foreseen.flatMap(({ gate }) => gate ?? []))];
    const types = new Set(gates.flatMap((gate) => gate.types));
    if (gates.some((gate) => gate.needsSandbox)) yield* sandbox;
    const isLive =
      hired.judge !== undefined || [...hired.thinkers].some((it) => hired.hires.has(it));
    if (isLive) yield* probeJudges(gates, hired.judge, { launch, settings });
    const used = plugins.filter(({ checks = [] }) => checks.some(({ type }) => types.has(type)));
    for (const { probe } of used) if (probe !== undefined) yield* probe;
    const declared = [
      ...foreseen.flatMap((task) => task.outputs),
      ...ignoredReads(foreseen, workspace),
      ...ignoredInputs(gates, workspace),
    ];
    const guarded = [...new Set(gates.flatMap((gate) => filesOfGate(gate, workspace)))];
    return { job, plan, settings, hiring, plugins: used, sandbox, declared, guarded };
  });
