// One whole game, through every gate. test/slow/demo.test.ts replays the others, and edits each.
import { expect, it } from "vitest";
import { defaultDemo } from "../../src/app/demos.ts";
import { replayGame } from "../support/demo.ts";

it("the default demo is rejected, repaired and ready to ship", { timeout: 1_200_000 }, async () => {
  const { stderr } = await replayGame(defaultDemo);
  expect(stderr).toMatch(/REJECT[\s\S]*PASS ready_to_ship/);
});
