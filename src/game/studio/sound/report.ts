/** Tells an agent, who cannot listen, how long and how loud a sound is. */
import { volumeAdvice } from "./mix.ts";
import type { SoundFile } from "./sounds.ts";
import type { Sound } from "./synth.ts";

const lengthOf = ({ seconds, tail, fadedSeconds }: Omit<Sound, "wav">): string => {
  const parts = Object.entries(tail).filter(([, length]) => length >= 0.005);
  const whole = `${seconds.toFixed(2)} s`;
  if (parts.length === 0) return whole;
  const written = `${(seconds - tail.ring - tail.echo).toFixed(2)} as written`;
  const sum = [written, ...parts.map(([name, length]) => `${length.toFixed(2)} of ${name}`)];
  return `${whole} (${sum.join(" + ")}; faded by ${fadedSeconds.toFixed(2)} s)`;
};

export const soundLine = ({ key, measures }: SoundFile): string => {
  if (measures === undefined) return `${key}: supplied, and not measured. Leave its volume out.`;
  const { decibels, loops } = measures;
  const loudness = `${decibels.toFixed(0)} dB at its loudest`;
  return `${key}: ${lengthOf(measures)}, ${loudness}; ${volumeAdvice(decibels, loops)}`;
};
