import { readFileSync } from "node:fs";
import * as Either from "effect/Either";
import { describe, expect, it } from "vitest";
import { objectives, scenarios, screens } from "../../../src/game/contracts/contracts.ts";
import { contractsCheck } from "../../../src/game/verify/checks/contracts.ts";
import { controlStart } from "../../../src/game/verify/route.ts";
import { run } from "../../support/effect.ts";
import { folder } from "../../support/folder.ts";
import { contracts, gatecrewGame, reasons } from "../../support/phaser-games.ts";

const design = {
  requirements: [
    { id: "R1", text: "Jump", kind: "action" },
    { id: "R2", text: "Blue", kind: "look" },
  ],
  goals: [{ kind: "win", text: "Reach the top" }],
};
const jump = {
  name: "jump",
  covers: ["R1"],
  steps: [{ press: "Space" }, { expect: { scene: ["Play", "Corner"] } }],
};
const sound = {
  scenarios: [jump],
  objectives: [{ name: "top", kind: "win", reach: { state: { height: 9 } } }],
  screens: [{ name: "sky", scene: "Play", covers: ["R2"], elements: [] }],
};
const faultsOf = async (changes) => {
  const root = gatecrewGame({ Play: {} }, contracts({ ...sound, ...changes }), design);
  return (await run(contractsCheck.run({}, { root }))).failures;
};
const mistakeIn = (step) => {
  const text = `scenarios:\n  - name: a\n    steps:\n      - ${step}\n`;
  return Either.getOrThrow(Either.flip(scenarios.read(folder({ [scenarios.path]: text }))))[0];
};

describe("gaps in contracts", () => {
  const gapsOf = async (text, step, gaps = true) => {
    const files = contracts({ scenarios: [{ ...jump, steps: [...jump.steps, step] }] });
    const root = gatecrewGame({ Play: {} }, files, { requirements: [{ id: "R1", text }] });
    const { failures, warnings } = await run(contractsCheck.run({ gaps }, { root }));
    expect(failures).toEqual([]);
    return reasons(warnings);
  };
  const banner = { shown: { text: "Wave 1", name: "banner" } };

  it.each([
    ['It shows "Gears 2/3".', { text: "GEARS 0/3" }, 'R1 quotes "Gears 2/3", which'],
    ["The frog's badge reads 'It's on'.", { shown: ["It's on!"] }, "R1 quotes 'It's on', which"],
    ["显示「已满级」。", { objects: { up: { text: "已满级" } } }, "R1 quotes 「已满级」, which"],
    ["Each wave has a banner.", banner, "R1 names a banner"],
    ["A kill bursts into sparks.", { particles: { burst: 18 } }, "R1 names particles"],
    ["The screen shakes 2 px.", { shake: { pixels: 2 } }, "R1 names a shake"],
    ["A hit flashes the screen.", { any: [{ flash: {} }] }, "R1 names a flash"],
  ])("are warned of until asserted: %s", async (text, condition, warning) => {
    expect(await gapsOf(text, { expect: condition })).toEqual([]);
    expect(await gapsOf(text, { expect: { not: condition.any ?? condition } })).toEqual([
      expect.stringContaining(warning),
    ]);
  });

  it("leave out a button that is clicked by its words, and gates that do not ask", async () => {
    const text = "The moths' \"Retry\" button shakes, and the birds' too.";
    expect(await gapsOf(text, { click: { text: "Retry" } })).toEqual([]);
    expect(await gapsOf(text, { wait: 1 }, false)).toEqual([]);
  });
});

