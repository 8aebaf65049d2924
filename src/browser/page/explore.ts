/** Plays without a plan: to see whether a game is healthy, or to come upon a goal. */
import type { Condition } from "../conditions.ts";
import { type Exploration, type ExploreOptions, framesPerSecond } from "../page-api.ts";
import { blankScene, isBlank } from "./blank.ts";
import { realSleep } from "./clock.ts";
import { inspect } from "./layout.ts";
import { isComparison, listOf } from "./matching.ts";
import { Player } from "./moves.ts";
import { pictureOf } from "./pictures.ts";
import { valueAt } from "./plain.ts";
import type { Run } from "./run.ts";
import type { Sight } from "./sight.ts";
import { fingerprintOf } from "./snapshot.ts";
import { holds } from "./testing.ts";

const lingerFrames = 3 * framesPerSecond;
/** A fade or a pause between levels is shorter. */
const blankSeconds = 8;
/** Real time for each of them: a worker or a socket may be about to fill the screen. */
const blankPatienceMilliseconds = 500;
const glanceWidth = 320;

class Reached extends Error {}

const countersOf = ({ state }: Sight) =>
  Object.entries(state).filter(
    ([key, value]) =>
      !/time|clock|second/i.test(key) && (Number.isInteger(value) || value === true),
  );

/** One for each scene that is not running, and the share by which each number is off. */
const distanceTo = ({ scene, state = {} }: Condition, { sight }: Run): number => {
  const gaps = Object.entries(state).map(([path, matcher]) => {
    const value = valueAt(sight.state, path);
    const { min, max } = isComparison(matcher) ? matcher : { min: matcher, max: matcher };
    if (typeof value !== "number") return 2;
    const gap = Math.max(0, Number(min ?? value) - value, value - Number(max ?? value)) || 0;
    return gap / (gap + Math.abs(Number(min ?? max) || 0) + 1);
  });
  const absent = listOf(scene).filter((key) => !sight.sceneKeys.includes(key));
  // Among equals, more points and more lives are likelier to lead somewhere.
  const wealth = countersOf(sight).reduce(
    (sum, [, value]) => sum + Math.log1p(Math.abs(Number(value))),
    0,
  );
  return gaps.reduce((sum, gap) => sum + gap, absent.length) - wealth / 100;
};

const situationOf = ({ sight }: Run, { avatar }: Player): string => {
  const cell = avatar && [Math.round(avatar.x / 160), Math.round(avatar.y / 160)];
  return JSON.stringify([sight.sceneKeys, countersOf(sight), cell]);
};

/** Looks at the pixels every few seconds, and every second once they are blank. */
class BlankWatcher {
  private blankSince: number | undefined;
  private wasReported = false;
  private readonly seenToShow = new Set<string>();

  constructor(private readonly run: Run) {}

  afterFrame(): void {
    const { run, blankSince } = this;
    if (run.frame % ((blankSince === undefined ? 5 : 1) * framesPerSecond) !== 0) return;
    // Drawing is slow, and scenes that have shown something still do while they have text.
    const stillShows = () =>
      this.seenToShow.has(run.sight.sceneKeys.join()) && run.sight.texts.some(({ scene }) => scene);
    if (blankSince !== undefined || !stillShows()) this.lookAtNextFrame();
  }

  /** A thumbnail can prove that something shows, but not that nothing does. */
  lookAtNextFrame(): void {
    const scenes = this.run.sight.sceneKeys.join();
    const width = this.blankSince === undefined ? glanceWidth : undefined;
    this.run.drawing.onNextFrame((canvas) => this.judge(canvas, scenes), width);
  }

  private judge(canvas: HTMLCanvasElement, scenes: string): void {
    const { run } = this;
    run.lookAgain();
    this.blankSince = isBlank(canvas, run.sight) ? (this.blankSince ?? run.frame) : undefined;
    if (this.blankSince === undefined) {
      this.seenToShow.add(scenes);
      return;
    }
    if (this.blankSince < run.frame && !this.wasReported) {
      run.realWork.untilSettled(realSleep(blankPatienceMilliseconds));
    }
    if (run.frame - this.blankSince < blankSeconds * framesPerSecond) return;
    const message = `the screen stays blank for ${blankSeconds} s, whatever is pressed`;
    const picture = pictureOf(run, canvas, "blank");
    run.report({ kind: "blank", message, picture, scene: blankScene(run.sight) });
    [this.blankSince, this.wasReported] = [undefined, true];
  }
}

const inspectScreen = async (run: Run): Promise<void> => {
  const { problems, doubts } = await inspect(run);
  for (const message of [...problems, ...doubts].slice(0, 5))
    run.report({ kind: "notice", message });
};

/** Pressing on at once would skip an intro, and whatever goes wrong in it. */
const roam = async (
  run: Run,
  player: Player,
  frames: number,
  photograph: (label: string) => void,
): Promise<void> => {
  const visited = new Set<string>();
  let [end, inspected] = [frames, 0];
  while (run.frame < end) {
    const scenes = run.sight.sceneKeys.join(" + ");
    if (!visited.has(scenes)) {
      visited.add(scenes);
      await run.tick(lingerFrames / 2);
      if (run.sight.sceneKeys.join(" + ") === scenes) photograph(scenes || "no scene");
      await inspectScreen(run);
      await run.tick(lingerFrames / 2);
      // A scene that is found late still gets played.
      end = Math.min(2 * frames, Math.max(end, run.frame + frames / 3));
    } else if (run.frame - inspected > 15 * framesPerSecond) {
      inspected = run.frame;
      await inspectScreen(run);
    } else await player.move();
  }
};

export const explore = async (run: Run, options: ExploreOptions): Promise<Exploration> => {
  const { seed, frames, idle, goal, width } = options;
  const player = new Player(run, seed);
  const samples: Array<Exploration["samples"][number]> = [];
  const blankness = goal || idle ? undefined : new BlankWatcher(run);
  const photograph = (label: string) => {
    run.photograph(label, width);
    blankness?.lookAtNextFrame();
  };
  const watch = () => {
    if (goal !== undefined && run.frame <= frames && holds(goal, run)) throw new Reached();
    blankness?.afterFrame();
    if (run.frame % framesPerSecond !== 0) return;
    if (blankness) run.drawing.rehearse();
    samples.push({
      frame: run.frame,
      scenes: run.sight.sceneKeys.join(" + "),
      objects: run.sight.objectCount,
      fingerprint: goal ? 0 : fingerprintOf(run),
      situation: goal ? situationOf(run, player) : "",
      distance: goal ? distanceTo(goal, run) : 0,
    });
  };
  try {
    await run.watching(watch, async () => {
      run.input.releaseAll();
      if (idle) await run.tick(frames - run.frame);
      else if (goal === undefined) await roam(run, player, frames, photograph);
      else while (run.frame < frames) await player.move();
    });
    return { samples, reached: false };
  } catch (error) {
    if (error instanceof Reached) return { samples, reached: true };
    throw error;
  }
};
