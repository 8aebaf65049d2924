/** `gatecrew worker`: takes the items of `batch --queue` on this machine. */
import { availableParallelism } from "node:os";
import * as Effect from "effect/Effect";
import { parseAgentSpec } from "../app/agent-spec.ts";
import { linkTo } from "../app/batch/redis.ts";
import { serveQueue } from "../app/batch/serve-queue.ts";
import { realFolder } from "../app/choose-workspace.ts";
import { openBatchView } from "./batch-view.ts";
import { execute, exitOnceWritten, isLive } from "./execute.ts";
import type { WorkerFlags } from "./flags/batch.ts";

const serve = ({ agent: agents = [], ...flags }: WorkerFlags): Promise<void> =>
  execute(flags, (output) =>
    Effect.gen(function* () {
      const { dir, baseUrl, budget, sandbox } = flags;
      for (const spec of agents) yield* parseAgentSpec(spec);
      // BullMQ's workers refuse a connection that gives up on a command.
      const link = yield* linkTo(flags.queue, { maxRetriesPerRequest: null });
      const view = yield* openBatchView(output, { isLive: isLive(flags) });
      return yield* serveQueue(link, {
        consent: { folder: dir && realFolder(dir), agents, baseUrl, budget, sandbox },
        concurrency: flags.concurrency ?? Math.ceil(availableParallelism() / 2),
        lockSeconds: flags.lock,
        observer: view,
        say: view.say,
      });
    }),
  );

/** BullMQ cannot close a worker whose Redis has gone, and its timers would keep the process. */
export const worker = (flags: WorkerFlags): Promise<void> => serve(flags).then(exitOnceWritten);
