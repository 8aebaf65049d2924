// Who works, and when, in the rounds that follow the critic. The checks are the quick ones.
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { edit } from "../game/studio/game-folder.ts";
import { judge, makeGame, quickPipeline } from "../game/studio/scripted-studio.ts";
import { folder } from "../support/folder.ts";

test("a game that is passed at once has one polish round, by the owners of the findings", async () => {
  const [dir, pipeline] = [folder(), quickPipeline()];
  const script = {
    "implement:Play": ({ pack, directory }) => {
      appendFileSync(join(directory, pack.outputs[0]), `// Attempt ${pack.attempt}.\n`);
      return { type: "TASK_DONE", summary: "Stars fall faster." };
    },
    critic: ({ directory }) => judge(directory, 0.8, ["Play", "asset:jar", "design"], "polish"),
  };
  const { verdict, worked, told, task, why } = await makeGame(dir, script, { pipeline });
  expect(verdict, why).toBe("PASS");
  const later = worked.slice(worked.indexOf("critic") + 1);
  expect(later.sort()).toEqual(["assets:art", "critic", "implement:Play"]);
  expect(told["implement:Play"]).toMatch(/Polish round 1.*Play \(polish\): Dull.*Mend/);
  expect(told.critic).toContain("changed src/scenes/Play.ts. It says: Stars fall faster.");
  expect(task("ready_to_ship")).toMatchObject({ polishRounds: 1, attempts: 1, failures: [] });
});

test("the critic judges again when only a contract or a mockup has changed", async () => {
  const [dir, pipeline] = [folder(), quickPipeline()];
  await makeGame(dir, {}, { pipeline });
  for (const path of ["contracts/layout.yaml", "design/mockups/Play.svg"]) {
    appendFileSync(join(dir, path), "\n");
    const { verdict, worked, why } = await makeGame(dir, {}, { pipeline });
    expect([verdict, worked], why).toEqual(["PASS", ["critic"]]);
  }
});

test("code is mended beside art, but after the design", async () => {
  const startOrder = async (script) => {
    const seen = [];
    const onEvent = ({ type, task }) => seen.push(`${type} ${task}`);
    const polish = ({ pack, directory }) =>
      void (pack.attempt === 1 && edit(directory, "src/scenes/Play.ts", /$/, "// Polished.\n"));
    const options = { pipeline: quickPipeline(), onEvent };
    const { verdict, why } = await makeGame(folder(), { polish, ...script }, options);
    expect(verdict, why).toBe("PASS");
    return (first, second) => seen.lastIndexOf(first) < seen.lastIndexOf(second);
  };
  const critic =
    (...places) =>
    ({ pack, directory }) =>
      judge(directory, 0.8, pack.attempt === 1 ? places : []);
  const change = (path) => (context) =>
    void (context.pack.rework && edit(context.directory, path, /$/, "\n"));
  const withArt = await startOrder({
    critic: critic("Play", "asset:jar"),
    "assets:art": change("assets/source/art/jar.svg"),
  });
  expect(withArt("task_assigned polish", "task_claimed assets:art")).toBe(true);
  const withDesign = await startOrder({
    critic: critic("Play", "design"),
    design: change("design/design.yaml"),
  });
  expect(withDesign("task_passed design", "task_assigned polish")).toBe(true);
});
