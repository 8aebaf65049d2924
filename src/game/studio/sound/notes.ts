/** Turns tracks of notes into the layers that play them. */
import * as Either from "effect/Either";
import type { Layer, Track } from "./score.ts";

type Instrument = (pitch: number, seconds: number) => Array<Layer>;

const instruments: Record<Track["instrument"], Instrument> = {
  pluck: (pitch, seconds) => [
    { wave: "triangle", pitch, seconds: seconds + 0.4 },
    { wave: "saw", pitch, seconds: 0.3, volume: 0.4, lowpass: [pitch * 6, pitch] },
  ],
  bell: (pitch, seconds) => [
    { wave: "sine", pitch, seconds: seconds + 0.9 },
    { wave: "sine", pitch: pitch * 2, seconds: 0.6, volume: 0.3 },
    { wave: "sine", pitch: pitch * 4.02, seconds: 0.2, volume: 0.15 },
  ],
  flute: (pitch, seconds) => [
    {
      wave: "triangle",
      pitch,
      seconds: seconds + 0.1,
      attack: 0.05,
      hold: 0.6,
      vibrato: 0.15,
      volume: 0.7,
    },
  ],
  lead: (pitch, seconds) => [
    {
      wave: "saw",
      pitch,
      seconds: seconds + 0.08,
      hold: 0.5,
      vibrato: 0.1,
      lowpass: [3200, 1400],
      volume: 0.5,
    },
  ],
  chip: (pitch, seconds) => [{ wave: "square", pitch, seconds, hold: 0.5, volume: 0.3 }],
  pad: (pitch, seconds) =>
    [0.997, 1.003].map((detune) => ({
      wave: "saw",
      pitch: pitch * detune,
      seconds: seconds + 0.7,
      attack: Math.min(0.4, seconds / 2),
      hold: 0.65,
      lowpass: 800,
      volume: 0.16,
    })),
  bass: (pitch, seconds) => [
    { wave: "sine", pitch, seconds: seconds + 0.05, hold: 0.5, volume: 0.7 },
    { wave: "saw", pitch, seconds, hold: 0.2, lowpass: [900, 250], volume: 0.4 },
  ],
  kick: () => [{ wave: "sine", pitch: [170, 60, 48, 42], seconds: 0.25, hold: 0.1 }],
  snare: () => [
    { wave: "noise", seconds: 0.18, highpass: 900, volume: 0.6 },
    { wave: "triangle", pitch: [240, 160], seconds: 0.1, volume: 0.5 },
  ],
  hat: () => [{ wave: "noise", seconds: 0.06, highpass: 5000, volume: 0.5 }],
};

const drums = ["kick", "snare", "hat"];
const longestSeconds = 45;

const pitchOf = (note: string, track: Track): Either.Either<number, string> => {
  if (note === "x" && drums.includes(track.instrument)) return Either.right(0);
  const [, letter, accidental, octave] = /^([A-G])([#b]?)([1-7])$/.exec(note) ?? [];
  if (letter === undefined) {
    return Either.left(
      `"${note}" in the ${track.instrument} track is no note. Write C4, F#3 or Bb2.`,
    );
  }
  const shift = accidental === "#" ? 1 : accidental === "b" ? -1 : 0;
  const fromA4 = "C.D.EF.G.A.B".indexOf(letter) + shift - 9 + 12 * (Number(octave) - 4);
  return Either.right(440 * 2 ** (fromA4 / 12));
};

const tokensOf = (track: Track): Array<string> => track.notes.split(/[\s|]+/).filter(Boolean);
const beatsOf = (track: Track): number => tokensOf(track).length * track.step;

const layersOf = (track: Track, beats: number, bpm: number, loops: boolean) =>
  Either.gen(function* () {
    const times = loops ? beats / beatsOf(track) : 1;
    if (!(Math.abs(times - Math.round(times)) < 1e-6)) {
      return yield* Either.left(
        `The ${track.instrument} track lasts ${beatsOf(track)} beats, which does not go evenly ` +
          `into the ${beats} of the longest. Count the tokens in each bar.`,
      );
    }
    const tokens = Array.from({ length: Math.round(times) }, () => tokensOf(track)).flat();
    const stepSeconds = (track.step * 60) / bpm;
    const layers: Array<Layer> = [];
    for (const [index, token] of tokens.entries()) {
      if (token === "." || token === "-") continue;
      let steps = 1;
      while (tokens[index + steps] === "-") steps++;
      for (const note of token.split("+")) {
        const pitch = yield* pitchOf(note, track);
        for (const layer of instruments[track.instrument](pitch, steps * stepSeconds)) {
          const volume = (layer.volume ?? 1) * track.volume;
          layers.push({ ...layer, volume, start: index * stepSeconds });
        }
      }
    }
    return layers;
  });

/** In a loop, shorter tracks repeat to the length of the longest. */
export const arrange = (
  tracks: ReadonlyArray<Track>,
  bpm: number,
  loops: boolean,
): Either.Either<{ layers: Array<Layer>; seconds: number }, string> => {
  const beats = Math.max(0, ...tracks.map(beatsOf));
  const seconds = (beats * 60) / bpm;
  if (seconds > longestSeconds) {
    return Either.left(`It lasts ${Math.ceil(seconds)} s. The limit is ${longestSeconds} s.`);
  }
  const played = Either.all(tracks.map((track) => layersOf(track, beats, bpm, loops)));
  return Either.map(played, (layers) => ({ layers: layers.flat(), seconds }));
};
