/** The process of one item of a batch: its order comes on stdin, its notes and outcome go out. */
import { text } from "node:stream/consumers";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { doItem } from "../app/batch/do-item.ts";
import { type ItemLine, Order } from "../protocol/batch.ts";
import { UsageError } from "../protocol/errors.ts";
import { execute, exitOnceWritten } from "./execute.ts";

const pulseMilliseconds = 250;

const send = (line: typeof ItemLine.Type): void =>
  void process.stdout.write(`\n${JSON.stringify(line)}\n`);

export const batchItem = async (): Promise<void> => {
  // A pulse that nobody reads means that the batch was killed. The item then stops as on Ctrl-C.
  process.stdout.once("error", () => process.kill(process.pid, "SIGINT"));
  process.stderr.on("error", () => {});
  let note = (): string => "starting";
  const pulse = (): void => send({ note: note() });
  pulse();
  setInterval(pulse, pulseMilliseconds);
  await execute({}, () =>
    Effect.gen(function* () {
      const order = yield* Effect.promise(() => text(process.stdin)).pipe(
        Effect.flatMap(Schema.decodeUnknown(Schema.parseJson(Order))),
        Effect.mapError(({ message }) => new UsageError({ message })),
      );
      send(
        yield* doItem(order, (latest) => {
          note = latest;
        }),
      );
      return 0;
    }),
  );
  // A plug-in may have left something open.
  exitOnceWritten();
};
