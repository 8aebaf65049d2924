/** The state of a run. Only the fold in apply-event.ts writes to it. */
import type { Change, Entry } from "./change.ts";
import type { EscalationCause, EventOf, StopCause } from "./events.ts";
import type { TaskState } from "./task-state.ts";
import type { Failure, Receipt } from "./verdict.ts";

export interface Rework {
  readonly notes: ReadonlyArray<string>;
  readonly failures: ReadonlyArray<Failure>;
  /** Of the files that it reads. */
  readonly changes: ReadonlyArray<Change>;
  /** Whether more than polish is asked. */
  readonly isOwed: boolean;
  readonly isByPerson: boolean;
}

export interface Accepted {
  /** Absent when a person overrode the gate. */
  readonly receipt: Receipt | undefined;
  readonly value: unknown;
  readonly summary: string | undefined;
  readonly skipped: boolean;
  /** The length of the run's `changeLog` when the receipt was issued. */
  readonly revision: number;
  readonly voided: boolean;
}

export interface Spend {
  tokens: number;
  usd: number;
}

export interface RoleSpend extends Spend {
  /** Read from a cache, and so not among its `tokens`. */
  cachedTokens: number;
  /** Whether every request had a price. */
  isPriced: boolean;
}

export interface Halt {
  readonly reason: string;
  readonly cause?: EscalationCause;
  readonly edits: number;
  readonly terms: string;
  /** The writer of its plan has been told. */
  readonly isReplanned?: boolean;
}

export interface TaskRecord {
  readonly id: string;
  planned: EventOf<"task_planned">;
  state: TaskState;
  readonly dependents: Set<string>;
  /** How many of its needs are not settled: done, with everything upstream done too. */
  unsettled: number;

  attempts: number;
  /** Attempts that ended in a claim. A recording is keyed by this count. */
  claims: number;
  /** From 1, and one more each time that it is reopened. */
  round: number;
  retries: number;
  crashes: number;
  /** The rounds that it has asked for, and how many of all its rounds were of polish. */
  repairs: number;
  polishes: number;
  /** How often the plan that it follows was sent back. */
  replans: number;
  /** Whether its gate has ever refused work. */
  wasRefused: boolean;
  /** How many rejections in a row had the same failures. */
  sameFailures: number;
  notBefore: number;
  readonly spend: Spend;

  /** Names the present attempt or gate run. A message with any other token is dropped. */
  token: string | undefined;
  agent: string | undefined;
  slot: number;
  /** When the attempt began, moved on by any time that it waited for an answer. */
  startedAt: number;
  lastSignAt: number;
  silenceNoticedAt: number;
  wasReturned: boolean;
  stopping: StopCause | undefined;
  progress: EventOf<"progress"> | undefined;
  /** The open question, how many it has asked, and whether the lead has given this one up. */
  question: string | undefined;
  questions: number;
  isPassedOn: boolean;
  /** The answers since it last passed, each with the attempt that asked. */
  answers: ReadonlyArray<EventOf<"question_answered"> & { question?: string; attempt: number }>;
  claimed: EventOf<"task_claimed"> | undefined;
  purpose: EventOf<"gate_started">["purpose"];
  /** The escalation that a person last approved it over. */
  overruled: EscalationCause | undefined;

  /** Why it must work again: not yet told to an attempt, and told during this round. */
  untold: Rework;
  told: Rework;
  /** The failures of its latest rejection. */
  rejection: ReadonlyArray<Failure>;
  /** The owners that are repairing what it found. */
  awaiting: ReadonlyArray<string>;
  accepted: Accepted | undefined;
  /** Why it is escalated, failed or blocked. */
  halt: Halt | undefined;
}

export interface FileRecord {
  readonly entry: Entry | undefined;
  /** The last task that wrote it, even if the user has edited it since. */
  readonly writer: string | undefined;
  /** The file before the user's edits: as that task left it, or as the run found it. */
  readonly unedited: Entry | undefined;
  /** The task that created it, as it was planned then. */
  readonly maker: EventOf<"task_planned"> | undefined;
  /** Its last content that tasks alone have written. */
  readonly made: Entry | undefined;
}

