import { Resvg } from "@resvg/resvg-js";
import { expect, test } from "vitest";
import { svgOf } from "../../../src/game/studio/art/raster.ts";
import { suppliedFrames } from "../../../src/game/studio/art/supplied-frames.ts";

const render = (svg) => new Resvg(svg, { font: { loadSystemFonts: false } }).render();
const colours = {
  black: "0,0,0,255",
  white: "255,255,255,255",
  red: "255,0,0,255",
  blue: "0,0,255,255",
  lime: "0,255,0,255",
  clear: "0,0,0,0",
};

/** Upright stripes of equal width. */
function stripes([width, height], ...fills) {
  const step = width / fills.length;
  const rect = (fill, at) =>
    `<rect x="${at * step}" width="${step}" height="${height}" fill="${fill}"/>`;
  return render(svgOf([width, height], fills.map(rect).join(""))).asPng();
}

const plan = (kind, count = 1) => ({
  kind,
  size: [20, 20],
  animations: [{ frames: [...Array(count).keys()] }],
});

/** Of each frame, the colours near its top left and bottom right corners. */
const corners = (bytes, image) =>
  suppliedFrames(bytes, image).right.map((svg) => {
    const { pixels } = render(svg);
    return [1, 18].map((at) => {
      const seen = pixels.subarray(at * 21 * 4, at * 21 * 4 + 4).join();
      return Object.keys(colours).find((name) => colours[name] === seen) ?? seen;
    });
  });

test("a strip is cut into its frames, and one picture serves for them all", () => {
  expect(corners(stripes([120, 40], "red", "lime", "blue"), plan("sprite", 3))).toEqual([
    ["red", "red"],
    ["lime", "lime"],
    ["blue", "blue"],
  ]);
  expect(corners(stripes([40, 40], "red", "blue"), plan("sprite", 3))).toEqual(
    Array(3).fill(["red", "blue"]),
  );
});

test.each([
  ["sprite", ["clear", "clear"]],
  ["tile", ["red", "blue"]],
  ["background", ["red", "blue"]],
])("a wide picture as a %s is fitted or cropped", (kind, expected) => {
  expect(corners(stripes([80, 40], "red", "blue"), plan(kind))).toEqual([expected]);
});

test.each([
  [stripes([160, 40], "red"), /160 by 40\. .* 6 frames side by side in the shape of 120 by 20/],
  [stripes([64, 48], "red"), /It is 64 by 48\./],
  [Buffer.from("GIF89a\x01\0\x01\0"), /It is a gif file\. Save it anew as PNG/],
  [Buffer.from("hello"), /It is no picture/],
])("what can be neither is refused with its cause (%#)", (bytes, message) => {
  expect(suppliedFrames(bytes, plan("sprite", 6)).left).toMatch(message);
});

/** 16 by 8: black on the left, white on the right. */
const jpeg = Buffer.from(
  "/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEB" +
    "AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQH/wAALCAAIABABAREA/8QAFAABAAAAAAAAAAAAAAAAAAAAC//EABQQAQAA" +
    "AAAAAAAAAAAAAAAAAAD/2gAIAQEAAD8AP/P8P//Z",
  "base64",
);

function fromCamera(orientation) {
  const exif = `ffe10022 457869660000 4d4d002a00000008 0001 0112000300000001 000${orientation}0000 00000000`;
  const segment = Buffer.from(exif.replaceAll(" ", ""), "hex");
  return Buffer.concat([jpeg.subarray(0, 20), segment, jpeg.subarray(20)]);
}

test.each([
  [1, [20, 10], "black"],
  [2, [20, 10], "white"],
  [3, [20, 10], "white"],
  [4, [20, 10], "black"],
  [5, [10, 20], "black"],
  [6, [10, 20], "black"],
  [7, [10, 20], "white"],
  [8, [10, 20], "white"],
])("a JPEG with Exif orientation %i stands upright", (orientation, size, first) => {
  const [svg] = suppliedFrames(fromCamera(orientation), { ...plan("sprite"), size }).right;
  const { pixels } = render(svg);
  const ends = [pixels.subarray(0, 4).join(), pixels.subarray(-4).join()];
  expect(ends).toEqual([colours[first], colours[first === "black" ? "white" : "black"]]);
});
