/** A pipeline as the actors run it: every name resolved, every default filled, every gate compiled. */
import type { FileSystem } from "@effect/platform/FileSystem";
import type * as Effect from "effect/Effect";
import type * as Either from "effect/Either";
import type { Backend } from "../backends/backend.ts";
import type { CommandAgent } from "../backends/command.ts";
import type { Tool } from "../backends/tool.ts";
import type { Gate } from "../gates/gate.ts";
import type { Shape } from "../gates/shape.ts";
import type { CannotJudge, UsageError } from "../protocol/errors.ts";
import type { ContextPack } from "../protocol/messages.ts";
import { questionTaskId, type RunState } from "../protocol/run-state.ts";
import type { CheckResult, GateReport } from "../protocol/verdict.ts";
import type { Intensity, Strategy } from "../supervisor/restart-policy.ts";

/** The built-in agent that runs steps and reads lists. */
export const runtimeAgent = "runtime";

export interface AgentPlan {
  readonly name: string;
  readonly prompt: string;
  readonly command: CommandAgent | undefined;
  readonly owns: ReadonlyArray<string>;
  readonly hidden: ReadonlyArray<string>;
  readonly cannot: ReadonlyArray<string>;
  readonly tools: ReadonlyArray<Tool>;
  readonly concurrency: number;
  readonly heartbeatSeconds: number | undefined;
  readonly input: Shape | undefined;
  readonly output: Shape | undefined;
  readonly strategy: Strategy;
  readonly intensity: Intensity;
}

/** Work that has passed its gate, and the run as it stands. */
export interface Vetting {
  readonly root: string;
  readonly state: RunState;
  readonly recheck: boolean;
  /** Runs another gate on the work, with these texts laid over it. */
  tryGate(
    gate: Gate,
    texts: ReadonlyMap<string, string>,
  ): Effect.Effect<GateReport, CannotJudge, FileSystem>;
}

export interface TaskPlan {
  readonly id: string;
  /** The agents that could do it. None: only its gate runs. */
  readonly agents: ReadonlyArray<string>;
  readonly step: Backend | undefined;
  readonly goal: string;
  /** Follows its agent's prompt. */
  readonly prompt: string;
  readonly needs: ReadonlyArray<string>;
  /** Undefined: the outputs of its needs. */
  readonly reads: ReadonlyArray<string> | undefined;
  /** The files among `reads` of which only these dotted paths count. */
  readonly readsParts: ReadonlyMap<string, ReadonlyArray<string>>;
  /** Inputs whatever `reads` says: the file of its `when`. */
  readonly alsoReads: ReadonlyArray<string>;
  /** The needs whose values its `when` and its `each` look into. */
  readonly pointsTo: ReadonlyArray<string>;
  readonly see: ReadonlyArray<string>;
  /** Undefined: all that its agent owns. */
  readonly writes: ReadonlyArray<string> | undefined;
  readonly outputs: ReadonlyArray<string>;
  /** Its outputs are a build, and no edit of them is kept. */
  readonly derived?: boolean | undefined;
  readonly gate: Gate | undefined;
  /** Checks that follow its gate's and know the run: those of a plan. */
  readonly vet?: (work: Vetting) => Effect.Effect<Array<CheckResult>, CannotJudge, FileSystem>;
  readonly involves: ReadonlyArray<string>;
  readonly applies: ((workspace: string, pack: ContextPack) => boolean) | undefined;
  /** Set on a task that returns a list or a plan: the tasks that follow from it. */
  readonly expand:
    | ((items: unknown) => Either.Either<ReadonlyArray<TaskPlan>, UsageError>)
    | undefined;
  /** Set on a task that returns a plan: who wrote it, and the globs that its tasks may write. */
  readonly follows?: {
    readonly planner: string;
    readonly replans: number;
    readonly writes: ReadonlyArray<string>;
  };
  readonly group: string | undefined;
  readonly item: unknown;
  /** The need whose whole value is the list that its item is from. */
  readonly itemOf: string | undefined;
  readonly retries: number;
  readonly sameFailure: number;
  readonly restarts: number;
  readonly cooldownSeconds: number;
  readonly timeoutSeconds: number;
  readonly heartbeatSeconds: number | undefined;
  readonly minConfidence: number;
  readonly onQuestion: "lead" | "person" | "assume";
  readonly onEscalate: CommandAgent | undefined;
  readonly history: "none" | "needs" | "since" | "full";
  /** Set on a checkpoint that waits for rounds: how many, and whose they are by default. */
  readonly polish: { readonly rounds: number; readonly task: string } | undefined;
  /** The digests that `task_planned` describes. */
  readonly definition: string;
  readonly terms: string;
}

