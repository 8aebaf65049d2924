import { mkdirSync, symlinkSync } from "node:fs";
import { get } from "node:http";
import { describe, expect, it, onTestFinished } from "vitest";
import { folderFiles, serve } from "../../src/browser/site.ts";
import { launch } from "../support/browser.ts";
import { gatecrew, start } from "../support/cli.ts";
import { folder } from "../support/folder.ts";
import { modelServer } from "../support/model-server.ts";
import { coinGame, contracts } from "../support/phaser-games.ts";

const steps = [
  { click: { text: "Start" } },
  { hold: { key: "ArrowRight", seconds: 1.1 } },
  { expect: { state: { score: 10 } } },
];
const files = {
  ...contracts({ scenarios: [{ name: "a coin is worth ten", steps }] }),
  "gatecrew.yaml": "verify: { explore: 4 }",
};

async function playing(...words) {
  const [url] = await start(["play", ...words]).printed(/http:\S+/);
  return url;
}

describe("gatecrew verify", () => {
  it("rejects a broken game with a trace that `play` shows", async () => {
    const root = coinGame({ worth: 5, update: "document.title = this.label.text;" }, files);
    const { code, json, stderr } = await gatecrew(["verify", root, "--json"]);
    expect(code).toBe(1);
    const [{ blame }] = json().checks.find(({ name }) => name === "scenarios").failures;
    expect(blame).toEqual({ path: "game.js" });
    const statuses = Object.fromEntries(json().checks.map(({ name, status }) => [name, status]));
    expect(statuses).toMatchObject({
      boot: "passed",
      scenarios: "failed",
      explore: "passed",
      layout: "skipped",
    });
    expect(stderr).toMatch(
      /a coin is worth ten.*expected: score 10.*actual: score 5.*owner: game.js/s,
    );

    const browser = await launch();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.goto(await playing(root, "--trace", /--trace (\S+)/.exec(stderr)[1]));
    await page.getByText("The end.").waitFor();
    expect(await page.frames()[1].evaluate(() => document.title)).toBe("Score: 5");
  });

  it("passes a URL, whose game may reach another server only with --network", async () => {
    const library = folderFiles(coinGame());
    const cdn = await serve(({ pathname }) => ({ status: 200, body: library(pathname.slice(1)) }));
    onTestFinished(cdn.close);
    const page = `<script src="http://127.0.0.1:${cdn.port}/phaser.js"></script><script src="game.js"></script>`;
    const words = [
      "verify",
      await playing(coinGame({}, { "index.html": page })),
      "--only",
      "scenarios",
    ];
    const cwd = folder(files);
    expect(await gatecrew(words, { cwd })).toMatchObject({
      code: 4,
      all: expect.stringContaining("--network"),
    });
    expect(await gatecrew([...words, "--network"], { cwd })).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("1 scenario held"),
    });
  });

  it("shows a model each screen beside its mockup, and takes its objection", async () => {
    const seen = [];
    const server = await modelServer(({ pictures }) => {
      seen.push(pictures.length);
      const criteria = [1, 2].map((number) => ({ number, reason: "No logo", met: number === 2 }));
      return { text: JSON.stringify({ criteria }) };
    });
    const root = coinGame(
      {},
      {
        ...contracts({
          screens: [{ name: "title", scene: "Title", mockup: "title.svg", elements: [] }],
        }),
        "title.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"/>',
      },
    );
    const words = ["verify", root, "--only", "mockups", "--agent", "openai:scripted"];
    const { code, stdout } = await gatecrew(words, { env: server.env });
    expect([code, seen]).toEqual([1, [1]]);
    expect(stdout).toContain('On screen "title": No logo (judged by a model');
  });

  it.each([
    [["nowhere"], 2, "nowhere is no folder"],
    [["source"], 2, "Build the game first"],
    [["game", "--only", "scenario"], 2, 'Did you mean "scenarios"?'],
    [["game", "--gate", "iteration"], 2, "iteration_ready"],
    [["game"], 4, "GATECREW_BROWSER"],
  ])("explains %j", async (words, code, message) => {
    const cwd = folder({
      "game/index.html": "<p>",
      "source/index.html": '<script type="module" src="/src/main.ts"></script>',
    });
    const result = await gatecrew(["verify", ...words], {
      cwd,
      env: { GATECREW_BROWSER: "no-such-browser" },
    });
    expect(result).toMatchObject({ code, stderr: expect.stringContaining(message) });
  });
});

describe("gatecrew play", () => {
  it("serves the game's files to its own address, and nothing else", async () => {
    const parent = folder({
      "game/index.html": "<p>Hi",
      "game/a b.json": "1",
      "game/.env": "key",
      "secret.txt": "no",
    });
    mkdirSync(`${parent}/game/assets`);
    symlinkSync(`${parent}/secret.txt`, `${parent}/game/assets/link.txt`);
    const { port } = new URL(await playing(`${parent}/game`));
    const status = (path, headers) =>
      new Promise((resolve) =>
        get({ host: "127.0.0.1", port, path, headers }, (reply) =>
          resolve(reply.resume().statusCode),
        ),
      );
    const paths = ["/", "/a%20b.json", "/.env", "/..%2fsecret.txt", "/assets/link.txt", "/assets"];
    expect(await Promise.all(paths.map((path) => status(path)))).toEqual([
      200, 200, 404, 404, 404, 404,
    ]);
    expect(await status("/", { host: "other.test" })).toBe(403);
  });
});
