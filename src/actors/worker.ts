/** A worker does one attempt at a time for its agent, and listens for answers and stops meanwhile. */
import type { FileSystem } from "@effect/platform/FileSystem";
import * as Cause from "effect/Cause";
import * as Deferred from "effect/Deferred";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import * as Fiber from "effect/Fiber";
import * as FiberSet from "effect/FiberSet";
import type { Staff } from "../backends/staff.ts";
import type { Address } from "../bus/bus.ts";
import { type BudgetSpent, type CannotJudge, messageOf } from "../protocol/errors.ts";
import type { Child } from "../supervisor/supervisor.ts";
import { runAttempt } from "./attempt.ts";
import type { Issue, ToWorker } from "./control.ts";
import type { AgentPlan } from "./plan.ts";
import { isCurrent, type Setting } from "./setting.ts";

export type WorkError = CannotJudge | BudgetSpent;

interface Present {
  readonly issue: Issue;
  fiber?: Fiber.RuntimeFiber<void, WorkError>;
  answer?: Deferred.Deferred<string>;
}

export const worker = (
  setting: Setting,
  agent: AgentPlan,
  staff: Staff,
  address: Address<ToWorker>,
): Child<WorkError, FileSystem> => ({
  name: address.name,
  restart: "permanent",
  start: Effect.gen(function* () {
    const { post } = setting.bus.coordinator;
    const attempts = yield* FiberSet.make<void, WorkError>();
    const oneQuestion = yield* Effect.makeSemaphore(1);
    let present: Present | undefined;

    const askFor = (asker: Present) => (question: string) =>
      Effect.gen(function* () {
        const { task, token } = asker.issue;
        asker.answer = yield* Deferred.make<string>();
        post({ kind: "Asked", task, token, message: { type: "ASK_NEED_INFO", question } });
        return yield* Deferred.await(asker.answer);
      }).pipe(oneQuestion.withPermits(1));

    const stop = Effect.suspend(() =>
      present?.fiber ? Fiber.interrupt(present.fiber) : Effect.succeed(Exit.void),
    );

    const take = (issue: Issue): Effect.Effect<void, never, FileSystem> =>
      Effect.gen(function* () {
        // Only an attempt whose task has left the pipeline can still be running here.
        if (present?.fiber?.unsafePoll() === null) yield* stop;
        const next: Present = { issue };
        present = next;
        const attempt = runAttempt({ setting, agent, staff, issue, ask: askFor(next) });
        next.fiber = yield* FiberSet.run(attempts, attempt);
      });

    const handle = (message: ToWorker): Effect.Effect<unknown, never, FileSystem> => {
      if (!isCurrent(setting, message)) return Effect.void;
      const { task, token } = message;
      // A task that is delivered again is not done again: its attempt has reported, or will.
      if (message.kind === "Issue")
        return present?.issue.token === token ? Effect.void : take(message);
      if (message.kind === "Answer") {
        return present?.answer ? Deferred.succeed(present.answer, message.answer) : Effect.void;
      }
      // An attempt that ended by itself just before has already reported, or crashes the worker.
      return Effect.map(
        stop,
        (exit) => Exit.isInterrupted(exit) && post({ kind: "Stopped", task, token }),
      );
    };

    // Reported only once the mailbox is no longer read, so that the next issue waits in it.
    const reportEnd = (cause: Cause.Cause<WorkError>): Effect.Effect<void> =>
      Effect.map(stop, () => {
        if (present === undefined || Cause.isFailure(cause)) return;
        const { task, token } = present.issue;
        if (!Cause.isDie(cause)) post({ kind: "Interrupted", task, token });
        else post({ kind: "Crashed", task, token, reason: messageOf(Cause.squash(cause)) });
      });

    const serve = Effect.forever(Effect.flatMap(address.receive, handle));
    return Effect.raceFirst(serve, FiberSet.join(attempts)).pipe(Effect.onError(reportEnd));
  }),
});
