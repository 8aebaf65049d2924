/**
 * The save in the browser's storage. A browser may deny storage, and a save may be damaged. The
 * game then plays on without it.
 */
import { settings } from "./settings.ts";

const storageKey = `${settings.title}:save`;

function shapeOf(value: unknown): "list" | "record" | "plain" {
  if (Array.isArray(value)) return "list";
  return typeof value === "object" && value !== null ? "record" : "plain";
}

function load(): { values: Record<string, unknown>; secondsAway: number } {
  try {
    const { values, time } = JSON.parse(localStorage.getItem(storageKey) ?? "");
    const secondsAway = Math.max(0, (Date.now() - time) / 1000) || 0;
    if (shapeOf(values) === "record") return { values, secondsAway };
  } catch {}
  return { values: {}, secondsAway: 0 };
}

const found = load();

/** From the last save until this page opened. */
export const { secondsAway } = found;

/** What was saved under a key, unless that is missing or of another shape than `initial`. */
export function savedOr(key: string, initial: unknown): unknown {
  if (!Object.hasOwn(found.values, key)) return initial;
  const value = found.values[key];
  return initial === null || shapeOf(value) === shapeOf(initial) ? value : initial;
}

/** Keeps the save's other keys, which may be declared later in this visit. */
export function save(changed: object): void {
  try {
    const values = { ...found.values, ...changed };
    localStorage.setItem(storageKey, JSON.stringify({ values, time: Date.now() }));
  } catch {}
}
