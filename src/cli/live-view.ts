/** Joins the terminal's view to a run: one in this process, or for `status` one in another. */
import { statSync } from "node:fs";
import * as Effect from "effect/Effect";
import * as FiberSet from "effect/FiberSet";
import type { Scope } from "effect/Scope";
import { readRun } from "../app/read-run.ts";
import { reviewRun } from "../app/review-run.ts";
import { applyEvent, foldEvents, type Observer } from "../protocol/apply-event.ts";
import type { CannotJudge, UsageError } from "../protocol/errors.ts";
import type { Pulse } from "../protocol/requests.ts";
import type { RunState } from "../protocol/run-state.ts";
import { type Entry, runEntries } from "../ui/lines/run-lines.ts";
import type { Actions } from "../ui/terminal/controls.ts";
import { RunView } from "../ui/terminal/run-view.ts";
import { hasKeyboard } from "../ui/terminal/screen.ts";
import { callHolder } from "../workspace/control-socket.ts";
import { onDisk } from "../workspace/disk.ts";
import { readJournal } from "../workspace/journal.ts";

type Viewing<A, R = never> = Effect.Effect<A, UsageError | CannotJudge, R>;

const pulseMilliseconds = 1000;
const journalMilliseconds = 250;

const pulseOf = (workspace: string): Viewing<Pulse | undefined> =>
  Effect.map(callHolder(workspace, { op: "pulse" }), (reply) =>
    reply?.reply === "pulse" ? reply : undefined,
  );

const storyOf = (workspace: string, task: string): Viewing<Array<Entry>> =>
  Effect.map(readRun(workspace), ({ events }) => {
    const entries: Array<Entry> = [];
    foldEvents(
      events,
      runEntries((entry) => entries.push(entry), "full"),
    );
    return entries.filter(({ subject }) => subject === task);
  });

export interface LiveView {
  /** The first event brings the view to the screen. */
  readonly observe: Observer;
  /** For a run that has ended on an escalation: whether a person has decided, and it can go on. */
  awaitDecision(state: RunState): Viewing<boolean>;
}

/** The view, with the keys' actions and the pulse running in the scope. */
const wire = (workspace: string) =>
  Effect.gen(function* () {
    let view: RunView | undefined;
    yield* Effect.addFinalizer(() => Effect.sync(() => view?.close()));
    const fork = yield* FiberSet.makeRuntime();
    const attempt = (action: Viewing<unknown>): void =>
      void fork(Effect.catchAll(action, ({ message }) => Effect.sync(() => view?.notify(message))));
    const actions: Actions = {
      tell: (page, task) =>
        attempt(
          Effect.map(storyOf(workspace, task), (story) => {
            page.story = story;
            view?.redraw();
          }),
        ),
      decide: (request) => attempt(reviewRun(workspace, request)),
      leave: undefined,
    };
    const beat = pulseOf(workspace).pipe(
      Effect.orElseSucceed(() => undefined),
      Effect.tap((pulse) => view?.feel(pulse)),
    );
    const viewOf = (state: RunState): RunView => {
      if (view !== undefined) return view;
      const rest = Effect.sleep(pulseMilliseconds);
      fork(Effect.delay(Effect.forever(Effect.zipRight(beat, rest)), 100));
      view = new RunView(state, actions);
      return view;
    };
    const left = Effect.async<void>((resume) => {
      actions.leave = () => resume(Effect.void);
    }).pipe(Effect.ensuring(Effect.sync(() => Object.assign(actions, { leave: undefined }))));
    return { viewOf, left };
  });

/** A decision may also come from another terminal, so it is the journal that tells of it. */
const decided = (workspace: string, observe: Observer): Viewing<boolean> =>
  Effect.gen(function* () {
    const { file } = yield* readRun(workspace);
    const size = onDisk(() => statSync(file).size);
    const before = yield* size;
    const isUntouched = (yield* readRun(workspace)).events.at(-1)?.type === "run_ended";
    while (isUntouched && (yield* size) === before) yield* Effect.sleep(journalMilliseconds);
    // Whoever wrote it lets go of the lease by now, unless they have resumed the run themselves.
    yield* Effect.sleep(journalMilliseconds);
    const { events } = yield* readRun(workspace);
    const news = new Set(
      events.slice(events.findLastIndex(({ type }) => type === "run_ended") + 1),
    );
    foldEvents(events, (event, state) => news.has(event) && observe(event, state));
    return (yield* pulseOf(workspace)) === undefined;
  });

export const openLiveView = (workspace: string): Effect.Effect<LiveView, never, Scope> =>
  Effect.map(wire(workspace), ({ viewOf, left }) => ({
    observe: (event, state) => {
      viewOf(state).observe(event, state);
      viewOf(state).open();
    },
    awaitDecision: (run) => {
      const { ended, tasks } = run;
      const isOpen = [...tasks.values()].some(({ state }) => state === "escalated");
      return isOpen && ended?.reason === undefined && hasKeyboard()
        ? Effect.raceFirst(decided(workspace, viewOf(run).observe), Effect.as(left, false))
        : Effect.succeed(false);
    },
  }));

/** Follows another process's run until it stops, or the person leaves. */
export const attach = (workspace: string): Viewing<void> =>
  Effect.gen(function* () {
    const { viewOf, left } = yield* wire(workspace);
    const { file } = yield* readRun(workspace);
    const readFrom = (start: number) => Effect.flatten(onDisk(() => readJournal(file, start)));
    let journal = yield* readFrom(0);
    const state = foldEvents(journal.events, (event, now) => viewOf(now).observe(event, now));
    const view = viewOf(state);
    view.feel(yield* pulseOf(workspace));
    view.open();
    const follow = Effect.gen(function* () {
      for (let isLive = true; isLive; ) {
        yield* Effect.sleep(pulseMilliseconds / 2);
        isLive = (yield* pulseOf(workspace)) !== undefined;
        journal = yield* readFrom(journal.length);
        for (const event of journal.events) {
          applyEvent(state, event);
          view.observe(event, state);
        }
      }
    });
    yield* Effect.raceFirst(follow, left);
  }).pipe(Effect.scoped);
