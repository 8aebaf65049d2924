import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder } from "../../support/folder.ts";
import { contracts, gatecrewGame, reasons, sharedVerifier } from "../../support/phaser-games.ts";

const { check } = await sharedVerifier();

const create = `this.add.text(100, 100, "Ready");
  this.input.keyboard.on("keydown-SPACE", () => this.add.text(100, 200, "Jumped"));`;
const pressing = (name, text, scene = "Play") => ({
  name,
  given: { scene },
  steps: [{ press: "Space" }, { expect: { text } }],
});
const broken = pressing("was broken before", "Nothing");

function alteredTo(scenarios, prepare = () => {}) {
  const root = gatecrewGame({ Play: { create }, Shop: {} }, contracts({ scenarios }));
  const before = folder(contracts({ scenarios: [broken] }));
  prepare(root);
  return check("game_scenarios_altered", root, {}, { baselineFile: (path) => join(before, path) });
}

test("only altered scenarios of built scenes are played, with their controls", async () => {
  const { failures } = await alteredTo([
    broken,
    pressing("sound", "Jumped"),
    pressing("idle", "Ready"),
    pressing("too soon", "Sold", "Shop"),
  ]);
  expect(reasons(failures)).toEqual([expect.stringContaining('"idle" is vacuous')]);
});

test("nothing is played before a scene is built", async () => {
  const unbuilt = (root) => rmSync(join(root, "src/scenes/Play.ts"));
  const outcome = await alteredTo([{ name: "start", steps: broken.steps }], unbuilt);
  expect(outcome).toMatchObject({ failures: [], skipped: expect.any(String) });
});
