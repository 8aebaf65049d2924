/** Gives an item a process of its own, so that its crash or hang is no other item's. */
import * as Effect from "effect/Effect";
import * as Option from "effect/Option";
import * as Schema from "effect/Schema";
import { withoutSecrets } from "../../backends/secrets.ts";
import { usefulEnd } from "../../gates/failure-text.ts";
import { ItemLine, type Order, type Outcome } from "../../protocol/batch.ts";
import { CannotJudge } from "../../protocol/errors.ts";
import { onDisk } from "../../workspace/disk.ts";
import { packagePath } from "../../workspace/package-root.ts";
import { runProcess } from "../../workspace/process.ts";
import { purseOf } from "./purse.ts";
import { atOrigin, finishedOutcome, outcomeFromJournal } from "./records.ts";

export const passwordVariable = "GATECREW_QUEUE_PASSWORD";

const mostSilentSeconds = 300;
const decodeLine = Schema.decodeUnknownOption(Schema.parseJson(ItemLine));

const inProcess = (
  order: Order,
  onNote: (note: string) => void,
): Effect.Effect<Outcome, CannotJudge> =>
  Effect.gen(function* () {
    const heard: { silentSeconds: number; note?: string; outcome?: Outcome; errors: string } = {
      silentSeconds: 0,
      errors: "",
    };
    const running = runProcess({
      command: [process.execPath, packagePath("dist", "gatecrew.js"), "batch-item"],
      cwd: order.folder,
      env: { ...process.env, [passwordVariable]: undefined },
      stdin: JSON.stringify(order),
      timeoutSeconds: order.timeout,
      onLine: (text, stream) => {
        const line = stream === "stdout" ? Option.getOrUndefined(decodeLine(text)) : undefined;
        if (line === undefined) heard.errors = usefulEnd(`${heard.errors}\n${text}`);
        else if ("verdict" in line) heard.outcome = line;
        else {
          if (line.note !== heard.note) onNote(line.note);
          Object.assign(heard, { note: line.note, silentSeconds: 0 });
        }
      },
    });
    // Ticks are counted and not the clock, which also runs on while this process is suspended.
    const silence = Effect.gen(function* () {
      while (heard.silentSeconds++ < mostSilentSeconds) yield* Effect.sleep("1 second");
      const message = `Its process hung for ${mostSilentSeconds} s, and was stopped.`;
      return yield* new CannotJudge({ message });
    });
    const { timedOut, signal, exitCode } = yield* Effect.raceFirst(running, silence);
    if (heard.outcome !== undefined) return heard.outcome;
    const message = timedOut
      ? `It was stopped after ${order.timeout} s. To give it longer, raise --timeout.`
      : `Its process ended with ${signal ?? `exit ${exitCode}`}.\n${heard.errors}`.trim();
    return yield* new CannotJudge({ message });
  });

/** Never fails: whatever goes wrong is this item's outcome. The first note says that it began. */
export const attend = (order: Order, onNote: (note: string) => void): Effect.Effect<Outcome> =>
  Effect.gen(function* () {
    const finished = yield* finishedOutcome(order);
    if (finished !== undefined) return finished;
    const refusal = yield* onDisk(purseOf(order).refusal);
    if (refusal !== undefined) return yield* outcomeFromJournal(order, "ESCALATE", refusal);
    const outcome = yield* inProcess(order, onNote);
    if (outcome.skipped) return outcome;
    return { ...outcome, reason: outcome.reason && atOrigin(order, outcome.reason) };
  }).pipe(
    Effect.catchAll(({ message }) => outcomeFromJournal(order, "ERROR", atOrigin(order, message))),
    Effect.map((it) => ({ ...it, reason: it.reason && withoutSecrets(it.reason) })),
  );
