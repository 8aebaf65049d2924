/** The countdown, the waves' timetables and their rewards. All of it is kept in `state`. */
import type Phaser from "phaser";
import { state } from "../frame/index.ts";
import type { QueuedPest } from "../frame/state.ts";
import { bonusEarned, waveBegan } from "./effects.ts";
import { sound } from "./sounds.ts";
import { epsilon, flow, topBar, waves } from "./tuning.ts";

/** The wave that a countdown leads to. */
export const nextWave = (): number => Math.min(state.wavesCleared + 1, waves.length);

function timetable(wave: number): QueuedPest[] {
  const entries = waves[wave - 1].groups.flatMap(({ kind, count, from, every }) =>
    Array.from({ length: count }, (_, index) => ({ kind, at: +(from + index * every).toFixed(3) })),
  );
  return entries.sort((one, other) => one.at - other.at);
}

function beginWave(scene: Phaser.Scene): void {
  state.wave = nextWave();
  state.phase = "wave";
  state.countdown = 0;
  state.waveTime = 0;
  state.queue = timetable(state.wave);
  waveBegan(scene, state.wave);
}

export function callWaveEarly(scene: Phaser.Scene): void {
  if (state.phase !== "countdown") return;
  state.gold += flow.earlyCallBonus;
  bonusEarned(scene, `+${flow.earlyCallBonus}`, topBar.gold.left);
  beginWave(scene);
}

/** Runs the countdown or the wave's clock, and returns the pests that enter now. */
export function stepWave(scene: Phaser.Scene, seconds: number): QueuedPest[] {
  if (state.phase === "countdown") {
    state.countdown -= seconds;
    if (state.countdown > epsilon) return [];
    beginWave(scene);
  } else {
    state.waveTime += seconds;
  }
  const due = state.queue.filter(({ at }) => at <= state.waveTime + epsilon);
  if (due.length > 0) state.queue = state.queue.filter((entry) => !due.includes(entry));
  return due;
}

/** Pays for a cleared wave, and counts down to the next. */
export function restBetweenWaves(scene: Phaser.Scene): void {
  state.gold += flow.clearBonus;
  state.phase = "countdown";
  state.countdown = flow.secondsBetweenWaves;
  sound(scene, "sell");
  bonusEarned(scene, `守住了 +${flow.clearBonus}`);
}