describe("contracts", () => {
  it("pass when they cover the design", async () => {
    expect(await faultsOf({})).toEqual([]);
  });

  it.each([
    [{ screens: [] }, "Nothing covers R2: Blue"],
    [
      { scenarios: [{ ...jump, about: "refusal" }] },
      "R1 is about an action, and no input proves it: Jump",
    ],
    [
      { scenarios: [{ ...jump, given: { scene: "Ploy" } }] },
      'The design has no scene "Ploy". Did you mean "Play"?',
    ],
    [{ scenarios: [{ ...jump, covers: ["R1", "R7"] }] }, 'The design has no requirement "R7".'],
    [
      { scenarios: [{ ...jump, steps: jump.steps.slice(0, 1) }] },
      'Scenario "jump" asserts nothing.',
    ],
    [
      { scenarios: [{ ...jump, steps: jump.steps.slice(1) }] },
      'Scenario "jump" has no input in its steps.',
    ],
    [{ scenarios: [jump, jump] }, 'The name "jump" is used twice.'],
    [{ objectives: [] }, 'The design has a way to win, and no objective has "kind: win".'],
  ])("blame their own file for a fault (%#)", async (changes, reason) => {
    const faults = await faultsOf(changes);
    expect(reasons(faults)).toEqual([expect.stringContaining(reason)]);
    expect(faults[0].blame.path).toMatch(/^contracts\//);
  });

  it.each([
    ["clik: { text: Start }", 'Did you mean "click"?'],
    ["press: Spacebar", '"Spacebar" is no key'],
    ["{ press: Space, wait: 1 }", "A step does exactly one thing"],
    ["click: { x: 3 }", "both x and y"],
    ["expect: {}", "it would always hold"],
    ["expect: { state: { score: { mn: 1 } } }", 'Did you mean "min"?'],
    ["wait: 1e9", "1800"],
  ])("name the line and the mistake in `%s`", (step, reason) => {
    expect(mistakeIn(step)).toMatchObject({
      location: `${scenarios.path}:4`,
      reason: expect.stringContaining(reason),
    });
  });

  it("accept the examples of their manual", () => {
    const manual = readFileSync(new URL("../../../docs/contracts.md", import.meta.url), "utf8");
    const examples = [...manual.matchAll(/```yaml\n(.*?)```/gs)].map(([, text]) => text);
    const counts = [scenarios, scenarios, objectives, screens].map(
      (contract, index) =>
        Either.getOrThrow(contract.read(folder({ [contract.path]: examples[index] }))).length,
    );
    expect(counts).toEqual([3, 1, 3, 2]);
  });
});

describe("a scenario with cases", () => {
  const read = (name, rows, step = "expect: { state: { $kind.cost: $cost }, text: $cost gold }") =>
    scenarios.read(
      folder({
        [scenarios.path]: `scenarios:
  - name: ${name}
    steps:
      - ${step}
    cases:
${rows.map((row) => `      - ${row}`).join("\n")}`,
      }),
    );
  const rows = ["{ kind: bow, cost: 5 }", "{ kind: gun, cost: 9 }"];

  it("is one scenario for each row, with its values in keys, values and texts", () => {
    const items = Either.getOrThrow(read("buy a $kind", rows));
    expect(items).toMatchObject([
      { name: "buy a bow", steps: [{ expect: { state: { "bow.cost": 5 }, text: "5 gold" } }] },
      { name: "buy a gun", steps: [{ expect: { state: { "gun.cost": 9 }, text: "9 gold" } }] },
    ]);
    expect(items[1].at("steps", 0)).toBe(`${scenarios.path}:4`);
  });

  it("numbers names that would be the same", () => {
    const names = Either.getOrThrow(read("buy", rows)).map(({ name }) => name);
    expect(names).toEqual(["buy (case 1)", "buy (case 2)"]);
  });

  it.each([
    [[rows[0], "{ kind: gun, cots: 9 }"], undefined, 7, 'no value for $cost. Did you mean "cots"?'],
    [[rows[0], "{ kind: gun, cost: much }"], "wait: $cost", 7, '"wait" must be a number'],
    [rows, "wiat: $cost", 4, 'Did you mean "wait"?'],
  ])("has a mistake found at its own line (%#)", (table, step, line, reason) => {
    expect(Either.getOrThrow(Either.flip(read("buy", table, step)))[0]).toMatchObject({
      location: `${scenarios.path}:${line}`,
      reason: expect.stringContaining(reason),
    });
  });
});

describe("a control run", () => {
  const [input, assertion] = [{ press: "Space" }, { expect: { scene: "Play" } }];

  it.each([
    ["no input, when all are in one scene", [input, input, assertion], ["Play", "Play", "Play"], 0],
    [
      "the inputs that lead to the last input's scene",
      [input, input, assertion],
      ["Title", "Play", "Play"],
      1,
    ],
    [
      "no input that only follows the last assertion",
      [input, assertion, input],
      ["Title", "Play", "Play"],
      0,
    ],
  ])("keeps %s", (_, steps, scenes, start) => {
    expect(controlStart({ steps }, scenes)).toBe(start);
  });
});
