// A build's first run is real. Later ones leave out WebGL and decoding, and must not differ.
import { readFileSync } from "node:fs";
import * as Effect from "effect/Effect";
import { PNG } from "pngjs";
import { describe, expect, it } from "vitest";
import { makePool } from "../../src/browser/pool.ts";
import { folderFiles } from "../../src/browser/site.ts";
import { run } from "../support/effect.ts";
import { folder } from "../support/folder.ts";
import {
  coinGame,
  contracts,
  gameFiles,
  gatecrewGame,
  reasons,
  sharedVerifier,
} from "../support/phaser-games.ts";

const { check } = await sharedVerifier();

const red = new PNG({ width: 8, height: 4 });
red.data.fill(Buffer.from([255, 0, 0, 255]));

/** Half a second at half of the full level: 8-bit mono at 8 kHz. */
const wav = Buffer.concat([
  Buffer.from("RIFF\xc4\x0f\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0", "latin1"),
  Buffer.from("\x01\0\x08\0data\xa0\x0f\0\0", "latin1"),
  Buffer.alloc(4000, 192),
]);

const start = [{ click: { text: "Start" } }, { wait: 0.2 }];

/** Plays each list of steps in a run of its own, after a first run that has loaded everything. */
async function later(create, ...runs) {
  const preload = `this.load.image("red", "red.png").audio("hum", "hum.wav");
    this.load.on("filecomplete", () => this.registry.inc("files"));`;
  const scenarios = [[{ expect: { scene: "Play" } }], ...runs].map((steps, index) => ({
    name: `run ${index}`,
    steps: [...start, ...steps],
  }));
  const files = { "red.png": PNG.sync.write(red), "hum.wav": wav, ...contracts({ scenarios }) };
  const root = coinGame({ preload, create }, files);
  await check("game_boots", root);
  return check("game_scenarios", root, { controls: false });
}

const onKey = (key, code) => `this.input.keyboard.on("keydown-${key}", () => { ${code} });`;
const after = (key, state) => [{ press: `Key${key}` }, { wait: 0.1 }, { expect: { state } }];

describe("a run that takes shortcuts", () => {
  it("has the sizes, lengths, events, pixels and samples of a real one", async () => {
    const { failures } = await later(
      `const set = (key, value) => this.registry.set(key, value);
      set("width", this.add.image(20, 60, "red").width);
      set("seconds", this.sound.add("hum").duration);
      ${onKey("A", `set("red", this.textures.getPixel(1, 1, "red").red)`)}
      ${onKey("B", `this.renderer.snapshotPixel(20, 60, (colour) => set("shown", colour.red))`)}
      ${onKey("C", `set("level", this.cache.audio.get("hum").getChannelData(0)[2000])`)}`,
      [{ expect: { state: { width: 8, seconds: 0.5, files: 2 } } }],
      after("A", { red: 255 }),
      after("B", { shown: 255 }),
      after("C", { level: { min: 0.49, max: 0.51 } }),
    );
    expect(failures).toEqual([]);
  });

  it("still meets a shader that does not compile, and pictures the failure", async () => {
    const { failures } = await later(
      onKey(
        "A",
        `const { gl } = this.renderer;
        const shader = gl.createShader(gl.FRAGMENT_SHADER);
        gl.shaderSource(shader, "no shader");
        gl.compileShader(shader);
        if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) throw new Error("bad shader");`,
      ),
      after("A", { score: 0 }),
    );
    expect(reasons(failures)).toEqual(["The game threw Error: bad shader"]);
    expect(readFileSync(failures[0].evidence[0]).subarray(6, 10).toString()).toBe("JFIF");
  });

  it("draws a thumbnail as it draws a whole picture, also with a light in it", async () => {
    const likeness = Effect.fnUntraced(function* (pool, version, create) {
      const source = { version, files: folderFiles(folder(gameFiles({ Play: { create } }))) };
      const pictureAt = (width) =>
        pool.play(
          source,
          {},
          (session) => session.replay({ events: [], frames: 1, pictures: { frames: [1], width } }),
          { pictured: true },
        );
      const runs = yield* Effect.forEach([160, 320], pictureAt);
      const urls = runs.map(({ pictures }) => pictures[0].url);
      return (yield* pool.develop((call) => call("compare", ...urls))).composition;
    });
    const scores = await run(
      Effect.scoped(
        Effect.flatMap(makePool({ hangSeconds: 30 }), (pool) =>
          Effect.all([
            likeness(pool, "plain", "this.add.rectangle(240, 60, 140, 100, 0xffffff);"),
            likeness(pool, "lit", "this.add.pointlight(200, 100, 0xffffff, 120, 1, 0.2);"),
          ]),
        ),
      ),
    );
    expect(Math.min(...scores)).toBeGreaterThan(0.98);
  });

  it("is played again for the picture of a file that does not load", async () => {
    const Play = { preload: 'this.load.text("notes", "assets/gone.txt");', create: "0;" };
    const root = gatecrewGame({ Play });
    await check("game_boots", root, { empty_frame: true });
    const { failures } = await check("game_boots", root);
    expect(reasons(failures)).toEqual(["assets/gone.txt did not load (HTTP 404)."]);
    expect(failures[0].evidence[0]).toMatch(/\.jpg$/);
  });

  it("plays each build's own code, where builds differ in nothing else", async () => {
    const steps = [{ expect: { state: { worth: 1 } } }];
    const files = contracts({
      scenarios: [{ name: "one", about: "time", given: { scene: "Play" }, steps }],
    });
    const outcomes = await Promise.all(
      [1, 2].map((worth) =>
        check(
          "game_scenarios",
          gatecrewGame({ Play: { create: `this.registry.set("worth", ${worth});` } }, files),
        ),
      ),
    );
    expect(outcomes.map(({ failures }) => failures[0]?.actual)).toEqual([undefined, "worth 2"]);
  });
});
