// The review page's link to a game, in Chromium.
import { expect, onTestFinished, test } from "vitest";
import { launch } from "../support/browser.ts";
import { gatecrew, start } from "../support/cli.ts";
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
