/**
 * The fold from events to run state. It reads nothing but its arguments, so the journal always
 * gives the same state. It updates in place, as a copy per event would make long runs quadratic.
 */
import { type Change, sameEntry } from "./change.ts";
import type { EscalationCause, EventOf, TimedEvent } from "./events.ts";
import type { Usage } from "./messages.ts";
import {
  initialState,
  isCheckpoint,
  noRework,
  type Rework,
  type RunState,
  type Spend,
  sameFailures,
  type TaskRecord,
  taskOf,
} from "./run-state.ts";
import { drop, move, plan } from "./task-graph.ts";
import { isActive } from "./task-state.ts";

type TaskEvent = Exclude<Extract<TimedEvent, { task: string }>, { type: "task_planned" }>;

const set = (task: TaskRecord, fields: Partial<TaskRecord>): void =>
  void Object.assign(task, fields);

const joined = (a: Rework, b: Rework): Rework =>
  b === noRework
    ? a
    : {
        notes: [...new Set([...a.notes, ...b.notes])],
        failures: [...a.failures, ...b.failures],
        changes: [...a.changes, ...b.changes],
        isOwed: a.isOwed || b.isOwed,
        isByPerson: a.isByPerson || b.isByPerson,
      };

const noteChanges = (state: RunState, changes: ReadonlyArray<Change>, by?: TaskRecord): void => {
  for (const { path, before, after } of changes) {
    const untouched = { writer: undefined, unedited: before, maker: undefined, made: undefined };
    const record = { ...(state.files.get(path) ?? untouched), entry: after };
    const written = by && {
      writer: by.id,
      unedited: after,
      maker: before === undefined ? by.planned : record.maker,
      made: before === undefined || sameEntry(before, record.made) ? after : record.made,
    };
    state.files.delete(path);
    state.files.set(path, { ...record, ...written });
    state.changeLog.push(path);
  }
};

const withdraw = (state: RunState, { changes, kept }: EventOf<"files_withdrawn">): void => {
  noteChanges(state, changes);
  for (const path of [...changes.map((change) => change.path), ...kept]) {
    const record = state.files.get(path);
    if (record !== undefined) state.files.set(path, { ...record, maker: undefined });
  }
};

/** Tokens read from a cache cost about a tenth, and do not count towards a cap. */
const addUsage = (
  spend: Spend | undefined,
  { input, cacheWrite, output, usd = 0 }: Usage,
): void => {
  if (spend === undefined) return;
  spend.tokens += input + cacheWrite + output;
  spend.usd += usd;
};

const addRoleUsage = ({ spendByRole }: RunState, role: string, usage: Usage): void => {
  const spend = spendByRole.get(role) ?? { tokens: 0, usd: 0, cachedTokens: 0, isPriced: true };
  addUsage(spend, usage);
  spend.cachedTokens += usage.cacheRead;
  spend.isPriced &&= usage.usd !== undefined;
  spendByRole.set(role, spend);
};

const renewBudgets = (task: TaskRecord): void => {
  set(task, { retries: 0, crashes: 0, sameFailures: 0, notBefore: 0 });
  if (task.halt !== undefined) set(task, { repairs: 0, awaiting: [], halt: undefined });
};

const renewRounds = (state: RunState): void => {
  state.blocks = 0;
  state.roundsSpent = 0;
};

const spendRound = (state: RunState): void => {
  state.rounds += 1;
  state.roundsSpent += 1;
};

/** Starts a new round if there is rework, unless an attempt or a gate still has the task. */
const reopenIfDue = (state: RunState, task: TaskRecord): void => {
  if (task.untold === noRework || isActive(task.state) || task.state === "pending") return;
  task.round += 1;
  renewBudgets(task);
  move(state, task, "pending");
};

const pass = (state: RunState, task: TaskRecord, event: EventOf<"task_passed">): void => {
  const claim = task.claimed?.claim.type === "TASK_DONE" ? task.claimed.claim : undefined;
  state.promotions.delete(task.id);
  noteChanges(state, event.changes, task);
  for (const path of event.adopted ?? []) {
    const record = state.files.get(path);
    if (record !== undefined) state.files.set(path, { ...record, unedited: record.entry });
  }
  if (task.accepted === undefined) state.blocks = 0;
  task.accepted = {
    receipt: event.receipt,
    value: claim?.value,
    summary: claim?.summary,
    skipped: task.claimed?.skipped === true,
    revision: state.changeLog.length,
    voided: false,
  };
  set(task, { told: noRework, rejection: [], awaiting: [], answers: [] });
  if (task.claimed !== undefined) task.claimed = { ...task.claimed, changes: [] };
  move(state, task, "passed");
  move(state, task, "done");
  reopenIfDue(state, task);
};

