import { expect, test } from "vitest";
import { levelFindings } from "../../../src/game/studio/levels.ts";
import { packagePath } from "../../../src/workspace/package-root.ts";
import { folder } from "../../support/folder.ts";

const legend = "`#` is a wall, `P` the player and `G` the goal.";
const room = ["#####", "#P.G#", "#...#", "#####"];
const designOf = (keys, rules = []) => ({
  rules,
  levels: keys.map((key) => ({ key, about: "x" })),
});

async function faults(levels, description = legend, rules = []) {
  const items = { type: "string", pattern: "^[^!]+$|X" };
  const properties = { rows: { type: "array", description, items } };
  const files = { schema: { type: "object", required: ["rows"], properties }, ...levels };
  const root = folder(
    Object.fromEntries(
      Object.entries(files).map(([key, it]) => [`levels/${key}.json`, JSON.stringify(it, null, 1)]),
    ),
  );
  const findings = await levelFindings(root, designOf(Object.keys(levels), rules));
  return findings.map(({ location, reason }) => `${location} ${reason}`);
}

test("a level that differs from another only in its name is rejected", async () => {
  const levels = {
    a: { name: "Hall", rows: room, speed: 1 },
    b: { name: "Hall", rows: room, speed: 2 },
    c: { speed: 1, rows: room, name: "Attic" },
  };
  expect(await faults(levels)).toEqual([
    "levels/c.json c is the same level as a, but for its name.",
  ]);
});

test("a row that misses the width of the rest is rejected at its line", async () => {
  expect(await faults({ a: { rows: room.with(0, "####") } })).toEqual([
    "levels/a.json:3 Row 0 has 4 symbols, and most rows have 5.",
  ]);
});

test.each([
  ["hexagons", ["####", "###", "####", "###", "####"]],
  ["a pyramid", ["#", "##", "###", "####"]],
  ["words", ["apple", "grape", "lemon", "banana"]],
  ["separated cells", ["1 2 3", "4 5 6", "7 8 9", "1 2 10"]],
  ["symbols of two code units", ["###", "###", "###", "#🍎#"]],
])("rows of %s are not ragged", async (_, rows) => {
  expect(await faults({ a: { rows } }, `${legend} 🍎 is food.`)).toEqual([]);
});

test.each(["X", "w", "7", "%"])("%s, which nothing explains, is rejected", async (symbol) => {
  expect(await faults({ a: { rows: room.with(2, `#.${symbol}.#`) } })).toEqual([
    `levels/a.json:5 Nothing says what "${symbol}" in row 2 means.`,
  ]);
});

test.each([
  ["c", "a-e are doors."],
  ["c", "`a` to `e` are doors."],
  ["q", "A lower-case letter is a key."],
  ["7", "A digit is a brick's strength."],
  ["*", "An asterisk is a gem."],
  ["E", "NSEW are belts."],
  ["e", "`nsew` are belts."],
  ["k", "k表示钥匙"],
  ["k", "Keys (k) open doors."],
  [" ", "The rest is floor."],
])('"%s" is explained by: %s', async (symbol, sentence) => {
  const rows = room.with(2, `#.${symbol}.#`);
  expect(await faults({ a: { rows } }, `${legend} ${sentence}`)).toEqual([]);
});

test("a symbol may be explained by its level or the design, and words need no legend", async () => {
  const rows = room.with(2, "#.X.#");
  expect(await faults({ a: { rows, legend: { X: "trap" } } })).toEqual([]);
  expect(await faults({ a: { rows } }, legend, ["X is a trap."])).toEqual([]);
  expect(await faults({ a: { rows: ["cat", "owl"] } }, "Find a word.")).toEqual([]);
});

test("the clock tower's recorded levels pass", async () => {
  const root = packagePath("examples/clocktower/recording/attempts/04-level-design/files");
  expect(await levelFindings(root, designOf(["level-1", "level-2", "level-3"]))).toEqual([]);
});
