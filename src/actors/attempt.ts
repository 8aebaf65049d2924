/** One attempt at a task: stage it, let the backend work, then freeze what it changed. */
import { channel } from "node:diagnostics_channel";
import type { FileSystem } from "@effect/platform/FileSystem";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import * as Schema from "effect/Schema";
import type { Attempt } from "../backends/backend.ts";
import type { Staff } from "../backends/staff.ts";
import { briefing } from "../backends/tools/briefing.ts";
import type { BudgetSpent, CannotJudge } from "../protocol/errors.ts";
import { type Claim, ContextPack } from "../protocol/messages.ts";
import { onDisk } from "../workspace/disk.ts";
import { matcher } from "../workspace/globs.ts";
import type { Stage } from "../workspace/staging.ts";
import type { Tree } from "../workspace/tree.ts";
import type { Issue, Report } from "./control.ts";
import { examine, writeScope } from "./examine.ts";
import { acceptedOf, changesSince, historyOf } from "./history.ts";
import { inputDiffs } from "./input-diff.ts";
import { meterFor } from "./meter.ts";
import { type AgentPlan, beyond } from "./plan.ts";
import { evidencePath, type Setting } from "./setting.ts";

export interface Assignment {
  readonly setting: Setting;
  readonly agent: AgentPlan;
  readonly staff: Staff;
  readonly issue: Issue;
  readonly ask: Attempt["ask"];
}

const isCompletePack = Schema.is(ContextPack);

const packFor = ({ setting, issue }: Assignment, stage: Stage | undefined): ContextPack => {
  const wanted = issue.plan.history;
  const history = wanted === "none" ? [] : historyOf(setting.ledger.history());
  const isThere = (glob: string): boolean =>
    !issue.plan.see.includes(glob) || stage === undefined || stage.has(glob);
  const inputs = issue.message.pack.inputs.filter(isThere);
  const pack = {
    ...issue.message.pack,
    inputs,
    ...(wanted === "full" && { history }),
    ...(wanted === "needs" && { history: acceptedOf(history, issue.plan.needs) }),
  };
  const notes = (stage?.superseded ?? []).map(({ path, after }) => {
    const kept = after && ` Your version is kept as ${setting.files.store.pathOf(after.digest)}.`;
    return `${path} has changed since your last attempt, so you have the new one.${kept ?? ""}`;
  });
  if (stage !== undefined) {
    notes.push(...inputDiffs(setting.files.store, stage.directory, issue.changedInputs));
  }
  if (wanted === "since") notes.push(...changesSince(history, issue.task));
  if (notes.length === 0 && pack.rework === undefined) return pack;
  const { notes: earlier = [], failures = [] } = pack.rework ?? {};
  const record = setting.ledger.state.tasks.get(issue.task);
  const wasAccepted = record?.accepted !== undefined;
  const afresh = !wasAccepted && stage?.hasEarlierWork === false && pack.writes.length > 0;
  const accepted = wasAccepted && failures.length === 0 && !record.told.isByPerson;
  const standing = { ...(afresh && { afresh }), ...(accepted && { accepted }) };
  return { ...pack, rework: { notes: [...earlier, ...notes], failures, ...standing } };
};

const handed = channel("gatecrew:attempt");

/** Lets a profiler see what an agent is handed, which the journal does not keep. */
const announced = (attempt: Attempt): Attempt => {
  const { agent, prompt, pack } = attempt;
  if (handed.hasSubscribers) handed.publish({ agent, prompt, briefing: briefing(pack) });
  return attempt;
};

const attemptFor = (assignment: Assignment, stage: Stage | undefined): Attempt => {
  const { setting, agent, issue, ask } = assignment;
  const { files, ledger, bus } = setting;
  const { task, token } = issue;
  const { writes } = issue.message.pack;
  let note: string | undefined;
  let trials = 0;
  let pack = packFor(assignment, stage);
  return {
    token,
    agent: agent.name,
    prompt: `${agent.prompt}\n\n${issue.plan.prompt}`.trim(),
    get pack() {
      return pack;
    },
    catchUp: () => {
      stage?.catchUp();
      pack = packFor(assignment, stage);
    },
    directory: stage?.directory ?? files.root,
    workspace: files.root,
    get evidenceDirectory() {
      return evidencePath(setting, issue);
    },
    tools: agent.tools,
    mayRead: (path) => !matcher(agent.hidden)(path),
    mayWrite: (path) => writeScope(setting.plan, writes)(path),
    ask,
    progress: (latest, fraction) => {
      note = latest ?? note;
      bus.progress.put(task, { token, message: { type: "REPORT_PROGRESS", note, fraction } });
    },
    runChecks: Effect.flatMap(
      onDisk(() => ({ tree: files.look().tree, changes: stage?.changes() ?? [] })),
      (work) => {
        const evidenceDirectory = `${evidencePath(setting, issue)}/trial-${++trials}`;
        return examine(setting, {
          ...work,
          task: issue.plan,
          writes,
          recheck: false,
          evidenceDirectory,
        });
      },
    ),
    ...meterFor(ledger, setting.budgets, { agent: agent.name, task }),
  };
};

