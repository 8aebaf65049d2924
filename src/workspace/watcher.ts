/**
 * Tells when it is worth looking at the files again. What has changed is never taken from its
 * events, which editors and git make in every shape: the caller compares content.
 */
import { relative } from "node:path";
import { type FSWatcher, watch } from "chokidar";
import * as Effect from "effect/Effect";
import type { Scope } from "effect/Scope";
import { isLeftOut, Scanner } from "./tree.ts";

export interface Watched {
  readonly root: string;
  /** Globs that count even when git ignores them. */
  readonly declared: ReadonlyArray<string>;
  /** Absolute paths, which may lie outside the root. */
  readonly sources: ReadonlyArray<string>;
}

/** An editor's save is several writes. They count as one until this long passes without another. */
const quietMilliseconds = 30;
const mostQuietSpells = 6;
/** Some file systems give no events, so it also looks unprompted, in at most 2% of its time. */
const pollMilliseconds = 1000;
const restPerLook = 50;

export class Watcher {
  private events: FSWatcher | undefined;
  private aimedAt = "";
  private isStirred = false;
  private wake = (): void => {};

  /** Once it returns, no later write is missed. */
  aim({ root, declared, sources }: Watched): Effect.Effect<void> {
    return Effect.promise(async () => {
      const key = JSON.stringify([root, declared, sources]);
      if (key === this.aimedAt) return;
      this.aimedAt = key;
      await this.events?.close();
      const scanner = new Scanner(root, declared);
      const outside = sources.filter((file) => relative(root, file).startsWith("../"));
      const events = watch([root, ...outside], {
        ignoreInitial: true,
        ignorePermissionErrors: true,
        followSymlinks: false,
        atomic: false,
        ignored: (absolute, stats) => {
          const path = relative(root, absolute);
          if (path === "" || path.startsWith("..")) return false;
          if (path.split("/").some(isLeftOut)) return true;
          return stats?.isDirectory() === true && !scanner.enters(path);
        },
      });
      this.events = events.on("all", () => {
        this.isStirred = true;
        this.wake();
      });
      // Past the system's limit on watches, the unprompted looks still find every change.
      await new Promise<unknown>((resolve) =>
        events.on("error", resolve).on("ready", () => resolve(0)),
      );
    });
  }

  readonly quiet: Effect.Effect<void> = Effect.gen(this, function* () {
    for (let spell = 0; spell === 0 || (this.isStirred && spell < mostQuietSpells); spell++) {
      this.isStirred = false;
      yield* Effect.sleep(quietMilliseconds);
    }
  });

  /** Waits until `look` finds changed paths. */
  until(look: () => ReadonlyArray<string>): Effect.Effect<ReadonlyArray<string>> {
    return Effect.gen(this, function* () {
      for (let rest = pollMilliseconds; ; ) {
        yield* this.stirring(rest);
        yield* this.quiet;
        const started = performance.now();
        const changed = look();
        if (changed.length > 0) return changed;
        rest = Math.max(pollMilliseconds, (performance.now() - started) * restPerLook);
      }
    });
  }

  private stirring(mostMilliseconds: number): Effect.Effect<void> {
    return Effect.async((resume) => {
      const timer = setTimeout(() => this.wake(), this.isStirred ? 0 : mostMilliseconds);
      this.wake = () => {
        clearTimeout(timer);
        resume(Effect.void);
      };
      return Effect.sync(() => clearTimeout(timer));
    });
  }

  readonly close: Effect.Effect<void> = Effect.promise(async () => this.events?.close());
}

export const makeWatcher: Effect.Effect<Watcher, never, Scope> = Effect.acquireRelease(
  Effect.sync(() => new Watcher()),
  (watcher) => watcher.close,
);
