// The game pipeline with scripted agents, less its slow checks. test/slow/ runs it whole.
import { appendFileSync, copyFileSync, existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gatecrew } from "../../support/cli.ts";
import { read } from "../../support/crew.ts";
import { folder, writeFiles } from "../../support/folder.ts";
import { edit } from "./game-folder.ts";
import { judge, makeGame, quickPipeline } from "./scripted-studio.ts";

test("findings reach their owners alone, and spent rounds leave the best build", async () => {
  const [builds, sawSource] = [[], []];
  const script = {
    "assets:art": ({ pack, directory }) =>
      void (
        pack.rework &&
        edit(directory, "assets/source/art/jar.svg", /#.fd3e8/, `#${pack.attempt}fd3e8`)
      ),
    "implement:Play": ({ pack, directory }) =>
      appendFileSync(join(directory, pack.outputs[0]), `// Attempt ${pack.attempt}.\n`),
    critic: ({ pack, directory }) => {
      sawSource.push(["src", "index.html"].some((path) => existsSync(join(directory, path))));
      builds.push(read(directory, "dist/build.json"));
      judge(directory, [0.5, 0.65, 0.6][pack.attempt - 1], ["Play", "asset:jar"]);
    },
  };
  const dir = folder();
  const { verdict, worked, notes } = await makeGame(dir, script, { pipeline: quickPipeline() });
  const again = new Set(worked.filter((task, at) => worked.indexOf(task) < at));
  expect([...again].sort()).toEqual(["assets:art", "critic", "implement:Play"]);
  expect([verdict, sawSource]).toEqual(["ESCALATE", [false, false, false]]);
  expect(notes).toEqual([expect.stringMatching(/lowest score is 0.65\):\n.* play .*best$/)]);
  const best = join(dir, ".gatecrew/best");
  expect([new Set(builds).size, read(best, "build.json")]).toEqual([3, builds[1]]);
  expect(read(best, "index.html")).toContain("game.js");
});

test("a change to one picture gives no turn to the tasks that read other parts of the design", async () => {
  const [dir, pipeline] = [folder(), quickPipeline()];
  const first = await makeGame(dir, {}, { pipeline });
  expect(first.worked.slice(-2)).toEqual(["critic", "polish"]);
  expect(first.told.polish).toContain("The weakest score is visual quality, at 0.8: Scripted.");
  edit(dir, "design/design.yaml", "It twinkles.", "It glows red.");
  const script = {
    "asset-plan": ({ directory }) => edit(directory, "contracts/assets.yaml", "It rocks", "Red"),
  };
  const { verdict, worked, why } = await makeGame(dir, script, { pipeline });
  expect([verdict, worked], why).toEqual(["PASS", ["asset-plan", "assets:art", "critic"]]);
});

test("an edit of a rendered file stays, and the critic judges it; one of dist/ is built over", async () => {
  const [dir, pipeline] = [folder(), quickPipeline()];
  await makeGame(dir, {}, { pipeline });
  const script = read(dir, "dist/game.js");
  writeFiles(dir, { "dist/game.js": "alert(1)", "dist/.nojekyll": "" });
  rmSync(join(dir, "dist/build.json"));
  expect(await makeGame(dir, {}, { pipeline })).toMatchObject({ verdict: "PASS", worked: [] });
  expect([read(dir, "dist/game.js"), read(dir, "dist/.nojekyll")]).toEqual([script, ""]);

  copyFileSync(join(dir, "assets/built/star.png"), join(dir, "assets/built/jar.png"));
  const { verdict, worked, why } = await makeGame(dir, {}, { pipeline });
  expect([verdict, worked], why).toEqual(["PASS", ["critic"]]);
  expect(read(dir, "dist/assets/built/jar.png")).toBe(read(dir, "assets/built/star.png"));
});

test("the run's end names each supplied picture or sound that stands for no asset", async () => {
  const names = ["ding.wav", "ding.mp3", "jar.gif", "stat.png", "LICENSE.txt", ".DS_Store"];
  const dir = folder(Object.fromEntries(names.map((it) => [`assets/supplied/${it}`, "x"])));
  const { notes } = await makeGame(dir, {}, { pipeline: quickPipeline() });
  expect(notes.join().split("\n")).toEqual([
    expect.stringMatching(/ding\.mp3 is not used: "ding" takes one file/),
    expect.stringMatching(/jar\.gif is not used: .*jar\.\{png,jpg,jpeg\}/),
    expect.stringMatching(/stat\.png is not used: no asset .*"star"/),
  ]);
});

test("the pipeline as shipped is valid, and asks who thinks for its eight roles", async () => {
  const { code, stderr } = await gatecrew(["run", "game", "snake"], { cwd: folder() });
  expect(code).toBe(2);
  expect(stderr).toMatch(/Say who thinks for design, level-design, .*, verify, critic\./);
});
