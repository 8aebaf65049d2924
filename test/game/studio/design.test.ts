import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { check, edit, lines, tinyGame } from "./game-folder.ts";

const design = "design/design.yaml";
const plan = "contracts/assets.yaml";

test("a whole design and its plan pass, also as Windows saves them", async () => {
  const root = tinyGame();
  for (const path of [design, plan, "brief.md", "design/mockups/Play.svg"]) {
    edit(root, path, /.*/s, (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`);
  }
  expect(await check("game_design", root)).toEqual({
    evidence: ["Title", "Play"].map((key) => expect.stringContaining(`mockup-${key}.png`)),
    failures: [],
    summary: "4 requirements, 2 scenes",
  });
  expect(lines(await check("game_asset_plan", root))).toEqual([]);
});

test.each([
  ["an invented quote", "quote: Arrows move it", "quote: WASD moves it", /R1 quotes words/],
  ["a repeated id", "id: R4", "id: R1", /R1 is there twice/],
  ["a scene of the frame", "key: Title", "key: Pause", /frame has a Pause/],
  ["a key that is a path", "key: Title", "key: ../Title", /"..\/Title" like LevelSelect/],
  ["a font that is not bundled", "body: fredoka", "body: papyrus", /Choose one of/],
  ["a gap in the palette", "danger:", "red:", /lacks "danger"/],
  ["a misspelled key", "rules:", "rulse:", /Did you mean "rules"/],
])("a design with %s is rejected", async (_, from, to, reason) => {
  const root = tinyGame();
  edit(root, design, from, to);
  const [failure] = (await check("game_design", root)).failures;
  expect(failure).toMatchObject({ reason: expect.stringMatching(reason), blame: { path: design } });
});

test.each([
  ["A boss comes last.", "A boss comes last."],
  ["一共八波。", "一共八波。"],
])("a part of the brief that no requirement quotes is named: %s", async (added, named) => {
  const root = tinyGame();
  edit(root, "brief.md", /^/, `# Heading\n${added}\n`);
  expect(lines(await check("game_design", root))).toEqual([expect.stringContaining(named)]);
});

test("each scene needs a mockup", async () => {
  const root = tinyGame();
  rmSync(join(root, "design/mockups/Play.svg"));
  expect(lines(await check("game_design", root))).toEqual([
    expect.stringMatching(/^design\/mockups\/Play.svg .*missing/),
  ]);
});

test.each([
  ["leaves out an asset of the design", "key: jar", "key: pot", /"jar" is in no batch/],
  ["uses a key twice", "key: ding", "key: sky", /Another image or sound/],
  ["names an unknown scene", "scene: Play", "scene: Plai", /Did you mean "Play"/],
  ["has a body beyond its picture", "[80, 60]", "[180, 60]", /body is larger/],
  ["has too large a sheet", "[64, 64]", "[3000, 3000]", /do not fit/],
])("a plan that %s is rejected", async (_, from, to, reason) => {
  const root = tinyGame();
  edit(root, plan, from, to);
  expect(lines(await check("game_asset_plan", root))).toEqual([expect.stringMatching(reason)]);
});

test("an asset that the code draws needs no batch", async () => {
  const root = tinyGame();
  const text = readFileSync(join(root, plan), "utf8");
  edit(root, plan, text, `${text.replace("key: jar", "key: pot")}by_code: [jar]`);
  expect(lines(await check("game_asset_plan", root))).toEqual([]);
});

test("levels must exist and match a schema that demands something", async () => {
  const schema = { type: "object", required: ["rows"], properties: { rows: { type: "array" } } };
  const root = tinyGame({
    "levels/schema.json": JSON.stringify(schema),
    "levels/a.json": '{"rows": []}',
    "levels/b.json": '{\n"rows": 3}',
  });
  edit(root, design, /$/, "levels: [{key: a, about: x}, {key: b, about: x}, {key: c, about: x}]");
  expect((await check("game_levels", root)).failures).toMatchObject([
    { location: "levels/b.json:2", reason: "/rows must be array" },
    { blame: { path: "levels/c.json" } },
  ]);
  edit(root, "levels/schema.json", /.*/, "{}");
  expect(lines(await check("game_levels", root))).toEqual([expect.stringMatching(/empty level/)]);
});
