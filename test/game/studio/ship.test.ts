import { readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { filesIn } from "../../../src/game/studio/files.ts";
import { folder } from "../../support/folder.ts";
import { step, tinyGame } from "./game-folder.ts";

async function shipped() {
  const root = tinyGame({ "dist/assets/built/stale.png": "1" });
  for (const name of ["game_catalog", "game_scene_list", "game_merge_assets", "game_ship"]) {
    expect(await step(name, root)).toMatchObject({ type: "TASK_DONE" });
  }
  return root;
}

test("game.zip holds dist/ at its top, with no sources, and is the same each time", async () => {
  const [root, again] = [await shipped(), await shipped()];
  const zip = readFileSync(join(root, "game.zip"));
  const names = Object.keys(unzipSync(zip)).sort();
  expect(names).toEqual(filesIn(join(root, "dist"), ["**"]));
  expect(names).toEqual(expect.arrayContaining(["index.html", "assets/fonts/fredoka.LICENSE.txt"]));
  expect(names.filter((name) => /stale|\.(svg|ts|yaml)$/.test(name))).toEqual([]);
  expect(zip.equals(readFileSync(join(again, "game.zip")))).toBe(true);
});

test("a game that does not build is not shipped, and its scene is blamed", async () => {
  expect(await step("game_ship", tinyGame({ "src/scenes/Play.ts": "let = = 1" }))).toMatchObject({
    type: "TASK_FAILED",
    blame: { path: "src/scenes/Play.ts" },
  });
});

test("a dist/ that links elsewhere is neither emptied nor written through", async () => {
  const [root, site] = [await shipped(), folder({ "assets/mine": "mine" })];
  rmSync(join(root, "dist"), { recursive: true });
  symlinkSync(site, join(root, "dist"));
  expect(await step("game_ship", root)).toMatchObject({ type: "TASK_DONE" });
  expect(filesIn(site, ["**"])).toEqual(["assets/mine"]);
});
