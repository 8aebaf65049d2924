// The review page for a game: its link to play it, in Chromium, and a design's mockups.
import { expect, onTestFinished, test } from "vitest";
import { makeGame, quickPipeline } from "../game/studio/scripted-studio.ts";
import { launch } from "../support/browser.ts";
import { gatecrew, start } from "../support/cli.ts";
import { folder } from "../support/folder.ts";
import { gatecrewGame } from "../support/phaser-games.ts";

const pipeline = `name: review
agents: { coder: { command: "sed -i s/accepted/unaccepted/ src/scenes/Play.ts", owns: ["src/**"] } }
tasks: { scene: { agent: coder, goal: Change it, retries: 0, gate: never } }
gates: { never: { checks: [{ type: file_exists, params: { path: missing.txt } }] } }`;

test("a game with unaccepted work is played on another origin, which never sees the token", async () => {
  const launching = launch();
  onTestFinished(async () => (await launching).close());
  const scenes = { Play: { create: 'document.title = "accepted";' } };
  const cwd = gatecrewGame(scenes, { "pipeline.yaml": pipeline });
  const { code, all } = await gatecrew(["run", "pipeline.yaml"], { cwd });
  expect(code, all).toBe(3);
  const [url] = await start(["review"], { cwd, env: { CI: "" } }).printed(/http:\S+(?=\n)/);
  const context = await (await launching).newContext();
  const page = await context.newPage();
  await page.goto(url);
  const [game] = await Promise.all([
    context.waitForEvent("page"),
    page.getByText("Play the game").click(),
  ]);
  await game.waitForFunction(() => document.title === "unaccepted");
  expect(new URL(game.url()).origin).not.toBe(new URL(url).origin);
  const known = await game.evaluate(() => [location.pathname, document.referrer, window.opener]);
  expect(known).toEqual(["/", "", null]);
});

test("a design that waits for approval holds all else up, and its page shows the mockups", async () => {
  const dir = folder();
  const options = { pipeline: quickPipeline(), approve: ["design"] };
  const { verdict, worked } = await makeGame(dir, {}, options);
  expect([verdict, worked]).toEqual(["ESCALATE", ["design"]]);
  const [url] = await start(["review"], { cwd: dir, env: { CI: "" } }).printed(/http:\S+(?=\n)/);
  const page = await (await fetch(url)).text();
  expect(page).toMatch(/<img[^>]*mockup-Title\.png.*<img[^>]*mockup-Play\.png/s);
});
