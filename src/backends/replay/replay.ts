/** Supplies what the agents of a recorded run wrote. Every check and step runs for real. */
import { join } from "node:path";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { foldEvents, type Observer } from "../../protocol/apply-event.ts";
import { CannotJudge } from "../../protocol/errors.ts";
import {
  claimsOf,
  isQuestionTask,
  isRechecking,
  questionTaskId,
  type RunState,
  type TaskRecord,
  taskOf,
} from "../../protocol/run-state.ts";
import { onSettlement, type Settlement } from "../../protocol/settlement.ts";
import { onDisk } from "../../workspace/disk.ts";
import type { Ledger } from "../../workspace/ledger.ts";
import { shownPath } from "../../workspace/printed-command.ts";
import { removeFile, type Store } from "../../workspace/store.ts";
import type { Backend } from "../backend.ts";
import type { Staff } from "../staff.ts";
import { type Files, type Recording, recordedBytes } from "./recording.ts";

/** The recording was verified when it was read, so a file that differs now is a defect. */
export const placeRecorded = (store: Store, folder: string, files: Files, root: string): void => {
  for (const { path, entry } of files) {
    if (entry === undefined) removeFile(root, path);
    else {
      store.keepBytes(Either.getOrThrowWith(recordedBytes(folder, path, entry), (error) => error));
      store.place(entry, root, path);
    }
  }
};

export interface ReplayOptions {
  readonly recording: Recording;
  readonly ledger: Ledger;
  readonly store: Store;
  /** The agents that are replayed. */
  readonly agents: ReadonlySet<string>;
  /** Goes on from where the recording no longer fits. Without it, `halt` is called there. */
  readonly live: Staff | undefined;
  readonly halt: (error: CannotJudge) => void;
}

export class Replay {
  private readonly positions: ReadonlyMap<string, number>;
  private departure: CannotJudge | undefined;
  private readonly compare: Observer = onSettlement((settlement) =>
    this.compareVerdict(settlement),
  );

  constructor(private readonly options: ReplayOptions) {
    const { attempts } = options.recording;
    this.positions = new Map(attempts.map(({ task, attempt }, at) => [`${attempt} ${task}`, at]));
    if (options.live !== undefined) foldEvents(options.ledger.history(), this.observer);
  }

  readonly observer: Observer = (event, state) => this.compare(event, state);

  /** Where the attempt that a task is making, or has just made, stands in the recording. */
  private positionOf(task: TaskRecord, isClaimed: boolean): number | undefined {
    return this.positions.get(`${task.claims + (isClaimed ? 0 : 1)} ${task.id}`);
  }

  private depart(problem: string): CannotJudge {
    const advice =
      "The pipeline, its checks or the workspace have changed since it was recorded. To go on " +
      "live from here, add --then SPEC.";
    const place = shownPath(this.options.recording.directory);
    this.departure ??= new CannotJudge({
      message: `The replay of ${place} no longer fits: ${problem}\n${advice}`,
    });
    return this.departure;
  }

  private compareVerdict({ task, verdict, failures }: Settlement): void {
    const { recording, agents, live, halt } = this.options;
    if (!agents.has(task.agent ?? "") || this.departure !== undefined) return;
    const recorded = recording.attempts[this.positionOf(task, true) ?? -1];
    if (recorded?.verdict === verdict) return;
    const why = failures[0] === undefined ? "" : ` (${failures[0].check}: ${failures[0].reason})`;
    const error = this.depart(
      `attempt ${task.claims} of ${task.id} got ${verdict}${why}, and was recorded with ${recorded?.verdict}.`,
    );
    if (live === undefined) halt(error);
  }

  /**
   * Attempts are handed in in their recorded order, so that each gate sees the files that it saw
   * then. Only work in flight is waited for, so the earliest attempt can always go.
   */
  private isTurn(state: RunState, task: TaskRecord, position: number): boolean {
    return [...state.active].every((other) => {
      if (other === task || other.state === "wait_input") return true;
      if (!this.options.agents.has(other.agent ?? "") || isRechecking(other)) return false;
      return (
        other.state !== "gate_checking" && (this.positionOf(other, false) ?? Infinity) >= position
      );
    });
  }

  /** Only a question that the lead answered is asked again: nobody else's answer is a task. */
  private isAnswered({ id, questions }: TaskRecord): boolean {
    const next = questionTaskId({ id, questions: questions + 1 });
    const { attempts } = this.options.recording;
    return attempts.some(({ task, verdict }) => task === next && verdict === "PASS");
  }

  private readonly backend: Backend = (attempt) =>
    Effect.gen(this, function* () {
      const { recording, ledger, store, live } = this.options;
      const task = taskOf(ledger.state, attempt.pack.task);
      // An attempt that the recording lacks waits for those that it has, so that none is wasted.
      const position = this.positionOf(task, false) ?? Infinity;
      const recorded = recording.attempts[position];
      for (const { question } of recorded?.questions ?? []) {
        if (this.departure === undefined && this.isAnswered(task)) yield* attempt.ask(question);
      }
      yield* ledger.until(
        (state) => this.departure ?? (this.isTurn(state, task, position) || undefined),
      );
      if (recorded?.round !== task.round) {
        this.depart(`it has no attempt ${task.claims + 1} of ${task.id} in round ${task.round}.`);
      }
      if (recorded === undefined || this.departure !== undefined) {
        return yield* live?.backend(attempt) ?? this.depart("");
      }
      yield* onDisk(() =>
        placeRecorded(store, join(recorded.folder, "files"), recorded.files, attempt.directory),
      );
      return recorded.message;
    });

  /** The agent that goes on live keeps its timeout and its seats. */
  get staff(): Staff {
    const { ledger, live } = this.options;
    return {
      backend: this.backend,
      kind: live?.kind ?? "outside",
      seats: live?.seats,
      bringsAllFiles: (id) =>
        this.departure === undefined &&
        this.positionOf(taskOf(ledger.state, id), false) !== undefined,
    };
  }

  /** For a run that has passed: a recorded attempt that was never asked for is a different verdict too. */
  leftOver(): CannotJudge | undefined {
    const { recording, ledger, live } = this.options;
    // Not every question is asked again, so the lead's answers may well go unused.
    const unused = recording.attempts.find(
      ({ task, attempt }) => !isQuestionTask(task) && claimsOf(ledger.state, task) < attempt,
    );
    if (unused === undefined || live !== undefined) return undefined;
    return this.depart(
      `attempt ${unused.attempt} of ${unused.task} was recorded, and never asked for.`,
    );
  }
}
