// A shipped game is changed, edited by hand and taken back, in the whole pipeline with every check.
import { expect, test } from "vitest";
import { parse } from "yaml";
import { Scanner } from "../../src/workspace/tree.ts";
import { edit } from "../game/studio/game-folder.ts";
import { brief, briskSettings, makeGame } from "../game/studio/scripted-studio.ts";
import { gatecrew } from "../support/cli.ts";
import { read } from "../support/crew.ts";
import { folder, writeFiles } from "../support/folder.ts";

const [design, scenarios] = ["design/design.yaml", "contracts/interactions.yaml"];
const [play, jar] = ["src/scenes/Play.ts", "assets/source/art/jar.svg"];
const handEdit = "frame.vignette(this, 0.2);";

const filesIn = (dir) => Object.fromEntries(new Scanner(dir, ["dist/**", "game.zip"]).scan());
const editing =
  (...edits) =>
  ({ directory }) => {
    for (const [path, from, to] of edits) edit(directory, path, from, to);
  };
const requiring = (id, words) => [
  design,
  "\nrules:",
  `\n  - { id: ${id}, kind: look, text: ${words}, quote: ${words} }\nrules:`,
];
const covering = (id) => [
  "contracts/layout.yaml",
  /scene: Play\n( +covers: \[)?/,
  (_, list) => (list ? `scene: Play\n${list}${id}, ` : `scene: Play\n    covers: [${id}]\n`),
];

async function change(dir, request, script) {
  const result = await makeGame(dir, script, { request });
  expect(result.verdict, result.why).toBe("PASS");
  return result;
}

test("three changes keep a hand edit and the other scenarios, and undo goes back", async () => {
  const dir = folder(briskSettings);
  await change(dir, brief, {});
  const shipped = { files: filesIn(dir), play: read(dir, play), scenarios: read(dir, scenarios) };
  const always = ["critic", "design", "scaffold"];

  const first = await change(dir, "Make the jar faster", {
    design: editing(
      [design, "quote: Arrows move it", "quote: [Arrows move it, Make the jar faster]"],
      [design, "right: move", "right: move at 800 px/s"],
    ),
    scaffold: ({ pack, directory }) => {
      const isTold = pack.rework.failures.length > 0;
      if (isTold)
        return edit(directory, scenarios, "{ scene: Play, within: 60 }", "{ scene: Play }");
      edit(directory, scenarios, "until: { scene: Play }", "until: { scene: Play, within: 60 }");
      edit(directory, scenarios, "min: 100", "min: 280");
    },
    polish: editing([play, "600 *", "800 *"]),
  });
  expect(first.worked.sort()).toEqual([...always, "polish", "scaffold"].sort());
  expect(first.told.scaffold).toMatch(/start begins a game.{1,2} was altered/);
  expect(first.told.polish).toContain("asked for a change: Make the jar faster");

  edit(dir, play, "frame.vignette(this);", handEdit);
  const second = await change(dir, "Paint the jar green", {
    design: editing(requiring("R5", "Paint the jar green"), [design, "The player.", "Green."]),
    "asset-plan": editing(["contracts/assets.yaml", "A glass jar", "A green jar"]),
    "assets:art": editing([jar, "#8fd3e8", "#6fd37a"]),
    scaffold: editing(covering("R5")),
  });
  expect(second.worked.sort()).toEqual([...always, "asset-plan", "assets:art"].sort());

  const beforeThird = filesIn(dir);
  const third = await change(dir, "Count them as Caught", {
    design: editing(requiring("R6", "Count them as Caught"), [
      design,
      "rules: [",
      "rules: [Say Caught., ",
    ]),
    scaffold: editing(covering("R6")),
    polish: editing([play, "Stars: ", "Caught: "]),
  });
  expect(third.told.polish).toContain(`edited ${play} by hand`);
  expect(read(dir, play)).toContain(handEdit);
  expect(read(dir, "dist/game.js")).toContain("Caught: ");
  const [then, now] = [shipped.scenarios, read(dir, scenarios)].map(
    (text) => parse(text).scenarios,
  );
  const altered = now.filter((it, at) => JSON.stringify(it) !== JSON.stringify(then[at]));
  expect(altered.map(({ name }) => name)).toEqual(["the arrows move the jar"]);

  const undo = async () => (await gatecrew(["undo", "--dir", dir, "--json"])).json();
  expect(await undo()).toMatchObject({ request: "Count them as Caught", merged: [], kept: [] });
  expect(filesIn(dir)).toEqual(beforeThird);
  expect((await change(dir, "Paint the jar green", {})).worked).toEqual([]);
  await undo();
  expect(await undo()).toMatchObject({ request: "Make the jar faster", merged: [play], kept: [] });
  expect(read(dir, play)).toBe(shipped.play.replace("frame.vignette(this);", handEdit));
  expect(filesIn(dir)).toEqual({ ...shipped.files, [play]: expect.anything() });

  // The hand edit now makes it another game than the one that the critic judged.
  const stale = await makeGame(dir, { critic: () => {} });
  expect([stale.verdict, stale.task("ready_to_ship").receipt]).toEqual(["ESCALATE", undefined]);
  expect(stale.task("critic").failures[0].reason).toMatch(/of another build/);
  expect(new Set(stale.worked)).toEqual(new Set(["critic"]));
});

test("a supplied sound that the browser cannot decode stops the run at once, by its name", async () => {
  const dir = folder(briskSettings);
  await change(dir, brief, {});
  writeFiles(dir, { "assets/supplied/ding.mp3": "This is no sound." });
  const { task, worked } = await makeGame(dir);
  expect([worked, task("manifest").attempts]).toEqual([[], 2]);
  expect(task("iteration_ready")).toMatchObject({
    cause: "no_owner",
    failures: [{ location: "assets/supplied/ding.mp3" }],
  });
});
