/**
 * Searches for input that reaches a goal. It keeps the quickest way to each situation that it has
 * seen, replays a promising one from boot, and plays on from there.
 */
import * as Effect from "effect/Effect";
import { framesPerSecond, type Goal } from "../../browser/page-api.ts";
import type { Played } from "../../browser/pool.ts";
import type { TraceEvent } from "../../browser/trace.ts";
import type { Game } from "./game.ts";
import type { Judging, Verifier } from "./verifier.ts";

interface Foothold {
  readonly events: ReadonlyArray<TraceEvent>;
  readonly frame: number;
  readonly scenes: string;
  readonly distance: number;
  tries: number;
}

export interface SearchTask {
  readonly goal: Goal;
  /** Game seconds that it may play in all. */
  readonly seconds: number;
  /** Doing nothing is the usual way to lose. */
  readonly prefersIdling: boolean;
}

const legFrames = 30 * framesPerSecond;
/** What a reload costs, counted as play. */
const bootFrames = 15 * framesPerSecond;

/** The last run: it reached the goal, met a fatal fault, or used up the budget. */
export const search = (
  verifier: Verifier,
  game: Game,
  { goal, seconds, prefersIdling }: SearchTask,
): Judging<Played<{ readonly reached: boolean }>> =>
  Effect.gen(function* () {
    const start: Foothold = { events: [], frame: 0, scenes: "", distance: Infinity, tries: 0 };
    const footholds = new Map<string, Foothold>();
    /** Scenes in which a try found nothing new, such as an end screen, lose their appeal. */
    const barren = new Map<string, number>();
    const cost = ({ distance, tries, scenes, frame }: Foothold) =>
      distance + 0.02 * tries + 0.03 * (barren.get(scenes) ?? 0) + (0.01 * frame) / goal.frames;
    let left = seconds * framesPerSecond;
    for (let round = 1; ; round++) {
      const idle = prefersIdling ? round % 2 === 0 : round % 8 === 0;
      const open = [...footholds.values()].filter(({ frame }) => frame < goal.frames);
      const [best = start] = open.sort((first, second) => cost(first) - cost(second));
      const from = round % 5 === 0 ? start : best;
      const leg = idle ? Math.max(legFrames, left / 2) : legFrames;
      const frames = Math.round(Math.min(goal.frames, from.frame + leg));
      const pictured = left <= frames + bootFrames;
      const run = yield* verifier.play(
        game,
        {},
        async (session) => {
          const events = from.events.filter(([frame]) => frame < from.frame);
          await session.replay({ events, frames: from.frame });
          session.wantsPicture = pictured;
          return session.explore({ seed: round, frames, idle, goal: goal.reach });
        },
        { pictured },
      );
      left -= frames + bootFrames;
      if (run.value === undefined || run.value.reached || left <= 0) return run;
      const before = footholds.size;
      for (const { situation, frame, scenes, distance } of run.value.samples) {
        if ((footholds.get(situation)?.frame ?? Infinity) <= frame) continue;
        footholds.set(situation, { events: run.events, frame, scenes, distance, tries: 0 });
      }
      from.tries++;
      const isBarren = idle || footholds.size === before;
      if (isBarren) barren.set(from.scenes, (barren.get(from.scenes) ?? 0) + 1);
    }
  });
