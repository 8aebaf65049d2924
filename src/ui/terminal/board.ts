/** What the terminal shows of a run beyond its state: gates' results, restarts and heartbeats. */
import type { Observer } from "../../protocol/apply-event.ts";
import type { TimedEvent } from "../../protocol/events.ts";
import type { Pulse } from "../../protocol/requests.ts";
import type { RunState, TaskRecord } from "../../protocol/run-state.ts";
import { inPipelineOrder } from "../../protocol/run-summary.ts";
import { isWorking } from "../../protocol/task-state.ts";
import type { CheckResult } from "../../protocol/verdict.ts";

export const workerOf = ({ agent, slot }: TaskRecord): string => `${agent}/${slot + 1}`;

const actorOf = ({ type }: TimedEvent, task: TaskRecord | undefined): string => {
  if (type === "notice_sent") return "notifier";
  if (type === "gate_started" || type === "check_finished") return "gatekeeper";
  return task !== undefined && isWorking(task.state) ? workerOf(task) : "coordinator";
};

export class Board {
  /** When the run was last started or resumed. */
  beganAt = Date.now();
  mailboxes: Pulse["mailboxes"] = [];
  /** By task: the results of its latest gate run. */
  readonly checks = new Map<string, Array<CheckResult>>();
  /** The task whose gate gave the latest result. */
  lastGated: string | undefined;
  /** By actor. */
  readonly restarts = new Map<string, number>();
  readonly heartbeats = new Map<string, number>();
  /** By task. */
  signs = new Map<string, Pulse["signs"][number]>();
  private ordered: ReadonlyArray<TaskRecord> | undefined;

  constructor(public state: RunState) {}

  get tasks(): ReadonlyArray<TaskRecord> {
    this.ordered ??= inPipelineOrder(this.state);
    return this.ordered;
  }

  readonly observe: Observer = (event, state) => {
    const { type, time } = event;
    if (state !== this.state || type === "task_planned" || type === "task_dropped") {
      this.ordered = undefined;
    }
    this.state = state;
    const task = "task" in event ? state.tasks.get(event.task ?? "") : undefined;
    this.heartbeats.set(actorOf(event, task), time);
    if (type === "run_started" || type === "run_resumed") this.beganAt = time;
    if (type === "task_assigned") this.signs.delete(event.task);
    if (type === "gate_started") this.checks.set(event.task, []);
    if (type === "check_finished") {
      this.checks.get(event.task)?.push(event.result);
      this.lastGated = event.task;
    }
    if (type === "actor_restarted") {
      this.restarts.set(event.actor, (this.restarts.get(event.actor) ?? 0) + 1);
    }
  };

  feel({ restedAt, mailboxes, signs }: Pulse): void {
    if (restedAt > 0) this.heartbeats.set("coordinator", restedAt);
    this.mailboxes = mailboxes;
    this.signs = new Map(signs.map((sign) => [sign.task, sign]));
    for (const { task: id, time } of signs) {
      const task = this.state.tasks.get(id);
      if (task === undefined) continue;
      this.heartbeats.set(workerOf(task), Math.max(time, this.heartbeats.get(workerOf(task)) ?? 0));
    }
  }
}