export interface RunState {
  readonly started: EventOf<"run_started">;
  launch: EventOf<"run_started">["launch"];
  place: EventOf<"run_started">["place"];
  ended: EventOf<"run_ended"> | undefined;
  /** What plug-ins have said since it ended. */
  closingNotes: ReadonlyArray<string>;
  /** The latest change request, and all that the run has yet to pass with. */
  change: { readonly request: string; readonly open: ReadonlyArray<string> } | undefined;
  /** How many tokens were handed out. */
  sequence: number;
  /** From 1, and one more with each repair. */
  epoch: number;
  /** The rounds of repair or polish that checkpoints have asked for. */
  rounds: number;
  /** Those of them since the last PASS or change request, or since a person stepped in. */
  roundsSpent: number;
  /** Whether the run has ever ended with a PASS. */
  hasPassed: boolean;
  /** Repairs since a task last passed for the first time, or a person stepped in. */
  blocks: number;
  /** How often the user's own edits were noticed. */
  edits: number;
  readonly spend: Spend;
  readonly spendByRole: Map<string, RoleSpend>;
  readonly tasks: Map<string, TaskRecord>;
  /** The `claims` of tasks that have left the run, which go on from there if they come back. */
  readonly droppedClaims: Map<string, number>;
  /** Pending tasks whose needs are settled, by the agents that could do them. */
  readonly ready: Map<string, Set<TaskRecord>>;
  /** Tasks that were sent back for repair or polish, and have not started on it. */
  readonly sentBack: Set<TaskRecord>;
  readonly active: Set<TaskRecord>;
  readonly busySlots: Map<string, Set<number>>;
  readonly agentsDown: Set<string>;
  /** The files that changed since the baseline, least recent first. */
  readonly files: Map<string, FileRecord>;
  /** The path of every change to the workspace, in order. */
  readonly changeLog: Array<string>;
  /** Promotions that have begun and whose task has not passed yet. */
  readonly promotions: Map<string, EventOf<"promotion_started">>;
}

export const noRework: Rework = {
  notes: [],
  failures: [],
  changes: [],
  isOwed: false,
  isByPerson: false,
};

export const initialState = (started: EventOf<"run_started">): RunState => ({
  started,
  launch: started.launch,
  place: started.place,
  ended: undefined,
  closingNotes: [],
  change: undefined,
  sequence: 0,
  epoch: 1,
  rounds: 0,
  roundsSpent: 0,
  hasPassed: false,
  blocks: 0,
  edits: 0,
  spend: { tokens: 0, usd: 0 },
  spendByRole: new Map(),
  tasks: new Map(),
  droppedClaims: new Map(),
  ready: new Map(),
  sentBack: new Set(),
  active: new Set(),
  busySlots: new Map(),
  agentsDown: new Set(),
  files: new Map(),
  changeLog: [],
  promotions: new Map(),
});

export const initialTask = (planned: EventOf<"task_planned">): TaskRecord => ({
  id: planned.task,
  planned,
  state: "pending",
  dependents: new Set(),
  unsettled: 0,
  attempts: 0,
  claims: 0,
  round: 1,
  retries: 0,
  crashes: 0,
  repairs: 0,
  polishes: 0,
  replans: 0,
  wasRefused: false,
  sameFailures: 0,
  notBefore: 0,
  spend: { tokens: 0, usd: 0 },
  token: undefined,
  agent: undefined,
  slot: 0,
  startedAt: 0,
  lastSignAt: 0,
  silenceNoticedAt: -1,
  wasReturned: false,
  stopping: undefined,
  progress: undefined,
  question: undefined,
  questions: 0,
  isPassedOn: false,
  answers: [],
  claimed: undefined,
  purpose: "claim",
  overruled: undefined,
  untold: noRework,
  told: noRework,
  rejection: [],
  awaiting: [],
  accepted: undefined,
  halt: undefined,
});

export const taskOf = (state: RunState, id: string): TaskRecord => {
  const task = state.tasks.get(id);
  if (task === undefined) throw new Error(`The run has no task "${id}".`);
  return task;
};

export const claimsOf = (state: RunState, id: string): number =>
  state.tasks.get(id)?.claims ?? state.droppedClaims.get(id) ?? 0;

/** It has no agent and no step: only its gate runs. */
export const isCheckpoint = (task: TaskRecord): boolean => task.planned.agents.length === 0;

export const isRechecking = (task: TaskRecord): boolean =>
  task.state === "gate_checking" && task.purpose === "recheck";

/** What turns the run's baseline into the workspace as the journal knows it. */
export const changesSinceBaseline = (state: RunState): Array<Change> => [
  ...Array.from(state.files, ([path, { entry }]) => ({ path, after: entry })),
  ...Array.from(state.promotions.values()).flatMap((promotion) => promotion.changes),
];

/** Two rejections are the same when they say the same, wherever their evidence lies. */
export const sameFailures = (a: ReadonlyArray<Failure>, b: ReadonlyArray<Failure>): boolean => {
  const gist = (failures: ReadonlyArray<Failure>): string =>
    JSON.stringify(failures.map((f) => [f.check, f.reason, f.actual, f.location, f.output]));
  return gist(a) === gist(b);
};

/** The lead's task of answering the question that this task has open. */
export const questionTaskId = ({ id, questions }: Pick<TaskRecord, "id" | "questions">): string =>
  `${id}?${questions}`;

export const isQuestionTask = (id: string): boolean => /\?\d+$/.test(id);
