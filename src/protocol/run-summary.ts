/** A run as `--json` prints it and the library returns it. */
import type { EscalationCause } from "./events.ts";
import type { RunState, TaskRecord } from "./run-state.ts";
import type { TaskState } from "./task-state.ts";
import type { Failure, Receipt, Verdict } from "./verdict.ts";

export interface TaskSummary {
  readonly id: string;
  readonly state: TaskState;
  readonly attempts: number;
  readonly rounds: number;
  /** The planned rounds that a checkpoint has asked for, if any. */
  readonly polishRounds?: number;
  readonly agent: string | undefined;
  /** What let a done task in. `person` is an override, and no gate's PASS. Absent once void. */
  readonly acceptedBy: "gate" | "person" | "skipped" | undefined;
  readonly receipt: Receipt | undefined;
  readonly value: unknown;
  /** Why it is escalated, failed or blocked. */
  readonly reason: string | undefined;
  readonly cause: EscalationCause | undefined;
  readonly question: string | undefined;
  readonly failures: ReadonlyArray<Failure>;
}

export interface RoleSummary {
  /** An agent of the pipeline, or `judge` for `model` checks. */
  readonly role: string;
  /** Without those read from a cache. */
  readonly tokens: number;
  readonly cachedTokens: number;
  /** Null if a model that it used has no price. */
  readonly usd: number | null;
}

export interface RunSummary {
  readonly run: string;
  readonly pipeline: string;
  readonly workspace: string;
  /** Null while the run goes on, and after it was interrupted. */
  readonly verdict: Verdict | null;
  /** What stopped the run, if it was no task's doing. */
  readonly reason: string | undefined;
  /** What plug-ins said at its end. */
  readonly notes: ReadonlyArray<string>;
  readonly replay: boolean;
  readonly tokens: number;
  /** The cost of the requests that have a price. */
  readonly usd: number;
  readonly roles: ReadonlyArray<RoleSummary>;
  readonly tasks: ReadonlyArray<TaskSummary>;
}

const acceptedBy = ({ state, accepted }: TaskRecord): TaskSummary["acceptedBy"] => {
  if (state !== "done" || accepted === undefined || accepted.voided) return undefined;
  if (accepted.skipped) return "skipped";
  return accepted.receipt === undefined ? "person" : "gate";
};

/** Finding that its condition does not hold is no attempt at a task. */
export const attemptsOf = ({ accepted, attempts }: TaskRecord): number =>
  accepted?.skipped ? 0 : attempts;

const summariseTask = (task: TaskRecord): TaskSummary => ({
  id: task.id,
  state: task.state,
  attempts: attemptsOf(task),
  rounds: task.round,
  ...(task.polishes > 0 && { polishRounds: task.polishes }),
  agent: task.agent,
  acceptedBy: acceptedBy(task),
  receipt: acceptedBy(task) === "gate" ? task.accepted?.receipt : undefined,
  value: task.state === "done" ? task.accepted?.value : undefined,
  reason: task.halt?.reason,
  cause: task.halt?.cause,
  question: task.question,
  failures: task.rejection,
});

/** The tasks of a list follow the task that read it. */
export const inPipelineOrder = ({ tasks }: RunState): Array<TaskRecord> => {
  const groups = new Map<string, Array<TaskRecord>>();
  for (const task of tasks.values()) {
    const name = task.planned.group ?? task.id;
    const group = groups.get(name) ?? [];
    group.push(task);
    groups.set(name, group);
  }
  return [...groups.values()].flat();
};

export const isReplay = ({ launch }: RunState): boolean =>
  launch.agent?.startsWith("replay:") === true;

export const summarise = (state: RunState, workspace: string): RunSummary => ({
  run: state.started.run,
  pipeline: state.started.name,
  workspace,
  verdict: state.ended?.verdict ?? null,
  reason: state.ended?.reason,
  notes: state.closingNotes,
  replay: isReplay(state),
  ...state.spend,
  roles: Array.from(state.spendByRole, ([role, { tokens, cachedTokens, usd, isPriced }]) => ({
    role,
    tokens,
    cachedTokens,
    usd: isPriced ? usd : null,
  })),
  tasks: inPipelineOrder(state).map(summariseTask),
});