const openStage = ({ setting, agent, staff, issue }: Assignment, tree: Tree): Stage => {
  const { writes, attempt } = issue.message.pack;
  const startsClean = issue.plan.step !== undefined || staff.bringsAllFiles?.(issue.task) === true;
  return setting.staging.open({
    task: issue.task,
    tree,
    hidden: agent.hidden,
    carries: startsClean ? () => false : writeScope(setting.plan, writes),
    attempt: staff.kind === "outside" ? undefined : attempt,
  });
};

/** A value that does not fit what this agent takes goes back to the task that returned it. */
const handoffFault = ({ agent: { name, input }, issue }: Assignment): Claim | undefined => {
  if (input === undefined) return undefined;
  for (const [task, value] of Object.entries(issue.message.pack.values)) {
    const faults = input.faults(value);
    if (faults.length === 0) continue;
    const reason = `What ${task} returned does not fit ${name}: ${faults.join("; ")}. It takes ${JSON.stringify(input.schema)}`;
    return { type: "TASK_FAILED", reason, blame: { task } };
  }
  return undefined;
};

type Beginning = { readonly ended: true } | { readonly ended: false; readonly stage?: Stage };

/** Staging and the report of it are one step, so the coordinator knows which files it saw. */
const begin = (assignment: Assignment, post: (report: Report) => void): Beginning => {
  const { setting, staff, issue } = assignment;
  const { task, token, plan, message, mayReturn } = issue;
  const isStaged = staff.kind !== "function" || message.pack.writes.length > 0;
  const present = isStaged ? setting.files.look() : undefined;
  if (mayReturn && present !== undefined && present.edits.length > 0) {
    post({ kind: "Returned", task, token });
    return { ended: true };
  }
  const endAtOnce = (claim: Claim, skipped?: boolean): Beginning => {
    post({ kind: "Started", task, token });
    post({ kind: "Claimed", task, token, message: claim, changes: [], skipped, unworked: true });
    return { ended: true };
  };
  if (!isCompletePack(message.pack)) {
    const reason = "Its context pack is incomplete.";
    return endAtOnce({ type: "TASK_FAILED", retryable: false, reason });
  }
  if (plan.applies?.(setting.files.root, message.pack) === false) {
    return endAtOnce({ type: "TASK_DONE" }, true);
  }
  const limits = beyond(assignment.agent, plan.involves).join(", ");
  if (limits !== "") {
    const reason = `It involves what ${assignment.agent.name} is known not to handle: ${limits}.`;
    return endAtOnce({ type: "ESCALATE", reason });
  }
  const misfit = handoffFault(assignment);
  if (misfit !== undefined) return endAtOnce(misfit);
  const stage = present && openStage(assignment, present.tree);
  post({ kind: "Started", task, token });
  return { ended: false, stage };
};

export const runAttempt = (
  assignment: Assignment,
): Effect.Effect<void, CannotJudge | BudgetSpent, FileSystem> =>
  Effect.gen(function* () {
    const { setting, staff, issue } = assignment;
    const { post } = setting.bus.coordinator;
    const beginning = yield* onDisk(() => begin(assignment, post));
    if (beginning.ended) return;
    const { stage } = beginning;
    const backend = issue.plan.step ?? staff.backend;
    const freeze = onDisk(() => stage?.freeze() ?? []);
    // An outside agent cannot be stopped, so its folder stays open for the run's resume.
    const keepsWork = stage !== undefined && staff.kind !== "outside";
    const message = yield* Effect.scoped(backend(announced(attemptFor(assignment, stage)))).pipe(
      Effect.onExit((exit) =>
        keepsWork && Exit.isFailure(exit) ? Effect.ignore(freeze) : Effect.void,
      ),
    );
    post({
      kind: "Claimed",
      task: issue.task,
      token: issue.token,
      message,
      changes: yield* freeze,
    });
  });