export interface Plan {
  readonly name: string;
  readonly agents: ReadonlyMap<string, AgentPlan>;
  /** Each task comes after those that it needs. */
  readonly tasks: ReadonlyArray<TaskPlan>;
  readonly repairRounds: number;
  readonly maxRounds: number;
  readonly maxBlocks: number;
  /** The lead's task of answering a question. Undefined if the pipeline has no lead. */
  readonly answering: ((asker: TaskPlan, question: string) => TaskPlan) | undefined;
  /** The pipeline's own files in the workspace. No task may write them. */
  readonly protectedPaths: ReadonlyArray<string>;
}

/** A task among the others, with lists unfolded into their items' tasks. */
export interface GraphTask extends TaskPlan {
  readonly reads: ReadonlyArray<string>;
}

export type Graph = ReadonlyMap<string, GraphTask>;

export const writesOf = (plan: Plan, task: TaskPlan, agent?: string): ReadonlyArray<string> =>
  task.writes ??
  (agent === undefined ? task.agents : [agent]).flatMap(
    (name) => plan.agents.get(name)?.owns ?? [],
  );

/** What the task involves and the agent is known not to handle. */
export const beyond = (
  { cannot }: Pick<AgentPlan, "cannot">,
  involves: ReadonlyArray<string>,
): Array<string> =>
  cannot.filter((limit) => involves.some((it) => it.toLowerCase() === limit.toLowerCase()));

/**
 * Whether a task is given what this need returned. A list stands for its items' tasks, and an
 * item's task is told its own item, so neither hands on the list itself.
 */
export const isHanded = (task: TaskPlan, need: TaskPlan): boolean =>
  need.expand === undefined ? need.id !== task.itemOf : task.pointsTo.includes(need.id);

/** The plan's tasks, one for each item of the lists read so far, and the questions for the lead. */
export const unfold = (plan: Plan, state: RunState): Graph => {
  const graph = new Map<string, GraphTask>();
  const members = new Map<string, ReadonlyArray<string>>();

  const productOf = (id: string): ReadonlyArray<string> => {
    const task = graph.get(id);
    if (task === undefined) return [];
    return task.outputs.length > 0 ? task.outputs : writesOf(plan, task);
  };
  const add = (task: TaskPlan): void => {
    const needs = task.needs.flatMap((need) => [need, ...(members.get(need) ?? [])]);
    if (task.group !== undefined) needs.push(task.group);
    const reads = [...new Set([...(task.reads ?? needs.flatMap(productOf)), ...task.alsoReads])];
    graph.set(task.id, { ...task, needs, reads });
  };

  for (const task of plan.tasks) {
    add(task);
    const list = state.tasks.get(task.id)?.accepted?.value;
    const items = list === undefined ? undefined : task.expand?.(list);
    // A list that no longer fits an edited pipeline is read again, as its task has changed too.
    if (items?._tag !== "Right") continue;
    for (const item of items.right) add(item);
    members.set(
      task.id,
      items.right.map(({ id }) => id),
    );
  }
  for (const record of state.active) {
    const asker = graph.get(record.id);
    if (record.state !== "wait_input" || record.isPassedOn || asker?.onQuestion !== "lead")
      continue;
    const answering = plan.answering?.(asker, record.question ?? "");
    if (answering !== undefined) add({ ...answering, id: questionTaskId(record) });
  }
  return graph;
};
