/** Attempts, and what is kept of them. */
import type Phaser from "phaser";
import { go, resetState, state } from "../frame/index.ts";
import type { Rank } from "../frame/state.ts";
import { recordTime } from "./bestTimes.ts";
import { levelOf, levels } from "./levels.ts";
import { lives, ranks } from "./tuning.ts";

const rankOrder: Rank[] = ["", "Apprentice", "Journeyman", "Master Clockmaker"];

export const countGears = (gears: boolean[]): number => gears.filter(Boolean).length;

/** Such as "2/3". */
export const tally = (gears: boolean[]): string => `${countGears(gears)}/${gears.length}`;

export const livesLost = (): number => lives.full - state.lives;

/** Such as "1:04". */
export const clockTime = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds) % 60).padStart(2, "0")}`;

/** By whole seconds, so that it agrees with the time that the player is shown. */
export const isWithinPar = (): boolean => Math.floor(state.time) <= levelOf(state.level).parSeconds;

export function startAttempt(from: Phaser.Scene, level: number): void {
  resetState();
  state.level = level;
  go(from, "Play");
}

/** Holds a gear for this attempt, and saves it as found for good. */
export function recordGear(index: number): void {
  const row = state.level - 1;
  state.gearsHeld = state.gearsHeld.with(index, true);
  state.found = state.found.with(row, state.found[row].with(index, true));
}

/** Which of the top rank's three conditions this attempt meets. */
export const topRankConditions = () => ({ par: isWithinPar(), gears: state.gearsHeld.every(Boolean), lives: livesLost() === 0 });

function rankOfAttempt(): Rank {
  const { leastGears, mostLivesLost } = ranks.journeyman;
  if (Object.values(topRankConditions()).every(Boolean)) return "Master Clockmaker";
  return countGears(state.gearsHeld) >= leastGears && livesLost() <= mostLivesLost ? "Journeyman" : "Apprentice";
}

/** Ranks the attempt, keeps the rank and the time if they are the level's best, and unlocks the next level. */
export function recordClear(): void {
  const row = state.level - 1;
  state.outcome = "cleared";
  state.rank = rankOfAttempt();
  recordTime(state.level, state.time);
  state.unlocked = Math.max(state.unlocked, Math.min(state.level + 1, levels.length));
  if (rankOrder.indexOf(state.rank) > rankOrder.indexOf(state.bestRanks[row])) {
    state.bestRanks = state.bestRanks.with(row, state.rank);
  }
}
