/** Attempts, and what is kept of them. */
import type Phaser from "phaser";
import { go, resetState, state } from "../frame/index.ts";

export const countGears = (gears: boolean[]): number => gears.filter(Boolean).length;

/** Such as "2/3". */
export const tally = (gears: boolean[]): string => `${countGears(gears)}/${gears.length}`;

export function startAttempt(from: Phaser.Scene, level: number): void {
  resetState();
  state.level = level;
  go(from, "Play");
}
