import { state } from "../frame/index.ts";
import { streak } from "./tuning.ts";

export const multiplier = () => Math.min(streak.most, 1 + Math.floor(state.streak / streak.step));

/** Scores a kill, then adds it to the streak. Returns what it was worth. */
export function scoreKill(points: number): number {
  const worth = points * multiplier();
  state.score += worth;
  state.streak += 1;
  return worth;
}
