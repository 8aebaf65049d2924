import { expect, test } from "vitest";
import { makeGame, quickPipeline } from "../game/studio/scripted-studio.ts";
import { latch, read } from "../support/crew.ts";
import { folder } from "../support/folder.ts";

test("the game is served from its first scene on, and outlives a run that stops early", async () => {
  const served = latch();
  const seen = [];
  const look = async () => {
    const url = await served.opened;
    const get = async (path) => (await fetch(url + path)).text();
    seen.push({
      page: await get(""),
      code: await get("game.js"),
      version: await get("gatecrew-version"),
    });
  };
  const script = {
    "implement:Play": look,
    polish: () => look().then(() => ({ type: "ESCALATE", reason: "Scripted." })),
  };
  const onEvent = ({ text }) => text?.includes("http") && served.open(text.match(/http\S+/)[0]);
  const dir = folder();
  const { notes } = await makeGame(dir, script, { pipeline: quickPipeline(), onEvent });
  expect(seen.map(({ code }) => code.match(/scenes = \[.*\]/)[0])).toEqual([
    "scenes = [Title]",
    "scenes = [Title, Play]",
  ]);
  expect(seen[1].page).toContain(`now !== "${seen[1].version}") location.reload()`);
  expect(seen[0].version).not.toBe(seen[1].version);
  await expect(fetch(await served.opened)).rejects.toThrow();
  expect(notes).toEqual([expect.stringContaining("it has not passed verification")]);
  expect(read(dir, ".gatecrew/best/game.js")).toContain("Star Jar");
});
