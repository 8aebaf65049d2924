import { readFileSync } from "node:fs";
import * as Schema from "effect/Schema";
import { expect, test } from "vitest";
import { SoundsFile } from "../../../src/game/studio/sound/score.ts";
import { sampleRate, synthesize } from "../../../src/game/studio/sound/synth.ts";
import { packagePath } from "../../../src/workspace/package-root.ts";
import { check, edit, lines, tinyGame, tool } from "./game-folder.ts";

function samplesOf(score, loops = false) {
  const { wav } = synthesize(Schema.decodeSync(SoundsFile)({ score }).score, loops).right;
  return Array.from({ length: (wav.length - 44) / 2 }, (_, at) => wav.readInt16LE(44 + 2 * at));
}

function hertzBetween(samples, from, to) {
  const part = samples.slice(from * sampleRate, to * sampleRate);
  return part.filter((sample, at) => sample >= 0 && part[at - 1] < 0).length / (to - from);
}

test.each(["sine", "triangle", "square", "saw"])("a %s has its pitch and length", (wave) => {
  const samples = samplesOf({ layers: [{ wave, pitch: 330, seconds: 1, hold: 0.9 }] });
  expect(samples).toHaveLength(sampleRate);
  expect(Math.abs(hertzBetween(samples, 0.1, 0.9) - 330)).toBeLessThan(3);
  expect(Math.max(...samples.map(Math.abs)) / 32_767).toBeCloseTo(0.85, 2);
  expect(Math.abs(samples.at(-1))).toBeLessThan(100);
});

test("notes are in tune and in time", () => {
  const tracks = [{ instrument: "chip", step: 1, notes: "A4 | Bb3 - . F#5" }];
  const samples = samplesOf({ bpm: 60, tracks });
  const heard = [0, 1, 2, 3, 4].map((beat) => hertzBetween(samples, beat + 0.1, beat + 0.6));
  for (const [beat, hertz] of [440, 233, 233, 0, 740].entries()) {
    expect(Math.abs(heard[beat] - hertz)).toBeLessThan(4);
  }
});

test("a loop lasts exactly its beats, and its last note rings on into its start", () => {
  const samples = samplesOf(
    { bpm: 120, tracks: [{ instrument: "bell", notes: ". . . A4" }] },
    true,
  );
  expect(samples).toHaveLength(sampleRate);
  expect(Math.abs(hertzBetween(samples, 0, 0.5) - 440)).toBeLessThan(4);
});

test.each([
  [
    "bpm: 120, tracks: [{ instrument: bell, notes: C5 E5 G5 - }]",
    /^ding: 1.90 s \(1.00 as written \+ 0.90 of ring; faded by 1.[45]\d s\)/m,
  ],
  [
    "echo: 0.2, layers: [{ wave: sine, seconds: 0.3 }]",
    /^ding: 0.74 s \(0.30 as written \+ 0.44 of echo; faded by 0.[23]\d s\)/m,
  ],
  ["bpm: 120, tracks: [{ instrument: chip, notes: C5 E5 . . }]", /^ding: 0.50 s, /m],
])("the preview accounts for the length of { %s }", async (score, line) => {
  const root = tinyGame({ "assets/source/sound/sounds.yaml": `ding: { ${score} }` });
  expect((await tool("preview_art", { keys: ["ding"] }, root)).text).toMatch(line);
});

test.each(["bell", "pad", "pluck", "flute", "lead", "chip", "bass"])(
  "a %s rings for as long as the prompt says",
  (instrument) => {
    const prompt = readFileSync(packagePath("config/pipelines/game/prompts/sound.md"), "utf8");
    const said = new RegExp(`\`${instrument}\` (0\\.\\d)`).exec(prompt)?.[1];
    const { length } = samplesOf({ bpm: 60, tracks: [{ instrument, step: 1, notes: "A4" }] });
    const ring = Number((length / sampleRate - 1).toFixed(2));
    if (said === undefined) expect(ring).toBeLessThanOrEqual(0.1);
    else expect(ring).toBe(Number(said));
  },
);

test("noise is the same every time", () => {
  const score = { layers: [{ wave: "noise", seconds: 0.1 }] };
  expect(new Set(samplesOf(score)).size).toBeGreaterThan(500);
  expect(samplesOf(score)).toEqual(samplesOf(score));
});

test.each([
  ["C5 E5", "C5 H5", /"H5" in the bell track is no note/],
  ["x . x x", "x . x", /hat track lasts 1.5 beats/],
  ["ding:", "dong:", /ding: It is missing. Did you mean "dong"/],
  ["seconds: 0.2", "seconds: 0.2, volume: 0", /silent/],
  ["bpm: 120", "bpm: 400", /soon tires/],
  ["wave: sine", "wave: sin", /Did you mean "sine"/],
])("sounds.yaml with %s changed to %s is rejected once", async (from, to, reason) => {
  const root = tinyGame();
  edit(root, "assets/source/sound/sounds.yaml", from, to);
  expect(lines(await check("game_asset_batch", root, { batch: "sound" }))).toEqual([
    expect.stringMatching(reason),
  ]);
});
