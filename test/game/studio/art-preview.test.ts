import { readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { svgOf } from "../../../src/game/studio/art/raster.ts";
import { folder } from "../../support/folder.ts";
import { edit, tinyGame, tool } from "./game-folder.ts";

const screen = [320, 240];
const planned = (key, size, more = "") =>
  `{ key: ${key}, scene: Play, size: [${size}], about: x, ${more} }`;
const backdrop = (key) => planned(key, screen, "kind: background");

/** One colour, but for a green corner, as a flat picture counts as blank. */
const block = (size, color) =>
  svgOf(
    size,
    `<rect width="100%" height="100%" fill="${color}"/><path d="M0 0h4v4H0z" fill="#0f0"/>`,
  );

const sources = (drawings) =>
  Object.fromEntries(
    Object.entries(drawings).map(([path, svg]) => [`assets/source/${path}.svg`, svg]),
  );

function game(batches, drawings) {
  const plan = Object.entries(batches).map(([key, images]) => `{key: ${key}, images: [${images}]}`);
  const root = tinyGame({
    "contracts/assets.yaml": `batches: [${plan}]`,
    "design/mockups/Play.svg": block(screen, "#f0f"),
    ...sources(drawings),
  });
  edit(
    root,
    "design/design.yaml",
    /^(size:.*\n)?requirements:/m,
    `size: [${screen}]\nrequirements:`,
  );
  return root;
}

async function preview(input, root, workspace) {
  const { text, images } = await tool("preview_art", input, root, workspace);
  const captions = [...text.matchAll(/^Picture \d+, \S+: (.*)$/gm)].map(([, shows]) => shows);
  const pictures = images.map((path) => PNG.sync.read(readFileSync(path)));
  return { text, images, captions, pictures };
}

const colorAt = ({ data, width }, x, y) => data.subarray((y * width + x) * 4).toString("hex", 0, 3);

const countOf = ({ data }, color) =>
  data
    .toString("hex")
    .match(/.{8}/g)
    .filter((pixel) => pixel.startsWith(color)).length;

test("the preview names what does not render, and each picture by its place and file", async () => {
  const root = tinyGame({ "assets/source/art/jar.svg": "<svg" });
  const { text, images } = await preview({ batch: "art" }, root);
  expect(text).toMatch(/^assets\/source\/art\/jar.svg: jar: /);
  expect(text.match(/^Picture [^:]*/gm)).toEqual(
    images.map((path, index) => `Picture ${index + 1}, ${basename(path)}`),
  );
  expect(images.at(-1)).toMatch(/scene-\w+-/);
});

test("the preview can be limited to some assets", async () => {
  const root = tinyGame();
  expect((await preview({ keys: ["star"] }, root)).captions).toEqual([
    "frames of star (400%)",
    "Play at true size, on its mockup, blurred. Lined up: jar, star.",
  ]);
  const { text, captions } = await preview({ keys: ["sky", "ding"] }, root);
  expect(text).toMatch(/^ding: /m);
  expect(text).not.toMatch(/^(star|theme): /m);
  expect(captions).toEqual(["frames of sky (100%)"]);
  await expect(preview({ keys: ["stra"] }, root)).rejects.toThrow('Did you mean "star"');
});

test("frames share one zoom where they can, on a grey that shows black and white", async () => {
  const sides = { a: 40, b: 60, c: 90, d: 100, e: 200 };
  const entries = Object.entries(sides);
  const root = game(
    { art: entries.map(([key, side]) => planned(key, [side, side])) },
    Object.fromEntries(
      entries.map(([key, side]) => [
        `art/${key}`,
        svgOf([side, side], '<circle cx="50%" cy="50%" r="40%"/>'),
      ]),
    ),
  );
  const { captions, pictures } = await preview({}, root);
  expect(captions[0]).toBe("frames of a (300%), b (300%), c (300%), d (300%), e (100%)");
  expect(countOf(pictures[0], "8c8c8c")).toBeGreaterThan(50_000);
});

test("each animation is measured by itself, so a wide one hides no small one", async () => {
  const animations = "[{ name: idle, frames: [0] }, { name: hit, frames: [1, 2] }]";
  const root = game(
    { art: [planned("imp", [100, 50], `body: [20, 20], animations: ${animations}`)] },
    { "art/imp": svgOf([100, 50], '<rect x="4" y="10" width="[[20|70|90]]" height="10"/>') },
  );
  expect((await preview({}, root)).text.split("\n").slice(1, 4)).toEqual([
    "imp: 100 by 50, body at x 40 to 60, y 15 to 35",
    "  idle: frame 0 drawn at x 4 to 24, y 10 to 20 (spans 20%, centre 14, 15)",
    "  hit: frame 1 drawn at x 4 to 74, y 10 to 20 (spans 70%, centre 39, 15); " +
      "all its frames, x 4 to 94, y 10 to 20",
  ]);
});

const twoBatches = () =>
  game(
    {
      art: [planned("imp", [30, 20]), planned("turf", [10, 10], "kind: tile")],
      far: [backdrop("sea"), planned("gull", [20, 20])],
    },
    { "art/imp": block([30, 20], "#f00"), "art/turf": block([10, 10], "#ff0") },
  );

test("sprites and patches of tiles stand at true size among what was accepted meanwhile", async () => {
  const workspace = folder(
    sources({ "far/sea": block(screen, "#00f"), "far/gull": block([20, 20], "#0ff") }),
  );
  const { captions, pictures } = await preview({ batch: "art" }, twoBatches(), workspace);
  expect(captions[1]).toBe("Play at true size, on sea. Lined up: imp, turf, gull.");
  expect(colorAt(pictures[1], 160, 30)).toBe("0000ff");
  const counts = ["ff0000", "ffff00", "00ffff"].map((color) => countOf(pictures[1], color));
  expect(counts).toEqual([600 - 16, 6 * (100 - 16), 400 - 16]);
});

test("until the backdrop lands, the mockup or the palette stands in, and the text says so", async () => {
  const root = twoBatches();
  const { captions, pictures } = await preview({ batch: "art" }, root);
  expect(captions[1]).toBe(
    "Play at true size, on its mockup, blurred. Lined up: imp, turf. " +
      "Not there yet, so dashed boxes: gull. Backdrops not there yet: sea.",
  );
  expect(colorAt(pictures[1], 160, 40)).toBe("ff00ff");
  rmSync(join(root, "design/mockups/Play.svg"));
  expect((await preview({ batch: "art" }, root)).captions[1]).toContain("the palette's background");
});

test("an image of the title is also shown in the scene that has the most", async () => {
  const inTitle = (image) => image.replace("Play", "Title");
  const root = game(
    {
      art: [inTitle(planned("imp", [30, 20]))],
      far: [inTitle(backdrop("sky")), backdrop("sea"), backdrop("reef"), backdrop("weed")],
    },
    { "art/imp": block([30, 20], "#f00"), "far/sky": block(screen, "#00f") },
  );
  expect((await preview({ batch: "art" }, root)).captions.slice(1)).toEqual([
    expect.stringMatching(/^Play at true size, on its mockup, blurred. Lined up: imp./),
    "Title at true size, on sky. Lined up: imp.",
  ]);
});

test("at most six scenes are shown, and a backdrop's key picks one of the rest", async () => {
  const keys = [..."abcdefg"];
  const root = game(
    { art: [planned("imp", [30, 20])], far: keys.map(backdrop) },
    {
      "art/imp": block([30, 20], "#f00"),
      ...Object.fromEntries(keys.map((key, at) => [`far/${key}`, block(screen, `#00${at}`)])),
    },
  );
  const { text, captions } = await preview({ batch: "art" }, root);
  expect(captions).toHaveLength(7);
  expect(text).toContain("left out: 1.");
  expect((await preview({ keys: ["g"] }, root)).captions.slice(1)).toEqual([
    "Play at true size, on g. Lined up: imp.",
  ]);
});

test("see-through backdrops are stacked, and only the seams that are asked for shown", async () => {
  const root = game(
    { far: [backdrop("sea"), backdrop("reef")] },
    {
      "far/sea": block(screen, "#00f"),
      "far/reef": svgOf(screen, '<rect y="180" width="320" height="60" fill="red"/>'),
    },
  );
  const seams = ["both", "across"].map((repeats) => ({ key: "sea", repeats }));
  const { captions, pictures } = await preview({ seams }, root);
  expect(captions.slice(1)).toEqual([
    "Play at true size, on sea + reef.",
    expect.stringMatching(/^sea repeated across and down,/),
    expect.stringMatching(/^sea repeated across,/),
  ]);
  const [, scene, both, across] = pictures;
  expect([colorAt(scene, 160, 100), colorAt(scene, 160, 200)]).toEqual(["0000ff", "ff0000"]);
  expect([colorAt(both, 162, 122), colorAt(across, 162, 2)]).toEqual(["00ff00", "00ff00"]);
  await expect(preview({ seams: [{ key: "see", repeats: "down" }] }, root)).rejects.toThrow(
    'no backdrop "see". Did you mean "sea"',
  );
});
