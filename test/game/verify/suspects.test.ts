import { expect, it } from "vitest";
import { noteFailure, suspectsFirst } from "../../../src/game/verify/suspects.ts";

const scenarios = [
  { name: "the title shows", steps: [{ expect: { scene: "Title" } }] },
  { name: "a coin scores", steps: [{ expect: { scene: "Play", state: { score: 10 } } }] },
  { name: "a spike hurts", steps: [{ expect: { scene: "Play", state: { lives: 2 } } }] },
];

it("puts first the last failure, else the scenario that speaks of the edit", () => {
  const notes = new Map();
  const first = (script, changed = []) => {
    const game = { isGatecrew: true, source: { files: () => Buffer.from(script) } };
    return suspectsFirst(scenarios, game, { notes, sitting: { changed } })[0].name;
  };
  expect(first("coin = 10\nspike = 1")).toBe("the title shows");
  expect(first("coin = 10\nspike = 1", ["src/scenes/Play.ts"])).toBe("a coin scores");
  expect(first("coin = 10\nspike = 2")).toBe("a spike hurts");
  noteFailure(scenarios[1], { notes });
  expect(first("coin = 10\nspike = 3")).toBe("a coin scores");
});
