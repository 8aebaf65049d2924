import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { buildGame, isGatecrewGame } from "../../../src/game/studio/build.ts";
import { run } from "../../support/effect.ts";
import { folder } from "../../support/folder.ts";
import { gameFolder, scene } from "./game-folder.ts";

const script = (site) => new TextDecoder().decode(site.files.get("game.js"));

test("the bare template builds, with Phaser as a script of its own", async () => {
  const root = gameFolder({ "assets/source/a/hero.svg": "<svg/>" });
  const { right: site } = await run(buildGame(root));
  expect([isGatecrewGame(root), isGatecrewGame(folder({ "index.html": "" }))]).toEqual([
    true,
    false,
  ]);
  expect([...site.files.keys()]).toEqual(expect.arrayContaining(["index.html", "phaser.js"]));
  expect(site.files.has("assets/source/a/hero.svg")).toBe(false);
  expect(script(site).length).toBeLessThan(100_000);
  expect(JSON.parse(site.sourceMaps.get("game.js")).sources).toContain("src/main.ts");
});

test("the scenes written so far are listed in the design's order", async () => {
  const root = gameFolder({
    "design/design.yaml": "requirements: []\nscenes: [{key: Title}, {key: Play}, {key: End}]",
    "src/scenes/Play.ts": scene("Play"),
    "src/scenes/Title.ts": scene("Title"),
  });
  expect(script((await run(buildGame(root))).right)).toContain("scenes = [Title, Play]");
});

test("a syntax error and a missing export blame their scenes", async () => {
  const broken = await run(buildGame(gameFolder({ "src/scenes/Play.ts": "\nlet = = 1" })));
  expect(broken.left).toMatchObject([
    { location: "src/scenes/Play.ts:2:7", blame: { path: "src/scenes/Play.ts" } },
  ]);
  const unnamed = await run(buildGame(gameFolder({ "src/scenes/Play.ts": "export default 1" })));
  expect(unnamed.left).toMatchObject([{ blame: { path: "src/scenes/Play.ts" } }]);
});

test("nothing outside the folder is imported or served, by path or by link", async () => {
  const outside = join(folder({ "other.json": '{"private": 1}' }), "other.json");
  for (const path of [outside, "../linked.json"]) {
    const root = gameFolder({ "src/scenes/Play.ts": `import "${path}";\n${scene("Play")}` });
    symlinkSync(outside, join(root, "src/linked.json"));
    expect((await run(buildGame(root))).left).toMatchObject([
      { reason: expect.stringContaining("outside"), blame: { path: "src/scenes/Play.ts" } },
    ]);
  }
  const root = gameFolder();
  symlinkSync(outside, join(root, "assets/linked.json"));
  expect((await run(buildGame(root))).right.files.has("assets/linked.json")).toBe(false);
});

test.each([
  ["levels", true],
  ["data", false],
])("an import from %s/ builds only if the gates read that folder", async (name, builds) => {
  const root = gameFolder({
    [`${name}/one.json`]: "1",
    "src/scenes/Play.ts": `import "../../${name}/one.json";\n${scene("Play")}`,
  });
  expect((await run(buildGame(root))).left?.[0].reason).toEqual(
    builds
      ? undefined
      : expect.stringMatching(/^data.one.json may not .* src\/, levels\/, assets\/$/),
  );
});
