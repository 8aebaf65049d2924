/** What actors send each other. Agents' six messages travel inside; the rest is control. */
import * as Effect from "effect/Effect";
import type { Scope } from "effect/Scope";
import type { CommandAgent } from "../backends/command.ts";
import { type Address, makeAddress, type Reply } from "../bus/bus.ts";
import { Latest } from "../bus/latest.ts";
import type { Shape } from "../gates/shape.ts";
import type { Change } from "../protocol/change.ts";
import type { BudgetSpent, CannotJudge } from "../protocol/errors.ts";
import type { EscalationCause, EventOf } from "../protocol/events.ts";
import type { AskNeedInfo, Claim, ReportProgress, TaskIssued } from "../protocol/messages.ts";
import type { ReviewRequest } from "../protocol/requests.ts";
import type { Failure, Receipt } from "../protocol/verdict.ts";
import type { GraphTask, Plan } from "./plan.ts";

/** Ties a message to one attempt or one gate run. Once that is over, the message is dropped. */
export interface Ticket {
  readonly task: string;
  readonly token: string;
}

export type Judgement =
  | {
      readonly verdict: "PASS";
      readonly receipt?: Receipt;
      readonly advice?: ReadonlyArray<Failure>;
      readonly changes: ReadonlyArray<Change>;
    }
  | { readonly verdict: "REJECT"; readonly failures: ReadonlyArray<Failure> }
  | {
      readonly verdict: "ESCALATE";
      readonly cause: EscalationCause;
      readonly reason: string;
      readonly failures: ReadonlyArray<Failure>;
    };

export type Report = Ticket &
  (
    | { readonly kind: "Started" | "Returned" | "Stopped" | "Interrupted" }
    | { readonly kind: "Crashed"; readonly reason: string }
    | { readonly kind: "Asked"; readonly message: typeof AskNeedInfo.Type }
    | {
        readonly kind: "Claimed";
        readonly message: Claim;
        readonly changes: ReadonlyArray<Change>;
        readonly skipped?: boolean;
        readonly unworked?: boolean;
      }
    | { readonly kind: "Judged"; readonly judgement: Judgement }
  );

export type ToCoordinator =
  | Report
  | { readonly kind: "Edited"; readonly changes: ReadonlyArray<Change> }
  | { readonly kind: "AgentDown"; readonly agent: string }
  | { readonly kind: "Tick" }
  | { readonly kind: "Halt"; readonly error: CannotJudge | BudgetSpent }
  | {
      readonly kind: "Review";
      readonly request: ReviewRequest;
      /** Why it was refused, if it was. */
      readonly reply: Reply<string | undefined>;
    };

export interface Issue extends Ticket {
  readonly kind: "Issue";
  readonly message: typeof TaskIssued.Type;
  readonly plan: GraphTask;
  /** The worker may give the task back if it finds an edit that could void its needs' receipts. */
  readonly mayReturn: boolean;
  readonly changedInputs: ReadonlyArray<Change>;
}

export type ToWorker =
  | Issue
  | (Ticket & { readonly kind: "Answer"; readonly answer: string })
  | (Ticket & { readonly kind: "Stop" });

export interface GateJob extends Ticket {
  readonly kind: "Judge";
  readonly plan: GraphTask;
  readonly purpose: EventOf<"gate_started">["purpose"];
  readonly changes: ReadonlyArray<Change>;
  readonly writes: ReadonlyArray<string>;
  readonly skipped: boolean;
  /** What the attempt returned, and the shape that its agent promises. */
  readonly returned: { readonly value: unknown; readonly shape: Shape } | undefined;
}

export interface Notice {
  readonly kind: "Notice";
  readonly command: CommandAgent;
  readonly escalation: Omit<EventOf<"task_escalated">, "type">;
}

/** `Flush` is answered once every notice has been sent. */
export type ToNotifier = Notice | { readonly kind: "Flush"; readonly reply: Reply<void> };

export type ToGatekeeper =
  | GateJob
  /** Looks for the user's edits. Any are posted to the coordinator before the reply. */
  | { readonly kind: "Survey"; readonly reply: Reply<void> };

export interface Bus {
  readonly coordinator: Address<ToCoordinator>;
  readonly gatekeeper: Address<ToGatekeeper>;
  readonly notifier: Address<ToNotifier>;
  /** By agent, then by slot. */
  readonly workers: ReadonlyMap<string, ReadonlyArray<Address<ToWorker>>>;
  /** By task. */
  readonly progress: Latest<{
    readonly token: string;
    readonly message: typeof ReportProgress.Type;
  }>;
}

export const makeBus = (plan: Plan): Effect.Effect<Bus, never, Scope> =>
  Effect.gen(function* () {
    const workers = new Map<string, Array<Address<ToWorker>>>();
    for (const { name, concurrency } of plan.agents.values()) {
      const names = Array.from({ length: concurrency }, (_, slot) => `${name}/${slot + 1}`);
      workers.set(name, yield* Effect.forEach(names, (each) => makeAddress<ToWorker>(each, 8)));
    }
    return {
      coordinator: yield* makeAddress<ToCoordinator>("coordinator", 1024),
      gatekeeper: yield* makeAddress<ToGatekeeper>("gatekeeper", 1024),
      notifier: yield* makeAddress<ToNotifier>("notifier", 64),
      workers,
      progress: new Latest(),
    };
  });
