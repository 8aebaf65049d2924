/**
 * Puts a batch's orders on the queue and follows them. It polls rather than listens, so that no
 * ending is missed while the connection is down.
 */

import { randomUUID } from "node:crypto";
import type { Queue } from "bullmq";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Option from "effect/Option";
import * as Schema from "effect/Schema";
import { type Order, Outcome, unstarted } from "../../protocol/batch.ts";
import { digestOfValue } from "../../workspace/digest.ts";
import { onDisk } from "../../workspace/disk.ts";
import { printedCommand } from "../../workspace/printed-command.ts";
import type { Freight } from "./freight.ts";
import { consentTo, postOrder } from "./orders.ts";
import { briefly, type Link, onQueue, queueName } from "./redis.ts";
import type { Engine, Progress } from "./run-batch.ts";
import { dropGame, openShipping } from "./shipping.ts";

const keptForADay = { age: 24 * 60 * 60 };

/** BullMQ adds no second job with an id that it has, so a repeated batch joins its open jobs. */
const jobIdOf = ({ folder, name, rules, work }: Order): string =>
  `item-${digestOfValue([folder, name, rules, work.kind === "verify" && work.digest])}`;

const enqueue = async (queue: Queue, id: string, ticket: object): Promise<void> => {
  if (["completed", "failed"].includes(await queue.getJobState(id))) await queue.remove(id);
  const options = { jobId: id, removeOnComplete: keptForADay, removeOnFail: keptForADay };
  await queue.add("item", ticket, options);
};

const endingOf = async (queue: Queue, id: string): Promise<Outcome | undefined> => {
  const state = await queue.getJobState(id);
  if (!["completed", "failed", "unknown"].includes(state)) return undefined;
  const job = await queue.getJob(id);
  return Option.getOrElse(Schema.decodeUnknownOption(Outcome)(job?.returnvalue), () =>
    unstarted("ERROR", job?.failedReason ?? "The queue has lost it. Run the batch again."),
  );
};

/** Reports what has changed, and tells whether any worker is there. */
const poll = async (
  queue: Queue,
  database: string,
  open: Map<string, Order>,
  progress: Progress,
): Promise<boolean> => {
  for (const { id = "", progress: note } of await queue.getActive()) {
    const order = open.get(id);
    if (order !== undefined && typeof note === "string") progress.note(order, note);
  }
  const queued = new Set(await queue.getRanges(["waiting", "active"], 0, -1));
  for (const [id, order] of open) {
    const outcome = queued.has(id) ? undefined : await endingOf(queue, id);
    if (outcome !== undefined && open.delete(id)) progress.ended(order, outcome);
  }
  // The list is of the whole server's clients.
  return (await queue.getWorkers()).some(({ db = database }) => db === database);
};

export const queueEngine =
  (link: Link, freight: Freight, say: (line: string) => void): Engine =>
  (orders, { note, ended }) =>
    Effect.gen(function* () {
      const { bullmq, connection, shown } = link;
      const [first] = orders;
      if (first === undefined) return;
      const open = new Map<string, Order>();
      const progress: Progress = {
        note,
        ended: (order, outcome) => {
          dropGame(order, outcome);
          ended(order, outcome);
        },
      };
      // Jobs that still wait are taken back. BullMQ removes none that a worker holds.
      const queue = yield* Effect.acquireRelease(
        Effect.sync(() => new bullmq.Queue(queueName, { connection }).on("error", () => {})),
        (it) =>
          briefly(async () => {
            await Promise.allSettled([...open.keys()].map((id) => it.remove(id)));
            await it.close();
          }, 10),
      );
      const ship = yield* openShipping(first.folder, freight, say);
      const call = randomUUID();
      for (const order of orders) {
        const shipped = yield* Effect.either(ship(order));
        if (Either.isLeft(shipped)) {
          progress.ended(order, unstarted("ERROR", shipped.left.message));
          continue;
        }
        const ticket = yield* onDisk(() => postOrder(shipped.right, call));
        const id = jobIdOf(shipped.right);
        open.set(id, order);
        yield* onQueue(link, () => enqueue(queue, id, ticket));
      }
      const worker = printedCommand("worker", "--queue", shown, ...consentTo(first));
      const database = `${connection.options.db ?? 0}`;
      let said: string | undefined;
      while (open.size > 0) {
        const trouble = yield* onQueue(link, () => poll(queue, database, open, progress)).pipe(
          Effect.match({
            onSuccess: (isServed) =>
              isServed
                ? undefined
                : `No worker is on the queue. The batch waits for one:\n  ${worker}`,
            onFailure: () => `Redis at ${shown} does not answer. The batch waits for it.`,
          }),
        );
        if (open.size === 0) return;
        if (trouble !== undefined && trouble !== said) say(trouble);
        said = trouble;
        yield* Effect.sleep("250 millis");
      }
    });
