/** A worker: takes the queue's items that it has agreed to, until it is stopped. */
import type { Job } from "bullmq";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import type { Scope } from "effect/Scope";
import { type Outcome, unstarted } from "../../protocol/batch.ts";
import type { CannotJudge } from "../../protocol/errors.ts";
import { attend } from "./attend.ts";
import { type Consent, takeOrder } from "./orders.ts";
import { workspaceOf } from "./records.ts";
import { briefly, type Link, onQueue, queueName } from "./redis.ts";
import type { BatchObserver } from "./run-batch.ts";

export interface Shift {
  readonly consent: Consent;
  readonly concurrency: number;
  /** How long a job stays locked once its worker has gone silent. */
  readonly lockSeconds: number;
  readonly observer: BatchObserver;
  readonly say: (line: string) => void;
}

/** An item that outlives this many workers is failed, as it may be what kills them. */
const mostTakeovers = 5;

const take = (job: Job, { consent, observer }: Shift): Effect.Effect<Outcome> =>
  Effect.matchEffect(takeOrder(job.data, consent), {
    onFailure: ({ message }) =>
      Effect.succeed({ input: "a job", workspace: null, outcome: unstarted("ERROR", message) }),
    onSuccess: (order) => {
      const [input, workspace] = [order.name, workspaceOf(order)];
      const onNote = (note: string): void => {
        observer.note(input, workspace, note);
        job.updateProgress(note).catch(() => {});
      };
      return Effect.map(attend(order, onNote), (outcome) => ({ input, workspace, outcome }));
    },
  }).pipe(
    Effect.map(({ outcome, ...place }) => {
      observer.ended({ ...place, ...outcome });
      return outcome;
    }),
  );

export const serveQueue = (link: Link, shift: Shift): Effect.Effect<never, CannotJudge, Scope> =>
  Effect.gen(function* () {
    const { bullmq, connection, shown } = link;
    const { concurrency, lockSeconds, say } = shift;
    const stop = new AbortController();
    const process = async (job: Job, token?: string): Promise<Outcome> => {
      const exit = await Effect.runPromiseExit(take(job, shift), { signal: stop.signal });
      if (Exit.isSuccess(exit)) return exit.value;
      if (!stop.signal.aborted) throw new Error("Gatecrew itself failed on a worker.");
      // Handed back, so that another worker need not wait for the lock to lapse.
      await job.moveToWait(token);
      throw new bullmq.WaitingError();
    };
    const worker = yield* Effect.acquireRelease(
      Effect.sync(
        () =>
          new bullmq.Worker(queueName, process, {
            connection,
            concurrency,
            lockDuration: lockSeconds * 1000,
            stalledInterval: lockSeconds * 250,
            maxStalledCount: mostTakeovers,
          }),
      ),
      (it) =>
        briefly(() => {
          const closed = it.close();
          stop.abort();
          return closed;
        }, 8),
    );
    let lastProblem: string | undefined;
    worker.on("error", ({ message }) => {
      if (message !== lastProblem && !stop.signal.aborted) say(`Redis at ${shown}: ${message}`);
      lastProblem = message;
    });
    yield* onQueue(link, () => worker.waitUntilReady());
    say(`Taking items from ${shown}, ${concurrency} at a time.`);
    return yield* Effect.never;
  });
