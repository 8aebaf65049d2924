/**
 * The coordinator owns the task graph. It judges no content: the functions in decisions/ turn state
 * and message into events, and this actor journals them and then carries them out.
 */
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { ask, type Reply } from "../bus/bus.ts";
import { sameEntry } from "../protocol/change.ts";
import type { BudgetSpent, CannotJudge } from "../protocol/errors.ts";
import type { RunEvent } from "../protocol/events.ts";
import { questionTaskId, taskOf } from "../protocol/run-state.ts";
import { isWorking } from "../protocol/task-state.ts";
import type { Child } from "../supervisor/supervisor.ts";
import { onDisk } from "../workspace/disk.ts";
import type { ToCoordinator } from "./control.ts";
import { conclude } from "./decisions/conclude.ts";
import { noticeSilence, stopOverdue } from "./decisions/deadlines.ts";
import { leadReplies } from "./decisions/lead.ts";
import { leftovers } from "./decisions/leftovers.ts";
import { afterJudgement, escalate, react } from "./decisions/react.ts";
import { reconcile, recover, release } from "./decisions/reconcile.ts";
import { replan } from "./decisions/replan.ts";
import { review } from "./decisions/review.ts";
import { finalRechecks, isIdle, nextMove } from "./decisions/schedule.ts";
import { staleAfterEdit, staleReaders } from "./decisions/staleness.ts";
import type { Decision, View } from "./decisions/view.ts";
import { dispatch } from "./dispatch.ts";
import { type Graph, unfold } from "./plan.ts";
import { type TouchesParts, touchesParts } from "./read-parts.ts";
import type { Setting } from "./setting.ts";

const tickMilliseconds = 200;
const ticksPerSync = 5;

class Coordinator {
  private graph: Graph;
  private readonly untimed: ReadonlySet<string>;
  private readonly touchesParts: TouchesParts;
  /** Journalled, and not yet carried out. */
  private outbox: Array<RunEvent> = [];
  private ticks = 0;

  constructor(private readonly setting: Setting) {
    this.graph = unfold(setting.plan, setting.ledger.state);
    this.touchesParts = touchesParts(setting.files);
    const outside = [...setting.staff].filter(([, { kind }]) => kind === "outside");
    this.untimed = new Set(outside.map(([agent]) => agent));
  }

  get view(): View {
    const { plan, ledger, staff, attended } = this.setting;
    const { graph, untimed, touchesParts } = this;
    const { state } = ledger;
    return { plan, graph, state, now: ledger.now(), untimed, staff, attended, touchesParts };
  }

  /** Returns whether anything was decided. */
  commit(decision: Decision): boolean {
    const { plan, ledger } = this.setting;
    ledger.record(decision);
    for (const event of decision) this.outbox.push(event);
    if (decision.some((event) => this.reshapes(event))) {
      this.graph = unfold(plan, ledger.state);
      this.commit(reconcile(this.view));
      this.withdrawLeftovers();
    }
    return decision.length > 0;
  }

  /**
   * At once, so that no task starts with those files in sight. After a crash between the deletion
   * and its event, the same leftovers are found again.
   */
  private withdrawLeftovers(): void {
    const { files, ledger } = this.setting;
    const { deletions, edited } = leftovers(this.view);
    if (deletions.length + edited.length === 0) return;
    const justEdited = new Set(files.clashes(deletions));
    const changes = deletions.filter((change) => !justEdited.has(change));
    const kept = [...edited, ...Array.from(justEdited, ({ path }) => path)];
    // What is deleted is then safe in the store, for an undo.
    files.prepare(changes);
    ledger.sync();
    files.promote(changes);
    const stale = staleReaders(this.view, ledger.state.tasks.values(), changes);
    this.commit([{ type: "files_withdrawn", changes, kept }, ...stale]);
  }

  /** Whether the event may add or remove tasks: those of a list, or the lead's of a question. */
  private reshapes(event: RunEvent): boolean {
    if (!("task" in event) || event.task === undefined) return false;
    const task = this.graph.get(event.task);
    if (event.type === "task_passed" && task?.expand !== undefined) return true;
    const record =
      task?.onQuestion === "lead" ? this.setting.ledger.state.tasks.get(task.id) : undefined;
    if (record === undefined || event.type === "task_planned") return false;
    const isAsking = record.state === "wait_input" && !record.isPassedOn;
    return isAsking !== this.graph.has(questionTaskId(record));
  }

