import { expect, test } from "vitest";
import { reachable } from "../../../src/game/studio/level-reach.ts";
import { folder } from "../../support/folder.ts";
import { tool } from "./game-folder.ts";

const reaches = (lines, jump) => {
  const rows = lines.map((line) => [...line]);
  const cellOf = (symbol) => {
    const row = rows.findIndex((it) => it.includes(symbol));
    return [rows[row].indexOf(symbol), row];
  };
  const ground = { rows, solid: new Set("#"), ledges: new Set("="), deadly: new Set("^") };
  return reachable(ground, cellOf("P"), { jump, rides: [], bounces: [] }).has(String(cellOf("G")));
};
const jump = { up: 2, across: 3 };

test.each([
  ["a gap as wide as the jump", true, ["P.......G", "##...####"]],
  ["a wider gap", false, ["P.......G", "##....###"]],
  ["a wider bed of spikes", false, ["P.^^^^..G", "#########"]],
  ["a wall as high as the jump", true, [".....", "..#..", "P.#.G", "#####"]],
  ["a higher wall", false, [".....", "..#..", "..#..", "P.#.G", "#####"]],
  ["a full jump both up and across", false, [".......G", "....####", "P.......", "#......."]],
  [
    "a wide gap to a floor far below",
    true,
    ["P.......", "#.......", ".", ".", ".", ".......G", ".....###"].map((it) => it.padEnd(8, ".")),
  ],
  ["ledges from below", true, ["G", "=", ".", "=", "P", "#"]],
  ["a ceiling", false, ["G", "#", "P", "#"]],
])("from the side, %s is passed: %s", (_, expected, rows) => {
  expect(reaches(rows, jump)).toBe(expected);
});

test("from above, the player walks round walls, but not through a corner or off the map", () => {
  expect(reaches(["P#G", "..."])).toBe(true);
  expect(reaches(["P#.", "#.G"])).toBe(false);
  expect(reaches(["P#G", ".#."])).toBe(false);
});

test("the preview counts things, and says where those out of reach are", async () => {
  const root = folder({ "levels/one.json": JSON.stringify({ rows: ["P.<#<", "...#."] }) });
  const { text, images } = await tool("preview_level", { level: "one", start: "P" }, root);
  expect(text).toContain('"<": 2, 1 OUT OF REACH, at 4,0');
  expect(images).toHaveLength(1);
});

test("without a start, the preview says that reach was not tested", async () => {
  const root = folder({ "levels/one.json": JSON.stringify({ rows: ["P#G"] }) });
  const textOf = async (more) =>
    (await tool("preview_level", { level: "one", ...more }, root)).text;
  expect(await textOf({})).toContain("NOT tested");
  expect(await textOf({ start: "P" })).not.toContain("NOT tested");
});

test("a long level is shown in equal parts, and judged to its end", async () => {
  const rows = [...Array(39).fill(".".repeat(255)), `P${".".repeat(253)}G`, "#".repeat(255)];
  const root = folder({ "levels/one.json": JSON.stringify({ rows }) });
  const { text, images } = await tool("preview_level", { level: "one", start: "P", jump }, root);
  expect(text).toContain('"G": 1, in reach');
  expect(images.at(-1)).toContain("one-columns-192-to-254-from-row-0");
});

test("a ride leads on only from a cell that is in reach", async () => {
  const rows = ["P...........G", "##.........##"];
  const root = folder({ "levels/one.json": JSON.stringify({ rows }) });
  const boardedAt = async (column) => {
    const rides = [{ from: { column, row: 0 }, to: { column: 11, row: 0 } }];
    return (await tool("preview_level", { level: "one", start: "P", jump, rides }, root)).text;
  };
  expect(await boardedAt(3)).toContain('"G": 1, in reach');
  await expect(boardedAt(99)).rejects.toThrow("cell 99,0 is solid, deadly or outside the grid");
  expect(await boardedAt(8)).toContain('"G": 1, 1 OUT OF REACH');
});

test("a bounce throws a player who gets to it, from mid-air too", async () => {
  const rows = [".......G", ".......#", "........", "........", "P.......", "##......"];
  const root = folder({ "levels/one.json": JSON.stringify({ rows }) });
  const bouncedAt = async (column, row, up) => {
    const bounces = [{ at: { column, row }, up, across: 6 }];
    const input = { level: "one", start: "P", jump: { up: 1, across: 2 }, bounces };
    return (await tool("preview_level", input, root)).text;
  };
  expect(await bouncedAt(4, 4, 5)).toContain('"G": 1, in reach');
  expect(await bouncedAt(4, 4, 3)).toContain('"G": 1, 1 OUT OF REACH');
  expect(await bouncedAt(6, 2, 5)).toContain('"G": 1, 1 OUT OF REACH');
});

test("a large level's pictures leave out the empty parts, and come in pages", async () => {
  const rows = [...Array(49).fill(".".repeat(448)), "#".repeat(448)];
  const root = folder({ "levels/one.json": JSON.stringify({ rows }) });
  const { text, images } = await tool("preview_level", { level: "one", page: 2 }, root);
  expect(text).toContain("`page` 2 of 2");
  expect(images).toEqual([expect.stringContaining("one-columns-384-to-447-from-row-25")]);
});

test.each([
  [{ rows: ["P..", ".."] }, /Row 1 has 2 symbols/],
  [{ map: ["P"] }, /no rows of symbols in "rows"/],
  [{ rows: ["..."] }, /no "P" to start from/],
])("the preview refuses %j", async (level, message) => {
  const root = folder({ "levels/one.json": JSON.stringify(level) });
  await expect(tool("preview_level", { level: "one", start: "P" }, root)).rejects.toThrow(message);
});
