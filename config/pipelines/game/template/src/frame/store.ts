/** State that lives in Phaser's registry, the part of it that outlives the page, and the dice. */
import Phaser from "phaser";
import { save, savedOr, secondsAway } from "./save.ts";
import { initialState, savedState } from "./state.ts";

/** Holds the values until the game has its registry. */
const early = new Map<string, unknown>();
let store: { get(key: string): unknown; set(key: string, value: unknown): unknown } = early;

const declared = new Set<string>();
const savedKeys: string[] = [];
const initial = { ...initialState };

/** An object of the same type as `values`, whose fields read and write the store. */
function expose<Values extends object>(values: Values, keysToSave: string[]): Values {
  const fields = structuredClone(values);
  for (const [key, value] of Object.entries(fields)) {
    declared.add(key);
    store.set(key, keysToSave.includes(key) ? savedOr(key, value) : value);
    Object.defineProperty(fields, key, {
      get: () => store.get(key),
      set: (next) => store.set(key, next),
    });
  }
  savedKeys.push(...keysToSave);
  return fields;
}

const kept = { ...savedState, best: 0, muted: false };

/**
 * Reads and writes the registry: `state.score += 10`. `best`, `muted`, `paused` and `secondsAway`
 * (from the last save until this page opened) are the frame's.
 */
export const state = expose(
  { ...initialState, ...kept, paused: false, secondsAway },
  Object.keys(kept),
);

/**
 * Adds fields to the registry, and returns them typed. They are as those of `initialState`, or with
 * `saved` as those of `savedState`. Call it once, at the top of a file.
 */
export function declareState<Values extends object>(
  values: Values,
  { saved = false } = {},
): Values {
  const keys = Object.keys(values);
  const taken = keys.find((key) => declared.has(key));
  if (taken !== undefined) {
    throw new Error(
      `The state "${taken}" is declared twice. Declare it once: in src/frame/state.ts, ` +
        "or by declareState at the top of a file, outside any function.",
    );
  }
  if (!saved) Object.assign(initial, structuredClone(values));
  return expose(values, saved ? keys : []);
}

/** Use this for all chance in the rules, so that adding an effect never changes a playthrough. */
export const random = new Phaser.Math.RandomDataGenerator([String(Math.random())]);

/** Sets all that is not saved, and not the frame's, back to its initial value. */
export function resetState(): void {
  for (const [key, value] of Object.entries(structuredClone(initial))) store.set(key, value);
}

/** Keeps the score as `state.best` if it beats it, and says whether it did. */
export function recordScore(score: number): boolean {
  if (score <= state.best) return false;
  state.best = score;
  return true;
}

/** Calls `show` now, and after each frame in which the value has changed, however deep inside. */
export function watch<Value>(
  scene: Phaser.Scene,
  read: () => Value,
  show: (value: Value, isFirst: boolean) => void,
): void {
  const { POST_UPDATE, SHUTDOWN } = Phaser.Scenes.Events;
  let shown = JSON.stringify(read());
  show(read(), true);
  const look = () => {
    const now = JSON.stringify(read());
    if (now === shown) return;
    shown = now;
    show(read(), false);
  };
  scene.events.on(POST_UPDATE, look).once(SHUTDOWN, () => scene.events.off(POST_UPDATE, look));
}

export function bindState({ registry, events }: Phaser.Game): void {
  for (const [key, value] of early) registry.set(key, value);
  store = registry;
  const read = () => Object.fromEntries(savedKeys.map((key) => [key, registry.get(key)]));
  let written = JSON.stringify(read());
  events.on(Phaser.Core.Events.POST_STEP, () => {
    const now = JSON.stringify(read());
    if (now !== written) save(read());
    written = now;
  });
}
