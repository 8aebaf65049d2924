import { expect, test } from "vitest";
import { contractsCheck } from "../../../src/game/verify/checks/contracts.ts";
import { run } from "../../support/effect.ts";
import { edit, tinyGame } from "../studio/game-folder.ts";

const [scenarios, layout] = ["contracts/interactions.yaml", "contracts/layout.yaml"];

async function warningsAfter(...change) {
  const root = tinyGame();
  if (change.length > 0) edit(root, ...change);
  const { failures, warnings } = await run(contractsCheck.run({ gaps: true }, { root }));
  expect(failures).toEqual([]);
  return warnings.map(({ reason }) => reason);
}

test("contracts that a game can meet get no warning", async () => {
  expect(await warningsAfter()).toEqual([]);
});

test.each([
  [scenarios, "{ min: 100 }", "{ min: 100, max: 10 }", "at least 100 and at most 10"],
  [scenarios, "{ score: 2 }", "{ scores: 2 }", 'no key of the state. Did you mean "score"?'],
  [scenarios, "{ best: 3 }", "{ hand.length: 3 }", '"hand", which is no key of the state'],
  [scenarios, "text: You lose", "sound: dong", 'no asset of the game. Did you mean "ding"?'],
  [layout, "x: 400", "x: 1400", '"startButton" outside the screen of 1280 x 720'],
  [layout, "name: scoreText", "name: scoreText, min_width: 400", "at least 400, and room for 320"],
])("%s with %s as %s is warned of before any scene is played", async (path, from, to, words) => {
  expect(await warningsAfter(path, from, to)).toEqual([expect.stringContaining(words)]);
});
