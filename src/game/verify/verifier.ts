/** What the game checks and tools share: one browser, the settings, and results already known. */
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import type { Played, Pool } from "../../browser/pool.ts";
import type { Session } from "../../browser/session.ts";
import type { Given } from "../../browser/steps.ts";
import type { CheckContext, CheckOutcome } from "../../gates/check-type.ts";
import type { CannotJudge } from "../../protocol/errors.ts";
import type { VerifySettings } from "../../protocol/settings.ts";
import { digestOfValue } from "../../workspace/digest.ts";
import type { Checked } from "../studio/files.ts";
import { Evidence } from "./evidence.ts";
import { insistJudgeable } from "./faults.ts";
import { type Game, loadGame } from "./game.ts";
import { readSourceMaps } from "./source-position.ts";

export type Judging<A> = Effect.Effect<A, CannotJudge>;

const mostRemembered = 300;

/** Remembers finished work, and lets a second asker wait for the first. */
export class Memory<A> {
  private readonly entries = new Map<string, { readonly lock: Effect.Semaphore; value?: A }>();

  recall(about: unknown, work: Judging<A>): Judging<A> {
    return Effect.suspend(() => {
      const key = digestOfValue(about);
      const entry = this.entries.get(key) ?? { lock: Effect.unsafeMakeSemaphore(1) };
      this.entries.delete(key);
      this.entries.set(key, entry);
      if (this.entries.size > mostRemembered)
        this.entries.delete(this.entries.keys().next().value ?? "");
      const once = Effect.gen(function* () {
        entry.value ??= yield* work;
        return entry.value;
      });
      return entry.lock.withPermits(1)(once);
    });
  }
}

export class Verifier {
  private readonly sourceMaps = new Map<string, Game["sourceMaps"]>();
  private readonly memories = new Map<object, Memory<unknown>>();

  constructor(
    readonly pool: Pool,
    readonly settings: VerifySettings,
    private readonly url?: string,
  ) {}

  play<A>(
    game: Game,
    given: Given,
    script: (session: Session) => Promise<A>,
    options?: { readonly alone?: boolean },
  ): Judging<Played<A>> {
    const playing = this.pool.play(game.source, given, script, options);
    return playing.pipe(
      Effect.tap((played) => insistJudgeable(game, played)),
      Effect.tap((played) => Effect.promise(() => readSourceMaps(game, played))),
    );
  }

  /** Does `work` once for each build and `about`, however many gates ask. */
  shared<About, A>(
    work: (verifier: Verifier, game: Game, about: About) => Judging<A>,
    game: Game,
    about: About,
  ): Judging<A> {
    const memory = this.memories.get(work) ?? new Memory();
    this.memories.set(work, memory);
    const working = Effect.suspend(() => work(this, game, about));
    // Each kind of work has a memory of its own, which holds only what that work returned.
    return memory.recall([game.version, about], working) as Judging<A>;
  }

  /** A check of the game at the root. One that does not build fails with the build's errors. */
  judge(
    { root, digest: content, evidenceDirectory, sitting }: CheckContext,
    check: (game: Game, evidence: Evidence) => Judging<CheckOutcome>,
    { emptyFrame = false } = {},
  ): Judging<CheckOutcome> {
    // Files that are served from the disk may have been written under an earlier sitting.
    const digest = sitting === undefined ? content : `${content} ${sitting.id}`;
    return Effect.flatMap(loadGame(root, { url: this.url, digest, emptyFrame }), (loaded) =>
      whenSound(loaded, (game) => check(this.withKnownMaps(game), new Evidence(evidenceDirectory))),
    );
  }

  /** Checks share their runs, so they must share the source maps that were read for them. */
  private withKnownMaps(game: Game): Game {
    if (game.isGatecrew) return game;
    const sourceMaps = this.sourceMaps.get(game.version) ?? game.sourceMaps;
    this.sourceMaps.set(game.version, sourceMaps);
    return { ...game, sourceMaps };
  }
}

/** Goes on with what was read, or fails with what is wrong with it. */
export const whenSound = <A>(
  read: Checked<A>,
  check: (value: A) => Judging<CheckOutcome>,
): Judging<CheckOutcome> =>
  Either.match(read, { onLeft: (failures) => Effect.succeed({ failures }), onRight: check });
