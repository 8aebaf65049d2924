/** `game_performance`: sampled during play, with the browser to itself. */
import { randomUUID } from "node:crypto";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { shareOfProcessor } from "../../../browser/crowding.ts";
import { framesPerSecond } from "../../../browser/page-api.ts";
import type { Session } from "../../../browser/session.ts";
import type { Trace } from "../../../browser/trace.ts";
import { type CheckType, defineCheck } from "../../../gates/check-type.ts";
import type { VerifySettings } from "../../../protocol/settings.ts";
import { findingsOf, merged, sceneBlame } from "../faults.ts";
import { playthroughOf } from "../playthrough.ts";
import type { Verifier } from "../verifier.ts";

const longFrameMilliseconds = 50;

interface Sample {
  readonly bootSeconds: number;
  readonly hasGpu: boolean;
  readonly medianMilliseconds: number;
  readonly longShare: number;
  readonly heapMegabytes: number;
  readonly objects: number;
}

/** Growth is counted after the first third, in which a game loads and builds its level. */
const sample = async (session: Session, { events, frames }: Trace): Promise<Sample> => {
  const early = await session.replay({ events, frames: Math.ceil(frames / 3), timed: true });
  const heapBefore = await session.heapBytes();
  const late = await session.replay({ events, frames, timed: true });
  const share = shareOfProcessor();
  const costs = [...early.frameMilliseconds, ...late.frameMilliseconds]
    .map((cost) => cost * share)
    .sort((first, second) => first - second);
  return {
    bootSeconds: session.bootSeconds,
    hasGpu: await session.hasGpu(),
    medianMilliseconds: costs[Math.floor(costs.length / 2)] ?? 0,
    longShare: costs.filter((cost) => cost > longFrameMilliseconds).length / costs.length,
    heapMegabytes: ((await session.heapBytes()) - heapBefore) / 2 ** 20,
    objects: late.objects - early.objects,
  };
};

const rateText = ({ medianMilliseconds: cost, hasGpu }: Sample): string =>
  `${cost.toFixed(1)} ms a frame ${hasGpu ? "on the GPU" : "without draw calls (no GPU)"}, ` +
  `enough for ${Math.min(framesPerSecond, Math.floor(1000 / cost))} FPS`;

const excesses = (measured: Sample, limits: VerifySettings) => {
  const { bootSeconds, medianMilliseconds, longShare, heapMegabytes, objects } = measured;
  return [
    bootSeconds > limits.boot && {
      reason: "The game is slow to boot.",
      expected: `at most ${limits.boot} s`,
      actual: `${bootSeconds.toFixed(1)} s`,
    },
    medianMilliseconds > 1000 / limits.fps && {
      reason: "The frame rate is too low.",
      expected: `a median of at least ${limits.fps} FPS`,
      actual: rateText(measured),
    },
    longShare > limits.long_frames && {
      reason: "The game stutters.",
      expected: `at most ${limits.long_frames * 100}% of frames over ${longFrameMilliseconds} ms`,
      actual: `${(longShare * 100).toFixed(1)}%`,
    },
    heapMegabytes > limits.heap_growth && {
      reason: "Memory keeps growing during play.",
      expected: `at most ${limits.heap_growth} MB more`,
      actual: `${heapMegabytes.toFixed(0)} MB more`,
    },
    objects > 4 * limits.object_growth && {
      reason: "Objects pile up during play.",
      expected: `at most ${4 * limits.object_growth} more`,
      actual: `${objects} more`,
    },
  ].filter((excess) => excess !== false);
};

export const performanceCheck = (verifier: Verifier): CheckType =>
  defineCheck({
    type: "game_performance",
    params: Schema.Struct({}),
    cost: "slow",
    describe: () =>
      `the game boots within ${verifier.settings.boot} s, ` +
      `holds ${verifier.settings.fps} FPS, and does not leak`,
    run: (_, context) =>
      verifier.judge(context, (game, evidence) =>
        Effect.gen(function* () {
          const { settings } = verifier;
          const { trace: whole } = yield* playthroughOf(verifier, game, context.workspace);
          const trace = {
            ...whole,
            frames: Math.min(whole.frames, Math.round(settings.sample * framesPerSecond)),
          };
          // A version of its own leaves nothing in the browser's cache, as for a new player.
          const cold = {
            ...game,
            source: { ...game.source, version: randomUUID(), family: undefined },
          };
          const measure = async (session: Session) => {
            const measured = await sample(session, trace);
            session.wantsPicture = excesses(measured, settings).length > 0;
            return measured;
          };
          const run = yield* verifier.play(cold, {}, measure, { alone: true });
          const found = findingsOf(game, evidence, "the playthrough", run);
          if (run.value === undefined) return found;
          const failures = excesses(run.value, settings).map((excess) => ({
            ...excess,
            blame: sceneBlame(game, [run.end?.scene]),
            evidence: evidence.of("performance", run),
          }));
          const { bootSeconds, heapMegabytes } = run.value;
          return {
            ...merged([found, { failures }]),
            summary:
              `boots in ${bootSeconds.toFixed(1)} s; ${rateText(run.value)}; ` +
              `heap grew ${Math.max(0, heapMegabytes).toFixed(1)} MB`,
          };
        }),
      ),
  });
