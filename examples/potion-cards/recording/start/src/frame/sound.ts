/** Plays planned sounds at the volumes of the presentation table. */
import type Phaser from "phaser";
import type { SoundKey } from "../generated/catalog.ts";
import { volumes } from "../presentation/tables.ts";
import { demand } from "./loader.ts";

const mostAtOnce = 4;
let current: Phaser.Sound.BaseSound | undefined;

/** Each play is a little out of tune, so that repeats do not tire. `cents` raises the pitch. */
export function sfx(scene: Phaser.Scene, key: SoundKey, cents = 0): void {
  demand(key);
  if (!scene.cache.audio.exists(key) || scene.sound.getAll(key).length >= mostAtOnce) return;
  scene.sound.play(key, { volume: volumes[key] ?? 0.6, detune: cents + Math.random() * 80 - 40 });
}

/** Loops one piece across scenes until another is asked for. With no key, stops it. */
export function music(scene: Phaser.Scene, key?: SoundKey): void {
  if (key !== undefined) demand(key);
  if (current?.key === key) return;
  current?.destroy();
  current = undefined;
  if (key === undefined || !scene.cache.audio.exists(key)) return;
  current = scene.sound.add(key, { loop: true, volume: volumes[key] ?? 0.35 });
  current.play();
}