  /** The gatekeeper has moved the files of every promotion that had begun. */
  catchUp(): void {
    this.commit(reconcile(this.view));
    const { state } = this.view;
    for (const { task, receipt, changes } of [...state.promotions.values()]) {
      const judgement = { verdict: "PASS", receipt, changes } as const;
      this.commit(afterJudgement(this.view, taskOf(state, task), judgement));
    }
    this.withdrawLeftovers();
  }

  private tick(): Decision {
    const { bus, ledger } = this.setting;
    for (const [task, { token, message }] of bus.progress.drain()) {
      if (ledger.state.tasks.get(task)?.token !== token) continue;
      ledger.record([{ type: "progress", task, note: message.note, fraction: message.fraction }]);
    }
    if (++this.ticks % ticksPerSync === 0) ledger.sync();
    return [...noticeSilence(this.view), ...stopOverdue(this.view)];
  }

  private decide(message: Exclude<ToCoordinator, { kind: "Halt" | "Review" }>): Decision {
    const { view } = this;
    const { state } = view;
    switch (message.kind) {
      case "Tick":
        return this.tick();
      case "Edited": {
        // After a restart, an edit may be reported a second time.
        const changes = message.changes.filter(
          ({ path, after }) =>
            !state.files.has(path) || !sameEntry(state.files.get(path)?.entry, after),
        );
        if (changes.length === 0) return [];
        return [{ type: "workspace_edited", changes }, ...staleAfterEdit(view, changes)];
      }
      case "AgentDown": {
        const { agent } = message;
        const held = [...state.active].filter(
          (task) => task.agent === agent && isWorking(task.state),
        );
        const reason = `${agent} kept crashing, and was stopped.`;
        return [
          { type: "agent_down", agent },
          ...held.flatMap((task) => escalate(task, "crashes", reason)),
        ];
      }
      default:
        return react(view, message);
    }
  }

  handle(message: ToCoordinator): Effect.Effect<unknown, CannotJudge | BudgetSpent> {
    if (message.kind === "Halt") return message.error;
    if (message.kind !== "Review") return onDisk(() => this.commit(this.decide(message)));
    return onDisk(() => {
      const decision = review(this.view.state, message.request);
      this.commit(Either.getOrElse(decision, () => []));
      this.setting.ledger.sync();
      message.reply(Either.isLeft(decision) ? decision.left : undefined);
    });
  }

  /** Makes every move that it can, then acts. Returns whether the run has come to a standstill. */
  advance(): boolean {
    while ([leadReplies, nextMove, replan].some((decide) => this.commit(decide(this.view))));
    if (isIdle(this.view)) this.commit(finalRechecks(this.view));
    const { setting, view, outbox } = this;
    this.outbox = [];
    setting.ledger.flush();
    for (const event of outbox) dispatch(setting.bus, view, event);
    setting.ledger.rest();
    return isIdle(view);
  }
}

/** `onEnd` is called once `run_ended` is in the journal. */
export const coordinator = (
  setting: Setting,
  onEnd: Effect.Effect<void>,
): Child<CannotJudge | BudgetSpent, never> => ({
  name: "coordinator",
  restart: "transient",
  start: Effect.gen(function* () {
    const { bus } = setting;
    const self = new Coordinator(setting);
    const handleOne = Effect.flatMap(bus.coordinator.receive, (message) => self.handle(message));
    const handleWaiting = Effect.whileLoop({
      while: () => bus.coordinator.depth() > 0,
      body: () => handleOne,
      step: () => {},
    });
    const survey = Effect.zipRight(
      ask(bus.gatekeeper, (reply: Reply<void>) => ({ kind: "Survey" as const, reply })),
      handleWaiting,
    );
    const advance = onDisk(() => self.advance());
    const tick = Effect.delay(bus.coordinator.send({ kind: "Tick" }), tickMilliseconds);
    yield* Effect.forkScoped(Effect.forever(tick));

    return Effect.gen(function* () {
      self.catchUp();
      yield* survey;
      self.commit(recover(self.view));
      self.commit(release(self.view));
      for (;;) {
        if (yield* advance) {
          // The verdict must speak of the files as they are at the very end.
          yield* survey;
          if (yield* advance) break;
        }
        yield* handleOne;
        yield* handleWaiting;
      }
      yield* ask(bus.notifier, (reply: Reply<void>) => ({ kind: "Flush" as const, reply }));
      self.commit(conclude(self.view));
      yield* advance;
      yield* onEnd;
    });
  }),
});
