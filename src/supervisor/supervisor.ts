/**
 * A supervisor starts its children in order, restarts those that crash, and stops them in reverse.
 * A defect is a crash. A typed failure is an operational one that no restart would mend, so it
 * stops the supervisor and is passed up.
 */
import * as Cause from "effect/Cause";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import * as Fiber from "effect/Fiber";
import * as Mailbox from "effect/Mailbox";
import * as Option from "effect/Option";
import * as Scope from "effect/Scope";
import { messageOf } from "../protocol/errors.ts";
import {
  type Intensity,
  type RestartType,
  restarts,
  restartsWith,
  type Strategy,
  withRestart,
} from "./restart-policy.ts";

export interface Child<E, R> {
  readonly name: string;
  readonly restart: RestartType;
  /** Sets the child up and returns its life. The next child starts only after the set-up. */
  readonly start: Effect.Effect<Effect.Effect<void, E, R | Scope.Scope>, E, R | Scope.Scope>;
}

export interface Supervision<E, R> {
  readonly strategy: Strategy;
  readonly intensity: Intensity;
  readonly children: ReadonlyArray<Child<E, R>>;
  /** Called once the children to restart have stopped, and before they start again. */
  readonly onRestart?: (child: string, reason: string) => Effect.Effect<void, E, R>;
}

/** The defect of a supervisor that has spent its intensity. Its own supervisor sees a crash. */
export class GaveUp extends Error {}

interface Running<E> {
  readonly index: number;
  readonly scope: Scope.CloseableScope;
  readonly fiber: Fiber.RuntimeFiber<void, E>;
}

/** Runs until it is interrupted, gives up, or has no child left. */
export const supervise = <E, R>(supervision: Supervision<E, R>): Effect.Effect<void, E, R> =>
  Effect.gen(function* () {
    const { children, strategy, intensity, onRestart } = supervision;
    const endings = yield* Mailbox.make<[Running<E>, Exit.Exit<void, E>]>();
    const running = new Map<number, Running<E>>();
    let recent: ReadonlyArray<number> = [];

    const start = (child: Child<E, R>, index: number): Effect.Effect<void, never, R> =>
      Effect.uninterruptibleMask((restore) =>
        Effect.gen(function* () {
          const scope = yield* Scope.make();
          const setUp = yield* Effect.exit(restore(Scope.extend(child.start, scope)));
          const life = Scope.extend(Effect.flatten(setUp), scope);
          const entry = { index, scope, fiber: yield* Effect.forkDaemon(restore(life)) };
          running.set(index, entry);
          entry.fiber.addObserver((exit) => endings.unsafeOffer([entry, exit]));
        }),
      );

    const stop = (entry: Running<E>): Effect.Effect<void> =>
      Effect.sync(() => running.delete(entry.index)).pipe(
        Effect.zipRight(Fiber.interrupt(entry.fiber)),
        Effect.flatMap((exit) => Scope.close(entry.scope, exit)),
        Effect.uninterruptible,
      );

    const stopInReverse = (entries: Array<Running<E>>): Effect.Effect<void> =>
      Effect.forEach(
        entries.sort((a, b) => b.index - a.index),
        stop,
        { discard: true },
      );

    const handleEnding = Effect.gen(function* () {
      const [entry, exit] = yield* Effect.orDie(endings.take);
      const child = children[entry.index];
      // A child that this supervisor stopped itself also reports its end.
      if (child === undefined || running.get(entry.index) !== entry) return;
      yield* stop(entry);
      const failure = Exit.isFailure(exit) ? Cause.failureOption(exit.cause) : Option.none();
      if (Option.isSome(failure)) yield* Effect.fail(failure.value);
      if (!restarts(child.restart, Exit.isFailure(exit))) return;

      const cause = Exit.isFailure(exit) ? Cause.squash(exit.cause) : "It ended.";
      recent = withRestart(recent, yield* Clock.currentTimeMillis, intensity);
      if (recent.length > intensity.restarts) {
        yield* Effect.die(
          new GaveUp(`${child.name} keeps crashing: ${messageOf(cause)}`, { cause }),
        );
      }
      const siblings = [...running.values()].filter(({ index }) =>
        restartsWith(strategy, entry.index, index),
      );
      yield* stopInReverse(siblings);
      if (onRestart !== undefined) yield* onRestart(child.name, messageOf(cause));
      const again = new Set([entry, ...siblings].map(({ index }) => index));
      for (const [index, each] of children.entries()) {
        if (again.has(index) && each.restart !== "temporary") yield* start(each, index);
      }
    });

    yield* Effect.gen(function* () {
      for (const [index, child] of children.entries()) yield* start(child, index);
      while (running.size > 0) yield* handleEnding;
    }).pipe(Effect.ensuring(Effect.suspend(() => stopInReverse([...running.values()]))));
  });
