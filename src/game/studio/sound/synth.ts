/** Renders a score to a WAV file. The same score always gives the same bytes. */
import * as Either from "effect/Either";
import { arrange } from "./notes.ts";
import type { Layer, Score } from "./score.ts";

export const sampleRate = 22_050;
/** Pitch, filters and volume are worked out once for this many samples. */
const block = 16;
const mostLayerSeconds = 2000;
const peakLevel = 0.85;
/** 30 dB below the peak. */
const fadedShare = 0.03;

export interface Sound {
  readonly wav: Buffer;
  readonly seconds: number;
  /** The seconds of it that follow what was written: the last notes' ring, then the echo. */
  readonly tail: Readonly<Record<"ring" | "echo", number>>;
  /** After this, it stays too faint to notice. */
  readonly fadedSeconds: number;
  /** The RMS level of its loudest tenth of a second, in decibels below full scale. */
  readonly decibels: number;
}

/** Glides by equal ratios, as the ear hears pitch. */
const sweepAt = (sweep: number | ReadonlyArray<number>, share: number): number => {
  if (typeof sweep === "number") return sweep;
  const place = share * (sweep.length - 1);
  const from = sweep[Math.floor(place)] ?? 440;
  return from * ((sweep[Math.ceil(place)] ?? from) / from) ** (place % 1);
};

/** Rounds the jump of a saw or square, which would otherwise alias. */
const smoothing = (phase: number, step: number): number => {
  if (phase < step) return -((1 - phase / step) ** 2);
  return phase > 1 - step ? (1 + (phase - 1) / step) ** 2 : 0;
};

const saw = (phase: number, step: number): number => 2 * phase - 1 - smoothing(phase, step);

const wrapped = (phase: number): number => (phase >= 1 ? phase - 1 : phase);

const oscillate = (wave: Layer["wave"], phase: number, step: number): number => {
  if (wave === "sine") return Math.sin(2 * Math.PI * phase);
  if (wave === "triangle") return 1 - 4 * Math.abs(phase - 0.5);
  return wave === "saw" ? saw(phase, step) : saw(wrapped(phase + 0.5), step) - saw(phase, step);
};

const envelopeAt = ({ seconds, attack = 0.004, hold = 0 }: Layer, time: number): number => {
  const rise = Math.min(Math.max(attack, 0.001), seconds * 0.9);
  if (time < rise) return time / rise;
  const fallsAt = rise + Math.min(hold, 0.95) * (seconds - rise);
  return time < fallsAt ? 1 : Math.max(0, 1 - (time - fallsAt) / (seconds - fallsAt)) ** 2.5;
};

const followRate = (hertz: number): number => 1 - Math.exp((-2 * Math.PI * hertz) / sampleRate);

/** What sounds past the end comes in at the start, so that a loop has no seam. */
const addLayer = (mix: Float32Array, layer: Layer, seed: number): void => {
  const { wave, pitch = 440, volume = 1, vibrato = 0, lowpass, highpass } = layer;
  const first = Math.round((layer.start ?? 0) * sampleRate);
  const length = Math.floor(layer.seconds * sampleRate);
  const highRate = highpass === undefined ? 0 : followRate(highpass);
  // Destructured, or wrapped with %, these numbers slow the inner loop.
  let phase = 0;
  let low = 0;
  let lower = 0;
  let rumble = 0;
  let noise = seed + 1;
  for (let start = 0; start < length; start += block) {
    const time = start / sampleRate;
    const bend = vibrato === 0 ? 1 : 2 ** ((vibrato / 12) * Math.sin(2 * Math.PI * 5.5 * time));
    const step = (sweepAt(pitch, start / length) * bend) / sampleRate;
    if (step >= 0.5) continue;
    const lowRate = lowpass === undefined ? 1 : followRate(sweepAt(lowpass, start / length));
    const level = envelopeAt(layer, time);
    const slope = (envelopeAt(layer, time + block / sampleRate) - level) / block;
    for (let index = 0; index < block && start + index < length; index++) {
      noise = (Math.imul(noise, 1_664_525) + 1_013_904_223) | 0;
      phase = wrapped(phase + step);
      low += lowRate * ((wave === "noise" ? noise / 2 ** 31 : oscillate(wave, phase, step)) - low);
      lower += lowRate * (low - lower);
      rumble += highRate * (lower - rumble);
      const at = (first + start + index) % mix.length;
      mix[at] = (mix[at] ?? 0) + (lower - rumble) * volume * (level + slope * index);
    }
  }
};

