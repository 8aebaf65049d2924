/** Carries out the steps of a scenario, a bot or an exploration. */
import type { Condition } from "../conditions.ts";
import { keyFor } from "../keys.ts";
import { framesPerSecond, type Mismatch, type Point } from "../page-api.ts";
import type { Drag, Hold, Keys, Repeat, Step, Target } from "../steps.ts";
import { arrange } from "./boot.ts";
import { listOf } from "./matching.ts";
import type { Run } from "./run.ts";
import { missingTarget, pointFor, thingFor } from "./targets.ts";
import { holds, mismatchOf } from "./testing.ts";
import { noteScreenshot } from "./timeline.ts";

const targetSeconds = 3;
const untilSeconds = 10;

export class StepFailed extends Error {
  constructor(readonly mismatch: Mismatch) {
    super(mismatch.reason);
  }
}

export const framesOf = (seconds: number): number =>
  Math.max(1, Math.round(seconds * framesPerSecond));

const insist = (mismatch: Mismatch | undefined): void => {
  if (mismatch !== undefined) throw new StepFailed(mismatch);
};

const buttonOf = ({ button }: Target): number => (button === "right" ? 2 : 0);

/**
 * Waits for a target, and then tells where it is whenever asked. It stays with the object that it
 * found while that is shown, and then turns to the next.
 */
const follow = async (run: Run, target: Target): Promise<() => Point> => {
  let found = pointFor(run.sight, target);
  const patience = target.id === undefined ? framesOf(targetSeconds) : 0;
  for (let waited = 0; found === undefined && waited < patience; waited++) {
    await run.tick();
    found = pointFor(run.sight, target);
  }
  if (found === undefined && !run.input.muted) insist(missingTarget(run.sight, target));
  let last = found ?? { x: 0, y: 0 };
  if (target.id === undefined && target.x !== undefined) return () => last;
  let id = thingFor(run.sight, target)?.id;
  return () => {
    const stays = id !== undefined && pointFor(run.sight, { id, offset: target.offset });
    if (!stays) id = thingFor(run.sight, target)?.id;
    last = stays || pointFor(run.sight, target) || last;
    return last;
  };
};

const setKeys = (run: Run, keys: Keys | undefined, isDown: boolean): void => {
  for (const key of listOf(keys)) run.input.key(key, isDown);
};

const click = async (run: Run, target: Target): Promise<void> => {
  const place = await follow(run, target);
  const pointed = place();
  run.input.move(pointed);
  await run.tick();
  // A button may grow or rise under the mouse, and a moth flies on.
  run.input.move(place());
  run.input.button(buttonOf(target), true);
  await run.tick(2);
  run.input.button(buttonOf(target), false);
  await run.tick(3);
};

const tap = async (run: Run, target: Target): Promise<void> => {
  run.input.finger(0, (await follow(run, target))());
  await run.tick(3);
  run.input.finger(0);
  await run.tick(3);
};

const hover = async (run: Run, target: Target): Promise<void> => {
  run.input.move((await follow(run, target))());
  await run.tick(6);
};

/** Takes a frame. */
const picture = async (run: Run, label: string): Promise<void> => {
  run.photograph(label);
  await run.tick();
  noteScreenshot(run, label);
};

const drag = async (run: Run, move: Drag): Promise<void> => {
  const { from, to, seconds = 0.3, touch, screenshot } = move;
  const { input } = run;
  const source = await follow(run, from);
  const moveTo = (point: Point) => (touch ? input.finger(0, point) : input.move(point));
  if (!touch) {
    input.move(source());
    await run.tick();
  }
  const start = source();
  moveTo(start);
  if (!touch) input.button(buttonOf(from), true);
  await run.tick(2);
  // Found only now, since a drop zone may show only while something is held.
  const end = (await follow(run, to))();
  const frames = Math.max(3, framesOf(seconds));
  for (let frame = 1; frame <= frames; frame++) {
    const share = frame / frames;
    moveTo({ x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share });
    await run.tick();
  }
  await (screenshot === undefined ? run.tick() : picture(run, screenshot));
  input.finger(0);
  input.button(buttonOf(from), false);
  await run.tick(3);
};

