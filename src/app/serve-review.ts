/** Serves the review page on loopback, until the scope closes. */
import { randomBytes } from "node:crypto";
import { cpSync } from "node:fs";
import { join } from "node:path";
import * as Deferred from "effect/Deferred";
import * as Effect from "effect/Effect";
import * as Runtime from "effect/Runtime";
import type { Scope } from "effect/Scope";
import { serve } from "../browser/site.ts";
import type { Plugin } from "../pipeline/plugin.ts";
import type { Change } from "../protocol/change.ts";
import { messageOf, UsageError } from "../protocol/errors.ts";
import { reviewSite } from "../ui/web/review-site.ts";
import { digestOfValue } from "../workspace/digest.ts";
import { onDisk, scratchFolder } from "../workspace/disk.ts";
import { loadSettings } from "../workspace/settings.ts";
import { removeFile, Store } from "../workspace/store.ts";
import { Scanner } from "../workspace/tree.ts";
import { loadPlugins } from "./plugins.ts";
import { readRun } from "./read-run.ts";
import { reviewRun } from "./review-run.ts";

/** Unaccepted work is played from a copy, which is made once for each version of the files. */
const playing = (workspace: string, player: NonNullable<Plugin["player"]>) => {
  const addresses = new Map<string, string>();
  return (changes: ReadonlyArray<Change>) =>
    Effect.gen(function* () {
      const tree = yield* onDisk(() => new Scanner(workspace).scan());
      const version = digestOfValue([[...tree], changes]);
      const known = addresses.get(version);
      if (known !== undefined) return known;
      const copy = yield* scratchFolder;
      yield* onDisk(() => {
        for (const path of tree.keys())
          cpSync(join(workspace, path), join(copy, path), { verbatimSymlinks: true });
        for (const { path, after } of changes) if (!after) removeFile(copy, path);
        const store = new Store(workspace);
        for (const { path, after } of changes) if (after) store.place(after, copy, path);
      });
      const address = yield* player.serve(copy);
      addresses.set(version, address);
      return address;
    });
};

export const serveReview = (workspace: string, port?: number) =>
  Effect.gen(function* () {
    const plugins = yield* loadPlugins(workspace, yield* loadSettings(workspace));
    const player = plugins.find((plugin) => plugin.player?.fits(workspace))?.player;
    const play = player && playing(workspace, player);
    const run = Runtime.runPromise(yield* Effect.runtime<Scope>());
    const opened = yield* Deferred.make<void>();
    const token = randomBytes(24).toString("hex");
    const site = reviewSite({
      workspace,
      token,
      events: async () => (await run(readRun(workspace))).events,
      decide: (request) => run(reviewRun(workspace, request)),
      play: play && ((changes) => run(play(changes))),
      onOpen: () => Deferred.unsafeDone(opened, Effect.void),
    });
    const listening = Effect.tryPromise({
      try: () => serve(site, port),
      catch: (cause) =>
        new UsageError({ message: `Cannot listen: ${messageOf(cause)}. Try another --port.` }),
    });
    const server = yield* Effect.acquireRelease(listening, ({ close }) => Effect.sync(close));
    return { url: `http://127.0.0.1:${server.port}/${token}/`, opened: Deferred.await(opened) };
  });
