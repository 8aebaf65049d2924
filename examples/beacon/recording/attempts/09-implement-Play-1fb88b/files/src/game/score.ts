/** The kill streak and its multiplier. */
import { state } from "../frame/index.ts";
import { countDown } from "./maths.ts";
import { STREAK } from "./tuning.ts";

const multiplier = () => Math.min(STREAK.most, 1 + Math.floor(state.streak / STREAK.killsPerStep));

/** Counts the kill of a small moth, and returns the points that it gave. */
export function scoreKill(basePoints: number): number {
  const points = basePoints * multiplier();
  state.score += points;
  state.kills += 1;
  state.streak += 1;
  state.streakTime = STREAK.seconds;
  return points;
}

export function resetStreak(): void {
  state.streak = 0;
  state.streakTime = 0;
}

export function updateStreak(dt: number): void {
  if (state.phase !== "break") state.streakTime = countDown(state.streakTime, dt);
  if (state.streakTime === 0) resetStreak();
  state.multiplier = multiplier();
}
