import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { describe, expect, it, onTestFinished } from "vitest";
import { serve } from "../../src/browser/site.ts";
import { launch } from "../support/browser.ts";
import { gatecrew, start } from "../support/cli.ts";
import { folder } from "../support/folder.ts";
import { coinGame, coinScene, contracts, gameFiles, title } from "../support/phaser-games.ts";

const steps = [
  { click: { text: "Start" } },
  { hold: { key: "ArrowRight", seconds: 1.1 } },
  { screenshot: "coin" },
  { expect: { state: { score: 10 } } },
];
const scenario = contracts({ scenarios: [{ name: "a coin is worth ten", steps }] });
const gateOf = (...checks) => JSON.stringify({ gate: { name: "mine", checks } });
const summaries = ({ checks }) => checks.map(({ summary, reason }) => summary ?? reason);

describe("an interrupted verification", () => {
  const gate = gateOf(
    { name: "scenarios", type: "game_scenarios" },
    { name: "explore", type: "game_explore", needs: ["scenarios"], params: { seconds: 60 } },
  );

  async function interrupted(signal, files) {
    const cwd = coinGame({}, { ...scenario, "mine.yaml": gate, ...files });
    const words = ["verify", ".", "--gate", "mine.yaml", "--json"];
    const first = start(words, { cwd });
    await first.printed(/1 scenario held/);
    first.child.kill(signal);
    await first.ended;
    return { cwd, again: async () => (await gatecrew(words, { cwd })).json() };
  }

  it.each(["SIGKILL", "SIGINT"])("reuses its finished checks once, after %s", async (signal) => {
    const { again } = await interrupted(signal);
    const resumed = await again();
    expect(summaries(resumed).map((text) => text.includes("unfinished run"))).toEqual([
      true,
      false,
    ]);
    expect(readFileSync(resumed.checks[0].evidence[0]).subarray(6, 10).toString()).toBe("JFIF");
    expect(summaries(await again()).join()).not.toContain("unfinished run");
  });

  it.each(["SIGKILL", "SIGINT"])("reuses a failed check too, after %s", async (signal) => {
    const endless = gateOf(
      { name: "scenarios", type: "game_scenarios", params: { controls: false } },
      { name: "explore", type: "game_explore", params: { seconds: 1800 } },
    );
    const cwd = coinGame({ worth: 5 }, { ...scenario, "mine.yaml": endless });
    const words = ["verify", ".", "--gate", "mine.yaml", "--json"];
    const first = start(words, { cwd });
    await first.printed(/a coin is worth ten/);
    first.child.kill(signal);
    await first.ended;
    const { code, json } = await gatecrew([...words, "--only", "scenarios"], { cwd });
    const [{ failures, warnings }] = json().checks;
    expect([code, warnings[0].reason]).toEqual([1, expect.stringContaining("unfinished run")]);
    expect(readFileSync(failures[0].evidence[0]).subarray(6, 10).toString()).toBe("JFIF");
  });

  it("reuses nothing after an edit, even to a file that git ignores", async () => {
    const { cwd, again } = await interrupted("SIGKILL", { ".gitignore": "game.js" });
    const edited = gameFiles({ Title: title, Play: coinScene({ worth: 5 }) });
    writeFileSync(`${cwd}/game.js`, edited["game.js"]);
    expect((await again()).verdict).toBe("REJECT");
  });
});

describe("gatecrew verify", () => {
  it("prints a command that shows the failure of a game at a URL", async () => {
    const play = coinScene({ worth: 5, update: "document.title = this.label.text;" });
    const files = Object.entries(gameFiles({ Title: title, Play: play }));
    const site = folder({
      "index.html": "<p>The game is in arcade/",
      ...Object.fromEntries(files.map(([path, content]) => [`arcade/${path}`, content])),
    });
    const [origin] = await start(["play", site]).printed(/http:\S+/);
    const cwd = folder(scenario);
    const { stdout } = await gatecrew(["verify", `${origin}arcade/`, "--only", "scenarios"], {
      cwd,
    });
    const [, game, trace] = / play (\S+) --trace (\S+)/.exec(stdout);
    const [, url] = await start(["play", game, "--trace", trace], { cwd }).printed(
      / at (http:\S+)/,
    );

    const browser = await launch();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.goto(url);
    await page.getByText("The end.").waitFor();
    expect(await page.frames()[1].evaluate(() => document.title)).toBe("Score: 5");
  });

  it("rejects a slow boot, and passes its quick twin", async () => {
    // Time is virtual in the page, so the delay is a slow reply.
    const settings = "verify: { boot: 4, explore: 1, sample: 1 }";
    const verdictAfter = async (seconds) => {
      const server = await serve(async () => {
        await setTimeout(seconds * 1000);
        return { status: 200, body: "1", headers: { "access-control-allow-origin": "*" } };
      });
      onTestFinished(server.close);
      const boot = {
        ...title,
        preload: `this.load.text("a", "http://127.0.0.1:${server.port}/");`,
      };
      const cwd = folder({ ...gameFiles({ Title: boot, Play: {} }), "gatecrew.yaml": settings });
      const words = ["verify", ".", "--only", "performance", "--network", "--json"];
      return (await gatecrew(words, { cwd })).json();
    };
    expect(summaries(await verdictAfter(4.5))).toEqual(["The game is slow to boot."]);
    expect((await verdictAfter(0)).verdict).toBe("PASS");
  });

  it("gives a gate's commands the game's packages, wherever the evidence is kept", async () => {
    const root = coinGame(
      {},
      {
        ".gitignore": "node_modules\nlevels.json",
        "levels.json": "[]",
        "node_modules/linter/index.js": "",
      },
    );
    const cwd = folder({
      "mine.yaml": gateOf(
        { name: "lint", type: "command", params: { cmd: `node -e 'require("linter")'` } },
        { name: "levels", type: "file_exists", params: { path: "levels.json" } },
      ),
    });
    const words = ["verify", root, "--dir", ".", "--gate", "mine.yaml", "--json"];
    const { checks } = (await gatecrew(words, { cwd })).json();
    expect(checks.map(({ status }) => status)).toEqual(["passed", "passed"]);
    expect(existsSync(`${root}/.gatecrew`)).toBe(false);
  });

  it("runs a gate of the game pipeline by its name", async () => {
    const { code, json } = await gatecrew([
      "verify",
      coinGame({}, { "gatecrew.yaml": "verify: { explore: 1, sample: 1, boot: 60 }" }),
      "--gate",
      "first_pass_complete",
      "--json",
    ]);
    expect([code, json().gate]).toEqual([0, "first_pass_complete"]);
    expect(json().checks).toContainEqual(
      expect.objectContaining({ type: "game_performance", status: "passed" }),
    );
  });
});
