import type Phaser from "phaser";
import { type SoundKey, sfx } from "../frame/index.ts";
import { feel } from "./tuning.ts";

const lastPlayed = new Map<SoundKey, number>();

/** Plays a sound unless it has only just been played, so that a swarm's end is not a din. */
export function sound(scene: Phaser.Scene, key: SoundKey, cents = 0): void {
  const { time } = scene.game.loop;
  if (time - (lastPlayed.get(key) ?? -Infinity) < feel.soundGap) return;
  lastPlayed.set(key, time);
  sfx(scene, key, cents);
}
