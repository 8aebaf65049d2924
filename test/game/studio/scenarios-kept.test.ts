import { join } from "node:path";
import { expect, test } from "vitest";
import { folder } from "../../support/folder.ts";
import { check, edit, tinyGame, tinyGameSource } from "./game-folder.ts";

const path = "contracts/interactions.yaml";
const contract = (covers, lives, cases) =>
  JSON.stringify({
    scenarios: [
      { name: "lives", covers, cases, about: "time", steps: [{ expect: { state: { lives } } }] },
    ],
  });

const baselineOf = (before) => (file) => join(file === path ? before : tinyGameSource, file);

/** The request adds R9, and the scenario is altered with it. */
async function altered(covers, requirement, { cases, ...run } = {}) {
  const root = tinyGame({ [path]: contract(covers, 5, cases) });
  const added = JSON.stringify({ id: "R9", text: "Five.", quote: "five lives", ...requirement });
  edit(root, "design/design.yaml", "\nrules:", `\n  - ${added}\nrules:`);
  const before = folder({ [path]: contract(covers, 3, cases) });
  const context = {
    baselineFile: baselineOf(before),
    requests: ["Give five lives", "Paint it red"],
    ...run,
  };
  return (await check("game_scenarios_kept", root, {}, context)).failures;
}

test.each([
  ["covers a requirement that quotes the request", ["R1", "R9"], {}],
  ["covers a requirement that is gone", ["R77"], {}],
  ["is overruled by one that quotes the request", [], { overrules: ["lives"] }],
])("a scenario may be altered if it %s", async (_, covers, requirement) => {
  expect(await altered(covers, requirement)).toEqual([]);
});

test("the name of a table overrules each of its cases", async () => {
  const cases = [{ level: 1 }, { level: 2 }];
  expect(await altered([], {}, { cases })).toHaveLength(2);
  expect(await altered([], { overrules: ["lives"] }, { cases })).toEqual([]);
});

test("any scenario may be altered when no request is under way", async () => {
  expect(await altered(["R1"], {}, { requests: [] })).toEqual([]);
});

test.each([
  ["covers only what the request leaves alone", ["R1"], {}, "must quote the change"],
  ["covers nothing", [], {}, 'overrules: ["lives"]'],
  ["was overruled by another request", [], { overrules: ["lives"], quote: "stars" }, "overrules"],
])("a scenario stays if it %s", async (_, covers, requirement, hint) => {
  expect(await altered(covers, requirement)).toMatchObject([
    { reason: expect.stringContaining('"lives" was altered'), hint: expect.stringContaining(hint) },
  ]);
});

test.each([
  ["a word that the brief had before", ["Arrows move it faster"], "R1", 1],
  ["all of a request that repeats the brief", ["Arrows move it!"], "R1", 0],
])("a quote of %s", async (_, requests, covered, failures) => {
  const root = tinyGame({ [path]: contract([covered], 5) });
  edit(root, "brief.md", /$/, `\n## Change 1\n\n${requests[0]}\n`);
  const before = folder({ [path]: contract([covered], 3) });
  const context = { baselineFile: baselineOf(before), requests };
  expect((await check("game_scenarios_kept", root, {}, context)).failures).toHaveLength(failures);
});

test.each([
  ["weakened", ["{ text: You win }", "{ scene: Play }"], [], ['"win" was altered']],
  ["removed", [/ +- \{ name: lose.*/, ""], [], ['"lose" was altered']],
  [
    "said to cover the change",
    ["kind: win", "kind: win, covers: [R9]"],
    [],
    ['"win" is as it was'],
  ],
  ["said to cover an old requirement", ["kind: win", "kind: win, covers: [R2]"], [], []],
  ["given more time", ["within: 20", "within: 40"], [], ['"win" was altered']],
  [
    "joined by a quicker one",
    [/$/, "  - { name: quick, covers: [R9], kind: win, reach: { text: You win }, within: 9 }\n"],
    [],
    [],
  ],
  ["overruled", ["You win", "Well done"], ["win"], []],
])("an objective that is %s", async (_, [from, to], overrules, rejected) => {
  const root = tinyGame();
  const added = JSON.stringify({ id: "R9", text: "Praise.", quote: "Say well done", overrules });
  edit(root, "design/design.yaml", "\nrules:", `\n  - ${added}\nrules:`);
  edit(root, "contracts/objectives.yaml", from, to);
  const context = {
    baselineFile: (file) => join(tinyGameSource, file),
    requests: ["Say well done"],
  };
  expect((await check("game_scenarios_kept", root, {}, context)).failures).toMatchObject(
    rejected.map((words) => ({
      reason: expect.stringContaining(`objective ${words}`),
      location: "contracts/objectives.yaml",
    })),
  );
});
