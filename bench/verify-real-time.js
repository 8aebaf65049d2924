// Plays a game's scenarios as an ordinary Playwright suite would: in real time, a context each.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { findBrowser } from "../dist/find-browser.js";

const [game] = process.argv.slice(2);
const { scenarios } = JSON.parse(readFileSync(join(game, "contracts/interactions.yaml"), "utf8"));
const browser = await chromium.launch({ executablePath: findBrowser(chromium.executablePath()) });

for (const { name, steps } of scenarios) {
  const page = await browser.newPage();
  await page.goto(pathToFileURL(join(game, "index.html")).href);
  await page.waitForFunction(() => window.game?.scene.isActive("Title"));
  for (const { click, hold, wait, expect } of steps) {
    if (click) await page.mouse.click(click.x, click.y, { delay: 100 });
    if (hold) await page.keyboard.press(hold.key, { delay: hold.seconds * 1000 });
    if (wait) await page.waitForTimeout(wait * 1000);
    const holds = ({ scene, state }) =>
      window.game.scene.isActive(scene) && window.game.registry.get("steps") >= state.steps.min;
    if (expect && !(await page.evaluate(holds, expect))) throw new Error(`${name} did not hold`);
  }
  await page.context().close();
}
await browser.close();
