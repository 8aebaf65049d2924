/** Typed addresses with bounded mailboxes. An address outlives the actor that reads it. */
import * as Deferred from "effect/Deferred";
import * as Effect from "effect/Effect";
import * as Mailbox from "effect/Mailbox";
import * as Option from "effect/Option";
import type { Scope } from "effect/Scope";

export interface Address<Message> {
  readonly name: string;
  /** Waits while the mailbox is full. */
  readonly send: (message: Message) => Effect.Effect<void>;
  /**
   * Never waits: while the mailbox is full, the message lines up behind the waiting senders.
   * For senders that must not block, and whose messages are bounded by the work in flight.
   */
  readonly post: (message: Message) => void;
  /** For the one actor that owns the address. */
  readonly receive: Effect.Effect<Message>;
  /** How many messages wait. */
  readonly depth: () => number;
}

export const makeAddress = <Message>(
  name: string,
  capacity: number,
): Effect.Effect<Address<Message>, never, Scope> =>
  Effect.acquireRelease(Mailbox.make<Message>(capacity), (mailbox) => mailbox.shutdown).pipe(
    Effect.map((mailbox) => ({
      name,
      send: (message) => Effect.asVoid(mailbox.offer(message)),
      post: (message) => {
        // The fork joins the line at once, so order is kept. It ends with the mailbox.
        if (!mailbox.unsafeOffer(message)) Effect.runFork(mailbox.offer(message));
      },
      receive: Effect.orDie(mailbox.take),
      depth: () => Option.getOrElse(mailbox.unsafeSize(), () => 0),
    })),
  );

export type Reply<Answer> = (answer: Answer) => void;

/** Sends a message that carries its way back, and waits for the answer. */
export const ask = <Message, Answer>(
  address: Address<Message>,
  message: (reply: Reply<Answer>) => Message,
): Effect.Effect<Answer> =>
  Effect.gen(function* () {
    const answer = yield* Deferred.make<Answer>();
    yield* address.send(message((value) => Deferred.unsafeDone(answer, Effect.succeed(value))));
    return yield* Deferred.await(answer);
  });
