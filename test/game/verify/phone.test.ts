import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { folder } from "../../support/folder.ts";
import { contracts, gameFiles, reasons, sharedVerifier } from "../../support/phaser-games.ts";

const { check, tool } = await sharedVerifier();

const create = `this.add.rectangle(160, 120, 320, 240, 0x224466);
  this.add.rectangle(300, 220, 30, 30, 0xffcc00).setName("jump").setInteractive()
    .on("pointerdown", ({ x, y, wasTouch }) => this.registry.set("at", [Math.round(x), Math.round(y), wasTouch]));
  this.registry.set({ window: [innerWidth, innerHeight], touch: this.game.device.input.touch });`;
const viewport = '<meta name="viewport" content="width=device-width, initial-scale=1">';
const fitted = "scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH }";

const game = (files, { config = fitted, head = viewport } = {}) => {
  const own = gameFiles({ Play: { create } }, config);
  const page = `${head}<style>html, body, #game { height: 100% }</style>${own["index.html"]}`;
  return folder({ ...own, "index.html": page, ...files });
};
const [portrait, landscape] = ["phone-portrait", "phone-landscape"];

const layoutOf = async (window, elements, page) => {
  const screens = [{ name: "play", scene: "Play", given: { window }, elements }];
  const { failures, warnings } = await check("game_layout", game(contracts({ screens }), page));
  return [failures, warnings].map((found) =>
    reasons(found)
      .join()
      .replace(/^[^:]*: /, ""),
  );
};

const sizeOfJpeg = (path) => {
  const bytes = readFileSync(path);
  const frame = bytes.indexOf(Buffer.from([0xff, 0xc0]));
  return [bytes.readUInt16BE(frame + 7), bytes.readUInt16BE(frame + 5)];
};

describe("a phone's window", () => {
  it("has its size and touch, takes a tap where it is aimed, and is not left behind", async () => {
    const tapping = (window, size) => ({
      name: window,
      given: { window },
      steps: [
        { expect: { state: { window: size, touch: true } } },
        { tap: { name: "jump" } },
        { expect: { state: { at: [300, 220, true] } } },
      ],
    });
    const desktop = (name) => ({
      name,
      given: { seed: name.length },
      steps: [{ expect: { state: { window: [1280, 720], touch: false } } }],
    });
    const scenarios = [
      tapping(portrait, [390, 844]),
      tapping(landscape, [844, 390]),
      desktop("then"),
      desktop("later"),
    ];
    const outcome = await check("game_scenarios", game(contracts({ scenarios })), {
      controls: false,
    });
    expect(outcome.failures).toEqual([]);
  });

  it("measures controls in CSS pixels", async () => {
    const elements = [{ name: "jump", min_touch: 44 }];
    expect(await layoutOf(landscape, elements)).toEqual(["", ""]);
    expect(await layoutOf(portrait, elements)).toEqual(['"jump" is too small to touch', ""]);
  });

  it("rejects a canvas that does not fit", async () => {
    expect(await layoutOf(landscape, [], { config: "height: 600" })).toEqual([
      "the canvas does not fit the window of 844 x 390: it is 320 x 600 at (0, 0)",
      "",
    ]);
  });

  it("shrinks a page that is not made for it, and warns of the controls", async () => {
    expect(await layoutOf(portrait, [], { config: "", head: "" })).toEqual([
      "",
      'controls are under 24 CSS px to touch: Rectangle "jump" (12)',
    ]);
  });

  it("is what play_game pictures and describes", async () => {
    const input = { given: { window: portrait }, steps: [{ screenshot: "upright" }] };
    const { text, images } = await tool("play_game", game(), input);
    expect(text).toMatch(/Window: 390 x 844 CSS px, with the canvas 390 x 293 at \(0, 27\d\)/);
    expect(images.map(sizeOfJpeg)).toEqual([
      [780, 1688],
      [780, 1688],
    ]);
  });
});
