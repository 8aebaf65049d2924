// Tries a part of the frame: one scene in the tiny game, type-checked and played by the verifier.
import { expect } from "vitest";
import { gatecrew } from "../../support/cli.ts";
import { check, lines, scene, step, tinyGame } from "./game-folder.ts";

/** Scene code that keeps the colour drawn at each point in the state, as `NAME.r`, `.g` and `.b`. */
export const probing = (points) => `
  const points = Object.entries(${JSON.stringify(points)});
  let turn = 0;
  this.events.on("update", () => {
    const [name, [x, y]] = points[turn++ % points.length];
    this.renderer.snapshotPixel(x, y, (pixel) => {
      if (!(pixel instanceof Phaser.Display.Color)) return;
      this.registry.set(name, { r: pixel.red, g: pixel.green, b: pixel.blue });
    });
  });`;

/** `body` is the first scene's `create`, and `scenarios` the items of the contract's list. */
export async function expectToHold(body, scenarios, files = {}) {
  const root = tinyGame({
    "src/scenes/Title.ts": scene("Title", body),
    "contracts/interactions.yaml": `scenarios:${scenarios}\n`,
    ...files,
  });
  for (const name of ["game_catalog", "game_scene_list", "game_merge_assets"])
    await step(name, root);
  expect(lines(await check("game_types", root))).toEqual([]);
  const { all } = await gatecrew(["verify", root, "--only", "scenarios"]);
  const count = scenarios.match(/^ {2}- name:/gm).length;
  expect(all).toMatch(new RegExp(`\\b${count} scenarios? held`));
}
