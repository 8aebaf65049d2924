// The report of a game, in Chromium, from a run of the real checks.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { launch } from "../support/browser.ts";
import { gatecrew } from "../support/cli.ts";
import { coinGame, contracts } from "../support/phaser-games.ts";

const scores = (name, covers, score) => ({
  name,
  covers,
  steps: [
    { click: { text: "Start" } },
    { hold: { key: "ArrowRight", seconds: 1.2 } },
    { expect: { state: { score } } },
  ],
});

const play = {
  name: "play",
  scene: "Play",
  covers: ["R1"],
  steps: [{ click: { text: "Start" } }],
  elements: [{ name: "label" }],
};

const files = {
  "design/design.yaml": `scenes: []
requirements:
  - { id: R1, text: It shows the score }
  - { id: R2, text: A coin is worth <b>twenty</b> }
  - { id: R3, text: It hums }`,
  ...contracts({
    screens: [play],
    scenarios: [scores("twenty", ["R2"], 20)],
  }),
  "pipeline.yaml": `name: coins
tasks: { played: { gate: played } }
gates:
  played:
    checks:
      - { type: game_layout }
      - { type: game_visual }
      - { type: game_video }
      - { type: game_scenarios, priority: P2, params: { controls: false } }`,
};

test("the report plays its video, and shows each requirement with its evidence", async () => {
  const launching = launch();
  onTestFinished(async () => (await launching).close());
  const cwd = coinGame({}, files);
  const { code, all } = await gatecrew(["run", "pipeline.yaml"], { cwd });
  expect(code, all).toBe(0);
  await gatecrew(["report", "--out", "report.html"], { cwd });
  const page = await (await launching).newPage();
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  await page.goto(pathToFileURL(join(cwd, "report.html")).href);

  const played = await page.$eval("video", async (video) => {
    video.muted = true;
    await video.play();
    await new Promise((resolve) => video.requestVideoFrameCallback(resolve));
    return { width: video.videoWidth, seconds: video.duration };
  });
  expect(played.width).toBeGreaterThan(0);
  expect(played.seconds).toBeGreaterThan(1);

  expect(await page.innerText(".figures")).toContain("1 of 3\nrequirements hold");
  const cards = page.locator("#requirements details");
  expect(await cards.locator("summary").allInnerTexts()).toEqual([
    "R1\nIt shows the score\nheld",
    "R2\nA coin is worth <b>twenty</b>\nfailed",
    "R3\nIt hums\nunproven",
  ]);
  const [held, failed] = await cards.all();
  await held.locator("summary").click();
  expect(await held.innerText()).toContain('held screen "play"');
  expect(await failed.innerText()).toContain('failed scenario "twenty"');
  for (const card of [held, failed])
    expect(await card.locator("img").evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  const [trace] = await Promise.all([page.waitForEvent("download"), failed.locator("a").click()]);
  expect(JSON.parse(readFileSync(await trace.path(), "utf8")).name).toBe('scenario "twenty"');
  expect(complaints).toEqual([]);
});
