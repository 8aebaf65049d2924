/** State that lives in Phaser's registry, values that outlive the page, and the game's dice. */
import Phaser from "phaser";
import { settings } from "./settings.ts";
import { initialState } from "./state.ts";

/**
 * Reads and writes the registry: `state.score += 10`. `best`, `paused` and `muted` are the frame's.
 */
export const state = {
  ...structuredClone(initialState),
  best: 0,
  paused: false,
  muted: false,
};

/** Use this for all chance in the rules, so that adding an effect never changes a playthrough. */
export const random = new Phaser.Math.RandomDataGenerator([String(Math.random())]);

/** Sets everything in state.ts back to its initial value. */
export function resetState(): void {
  Object.assign(state, structuredClone(initialState));
}

export function load<Value>(name: string, fallback: Value): Value {
  try {
    return JSON.parse(localStorage.getItem(`${settings.title}:${name}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

export function save(name: string, value: unknown): void {
  try {
    localStorage.setItem(`${settings.title}:${name}`, JSON.stringify(value));
  } catch {
    // A browser may deny storage. The game then plays on without saving.
  }
}

/** Saves the score as `state.best` if it beats it, and says whether it did. */
export function recordScore(score: number): boolean {
  if (score <= state.best) return false;
  state.best = score;
  save("best", score);
  return true;
}

export function bindState(registry: Phaser.Data.DataManager): void {
  Object.assign(state, { best: load("best", 0), muted: load("muted", false) });
  for (const [key, value] of Object.entries(state)) {
    registry.set(key, value);
    Object.defineProperty(state, key, {
      get: () => registry.get(key),
      set: (next) => registry.set(key, next),
    });
  }
}
