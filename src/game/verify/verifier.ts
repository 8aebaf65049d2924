/** What the game checks and tools share: one browser, the settings, and results already known. */

import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { isFatal } from "../../browser/page-api.ts";
import type { Played, PlayOptions, Pool } from "../../browser/pool.ts";
import type { Session } from "../../browser/session.ts";
import type { Given } from "../../browser/steps.ts";
import type { CheckContext, CheckOutcome } from "../../gates/check-type.ts";
import type { CannotJudge } from "../../protocol/errors.ts";
import { setLatest } from "../../protocol/latest.ts";
import type { VerifySettings } from "../../protocol/settings.ts";
import { digestOfValue } from "../../workspace/digest.ts";
import type { Checked } from "../studio/files.ts";
import type { Epoch } from "./epoch.ts";
import { Evidence } from "./evidence.ts";
import { insistJudgeable, lostLoads } from "./faults.ts";
import { type Game, loadGame } from "./game.ts";
import { sparingScenes } from "./lost-assets.ts";
import { learnSources } from "./source-position.ts";

export type Judging<A> = Effect.Effect<A, CannotJudge>;

const mostBuilds = 16;

/** Finds or makes a key's value. Past `most` keys, the one that was used longest ago goes. */
const recent = <A>(entries: Map<string, A>, most: number, key: string, make: () => A): A =>
  setLatest(entries, key, entries.get(key) ?? make(), most);

/** Remembers finished work, and lets a second asker wait for the first. */
export class Memory<A> {
  private readonly entries = new Map<
    string,
    { readonly lock: Effect.Semaphore; value: A | undefined }
  >();

  constructor(private readonly most = 300) {}

  recall(about: unknown, work: Judging<A>): Judging<A> {
    return Effect.suspend(() => {
      const entry = recent(this.entries, this.most, digestOfValue(about), () => ({
        lock: Effect.unsafeMakeSemaphore(1),
        value: undefined,
      }));
      const once = Effect.gen(function* () {
        entry.value ??= yield* work;
        return entry.value;
      });
      return entry.lock.withPermits(1)(once);
    });
  }
}

/** What is known of one version of a game. */
interface Build extends Pick<Game, "sourceMaps" | "origins"> {
  readonly memories: Map<object, Memory<unknown>>;
}

export class Verifier {
  private readonly builds = new Map<string, Build>();
  private readonly games = new Memory<Checked<Game>>(4);

  constructor(
    readonly pool: Pool,
    readonly settings: VerifySettings,
    private readonly epoch: Epoch,
    private readonly url?: string,
  ) {}

  play<A>(
    game: Game,
    given: Given,
    script: (session: Session) => Promise<A>,
    options?: PlayOptions,
  ): Judging<Played<A>> {
    const pictureLosses = async (session: Session): Promise<A> => {
      const value = await script(session);
      // In a Gatecrew game that is a failure, and every failure has a picture.
      session.wantsPicture ||= game.isGatecrew && lostLoads(session.recording).length > 0;
      return value;
    };
    // A Gatecrew game runs on a Phaser that smooths its own shapes.
    const pictured = options?.pictured && game.isGatecrew ? "rough" : options?.pictured;
    const playing = this.pool.play(game.source, given, pictureLosses, { ...options, pictured });
    return playing.pipe(
      Effect.tap((played) => insistJudgeable(game, played)),
      Effect.tap((played) => this.epoch.note(game, played)),
      Effect.flatMap((played) => this.withLastSight(game, played)),
      Effect.tap((played) => Effect.promise(() => learnSources(game, played))),
    );
  }

  /** A page that has died cannot be pictured, so its input is played again to a frame before. */
  private withLastSight<A>(game: Game, played: Played<A>): Judging<Played<A>> {
    const fatal = played.faults.find(isFatal);
    if (!fatal || played.lastPicture || !played.hasBooted) return Effect.succeed(played);
    const frames = Math.max(0, fatal.frame - 1);
    const events = played.events.filter(([frame]) => frame < frames);
    const look = (session: Session) => {
      session.wantsPicture = true;
      return session.replay({ events, frames });
    };
    return Effect.map(
      this.pool.play(game.source, played.given, look, { pictured: true }),
      ({ lastPicture, end }) => ({ ...played, lastPicture, end }),
    );
  }

  /** Does `work` once for each build and `about`, however many gates ask. */
  shared<About, A>(
    work: (verifier: Verifier, game: Game, about: About) => Judging<A>,
    game: Game,
    about: About,
  ): Judging<A> {
    const { memories } = this.buildOf(game);
    const memory = memories.get(work) ?? new Memory();
    memories.set(work, memory);
    const working = Effect.suspend(() => work(this, game, about));
    // Each kind of work has a memory of its own, which holds only what that work returned.
    return memory.recall([about], working) as Judging<A>;
  }

  /** A check of the game at the root. One that does not build fails with the build's errors. */
  judge(
    context: CheckContext,
    check: (game: Game, evidence: Evidence) => Judging<CheckOutcome>,
    { emptyFrame = false } = {},
  ): Judging<CheckOutcome> {
    const { root, digest: content, evidenceDirectory, sitting } = context;
    // Files that are served from the disk may have been written under an earlier sitting.
    const digest = sitting === undefined ? content : `${content} ${sitting.id}`;
    const loading = Effect.suspend(() => loadGame(root, { url: this.url, digest, emptyFrame }));
    return Effect.flatMap(this.games.recall([root, digest, emptyFrame], loading), (loaded) =>
      whenSound(loaded, (game) =>
        check(
          this.epoch.watching(this.withKnownMaps(game), context),
          new Evidence(evidenceDirectory),
        ).pipe(Effect.map((outcome) => sparingScenes(game, outcome))),
      ),
    );
  }

  /** Checks share their runs, so they must share the source maps that were read for them. */
  private withKnownMaps(game: Game): Game {
    const { sourceMaps, origins } = this.buildOf(game);
    return game.isGatecrew ? game : { ...game, sourceMaps, origins };
  }

  private buildOf({ version, sourceMaps, origins }: Game): Build {
    return recent(this.builds, mostBuilds, version, () => ({
      sourceMaps,
      origins,
      memories: new Map(),
    }));
  }
}

/** Goes on with what was read, or fails with what is wrong with it. */
export const whenSound = <A>(
  read: Checked<A>,
  check: (value: A) => Judging<CheckOutcome>,
): Judging<CheckOutcome> =>
  Either.match(read, { onLeft: (failures) => Effect.succeed({ failures }), onRight: check });
