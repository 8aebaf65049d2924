/** State that lives in Phaser's registry, the part of it that outlives the page, and the dice. */
import Phaser from "phaser";
import { settings } from "./settings.ts";
import { initialState, savedState } from "./state.ts";

const saved = { ...savedState, best: 0, muted: false };
const storageKey = `${settings.title}:save`;

/**
 * Reads and writes the registry: `state.score += 10`. `best`, `muted`, `paused` and `secondsAway`
 * (from the last save until this page opened) are the frame's.
 */
export const state = structuredClone({ ...initialState, ...saved, paused: false, secondsAway: 0 });

/** Use this for all chance in the rules, so that adding an effect never changes a playthrough. */
export const random = new Phaser.Math.RandomDataGenerator([String(Math.random())]);

/** Sets everything in `initialState` back to its initial value. */
export function resetState(): void {
  Object.assign(state, structuredClone(initialState));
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

// A browser may deny storage, and a save may be damaged. The game then plays on without it.
function load(): void {
  try {
    const { values, time } = JSON.parse(localStorage.getItem(storageKey) ?? "");
    Object.assign(state, values, { secondsAway: Math.max(0, (Date.now() - time) / 1000) });
  } catch {}
}

function save(values: object): void {
  try {
    localStorage.setItem(storageKey, JSON.stringify({ values, time: Date.now() }));
  } catch {}
}

export function bindState({ registry, events }: Phaser.Game): void {
  load();
  for (const [key, value] of Object.entries(state)) {
    registry.set(key, value);
    Object.defineProperty(state, key, {
      get: () => registry.get(key),
      set: (next) => registry.set(key, next),
    });
  }
  const read = () => Object.fromEntries(Object.keys(saved).map((key) => [key, registry.get(key)]));
  let written = JSON.stringify(read());
  events.on(Phaser.Core.Events.POST_STEP, () => {
    const now = JSON.stringify(read());
    if (now !== written) save(read());
    written = now;
  });
}
