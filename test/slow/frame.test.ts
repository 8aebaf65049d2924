import { execFileSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import * as Effect from "effect/Effect";
import { expect, onTestFinished, test } from "vitest";
import { serveGame } from "../../src/game/verify/serve-game.ts";
import { packagePath } from "../../src/workspace/package-root.ts";
import { edit, scene, step, tinyGame } from "../game/studio/game-folder.ts";
import { launch } from "../support/browser.ts";
import { gatecrew } from "../support/cli.ts";
import { run } from "../support/effect.ts";

const scenarios = `scenarios:
  - name: pause stops play, and resume and quit leave it
    given: { scene: Play }
    steps:
      - click: { name: pauseButton }
      - mark: true
      - wait: 0.5
      - expect: { scene: Pause, objects: { star: { y: { changed: false } } } }
      - click: { name: resumeButton }
      - until: { scene: Play, objects: { star: { y: { changed: true } } }, within: 1 }
      - press: Escape
      - click: { name: quitButton }
      - until: { scene: Title, state: { paused: false }, not: { scene: Pause }, within: 1 }
  - name: the best score and mute outlive the page
    given: { scene: Play, state: { score: 2 }, objects: { jar: { at: star } } }
    steps:
      - until: { text: You win, sound: ding }
      - press: KeyM
      - reload: true
      - expect: { text: "Best: 3", state: { muted: true, score: 0 } }
  - name: the stick steers on a touch screen
    given: { scene: Play }
    steps:
      - hold: { touch: { name: touch-stick, offset: { x: -60, y: 0 } }, seconds: 0.3 }
      - expect: { objects: { jar: { x: { changed_by: { max: -100 } } } } }
      - until: { objects: { jar: { vx: 0 } }, within: 0.2 }
`;

test("the frame pauses, mutes, saves and takes touch, on stand-ins alone", async () => {
  const root = tinyGame({ "contracts/interactions.yaml": scenarios });
  await step("game_catalog", root);
  const { code, all } = await gatecrew(["verify", root, "--only", "scenarios"]);
  expect(all).toContain("3 scenarios held");
  expect(code).toBe(0);
});

test("saved state outlives a reload, what is watched is redrawn, and a squash moves no body", async () => {
  const body = `
    const said = frame.label(this, 640, 300, "");
    frame.watch(this, () => frame.state.gears, (gears) => said.setText("Gears " + gears.join("+")));
    const jar = frame.actor(this, 640, 500, "jar").setInteractive();
    frame.tooltip(jar, () => "Holds stars");
    this.input.keyboard?.on("keydown-SPACE", () => {
      frame.state.gears.push(2);
      frame.squash(jar, 0.5);
      frame.resetState();
    });`;
  const steps = `
      - press: Space
      - screenshot: squashed
      - expect: { text: Gears 1+2, objects: { jar: { y: 500, height: 96 } } }
      - hover: { name: jar }
      - expect: { text: Holds stars }
      - reload: true
      - until: { text: Gears 1+2, not: { text: Holds stars }, within: 1 }`;
  const root = tinyGame({
    "src/scenes/Title.ts": scene("Title", body),
    "contracts/interactions.yaml": `scenarios:\n  - name: kept\n    steps:${steps}\n`,
  });
  edit(root, "src/frame/state.ts", "savedState = {}", "savedState = { gears: [1] }");
  for (const name of ["game_catalog", "game_merge_assets"]) await step(name, root);
  const { all } = await gatecrew(["verify", root, "--only", "scenarios"]);
  expect(all).toContain("1 scenario held");
});

test("a delayed button, a swipe, a short banner and a look's options do as they say", async () => {
  const body = `
    const said = frame.label(this, 640, 200, "Nothing");
    const options = { delay: 700, icon: "star" } as const;
    frame.button(this, 640, 600, "Retry", () => said.setText("Retried"), options).setName("retry");
    const controls = new frame.Controls(this, { left: [], right: [], up: ["W"], down: ["S"] });
    controls.addSwipe("left", "right", "up", "down");
    this.events.on("update", () => {
      if (controls.presses().length > 0) said.setText("Went " + controls.presses().join());
    });
    const jar = frame.actor(this, 640, 400, "jar").setInteractive();
    frame.tooltip(jar, () => "Holds stars", { side: "left" });
    frame.sprite(this, 900, 400, "star");
    frame.pop(jar);
    frame.banner(this, "Brief", "", 80, { milliseconds: 100, width: 300 });`;
  const steps = `
      - click: { name: retry }
      - expect: { text: Nothing }
      - wait: 1
      - click: { name: retry }
      - expect: { text: Retried, not: { text: Brief } }
      - drag: { from: { x: 300, y: 300 }, to: { x: 100, y: 320 }, touch: true }
      - expect: { text: Went left }
      - hover: { name: jar }
      - screenshot: all
      - expect:
          objects: { tooltip: { x: { max: 560 }, y: 400 }, jar: { height: 96 }, star: { visible: true } }`;
  const root = tinyGame({
    "src/scenes/Title.ts": scene("Title", body),
    "contracts/interactions.yaml": `scenarios:\n  - name: options\n    steps:${steps}\n`,
  });
  const looks = `jar: { scale: 1.25, shadow: { below: 60, width: 90, scales: true } },
    star: { scenes: ["Play"], scale: 0.8 }`;
  edit(root, "src/presentation/tables.ts", /(looks: .*? = )\{.*?\};\n/s, `$1{ ${looks} };\n`);
  for (const name of ["game_catalog", "game_merge_assets"]) await step(name, root);
  const { all } = await gatecrew(["verify", root, "--only", "scenarios"]);
  expect(all).toContain("1 scenario held");
});

test("assets load, animate and collide as the presentation and the plan say", async () => {
  const root = tinyGame({
    "contracts/interactions.yaml": `scenarios:
  - name: late assets are there when play begins
    steps:
      - click: { text: Start }
      - until: { objects: { star: { animation: star-rock, frame: 0 } }, within: 1 }
      - wait: 0.6
      - expect: { objects: { star: { frame: 0 } }, text: "Body 8 30" }
      - set: { objects: { jar: { at: star } } }
      - until: { sound: ding, within: 1 }
`,
  });
  edit(root, "contracts/assets.yaml", "body: [80, 60]", "body: [80, 60], body_offset: [0, 12]");
  const said = `frame.label(this, 640, 200, "Body " + this.jar.body?.offset.x + " " + this.jar.body?.offset.y);`;
  edit(root, "src/scenes/Play.ts", "this.drop();", `this.drop(); ${said}`);
  edit(root, "src/presentation/animations.ts", "= {}", '= { "star-rock": { fps: 1 } }');
  edit(root, "src/presentation/loading.ts", "= []", '= ["star", "jar", "ding"]');
  for (const name of ["game_catalog", "game_merge_assets"]) await step(name, root);
  const verify = async () => (await gatecrew(["verify", root, "--only", "scenarios"])).all;
  expect(await verify()).toContain("1 scenario held");
  edit(root, "src/presentation/loading.ts", '"ding"', '"theme"');
  expect(await verify()).toContain('The first scene uses "theme"');
});

test("the shipped game opens from disk with its art, sounds and fonts", async () => {
  const root = tinyGame();
  for (const name of ["game_catalog", "game_merge_assets", "game_ship"]) await step(name, root);
  const browser = await launch();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ offline: true });
  await page.addInitScript(() => {
    window.opened = new Promise((resolve) => {
      document.addEventListener("DOMContentLoaded", () => {
        const { Game } = Phaser;
        Phaser.Game = class extends Game {
          constructor(config) {
            super(config);
            this.events.on("step", () => this.scene.isActive("Title") && resolve(this));
          }
        };
      });
    });
  });
  await page.goto(pathToFileURL(join(root, "dist/index.html")).href);
  const loaded = await page.evaluate(async () => {
    const { textures, cache } = await window.opened;
    return {
      frames: textures.get("star").getFrameNames().length,
      shown: textures.getFrame("star", 2).realWidth,
      density: textures.get("star").getSourceImage().height / textures.getFrame("star", 2).height,
      seconds: Math.round(cache.audio.get("theme").duration),
      fonts: [...document.fonts].map(({ family }) => family).sort(),
    };
  });
  expect(loaded).toEqual({
    frames: 3,
    shown: 64,
    density: 2,
    seconds: 8,
    fonts: ["fredoka", "lilita-one"],
  });
});

