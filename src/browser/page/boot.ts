/** Brings the game to its first screen, and then to what a scenario takes as given. */
import { framesPerSecond, type Mismatch } from "../page-api.ts";
import type { Arrangement } from "../steps.ts";
import { realNow, realSleep } from "./clock.ts";
import { passStartScreen } from "./html.ts";
import { bearingsOf } from "./parallax.ts";
import type { DataManager } from "./phaser.ts";
import { isRecord, listed } from "./plain.ts";
import { type Run, Stopped } from "./run.ts";
import { namesText } from "./testing.ts";

const patienceMilliseconds = 4000;
const longestBootFrames = 600;

const giveUp = (run: Run, message: string): never => {
  run.report({ kind: "boot", message });
  throw new Stopped();
};

/** The page may be waiting for a module, a timer, a frame or its own start button. */
const awaitGame = async (run: Run): Promise<void> => {
  let [quietSince, idleSince, resources, hasClicked] = [realNow(), realNow(), 0, false];
  for (await run.settle(); !run.game?.isRunning; await run.settle()) {
    const loaded = performance.getEntriesByType("resource").length;
    if (loaded > resources) [resources, quietSince] = [loaded, realNow()];
    const quiet = realNow() - quietSince;
    if (quiet > patienceMilliseconds) {
      giveUp(run, run.game ? "the Phaser game never started" : "the page made no Phaser game");
    }
    if (run.clock.wantsFrame && run.game === undefined) await run.clock.advance();
    else if (await run.fireOverdueTimer(idleSince)) idleSince = realNow();
    else if (quiet > 1000 && !hasClicked) {
      hasClicked = true;
      passStartScreen();
    }
    await realSleep(2);
  }
};

/** Boot and preload scenes hand over within a frame or two. */
const awaitFirstScreen = async (run: Run): Promise<void> => {
  let [last, steadyFrames] = ["", 0];
  while (steadyFrames < 2) {
    if (run.frame > longestBootFrames) giveUp(run, "no scene started to run");
    // A worker or a socket may be what it is waiting for, and they take real time.
    if (run.frame > framesPerSecond) await realSleep(patienceMilliseconds / longestBootFrames);
    await run.tick();
    const scenes = run.sight.sceneKeys.join();
    steadyFrames = scenes !== "" && scenes === last ? steadyFrames + 1 : 0;
    last = scenes;
  }
};

const setValue = (registry: DataManager, path: string, value: unknown): void => {
  const [first = path, ...rest] = path.split(".");
  const last = rest.pop();
  const whole = registry.list[first];
  const owner = rest.reduce((part, key) => (isRecord(part) ? part[key] : undefined), whole);
  const isInside = last !== undefined && isRecord(owner) && !Object.hasOwn(registry.list, path);
  if (isInside) Reflect.set(owner, last, structuredClone(value));
  registry.set(isInside ? first : path, isInside ? whole : structuredClone(value));
};

export const arrange = (
  run: Run,
  { state = {}, objects = {} }: Arrangement,
): Mismatch | undefined => {
  for (const [path, value] of Object.entries(state)) {
    run.guarded(() => setValue(run.sight.game.registry, path, value));
  }
  for (const [name, { x, y, at, offset, data = {} }] of Object.entries(objects)) {
    run.lookAgain();
    const [thing] = run.sight.named(name);
    const anchor = at === undefined ? thing : run.sight.named(at).find((other) => other !== thing);
    if (thing === undefined || anchor === undefined) {
      const missing = thing === undefined ? name : String(at);
      const actual = namesText(run.sight, missing);
      return {
        reason: "an object to set is not there",
        expected: `an object "${missing}"`,
        actual,
      };
    }
    const { object } = thing;
    const left = (object.x ?? 0) + (x ?? anchor.x) - thing.x + (offset?.x ?? 0);
    const top = (object.y ?? 0) + (y ?? anchor.y) - thing.y + (offset?.y ?? 0);
    run.guarded(() => {
      for (const [key, value] of Object.entries(data))
        object.setData?.(key, structuredClone(value));
      if ((x ?? y ?? at ?? offset) === undefined) return;
      [object.x, object.y] = [left, top];
      object.body?.reset?.(left, top);
    });
  }
  run.lookAgain();
  run.witness.relocate();
  return undefined;
};

const startGivenScene = async (run: Run, key: string): Promise<Mismatch | undefined> => {
  const { given } = run.options;
  const { game, mainScene } = run.sight;
  const scene = game.scene.scenes.find(({ sys }) => sys.settings.key === key);
  if (scene === undefined) {
    const actual = `scenes: ${listed(game.scene.scenes.map(({ sys }) => sys.settings.key))}`;
    return { reason: "the given scene does not exist", expected: `scene ${key}`, actual };
  }
  const created: Array<Mismatch | undefined> = [];
  arrange(run, { state: given.state });
  scene.sys.events.once("create", () => {
    created.push(arrange(run, given));
    run.mark(0);
  });
  mainScene?.sys.scenePlugin.start(key, structuredClone(given.data ?? {}));
  while (created.length === 0) {
    if (run.frame > 2 * longestBootFrames) giveUp(run, `the scene ${key} never started`);
    await run.tick();
  }
  // The scenes that it launches start a frame later.
  await run.tick(2);
  // A backdrop that goes by the camera is in its place only once a frame has passed.
  run.baseline = { ...run.baseline, bearings: bearingsOf(run.sight) };
  return created[0];
};

export const boot = async (run: Run): Promise<Mismatch | undefined> => {
  const { given, resumed } = run.options;
  try {
    await awaitGame(run);
    await awaitFirstScreen(run);
    if (resumed !== undefined) {
      run.mark(0);
      run.baseline = { ...run.baseline, state: resumed.baseline };
      return undefined;
    }
    if (given.scene !== undefined) return await startGivenScene(run, given.scene);
    const mismatch = arrange(run, given);
    run.mark(0);
    return mismatch;
  } finally {
    run.frame = resumed?.frame ?? 0;
  }
};
