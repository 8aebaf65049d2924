/** The player's best time for each level, in whole seconds. The frame's save has no field for them, so they are stored beside it. */
import { settings } from "../frame/index.ts";

const storageKey = `${settings.title}:best-times`;

// A browser may deny storage, and what is stored may be damaged. The times then last for this visit.
function load(): Array<number | undefined> {
  try {
    return JSON.parse(localStorage.getItem(storageKey) ?? "[]").map((time: unknown) => (typeof time === "number" ? time : undefined));
  } catch {
    return [];
  }
}

const times = load();
let secondsGained = 0;

export const bestTime = (level: number): number | undefined => times[level - 1];

/** By how many seconds the latest clear beat the best time before it, or 0. */
export const latestGain = (): number => secondsGained;

export function recordTime(level: number, seconds: number): void {
  const time = Math.floor(seconds);
  const before = bestTime(level) ?? time;
  secondsGained = Math.max(0, before - time);
  times[level - 1] = Math.min(before, time);
  try {
    localStorage.setItem(storageKey, JSON.stringify(times));
  } catch {}
}
