/**
 * A pipeline under watch. Each trial resumes its run, which redoes what is stale. A run takes in
 * the edits that are made while it goes, so only one to the pipeline's own files cancels it.
 */

import { isAbsolute, resolve } from "node:path";
import type { FileSystem } from "@effect/platform/FileSystem";
import * as Effect from "effect/Effect";
import type { Scope } from "effect/Scope";
import type { Plugin } from "../../pipeline/plugin.ts";
import { type PipelineSource, readPipeline } from "../../pipeline/source.ts";
import type { WorkspaceFiles } from "../../workspace/files.ts";
import { LedgerMemory } from "../../workspace/ledger.ts";
import { Scanner } from "../../workspace/tree.ts";
import { makeWatcher, type Watched } from "../../workspace/watcher.ts";
import { loadPlugins } from "../plugins.ts";
import type { RunWatch } from "../prepare-run.ts";
import { makeKept, Pins } from "./kept.ts";
import type { Subject, Trial, Trouble } from "./loop.ts";
import { changedPaths, type IsOwn, savesAmong, scanned, stillThere } from "./saves.ts";

export interface PipelineWatch<A> {
  readonly workspace: string;
  readonly source: PipelineSource;
  readonly isOwn: IsOwn;
  run(source: PipelineSource, watch: RunWatch): Effect.Effect<A, Trouble, FileSystem>;
}

export const runSubject = <A>(
  pipeline: PipelineWatch<A>,
): Effect.Effect<Subject<A>, never, Scope> =>
  Effect.gen(function* () {
    const { workspace: root, isOwn } = pipeline;
    const { reference } = pipeline.source;
    const watcher = yield* makeWatcher;
    const plugins = yield* makeKept((loaded: Array<Plugin>) =>
      ["gatecrew.yaml", ...loaded.flatMap(({ files = [] }) => files)].map((it) =>
        resolve(root, it),
      ),
    );
    const memory = new LedgerMemory();
    let watched: Watched = { root, declared: [], sources: [] };
    let scanner = new Scanner(root);

    const trial = (mayPay: boolean): Trial<A> => {
      const started = Date.now();
      let pins = new Pins(watched.sources, started);
      let files: WorkspaceFiles | undefined;
      // Until a run has opened, its scan of the files is not there to compare with.
      const before = scanned(scanner);
      let hasEnded = false;
      const watch: RunWatch = {
        mayPay,
        memory,
        loadPlugins: (...given) => plugins.get(loadPlugins(...given)),
        onOpen: (opened, { plan, declared }) => {
          const gates = plan.tasks.flatMap(({ gate }) => gate?.files ?? []);
          const own = [...[reference].filter(isAbsolute), ...plan.protectedPaths, ...gates];
          const sources = [...new Set(own.map((path) => resolve(root, path)))];
          if (`${declared}` !== `${watched.declared}`) scanner = new Scanner(root, declared);
          watched = { root, declared, sources };
          pins = new Pins(sources, started);
          files = opened;
        },
      };
      const edits = (): Array<string> =>
        files?.unnoticed(scanned(scanner)) ?? changedPaths(before, scanned(scanner));
      const end = Effect.suspend(() => {
        hasEnded = true;
        return watcher.aim(watched);
      });
      const running = Effect.gen(function* () {
        if (watched.sources.length > 0) yield* stillThere(root);
        return yield* pipeline.run(yield* readPipeline(reference), watch);
      });
      return {
        verdict: running.pipe(Effect.tapBoth({ onFailure: () => end, onSuccess: () => end })),
        changed: () => {
          // Work that is being paid for is not thrown away. Its verdict is, once it is in.
          if (!hasEnded) return mayPay ? [] : pins.changed();
          return [...new Set([...savesAmong(root, edits(), isOwn), ...pins.changed()])];
        },
      };
    };
    return { watcher, begin: ({ mayPay }) => Effect.sync(() => trial(mayPay)) };
  });
