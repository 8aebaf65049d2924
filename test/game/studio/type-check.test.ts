import { expect, test } from "vitest";
import { check, edit, gameFolder, lines, step, tinyGame } from "./game-folder.ts";

test("the template has no type error, with no node_modules", async () => {
  expect(lines(await check("game_types", gameFolder()))).toEqual([]);
});

test("an unplanned asset and a Phaser 3 call are errors, whatever the game's tsconfig", async () => {
  const root = tinyGame({ "tsconfig.json": '{"compilerOptions": {"noCheck": true}}' });
  await step("game_catalog", root);
  await step("game_scene_list", root);
  edit(root, "src/scenes/Title.ts", '"sky")', '"skye")');
  edit(root, "src/scenes/Play.ts", "frame.flash(this.jar)", "this.jar.postFX.addGlow()");
  expect((await check("game_types", root)).failures).toMatchObject([
    { reason: expect.stringContaining("postFX"), blame: { path: "src/scenes/Play.ts" } },
    { reason: expect.stringContaining("skye"), location: "src/scenes/Title.ts:10:34" },
  ]);
  const rest = await check("game_types", root, { except: ["src/scenes/Play.ts"] });
  expect(rest.failures).toMatchObject([{ location: "src/scenes/Title.ts:10:34" }]);
});

test("the frame's types hold for a plan with no images", async () => {
  const plan = "batches: [{key: a, sounds: [{key: beep, scene: Play, about: x}]}]";
  const root = gameFolder({ "contracts/assets.yaml": plan });
  await step("game_catalog", root);
  expect(lines(await check("game_types", root))).toEqual([]);
});
