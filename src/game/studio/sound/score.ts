/** Sounds as sounds.yaml describes them: layers of sweeps, or tracks of notes. */
import * as Schema from "effect/Schema";
import { listOf } from "../design.ts";

const between = (least: number, most: number) => Schema.Number.pipe(Schema.between(least, most));
const Hertz = between(20, 10_000);
/** One value, or several to glide through. */
const Sweep = Schema.Union(Hertz, Schema.NonEmptyArray(Hertz));

const Layer = Schema.Struct({
  wave: Schema.Literal("sine", "triangle", "square", "saw", "noise"),
  pitch: Schema.optional(Sweep),
  start: Schema.optional(between(0, 5)),
  seconds: between(0.01, 5),
  attack: Schema.optional(between(0, 5)),
  /** The share of its time after the attack for which it stays at full volume. */
  hold: Schema.optional(between(0, 1)),
  volume: Schema.optional(between(0, 1)),
  lowpass: Schema.optional(Sweep),
  highpass: Schema.optional(Hertz),
  /** In semitones. */
  vibrato: Schema.optional(between(0, 12)),
});
export type Layer = typeof Layer.Type;

const Track = Schema.Struct({
  instrument: Schema.Literal(
    ...(["pluck", "bell", "flute", "lead", "chip", "pad", "bass", "kick", "snare", "hat"] as const),
  ),
  volume: Schema.optionalWith(between(0, 1), { default: () => 0.7 }),
  /** How many beats each token lasts. */
  step: Schema.optionalWith(between(0.25, 8), { default: () => 0.5 }),
  notes: Schema.String,
});
export type Track = typeof Track.Type;

const Score = Schema.Struct({
  layers: listOf(Layer),
  tracks: listOf(Track),
  bpm: Schema.optionalWith(between(40, 400), { default: () => 110 }),
  /** Multiplies the peak that every sound is scaled to. */
  level: Schema.optionalWith(between(0.05, 1), { default: () => 1 }),
  echo: Schema.optionalWith(between(0, 0.6), { default: () => 0 }),
});
export type Score = typeof Score.Type;

export const SoundsFile = Schema.Record({ key: Schema.String, value: Score });
