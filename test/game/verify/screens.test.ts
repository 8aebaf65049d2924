import { readFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import os from "node:os";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { folder } from "../../support/folder.ts";
import {
  coinGame,
  contracts,
  gameFiles,
  gatecrewGame,
  reasons,
  sharedVerifier,
} from "../../support/phaser-games.ts";

const { check } = await sharedVerifier({
  explore: 3,
  sample: 0.4,
  time_lapse: 6,
  heap_growth: 20,
  object_growth: 100,
});

const hud = (create, files = {}) => {
  const elements = [
    { name: "score", box: { x: 0, y: 0, width: 160, height: 40 } },
    { name: "bar", min_width: 80 },
    { name: "panel" },
    { name: "hero", max_height: 48, may_overlap: true },
  ];
  const screens = [{ name: "hud", scene: "Play", mockup: "mockup.svg", elements }];
  return folder({ ...gameFiles({ Play: { create } }), ...contracts({ screens }), ...files });
};
const tidy = `this.add.rectangle(60, 20, 120, 40, 0x223344).setName("panel");
  this.add.text(8, 8, "Score").setName("score");
  this.add.graphics({ x: 200 }).fillStyle(0xff0000).fillRect(0, 10, 100, 12).setName("bar");
  this.add.rectangle(210, 30, 32, 32, 0xffcc00).setName("hero");`;
const mockup = (fill) => ({
  "mockup.svg": `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"><rect width="4" height="3" fill="${fill}"/></svg>`,
});

describe("layout and looks", () => {
  it("pass on a tidy screen that is like its mockup", async () => {
    const root = hud(tidy, mockup("black"));
    expect(await check("game_layout", root)).toMatchObject({ failures: [], warnings: [] });
    expect(await check("game_visual", root)).toMatchObject({
      failures: [],
      warnings: [],
      evidence: [expect.stringContaining("and-mockup")],
    });
  });

  it("reject what is missing, misplaced, of the wrong size or overlapping", async () => {
    const root = hud(
      `this.add.text(8, 100, "Score").setName("score");
       this.add.text(20, 102, "Lives");
       this.add.graphics().lineJoin("round").fillLinearGradient(30, 0, 70, 0, [0xff0000, 0x880000])
         .fillRect(30, 90, 40, 20).setName("bar").setDepth(-1);
       this.add.rectangle(210, 90, 32, 32, 0xffcc00).setName("hero").setScale(3);`,
      mockup("white"),
    );
    expect(reasons((await check("game_layout", root)).failures)).toEqual(
      [
        '"score" is outside its box',
        '"bar" is too small',
        '"panel" is not on screen',
        '"hero" is too large',
        '"score" overlaps "bar"',
        'Text "score" overlaps Text "Lives"',
      ].map((reason) => `On screen "hud": ${reason}`),
    );
    expect(reasons((await check("game_visual", root)).warnings)).toEqual([
      'Screen "hud" looks unlike its mockup.',
    ]);
  });

  it("reject a mockup that cannot be shown, and what was wrong on the way to its screen", async () => {
    const root = hud(`${tidy} this.add.image(99, 99, "ghost");`, { "mockup.svg": "<svg" });
    expect((await check("game_visual", root)).failures).toMatchObject([
      { reason: expect.stringContaining('"ghost" is missing') },
      { blame: { path: "mockup.svg" }, evidence: { length: 2 } },
    ]);
  });

  it("reject a screen that shows only the template's mute button", async () => {
    const screens = [{ name: "play", scene: "Play", elements: [] }];
    const root = gatecrewGame({ Play: { create: "this.score = 0;" } }, contracts({ screens }));
    expect((await check("game_visual", root)).failures).toMatchObject([
      { reason: 'Screen "play" is blank.', blame: { path: "src/scenes/Play.ts" } },
    ]);
  });
});

describe("performance and video", () => {
  it("pass on a light game, and leave a WebM file and a contact sheet", async () => {
    const root = coinGame();
    expect(await check("game_performance", root)).toMatchObject({
      failures: [],
      summary: expect.stringContaining("ms a frame"),
    });
    const { evidence, failures } = await check("game_video", root);
    expect(failures).toEqual([]);
    expect(readFileSync(evidence[0]).subarray(0, 400).toString("latin1")).toMatch(/webm.*V_VP8/s);
    expect(evidence[1]).toContain("contact-sheet");
  });

  it("reject slow frames, a leak and piling objects", async () => {
    // The other tests crowd the machine, which would excuse slow frames.
    const load = vi.spyOn(os, "loadavg").mockReturnValue([0, 0, 0]);
    syncBuiltinESMExports();
    onTestFinished(() => {
      load.mockRestore();
      syncBuiltinESMExports();
    });
    // The page's clocks are virtual, but an event is stamped with the real time.
    const update = `if (this.frames++ > 26) return;
      const now = () => new Event("now").timeStamp;
      for (const end = now() + 55; now() < end; );
      this.kept.push(new Float64Array(2 ** 18).fill(1));
      for (let made = 0; made < 40; made++) this.add.zone(0, 0, 1, 1);`;
    const create = "this.kept = []; this.frames = 0;";
    const { failures } = await check(
      "game_performance",
      folder(gameFiles({ Play: { create, update } })),
    );
    expect(reasons(failures)).toEqual([
      "The frame rate is too low.",
      "The game stutters.",
      "Memory keeps growing during play.",
      "Objects pile up during play.",
    ]);
  });
});
