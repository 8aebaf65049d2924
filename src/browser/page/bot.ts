/** Lets a bot play: it is shown copies, and all that it can do is return input. */

import type { Condition } from "../conditions.ts";
import { keyFor } from "../keys.ts";
import { type BotOutcome, framesPerSecond, type Point } from "../page-api.ts";
import type { Step, Target } from "../steps.ts";
import { act, StepFailed } from "./acting.ts";
import { leadingCamera } from "./cameras.ts";
import { holdsPoint, nearestTo } from "./geometry.ts";
import { viewWithLooks } from "./looks.ts";
import type { Body } from "./phaser.ts";
import { isRecord, plainRecord, shown } from "./plain.ts";
import { aside } from "./random.ts";
import { type Run, Stopped } from "./run.ts";
import type { Sight } from "./sight.ts";
import { pointFor } from "./targets.ts";
import { holds } from "./testing.ts";
import { type Thing, throughCamera } from "./thing.ts";
import { timelineWatcher } from "./timeline.ts";

interface Move {
  readonly keys?: ReadonlyArray<string>;
  readonly pointer?: Target | null;
  readonly down?: boolean;
  readonly click?: boolean;
  readonly frames?: number;
  readonly steps?: ReadonlyArray<Step>;
  readonly note?: unknown;
  readonly done?: boolean;
}

const moveKeys = ["keys", "pointer", "down", "click", "frames", "steps", "note", "done"];
const stepKeys = /^(click|tap|hover|drag|press|hold|down|up|type|wait|until)$/;

class Ended extends Error {
  constructor(readonly outcome: BotOutcome) {
    super(outcome.ending);
  }
}

const broke = (problem: string, stack?: string) => new Ended({ ending: "broke", problem, stack });

const isSolid = (sight: Sight, x: number, y: number): boolean => {
  const blocks = ({ x: left = 0, y: top = 0, width = 0, height = 0, ...body }: Body) =>
    body.enable !== false &&
    (body.physicsType === 1 || body.immovable === true) &&
    holdsPoint({ x: left, y: top, width, height }, { x, y });
  return sight.running.some(({ sys: { displayList, arcadePhysics, matterPhysics } }) => {
    const { staticBodies, bodies } = arcadePhysics?.world ?? {};
    for (const set of [staticBodies, bodies]) {
      for (const body of set instanceof Set ? set : (set?.entries ?? [])) {
        const { x: left = 0, width = 0 } = body;
        if (x >= left && x <= left + width && blocks(body)) return true;
      }
    }
    return (
      displayList.list.some((layer) => layer.getTileAtWorldXY?.(x, y)?.collides) ||
      matterPhysics?.intersectPoint?.(x, y).some(({ isStatic }) => isStatic)
    );
  });
};

const viewIfAny = (thing: Thing | undefined) => thing && viewWithLooks(thing);

const viewOf = ({ sight, frame }: Run, objective: string) => ({
  objective,
  seconds: frame / framesPerSecond,
  width: sight.game.scale.width,
  height: sight.game.scale.height,
  scenes: sight.sceneKeys,
  state: plainRecord(sight.state),
  get texts() {
    return sight.texts.map(({ text }) => text);
  },
  get objects() {
    return sight.things.map(viewWithLooks);
  },
  all: (name: string) => sight.named(name).map(viewWithLooks),
  find: (name: string) => viewIfAny(sight.named(name)[0]),
  nearest: (name: string, from: Point) => viewIfAny(nearestTo(from, sight.named(name))),
  solid: (x: number, y: number) => isSolid(sight, x, y),
  toScreen: (x: number, y: number) => {
    const camera = leadingCamera(sight);
    return camera ? throughCamera(camera, { x, y }, { x: 1, y: 1 }) : { x, y };
  },
});