const press = async (run: Run, keys: Keys): Promise<void> => {
  setKeys(run, keys, true);
  await run.tick(3);
  setKeys(run, keys, false);
  await run.tick(3);
};

const type = async (run: Run, text: string): Promise<void> => {
  for (const character of text) {
    const key = keyFor(character === "\n" ? "Enter" : character);
    if (key === undefined) {
      run.input.text(character);
      await run.tick(6);
    } else {
      const isShifted = character === key.shifted && character !== key.key;
      await press(run, isShifted ? ["ShiftLeft", key.code] : key.code);
    }
  }
};

/** Lets time pass, until the condition holds where there is one. */
const pass = async (run: Run, seconds: number, until?: Condition, eachFrame?: () => void) => {
  for (let frame = 0; frame < framesOf(seconds); frame++) {
    if (until !== undefined && holds(until, run)) return undefined;
    eachFrame?.();
    await run.tick();
  }
  return until && mismatchOf(until, run, `it did not come true within ${seconds} s`);
};

const hold = async (run: Run, { key, keys, mouse, touch, aim, seconds, until }: Hold) => {
  const { input } = run;
  const pointed = mouse ?? aim;
  const place = pointed && (await follow(run, pointed));
  const fingers: Array<() => Point> = [];
  for (const target of listOf(touch)) fingers.push(await follow(run, target));
  const held = [...listOf(key), ...listOf(keys)];
  const mismatch = await pass(run, seconds, until, () => {
    if (place !== undefined) input.move(place());
    if (mouse !== undefined) input.button(buttonOf(mouse), true);
    for (const name of held) input.key(name, true);
    for (const [id, finger] of fingers.entries()) input.finger(id, finger());
  });
  insist(mismatch);
  if (mouse !== undefined) input.button(buttonOf(mouse), false);
  for (const name of held) input.key(name, false);
  for (const id of fingers.keys()) input.finger(id);
};

const repeat = async (run: Run, { times, steps, until }: Repeat): Promise<void> => {
  let hasHeld = false;
  const watch = () => {
    hasHeld ||= until !== undefined && holds(until, run);
  };
  await run.watching(watch, async () => {
    for (let round = 0; round < times; round++) {
      for (const step of steps) {
        await act(run, step);
        if (hasHeld) return;
      }
    }
    if (until) insist(mismatchOf(until, run, `it did not come true in ${times} rounds`));
  });
};

/** Throws StepFailed when the step cannot be done or does not hold. */
export const act = async (run: Run, step: Step): Promise<void> => {
  if (step.click) await click(run, step.click);
  else if (step.tap) await tap(run, step.tap);
  else if (step.hover) await hover(run, step.hover);
  else if (step.drag) await drag(run, step.drag);
  else if (step.press !== undefined) await press(run, step.press);
  else if (step.hold) await hold(run, step.hold);
  else if (step.down !== undefined) setKeys(run, step.down, true);
  else if (step.up !== undefined) setKeys(run, step.up, false);
  else if (step.type) await type(run, step.type);
  else if (step.wait !== undefined) await pass(run, step.wait);
  else if (step.until) insist(await pass(run, step.until.within ?? untilSeconds, step.until));
  else if (step.expect) insist(mismatchOf(step.expect, run, "it does not hold"));
  else if (step.repeat) await repeat(run, step.repeat);
  else if (step.mark) run.mark();
  else if (step.set) {
    run.record([run.frame, "set", step.set]);
    insist(arrange(run, step.set));
  } else if (step.screenshot) await picture(run, step.screenshot);
  else insist({ reason: `${JSON.stringify(step)} is no step` });
};