const halt = (
  state: RunState,
  task: TaskRecord,
  to: "escalated" | "failed" | "blocked",
  why: { reason: string; cause?: EscalationCause },
): void => {
  task.halt = { ...why, edits: state.edits, terms: task.planned.terms };
  move(state, task, to);
};

/** Where a task goes when its turn ends with nothing decided: accepted work stays accepted. */
const stepBack = (state: RunState, task: TaskRecord): void => {
  const wasAccepted = task.purpose === "recheck" && task.untold === noRework;
  if (task.purpose === "recheck" && !wasAccepted) task.purpose = "claim";
  move(state, task, wasAccepted && task.state !== "blocked" ? "done" : "pending");
};

const applyToAttempt = (state: RunState, task: TaskRecord, event: TaskEvent): void => {
  switch (event.type) {
    case "task_assigned":
      state.sequence += 1;
      state.sentBack.delete(task);
      task.attempts += 1;
      set(task, { token: event.token, agent: event.agent, slot: event.slot });
      set(task, { told: joined(task.told, task.untold), untold: noRework });
      set(task, { purpose: "claim", stopping: undefined, progress: undefined });
      move(state, task, "assigned");
      break;
    case "task_started":
      set(task, { startedAt: event.time, lastSignAt: event.time, question: undefined });
      task.wasReturned = false;
      move(state, task, "running");
      break;
    case "progress":
      set(task, { lastSignAt: event.time, progress: event });
      break;
    case "question_asked":
      set(task, { lastSignAt: event.time, question: event.question });
      set(task, { questions: task.questions + 1, isPassedOn: false });
      move(state, task, "wait_input");
      break;
    case "question_passed_on":
      task.isPassedOn = true;
      break;
    case "question_answered": {
      const notes = [`You asked: ${task.question}\nThe answer: ${event.answer}`];
      task.told = joined(task.told, { ...noRework, notes });
      task.answers = [
        { ...event, question: task.question, attempt: task.attempts },
        ...task.answers,
      ];
      task.startedAt += event.time - task.lastSignAt;
      set(task, { lastSignAt: event.time, question: undefined });
      if (task.state === "wait_input") move(state, task, "running");
      break;
    }
    case "silence_noticed":
      task.silenceNoticedAt = event.time;
      break;
    case "attempt_stopping":
      task.stopping = event.cause;
      break;
    case "attempt_lost":
      if (event.cause === "returned") set(task, { attempts: task.attempts - 1, wasReturned: true });
      if (event.cause === "crashed") task.crashes += 1;
      move(state, task, "pending");
      break;
    case "task_claimed":
      if (event.unworked !== true) task.claims += 1;
      task.claimed = event;
      if (task.state === "wait_input") move(state, task, "running");
      break;
    case "claim_edited": {
      const edited = (own: Change): Change =>
        event.changes.find(({ path }) => path === own.path) ?? own;
      task.claimed &&= { ...task.claimed, changes: task.claimed.changes.map(edited) };
      break;
    }
  }
};

