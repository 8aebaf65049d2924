/** Judges the files again whenever they change, and shows a verdict only while it holds. */
import type { FileSystem } from "@effect/platform/FileSystem";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import type { Scope } from "effect/Scope";
import type { CannotJudge, UsageError } from "../../protocol/errors.ts";
import type { Watcher } from "../../workspace/watcher.ts";

export type Trouble = UsageError | CannotJudge;

export interface Turn {
  /** What brought it about. Empty for the first, and for one that a person asked for. */
  readonly changed: ReadonlyArray<string>;
  /** A person asked for it, so it may call paid agents. A save never does. */
  readonly mayPay: boolean;
}

/** One judgement of the files as they were when it began. */
export interface Trial<A> {
  readonly verdict: Effect.Effect<A, Trouble, FileSystem>;
  /** The paths that have changed since. Any cancels the trial, or takes its verdict down. */
  changed(): ReadonlyArray<string>;
  /** Asked once, when the verdict is in. Default: whether nothing has changed. */
  holds?(): boolean;
}

export interface Subject<A> {
  readonly watcher: Watcher;
  begin(turn: Turn): Effect.Effect<Trial<A>, Trouble, FileSystem | Scope>;
}

export interface Audience<A> {
  announce(turn: Turn): void;
  /** It is interrupted when the verdict no longer holds, and ends if a person asks for another. */
  show(outcome: Either.Either<A, Trouble>, turn: Turn): Effect.Effect<void, Trouble, FileSystem>;
}

const asked: Turn = { changed: [], mayPay: true };

const take = <A>(
  subject: Subject<A>,
  audience: Audience<A>,
  turn: Turn,
  isFirst: boolean,
): Effect.Effect<Turn, Trouble, FileSystem> =>
  Effect.gen(function* () {
    const trial = yield* subject.begin(turn);
    const overtaken = Effect.map(
      subject.watcher.until(() => trial.changed()),
      (changed): Turn => ({ changed, mayPay: false }),
    );
    const outcome = yield* Effect.raceFirst(Effect.either(trial.verdict), overtaken);
    if (!Either.isEither(outcome)) return outcome;
    // A mistake in the command itself would never be mended by a save.
    if (isFirst && Either.isLeft(outcome)) return yield* outcome.left;
    if (!(trial.holds?.() ?? trial.changed().length === 0)) {
      yield* subject.watcher.quiet;
      return { changed: trial.changed(), mayPay: false };
    }
    return yield* Effect.raceFirst(Effect.as(audience.show(outcome, turn), asked), overtaken);
  }).pipe(Effect.scoped);

export const keepWatch = <A>(
  subject: Subject<A>,
  audience: Audience<A>,
): Effect.Effect<never, Trouble, FileSystem> =>
  Effect.gen(function* () {
    for (let turn = yield* take(subject, audience, asked, true); ; ) {
      audience.announce(turn);
      turn = yield* take(subject, audience, turn, false);
    }
  });
