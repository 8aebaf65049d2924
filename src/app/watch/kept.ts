/** What watch mode keeps from one trial to the next, while its source files stay the same. */
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Exit from "effect/Exit";
import * as Scope from "effect/Scope";
import { digestOfFile } from "../../workspace/digest.ts";
import { shownPath } from "../../workspace/printed-command.ts";
import { statOf } from "../../workspace/stat-cache.ts";

const contentOf = (file: string): string =>
  Either.getOrElse(
    Either.try(() => digestOfFile(file)),
    () => "none",
  );

/** The content of files that were read after `since`. One written meanwhile has changed. */
export class Pins {
  private readonly contents = new Map<string, string>();

  constructor(files: ReadonlyArray<string>, since: number) {
    for (const file of files) {
      const content = contentOf(file);
      const written = Math.floor(statOf(file)?.ctimeMs ?? 0);
      this.contents.set(file, written >= since && written <= Date.now() ? "unknown" : content);
    }
  }

  changed(): Array<string> {
    return [...this.contents]
      .filter(([file, content]) => contentOf(file) !== content)
      .map(([file]) => shownPath(file));
  }
}

/** A resource such as a warm browser. It is closed when it is made anew, and with the watch. */
export class Kept<A> {
  private made: { readonly value: A; readonly pins: Pins } | undefined;
  private scope: Scope.CloseableScope | undefined;

  constructor(private readonly sourcesOf: (value: A) => ReadonlyArray<string>) {}

  changed(): Array<string> {
    return this.made?.pins.changed() ?? [];
  }

  get<E, R>(
    make: Effect.Effect<A, E, R>,
    isStale: (value: A) => boolean = () => false,
  ): Effect.Effect<A, E, Exclude<R, Scope.Scope>> {
    return Effect.gen(this, function* () {
      const { made } = this;
      if (made && this.changed().length === 0 && !isStale(made.value)) return made.value;
      yield* this.close;
      const since = Date.now();
      this.scope = yield* Scope.make();
      const value = yield* Scope.extend(make, this.scope);
      this.made = { value, pins: new Pins(this.sourcesOf(value), since) };
      return value;
    });
  }

  readonly close: Effect.Effect<void> = Effect.suspend(() => {
    const { scope } = this;
    this.made = this.scope = undefined;
    return scope === undefined ? Effect.void : Scope.close(scope, Exit.void);
  }).pipe(Effect.uninterruptible);
}

export const makeKept = <A>(
  sourcesOf: (value: A) => ReadonlyArray<string>,
): Effect.Effect<Kept<A>, never, Scope.Scope> =>
  Effect.acquireRelease(
    Effect.sync(() => new Kept(sourcesOf)),
    (kept) => kept.close,
  );