/** A bot's mistakes are named, since silently ignoring one looks like a game that cannot be won. */
const checked = (returned: unknown): Move => {
  if (returned === undefined || returned === null) return {};
  if (!isRecord(returned) || Array.isArray(returned) || returned instanceof Promise) {
    throw broke("it must return an object at once, such as { keys: [] }");
  }
  const unknown = Object.keys(returned).find((key) => !moveKeys.includes(key));
  if (unknown) throw broke(`it returned "${unknown}", which is none of ${moveKeys.join(", ")}`);
  const { keys = [], steps = [], frames = 1, pointer } = returned;
  if (!Array.isArray(keys) || keys.some((key) => key && keyFor(key) === undefined)) {
    throw broke(`keys must be a list of KeyboardEvent.code, and is ${shown(keys)}`);
  }
  const isStep = (step: unknown) =>
    isRecord(step) && Object.keys(step).length === 1 && stepKeys.test(Object.keys(step).join());
  if (!Array.isArray(steps) || !steps.every(isStep)) {
    throw broke(`steps may hold only input steps, wait and until, and is ${shown(steps)}`);
  }
  if (typeof frames !== "number" || !(frames >= 1 && frames <= 600)) {
    throw broke(`frames must be from 1 to 600, and is ${shown(frames)}`);
  }
  if (
    isRecord(pointer) &&
    "x" in pointer &&
    !Number.isFinite(Number(pointer.x) + Number(pointer.y))
  ) {
    throw broke(`pointer is at (${pointer.x}, ${pointer.y})`);
  }
  return returned;
};

const makeSteps = async (run: Run, steps: ReadonlyArray<Step>): Promise<void> => {
  const start = run.frame;
  run.input.releaseAll();
  try {
    for (const step of steps) await act(run, step);
  } catch (error) {
    if (!(error instanceof StepFailed)) throw error;
    const { reason, expected, actual } = error.mismatch;
    run.input.releaseAll();
    run.note(`a step of the bot failed: ${reason}. Expected ${expected}; ${actual}`);
  }
  if (run.frame === start) await run.tick();
};

const makeMove = async (run: Run, move: Move): Promise<void> => {
  const { input } = run;
  const { keys = [], pointer, down = false, click = false, frames = 3 } = move;
  const codes = keys.flatMap((key) => (key && keyFor(key)?.code) || []);
  for (const code of [...input.keys]) if (!codes.includes(code)) input.key(code, false);
  const point = pointer && pointFor(run.sight, pointer);
  if (point) input.move(point);
  for (const code of codes) input.key(code, true);
  input.button(0, Boolean(down || click));
  await run.tick();
  if (!down) input.button(0, false);
  await run.tick(Math.round(frames) - 1);
};

const asked = <A>(question: () => A): A => {
  try {
    return aside(question);
  } catch (error) {
    throw broke(`it threw ${String(error)}`, error instanceof Error ? error.stack : undefined);
  }
};

export const playBot = async (
  run: Run,
  script: string,
  objective: string,
  frames: number,
  goal: Condition | null,
): Promise<BotOutcome> => {
  const keepTimeline = timelineWatcher(run);
  const watch = () => {
    keepTimeline();
    if (goal !== null && holds(goal, run)) throw new Ended({ ending: "reached" });
    if (run.frame >= frames) throw new Ended({ ending: "timeout" });
  };
  const memory = {};
  let lastNote: unknown;
  try {
    // biome-ignore lint/security/noGlobalEval: running the bot is this function's job.
    const play: unknown = asked(() => window.eval(script).default);
    if (typeof play !== "function") throw broke("it has no default export that is a function");
    return await run.watching(watch, async () => {
      for (watch(); ; ) {
        const move = checked(asked(() => play(viewOf(run, objective), memory)));
        if (move.note && move.note !== lastNote)
          run.note(`bot: ${String(move.note).slice(0, 200)}`);
        lastNote = move.note ?? lastNote;
        if (move.done) break;
        await (move.steps ? makeSteps(run, move.steps) : makeMove(run, move));
      }
      // The goal may be a fade away from the screen on which the bot stops.
      run.input.releaseAll();
      await run.tick(goal === null ? 1 : 2 * framesPerSecond);
      return { ending: "done" };
    });
  } catch (error) {
    if (error instanceof Ended) return error.outcome;
    if (error instanceof Stopped) throw error;
    // Only the outline of a bot's steps is checked, so a malformed one ends up here.
    return { ending: "broke", problem: `its input could not be carried out: ${String(error)}` };
  }
};
