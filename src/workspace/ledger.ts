/** A run's journal, the state that it folds to, and the event stream that observers read. */
import { statSync } from "node:fs";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import type { Scope } from "effect/Scope";
import { applyEvent, foldEvents, type Observer } from "../protocol/apply-event.ts";
import type { CannotJudge } from "../protocol/errors.ts";
import type { EventOf, RunEvent, TimedEvent } from "../protocol/events.ts";
import type { RunState } from "../protocol/run-state.ts";
import { onDisk } from "./disk.ts";
import { JournalWriter, readJournal } from "./journal.ts";

export class Ledger {
  private readonly observers = new Set<Observer>();
  private readonly waiters = new Set<() => void>();
  /** The coordinator's last sign of life. */
  restedAt = 0;

  constructor(
    private readonly file: string,
    private readonly writer: JournalWriter,
    public state: RunState,
    readonly now: () => number,
  ) {}

  /** Adds one decision. Call `flush` before acting on it. */
  record(decision: ReadonlyArray<RunEvent>): void {
    if (decision.length === 0) return;
    const time = this.now();
    const events = decision.map((event): TimedEvent => ({ ...event, time }));
    // An illegal move throws here, before the journal has any part of the decision.
    for (const event of events) {
      applyEvent(this.state, event);
      for (const observe of this.observers) observe(event, this.state);
    }
    this.writer.add(events.filter((event) => event.type !== "progress"));
  }

  flush(): void {
    this.writer.flush();
  }

  sync(): void {
    this.writer.sync();
  }

  /** Everything that the journal holds so far. */
  history(): ReadonlyArray<TimedEvent> {
    this.writer.flush();
    return Either.getOrThrowWith(readJournal(this.file), (error) => error).events;
  }

  /** Throws away the state in memory, which a crash may have left half changed. */
  rebuild(): void {
    this.state = foldEvents(this.history());
  }

  /** The observer is called for each event from now on, until the scope closes. */
  observe(observer: Observer): Effect.Effect<void, never, Scope> {
    return Effect.acquireRelease(
      Effect.sync(() => void this.observers.add(observer)),
      () => Effect.sync(() => this.observers.delete(observer)),
    );
  }

  /** The coordinator calls this when it has made every move that it can, and on each tick. */
  rest(): void {
    this.restedAt = this.now();
    for (const waiter of this.waiters) waiter();
  }

  /** Waits until `look` finds something. It looks at each rest, and so never sees half a move. */
  until<A>(look: (state: RunState) => A | undefined): Effect.Effect<A> {
    return Effect.async((resume) => {
      const waiter = (): void => {
        const found = look(this.state);
        if (found === undefined) return;
        this.waiters.delete(waiter);
        resume(Effect.succeed(found));
      };
      this.waiters.add(waiter);
      return Effect.sync(() => this.waiters.delete(waiter));
    });
  }
}

/** Lets a process that resumes one run again and again skip a journal that it alone has written. */
export class LedgerMemory {
  private last: { readonly stamp: string; readonly state: RunState } | undefined;

  private stampOf(file: string): string {
    const { ino, size, ctimeMs } = statSync(file);
    return JSON.stringify([file, ino, size, ctimeMs]);
  }

  /** The state of a run that has not come to its verdict may be ahead of its journal. */
  keep(file: string, state: RunState): void {
    const isSettled = state.ended !== undefined && state.ended.reason === undefined;
    this.last = isSettled ? { stamp: this.stampOf(file), state } : undefined;
  }

  /** Once only, as the run that takes the state changes it. */
  take(file: string): Opened | undefined {
    const { last } = this;
    this.last = undefined;
    if (last?.stamp !== this.stampOf(file)) return undefined;
    return { state: last.state, length: statSync(file).size };
  }
}

interface Opened {
  readonly state: RunState;
  readonly length: number;
}

const read = (
  file: string,
  memory: LedgerMemory | undefined,
): Either.Either<Opened, CannotJudge> => {
  const known = memory?.take(file);
  if (known !== undefined) return Either.right(known);
  return Either.map(readJournal(file), ({ events, length }) => ({
    state: foldEvents(events),
    length,
  }));
};

/** Opens a run's journal for writing; `started` begins a new one. The caller holds the lease. */
export const openLedger = (
  file: string,
  started?: EventOf<"run_started">,
  memory?: LedgerMemory,
): Effect.Effect<Ledger, CannotJudge, Scope> =>
  Effect.gen(function* () {
    const clock = yield* Effect.clock;
    const now = (): number => clock.unsafeCurrentTimeMillis();
    const first = started === undefined ? [] : [{ ...started, time: now() }];
    const { state, length } =
      started === undefined
        ? yield* Effect.flatten(onDisk(() => read(file, memory)))
        : { state: foldEvents(first), length: 0 };
    const writer = yield* Effect.acquireRelease(
      onDisk(() => new JournalWriter(file, length)),
      // What a full disk refuses here was never acted on, so a resume decides it again.
      (open) => Effect.ignore(onDisk(() => open.sync())).pipe(Effect.map(() => open.close())),
    );
    writer.add(first);
    yield* onDisk(() => writer.sync());
    const ledger = new Ledger(file, writer, state, now);
    const remember = onDisk(() => {
      writer.flush();
      memory?.keep(file, ledger.state);
    });
    yield* Effect.addFinalizer(() => Effect.ignore(remember));
    return ledger;
  });