const applyToTask = (state: RunState, task: TaskRecord, event: TaskEvent): void => {
  const isVerdict = task.state === "gate_checking" && event.type !== "task_reopened";
  if (isVerdict && "failures" in event) task.wasRefused = true;
  switch (event.type) {
    case "task_dropped":
      // Its files may have been moved in just before, with the report of that still on its way.
      noteChanges(state, state.promotions.get(task.id)?.changes ?? [], task);
      drop(state, task);
      break;
    case "gate_started":
      state.sequence += 1;
      if (isCheckpoint(task) && task.state === "pending") task.attempts += 1;
      if (isCheckpoint(task)) task.untold = noRework;
      if (task.halt !== undefined) task.overruled = task.halt.cause;
      set(task, { token: event.token, purpose: event.purpose, halt: undefined });
      move(state, task, "gate_checking");
      break;
    case "promotion_started":
      state.promotions.set(task.id, event);
      break;
    case "task_passed":
      pass(state, task, event);
      break;
    case "task_rejected":
      task.sameFailures = sameFailures(task.rejection, event.failures) ? task.sameFailures + 1 : 1;
      task.rejection = event.failures;
      move(state, task, "rejected");
      break;
    case "retry_granted":
      set(task, { retries: task.retries + 1, notBefore: event.notBefore });
      move(state, task, "pending");
      break;
    case "repair_requested":
      state.epoch += 1;
      state.blocks += 1;
      if (isCheckpoint(task)) spendRound(state);
      task.repairs += 1;
      task.awaiting = event.owners.filter((owner) => owner !== task.id);
      stepBack(state, task);
      break;
    case "polish_requested":
      // Nothing was wrong, so the epoch stays, and the checkpoint's attempt is not spent.
      spendRound(state);
      set(task, { repairs: task.repairs + 1, polishes: task.polishes + 1 });
      set(task, { attempts: task.attempts - 1, awaiting: event.owners });
      stepBack(state, task);
      break;
    case "replan_requested":
      task.replans += 1;
      for (const stuck of event.stuck.map((id) => taskOf(state, id))) {
        stuck.halt &&= { ...stuck.halt, isReplanned: true };
      }
      break;
    case "task_reopened":
      if (event.by === "person") renewRounds(state);
      if (event.by === "repair" || event.by === "polish") state.sentBack.add(task);
      state.ended = undefined;
      task.untold = joined(task.untold, {
        notes: [event.note],
        failures: event.failures,
        changes: event.changes ?? [],
        isOwed: event.by !== "polish",
        isByPerson: event.by === "person",
      });
      reopenIfDue(state, task);
      break;
    case "task_escalated":
      if (event.failures.length > 0) task.rejection = event.failures;
      halt(state, task, "escalated", { reason: event.reason, cause: event.cause });
      break;
    case "task_failed":
      halt(state, task, "failed", { reason: event.reason });
      break;
    case "task_blocked":
      halt(state, task, "blocked", { reason: event.reason });
      break;
    case "task_released":
      state.blocks = 0;
      if (task.halt?.cause === "repairs") renewRounds(state);
      renewBudgets(task);
      stepBack(state, task);
      break;
    case "receipt_voided":
      if (task.accepted !== undefined) task.accepted = { ...task.accepted, voided: true };
      break;
    default:
      applyToAttempt(state, task, event);
  }
};

/** A change has budgets of its own, as a new run would. */
const beginChange = (state: RunState, request: string): void => {
  state.change = { request, open: [...(state.change?.open ?? []), request] };
  renewRounds(state);
  state.spendByRole.clear();
  for (const { spend } of [state, ...state.tasks.values()])
    Object.assign(spend, { tokens: 0, usd: 0 });
  for (const task of state.tasks.values()) task.repairs = 0;
};

export const applyEvent = (state: RunState, event: TimedEvent): void => {
  switch (event.type) {
    case "run_started":
    case "actor_restarted":
    case "judgement_given":
    case "notice_sent":
      break;
    case "usage_recorded":
      addUsage(state.spend, event.usage);
      addRoleUsage(state, event.agent, event.usage);
      addUsage(state.tasks.get(event.task ?? "")?.spend, event.usage);
      break;
    case "run_resumed":
      state.launch = event.launch;
      state.place = event.place;
      state.ended = undefined;
      state.closingNotes = [];
      state.agentsDown.clear();
      break;
    case "run_ended":
      state.ended = event;
      if (event.verdict !== "PASS") break;
      // What an edit breaks after a PASS is new trouble, and gets all its rounds.
      for (const task of state.tasks.values()) task.repairs = 0;
      renewRounds(state);
      state.hasPassed = true;
      state.change &&= { ...state.change, open: [] };
      break;
    case "change_requested":
      beginChange(state, event.request);
      break;
    case "note_given":
      if (state.ended !== undefined) state.closingNotes = [...state.closingNotes, event.text];
      break;
    case "workspace_edited":
      state.edits += 1;
      noteChanges(state, event.changes);
      break;
    case "files_withdrawn":
      withdraw(state, event);
      break;
    case "agent_down":
      state.agentsDown.add(event.agent);
      break;
    case "task_planned":
      plan(state, event);
      break;
    default:
      applyToTask(state, taskOf(state, event.task), event);
  }
};

/** An observer sees each event with the state just after it, as it would in a live run. */
export type Observer = (event: TimedEvent, state: RunState) => void;

export const foldEvents = (events: ReadonlyArray<TimedEvent>, observe?: Observer): RunState => {
  const [first] = events;
  if (first?.type !== "run_started") throw new Error("A journal begins with run_started.");
  const state = initialState(first);
  for (const event of events) {
    applyEvent(state, event);
    observe?.(event, state);
  }
  return state;
};
