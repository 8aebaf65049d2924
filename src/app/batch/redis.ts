/** Reaches the queue. BullMQ and its Redis client are optional, and are loaded only here. */
import { once } from "node:events";
import type * as BullMq from "bullmq";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type { Scope } from "effect/Scope";
import type { Redis, RedisOptions } from "ioredis";
import { ItemName } from "../../protocol/batch.ts";
import { CannotJudge, messageOf, UsageError } from "../../protocol/errors.ts";
import { passwordVariable } from "./attend.ts";

export const queueName = "gatecrew";

/** All that a job holds. The order itself is in the folder, out of reach of the queue's users. */
export const Ticket = Schema.Struct({
  version: Schema.String,
  folder: Schema.String,
  name: ItemName,
  /** A mark that the batch has just left in its folder, by which it is known under any path. */
  call: Schema.UUID,
});
export type Ticket = typeof Ticket.Type;

export interface Link {
  readonly bullmq: typeof BullMq;
  readonly connection: Redis;
  /** The address with no user and no password. */
  readonly shown: string;
}

const connectMilliseconds = 10_000;

const libraries = Effect.tryPromise({
  try: () => Promise.all([import("bullmq"), import("ioredis")]),
  catch: (cause) =>
    new CannotJudge({
      message:
        "A queue needs BullMQ and its Redis client. Install them beside Gatecrew " +
        `(with -g if it is global): npm install bullmq@6 ioredis@5\n${messageOf(cause)}`,
    }),
});

const badAddress = new UsageError({
  message:
    "--queue takes an address such as redis://localhost:6379 or rediss://HOST:PORT/DB. " +
    `A password can go in ${passwordVariable}.`,
});

/** Fails at once if Redis is not there. A connection that is lost later is tried for ever. */
export const linkTo = (
  address: string,
  options: Pick<RedisOptions, "maxRetriesPerRequest" | "enableOfflineQueue">,
): Effect.Effect<Link, UsageError | CannotJudge, Scope> =>
  Effect.gen(function* () {
    const url = URL.canParse(address) ? new URL(address) : undefined;
    if (!url || !/^rediss?:$/.test(url.protocol) || !/^(\/\d*)?$/.test(url.pathname))
      return yield* badAddress;
    const shown = `${url.protocol}//${url.host}${url.pathname}`;
    // A user's name alone would be read as that name and an empty password.
    url.password ||= encodeURIComponent(process.env[passwordVariable] ?? "");
    const [bullmq, { Redis }] = yield* libraries;
    const connection = yield* Effect.acquireRelease(
      Effect.try({ try: () => new Redis(url.href, options), catch: () => badAddress }),
      (client) => Effect.sync(() => client.disconnect()),
    );
    connection.on("error", () => {});
    const signal = AbortSignal.timeout(connectMilliseconds);
    yield* Effect.tryPromise({
      try: () => once(connection, "ready", { signal }),
      catch: (cause) => {
        const problem = signal.aborted ? "It does not answer." : messageOf(cause);
        const advice = "Check the address and the password, or start one: redis-server";
        return new CannotJudge({ message: `Cannot use Redis at ${shown}. ${problem}\n${advice}` });
      },
    });
    return { bullmq, connection, shown };
  });

export const onQueue = <A>(link: Link, work: () => Promise<A>): Effect.Effect<A, CannotJudge> =>
  Effect.tryPromise({
    try: work,
    catch: (cause) => new CannotJudge({ message: `Redis at ${link.shown}: ${messageOf(cause)}` }),
  });

/** For a finalizer, which must not wait for a Redis that has gone. */
export const briefly = (work: () => Promise<unknown>, seconds: number): Effect.Effect<void> =>
  Effect.tryPromise(work).pipe(Effect.interruptible, Effect.timeout(seconds * 1000), Effect.ignore);
