/**
 * The journal file: one event a line. The events of one decision count only together, so all but
 * the last carry `more`, and a decision that a crash cut short is left out when reading.
 */
import {
  closeSync,
  fdatasyncSync,
  ftruncateSync,
  openSync,
  readFileSync,
  writeSync,
} from "node:fs";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import { CannotJudge } from "../protocol/errors.ts";
import { journalFormat, RunEvent, type TimedEvent } from "../protocol/events.ts";

const Stamp = Schema.Struct({
  time: Schema.Number,
  more: Schema.optional(Schema.Boolean),
  format: Schema.optional(Schema.Number),
});
const decodeLine = Schema.decodeUnknownEither(Schema.parseJson());
const decodeStamp = Schema.decodeUnknownEither(Stamp);
const decodeEvent = Schema.decodeUnknownEither(RunEvent);

const damaged = "The journal is damaged here. Restore it, or start over with --fresh.";

export interface JournalContent {
  readonly events: ReadonlyArray<TimedEvent>;
  /** How many bytes hold whole decisions. */
  readonly length: number;
}

/** `from` is the `length` of an earlier reading, to get only what has been added since. */
export const readJournal = (file: string, from = 0): Either.Either<JournalContent, CannotJudge> => {
  const bytes = readFileSync(file);
  const events: Array<TimedEvent> = [];
  const whole = { count: 0, length: from };
  const refuse = (problem: string): Either.Either<never, CannotJudge> =>
    Either.left(new CannotJudge({ message: `${file}:${events.length + 1}: ${problem}` }));

  for (
    let start = from, end = bytes.indexOf(10, from);
    end !== -1;
    end = bytes.indexOf(10, start)
  ) {
    const line = Either.getOrUndefined(decodeLine(bytes.toString("utf8", start, end)));
    const stamp = Either.getOrUndefined(decodeStamp(line));
    if (stamp?.format !== undefined && stamp.format > journalFormat) {
      return refuse(
        `A newer Gatecrew wrote this run (format ${stamp.format}). Upgrade to open it.`,
      );
    }
    const event = Either.getOrUndefined(decodeEvent(line));
    if (stamp === undefined || event === undefined) return refuse(damaged);
    if (start === 0 && event.type !== "run_started") return refuse(damaged);
    events.push({ ...event, time: stamp.time });
    start = end + 1;
    if (stamp.more !== true) Object.assign(whole, { count: events.length, length: start });
  }
  // A run is named only once its first line is on disk, so no crash leaves it without one.
  if (whole.length === 0) return refuse(damaged);
  return Either.right({ events: events.slice(0, whole.count), length: whole.length });
};

export class JournalWriter {
  private readonly descriptor: number;
  private pending = "";
  private isSynced = true;

  /** Appends after `length` bytes, cutting off whatever a crash left beyond them. */
  constructor(
    file: string,
    private length: number,
  ) {
    this.descriptor = openSync(file, length === 0 ? "w" : "r+");
    ftruncateSync(this.descriptor, length);
  }

  add(decision: ReadonlyArray<TimedEvent>): void {
    for (const [index, event] of decision.entries()) {
      const line = JSON.stringify(event);
      this.pending +=
        index < decision.length - 1 ? `${line.slice(0, -1)},"more":true}\n` : `${line}\n`;
    }
  }

  /** After this, the events survive the process. A write that failed is made again in place. */
  flush(): void {
    if (this.pending === "") return;
    const bytes = Buffer.from(this.pending);
    for (let done = 0; done < bytes.length; ) {
      done += writeSync(this.descriptor, bytes, done, bytes.length - done, this.length + done);
    }
    this.length += bytes.length;
    this.pending = "";
    this.isSynced = false;
  }

  /** After this, they survive the machine. */
  sync(): void {
    this.flush();
    if (!this.isSynced) fdatasyncSync(this.descriptor);
    this.isSynced = true;
  }

  close(): void {
    closeSync(this.descriptor);
  }
}
