import { describe, expect, it } from "vitest";
import { folder } from "../../support/folder.ts";
import { contracts, gameFiles, sharedVerifier } from "../../support/phaser-games.ts";

const { check, tool } = await sharedVerifier();

/** A backdrop scene at half speed under the game, and a zoomed HUD over it. */
const layers = (create = "") => ({
  Sky: {
    create: 'this.add.text(9, 9, "sky"); this.scene.launch("Play").launch("Hud");',
    update: "this.cameras.main.scrollX = (this.scene.get('Play').cameras.main?.scrollX ?? 0) / 2;",
  },
  Play: {
    create: `const { main } = this.cameras;
      this.input.keyboard.on("keydown-D", () => main.setScroll(100, 0));
      this.input.keyboard.on("keydown-P", () => this.scene.pause());
      ${create}`,
  },
  Hud: {
    create: `this.cameras.main.setZoom(2);
      this.input.keyboard.on("keydown-S", () => this.cameras.main.shake(900));`,
  },
});

const failuresOf = async (scenes, routes) => {
  const scenarios = routes.map((steps, index) => ({ name: `${index}`, steps }));
  const root = folder({ ...gameFiles(scenes), ...contracts({ scenarios }) });
  const { failures } = await check("game_scenarios", root, { controls: false });
  return failures.map(({ expected, actual }) => `${expected}: ${actual}`);
};
const scroll = { press: "KeyD" };
const has = (camera) => ({ expect: { camera } });
const lacks = (camera) => ({ expect: { not: { camera } } });

describe("a camera condition", () => {
  it("is about the camera that moves most, also while its scene is paused", async () => {
    const holding = [
      scroll,
      has({ x: { changed_by: 100 }, zoom: 1 }),
      lacks({ x: 50 }),
      { mark: true },
      { press: "KeyP" },
      has({ x: 100 }),
    ];
    expect(await failuresOf(layers(), [holding, [scroll, has({ x: 0 })]])).toEqual([
      "camera x 0: x 100 in Play",
    ]);
  });

  it("is not about a HUD that only rests at another zoom", async () => {
    expect(await failuresOf(layers(), [[has({ zoom: 1 }), lacks({ zoom: 2 })]])).toEqual([]);
  });

  it("prefers one that follows an object", async () => {
    const following = layers(`main.startFollow(this.add.zone(160, 120, 1, 1));
      this.scene.get("Sky").cameras.main.scrollY = 70;`);
    expect(await failuresOf(following, [[has({ y: 0, zoom: 1 })]])).toEqual([]);
  });

  it("sees any scene's shake, and one scene's camera when it is named", async () => {
    const holding = [
      scroll,
      has({ shaking: false }),
      { press: "KeyS" },
      has({ x: 100, shaking: true }),
      lacks({ shaking: false }),
      has({ scene: "Play", shaking: false }),
      has({ scene: "Sky", x: 50 }),
      has({ scene: "Hud", x: 0, zoom: 2 }),
    ];
    expect(await failuresOf(layers(), [holding, [has({ scene: "Map", x: 0 })]])).toEqual([
      "camera of Map x 0: running: Sky, Play, Hud",
    ]);
  });
});

it("a bot finds a point on the screen through the same camera", async () => {
  const root = folder({
    ...gameFiles(layers("main.startFollow(this.add.zone(1000, 120, 1, 1));")),
    "playtest/bot.js": `export default ({ seconds, toScreen }) =>
      seconds < 0.3 ? {} : { note: "at " + toScreen(1000, 120).x, done: true };`,
  });
  expect((await tool("run_bot", root, { objective: "look", seconds: 1 })).text).toContain("at 160");
});