test("an open page reloads itself when the game has changed", async () => {
  const root = tinyGame();
  await step("game_catalog", root);
  let version = "1";
  const watch = async (url) => {
    const browser = await launch();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.goto(url);
    const before = await page.title();
    edit(root, "src/frame/settings.ts", "Untitled", "Star Jar");
    version = "2";
    await page.waitForEvent("load");
    return [before, await page.title()];
  };
  const serving = serveGame(root, { version: () => version });
  const titles = await run(Effect.flatMap(serving, (url) => Effect.promise(() => watch(url))));
  expect(titles).toEqual(["Untitled", "Star Jar"]);
});

test("the folder builds without Gatecrew, on the versions that Gatecrew checked it with", async () => {
  const root = tinyGame();
  for (const name of ["game_catalog", "game_scene_list", "game_merge_assets", "game_ship"])
    await step(name, root);
  const packages = (file) => {
    const { dependencies, devDependencies } = JSON.parse(readFileSync(file, "utf8"));
    return { ...dependencies, ...devDependencies };
  };
  expect(packages(packagePath("package.json"))).toMatchObject(packages(join(root, "package.json")));
  const packed = readFileSync(join(root, "dist/packed.js"), "utf8");
  symlinkSync(packagePath("node_modules"), join(root, "node_modules"));
  execFileSync("npm", ["run", "build"], { cwd: root, stdio: "pipe" });
  expect(readFileSync(join(root, "dist/game.js"), "utf8")).toContain("Star Jar");
  expect(readFileSync(join(root, "dist/packed.js"), "utf8") === packed).toBe(true);
});