const echoes = 4;

const withEcho = (dry: Float32Array, echo: number, delaySeconds: number): Float32Array => {
  const wet = dry.slice();
  for (let turn = 1; echo > 0 && turn <= echoes; turn++) {
    const [delay, gain] = [Math.round(turn * delaySeconds * sampleRate), echo ** turn];
    for (let index = 0; index < dry.length; index++) {
      const at = (index + delay) % dry.length;
      wet[at] = (wet[at] ?? 0) + (dry[index] ?? 0) * gain;
    }
  }
  return wet;
};

const loudestLevel = (samples: Float32Array): number => {
  const window = sampleRate / 10;
  let [energy, most] = [0, 0];
  for (let index = 0; index < samples.length; index++) {
    energy +=
      (samples[index] ?? 0) ** 2 - (index < window ? 0 : (samples[index - window] ?? 0) ** 2);
    most = Math.max(most, energy);
  }
  return Math.sqrt(most / window);
};

/** Mono, 16 bits a sample. */
const wavOf = (samples: Float32Array, gain: number): Buffer => {
  const wav = Buffer.alloc(44 + samples.length * 2);
  wav.write("RIFF", 0);
  wav.writeUInt32LE(wav.length - 8, 4);
  wav.write("WAVEfmt ", 8);
  wav.writeUInt32LE(16, 16);
  wav.writeUInt16LE(1, 20);
  wav.writeUInt16LE(1, 22);
  wav.writeUInt32LE(sampleRate, 24);
  wav.writeUInt32LE(sampleRate * 2, 28);
  wav.writeUInt16LE(2, 32);
  wav.writeUInt16LE(16, 34);
  wav.write("data", 36);
  wav.writeUInt32LE(samples.length * 2, 40);
  samples.forEach((sample, index) => {
    wav.writeInt16LE(Math.round(sample * gain * 32_767), 44 + index * 2);
  });
  return wav;
};

const endOf = (layers: ReadonlyArray<Layer>): number =>
  Math.max(0, ...layers.map((layer) => (layer.start ?? 0) + layer.seconds));

export const synthesize = (score: Score, loops: boolean): Either.Either<Sound, string> =>
  Either.flatMap(arrange(score.tracks, score.bpm, loops), (arranged) => {
    const layers = [...score.layers, ...arranged.layers];
    if (loops && arranged.seconds === 0) return Either.left('Music needs "tracks".');
    if (layers.reduce((sum, layer) => sum + layer.seconds, 0) > mostLayerSeconds) {
      return Either.left("It has too many notes at once. Use fewer tracks or smaller chords.");
    }
    const delaySeconds = loops ? (0.75 * 60) / score.bpm : 0.11;
    const end = loops ? arranged.seconds : endOf(layers);
    const tail = {
      ring: Math.max(0, end - Math.max(arranged.seconds, endOf(score.layers))),
      echo: !loops && score.echo > 0 ? echoes * delaySeconds : 0,
    };
    const seconds = end + tail.echo;
    const dry = new Float32Array(Math.ceil(seconds * sampleRate));
    for (const [index, layer] of layers.entries()) addLayer(dry, layer, index);
    const samples = withEcho(dry, score.echo, delaySeconds);
    const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    if (peak < 0.001) return Either.left("It is silent.");
    const gain = (peakLevel * score.level) / peak;
    const decibels = 20 * Math.log10(loudestLevel(samples) * gain);
    const fadedSeconds =
      samples.findLastIndex((it) => Math.abs(it) > peak * fadedShare) / sampleRate;
    return Either.right({ wav: wavOf(samples, gain), seconds, tail, fadedSeconds, decibels });
  });
