import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Resvg } from "@resvg/resvg-js";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { rasterize, svgOf } from "../../../src/game/studio/art/raster.ts";
import { run } from "../../support/effect.ts";
import { writeFiles } from "../../support/folder.ts";
import { check, edit, lines, step, tinyGame, tool } from "./game-folder.ts";

const jar = "assets/source/art/jar.svg";
const star = "assets/source/art/star.svg";
const sizeOf = (png) => [png.readUInt32BE(16), png.readUInt32BE(20)];
const disc = '<circle cx="48" cy="48" r="40"/>';

test("merging renders sheets and sounds, lists them, and drops what is stale", async () => {
  const root = tinyGame({ "assets/built/old.png": "x" });
  expect(lines(await check("game_manifest", root))).toHaveLength(5);
  expect(await step("game_merge_assets", root)).toMatchObject({ type: "TASK_DONE" });
  const { images, sounds } = JSON.parse(readFileSync(join(root, "assets/manifest.json"), "utf8"));
  expect(Object.keys(sounds)).toEqual(["ding", "theme"]);
  expect(sizeOf(readFileSync(join(root, images.sky)))).toEqual([1280, 720]);
  expect(existsSync(join(root, "assets/built/old.png"))).toBe(false);
  expect(lines(await check("game_manifest", root))).toEqual([]);
});

test("a trimmed sheet has each pixel of the whole one, at the place that the manifest gives", async () => {
  const built = async (trim) => {
    const root = tinyGame({ "assets/source/render.yaml": `{ density: 2, trim: ${trim} }` });
    await step("game_merge_assets", root);
    const { images, trims } = JSON.parse(readFileSync(join(root, "assets/manifest.json"), "utf8"));
    return { trims, sheet: PNG.sync.read(readFileSync(join(root, images.star))) };
  };
  const [whole, trimmed] = [await built(false), await built(true)];
  expect([whole.trims, trimmed.trims.sky]).toEqual([{}, undefined]);
  const [x, y, width, height] = trimmed.trims.star.map((length) => length * 2);
  expect(width * height).toBeLessThan(128 * 128);
  const restored = new PNG({ width: 384, height: 128 });
  for (const frame of [0, 1, 2]) {
    PNG.bitblt(trimmed.sheet, restored, frame * width, 0, width, height, frame * 128 + x, y);
  }
  expect(restored.data.equals(whole.sheet.data)).toBe(true);
});

test("a missing asset stops the merge and blames its batch", async () => {
  const root = tinyGame();
  rmSync(join(root, jar));
  expect(await step("game_merge_assets", root)).toMatchObject({
    type: "TASK_FAILED",
    blame: { path: jar },
  });
});

test.each([
  ["is empty", svgOf([96, 96], ""), /blank/],
  ["is one colour", svgOf([96, 96], '<rect width="96" height="96"/>'), /blank/],
  ["is tiny", svgOf([96, 96], '<circle cx="48" cy="48" r="10"/>'), /too small: 20 by 20/],
  ["has another shape", svgOf([96, 48], disc), /viewBox="0 0 96 96"/],
  ["is not XML", "<svg><g></svg>", /pars/],
  ["holds text", svgOf([96, 96], `${disc}<text>1</text>`), /<text>/],
  ["names another file", svgOf([96, 96], `${disc}<image href="../a.png"/>`), /outside itself/],
])("a picture that %s is rejected", async (_, svg, reason) => {
  const { failures } = await check("game_asset_batch", tinyGame({ [jar]: svg }), { batch: "art" });
  expect(failures).toMatchObject([{ reason: expect.stringMatching(reason), blame: { path: jar } }]);
});

test.each([
  ["[[-14|14]]", /2 values for 3 planned frames/],
  ["0", /Nothing moves in "rock"/],
])("an animation with %s for its frames is rejected", async (values, reason) => {
  const root = tinyGame();
  edit(root, star, "[[-14|0|14]]", values);
  expect(lines(await check("game_asset_batch", root, { batch: "art" }))).toEqual([
    expect.stringMatching(reason),
  ]);
});

test("a copy of another batch's picture stops the merge", async () => {
  const root = tinyGame();
  writeFiles(root, { "assets/source/more/pot.svg": readFileSync(join(root, jar)) });
  const batch = "  - {key: more, images: [{key: pot, scene: Play, size: [96, 96], about: x}]}";
  edit(root, "contracts/assets.yaml", /$/, batch);
  expect((await step("game_merge_assets", root)).reason).toMatch(/pot is the same picture as jar/);
});

const faint = (x) =>
  `<g opacity=".5"><circle cx="${x}" cy="48" r="9" fill="red"/><circle cx="${x}" cy="52" r="9"/></g>`;
const rendered = (...contents) =>
  run(rasterize(contents.map((content) => ({ svg: svgOf([96, 96], content), size: [96, 96] }))));

test.runIf(process.platform === "linux")("a mockup's sans-serif is drawn in a sans", async () => {
  const drawings = ["sans-serif", "DejaVu Sans"].map((font) => ({
    svg: svgOf([96, 96], `<text y="50" font-size="30" font-family="${font}">Till</text>`),
    size: [96, 96],
    withText: true,
  }));
  const [generic, named] = await run(rasterize(drawings));
  expect(generic.right.png).toEqual(named.right.png);
});

