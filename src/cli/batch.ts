/** `gatecrew batch`: a pipeline on many briefs, or `verify` on many games. */
import { mkdirSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname } from "node:path";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { queueEngine } from "../app/batch/on-queue.ts";
import { planBatch } from "../app/batch/plan.ts";
import { linkTo } from "../app/batch/redis.ts";
import { locally, runBatch } from "../app/batch/run-batch.ts";
import type { BatchRequest } from "../app/batch/terms.ts";
import { folderName, realFolder } from "../app/choose-workspace.ts";
import { launchOf } from "../app/launch.ts";
import { readPipeline } from "../pipeline/source.ts";
import { batchVerdict } from "../protocol/batch.ts";
import { counted } from "../protocol/counted.ts";
import { exitCodes, UsageError } from "../protocol/errors.ts";
import { batchCsv, batchSuite } from "../ui/batch-files.ts";
import { writeJunit } from "../ui/junit.ts";
import { batchLines } from "../ui/lines/batch-lines.ts";
import { onDisk } from "../workspace/disk.ts";
import { shownPath } from "../workspace/printed-command.ts";
import { openBatchView } from "./batch-view.ts";
import { execute, isLive } from "./execute.ts";
import type { BatchFlags } from "./flags/batch.ts";

const verifyTimeoutSeconds = 1800;

const requestOf = (pipeline: string, flags: BatchFlags): Either.Either<BatchRequest, UsageError> =>
  Either.gen(function* () {
    const source = pipeline === "verify" ? undefined : yield* readPipeline(pipeline);
    const { full, gate, only, network, input, queue, concurrency } = flags;
    const verify = { full, gate, only, network };
    const idle = { ...(source ? verify : { input }), ...(queue !== undefined && { concurrency }) };
    const [stray] = Object.entries(idle).find(([, value]) => value !== undefined) ?? [];
    if (stray !== undefined) {
      const owners = { input: "a pipeline", concurrency: "each worker of a queue" };
      const owner = new Map(Object.entries(owners)).get(stray) ?? "batch verify";
      return yield* Either.left(new UsageError({ message: `--${stray} is for ${owner}.` }));
    }
    return {
      source,
      folder: realFolder(flags.dir ?? `batch-${folderName(source?.value.name ?? pipeline)}`),
      from: flags.from === undefined ? undefined : realFolder(flags.from),
      launch: launchOf(flags),
      inputs: input ?? {},
      verify,
      timeout: flags.timeout ?? (source ? undefined : verifyTimeoutSeconds),
      isQueued: queue !== undefined,
    };
  });

const openingLines = ({ source, folder, from }: BatchRequest, total: number): Array<string> => [
  `Running ${source?.value.name ?? "verify"} on ${counted(total, "item")} in ${shownPath(folder)}`,
  ...(source?.value.workspace === "current" && !source.value.template && !from
    ? ["Each workspace gets only the files that the pipeline names. For more, give --from DIR."]
    : []),
];

export const batch = (
  pipeline: string,
  inputs: ReadonlyArray<string>,
  flags: BatchFlags,
): Promise<void> =>
  execute(flags, (output) =>
    Effect.gen(function* () {
      const request = yield* requestOf(pipeline, flags);
      const { source, folder, launch } = request;
      const { items: planned, freight } = yield* planBatch(request, inputs);
      const link =
        flags.queue === undefined
          ? undefined
          : yield* linkTo(flags.queue, { enableOfflineQueue: false });
      const items = yield* Effect.gen(function* () {
        const view = yield* openBatchView(output, {
          isLive: isLive(flags),
          total: planned.length,
          isExternal: launch.agent === "external",
        });
        openingLines(request, planned.length).forEach(view.say);
        // A verification keeps two cores busy by itself. A run mostly waits for its agents.
        const cores = availableParallelism();
        const concurrency = flags.concurrency ?? (source ? cores * 2 : Math.ceil(cores / 2));
        const engine =
          link && freight ? queueEngine(link, freight, view.say) : locally(concurrency);
        return yield* runBatch(folder, planned, engine, view);
      }).pipe(
        Effect.scoped,
        Effect.onInterrupt(() =>
          Effect.sync(() => {
            const held = link ? "Workers finish the items that they hold. " : "";
            output.line(`\nNothing is lost. ${held}The same command goes on.`);
          }),
        ),
      );
      const name = source?.value.name ?? pipeline;
      const summary = { verdict: batchVerdict(items), pipeline: name, folder, items };
      output.line(batchLines(summary).join("\n"));
      const { csv } = flags;
      if (csv !== undefined) {
        yield* onDisk(() => {
          mkdirSync(dirname(csv), { recursive: true });
          writeFileSync(csv, batchCsv(summary));
        });
      }
      yield* writeJunit(flags.junit, [batchSuite(summary)]);
      output.document(summary);
      return exitCodes[summary.verdict];
    }),
  );