test("a layer outside the picture, or in a wide filter, is drawn as if it were not", async () => {
  const blurred = (reach) =>
    `<filter id="f" filterUnits="userSpaceOnUse" x="${-reach}" y="${-reach}" width="${96 + 2 * reach}"
      height="${96 + 2 * reach}"><feOffset dx="2"/></filter><g filter="url(#f)">${disc}${faint(40)}</g>`;
  const pictures = await rendered(disc, disc + faint(900), blurred(10), blurred(300));
  const [plain, outside, narrow, wide] = pictures.map((it) => it.right.digest);
  expect([outside, wide]).toEqual([plain, narrow]);
});

test("a drawing that still aborts the renderer costs only itself, and the element is named", async () => {
  const broken = [disc, faint(30), faint(90_000), faint(60)].join("\n");
  const [before, crashed, after] = await rendered(`${disc} `, broken, `${disc}<g/>`);
  expect(crashed.left).toMatch(/crashed the renderer at the opacity on line 3: <g opacity=".5">/);
  expect([before.right.drawn.width, after.right.drawn.width]).toEqual([80, 80]);
});

test("the user's own files take the place of drawn ones, at the planned size", async () => {
  const png = new Resvg(svgOf([300, 300], '<circle cx="150" cy="150" r="99"/>'), {
    font: { loadSystemFonts: false },
  })
    .render()
    .asPng();
  const root = tinyGame({ "assets/supplied/Jar.PNG": png, "assets/supplied/ding.OGG": "OggS" });
  rmSync(join(root, jar));
  expect((await step("game_merge_assets", root)).type).toBe("TASK_DONE");
  expect(sizeOf(readFileSync(join(root, "assets/built/jar.png")))).toEqual([132, 132]);
  expect(readFileSync(join(root, "assets/built/ding.ogg"), "utf8")).toBe("OggS");
});

test("an unused asset blames its scene, and a look in the presentation is no use", async () => {
  const root = tinyGame();
  expect(lines(await check("game_assets_used", root))).toEqual([]);
  edit(root, "src/scenes/Play.ts", '"ding"', '"theme"');
  edit(root, "src/presentation/tables.ts", "ding:", '"ding":');
  expect(lines(await check("game_assets_used", root, { scene: "Title" }))).toEqual([]);
  expect(lines(await check("game_assets_used", root))).toEqual([
    'src/scenes/Play.ts The planned asset "ding" is never used.',
  ]);
});

test.each([
  [
    "runs over one side",
    '<circle cx="58" cy="48" r="40"/>',
    ["jar: It looks cut off at the right of frame 0."],
  ],
  ["stands on a plank from side to side", `<rect y="76" width="96" height="20"/>${disc}`, []],
  ["hangs from a plank from side to side", `<rect width="96" height="20"/>${disc}`, []],
  ["fills its box", `<rect width="96" height="96" rx="6" fill="red"/>${disc}`, []],
])("a sprite that %s gets the warnings that it should", async (_, content, reasons) => {
  const root = tinyGame({ [jar]: svgOf([96, 96], content) });
  const { warnings } = await check("game_asset_batch", root, { batch: "art" });
  expect(warnings.map(({ reason }) => reason)).toEqual(reasons);
});

test("a mask far larger than its picture is warned of", async () => {
  const mask =
    '<mask id="m" maskUnits="userSpaceOnUse" x="-400" y="-400" width="900" height="900"/>';
  const root = tinyGame({ [jar]: svgOf([96, 96], mask + disc) });
  const { warnings } = await check("game_asset_batch", root, { batch: "art" });
  expect(warnings).toMatchObject([{ reason: expect.stringContaining("A mask is over 3 times") }]);
});

test("a game without render.yaml gets its sheets at their planned size", async () => {
  const root = tinyGame();
  rmSync(join(root, "assets/source/render.yaml"));
  await step("game_merge_assets", root);
  expect(sizeOf(readFileSync(join(root, "assets/built/star.png")))).toEqual([192, 64]);
});

test("a sound's level lowers its loudness, and the preview's volume makes up for it", async () => {
  const root = tinyGame();
  const heard = async () => (await tool("preview_art", { batch: "sound" }, root)).text;
  expect(await heard()).toMatch(/ding: 0.20 s, -9 dB.*volume 0.1[23] if frequent/);
  edit(root, "assets/source/sound/sounds.yaml", "ding:", "ding:\n  level: 0.5");
  expect(await heard()).toMatch(/ding: 0.20 s, -15 dB.*volume 0.2[4-6] if frequent/);
});

test("manuals are read by the name of a page, and never by a path", async () => {
  expect((await tool("phaser_manual", {})).text.split("\n")).toContain("particles");
  expect((await tool("phaser_manual", { page: "tweens" })).text).toContain("tweens.add");
  expect((await tool("genre_notes", { page: "cards" })).text).toMatch(/^# Card games/);
  await expect(tool("genre_notes", { page: "../pipeline.yaml" })).rejects.toThrow(/no page/);
});
