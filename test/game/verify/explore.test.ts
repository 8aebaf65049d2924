import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { transformSync } from "esbuild";
import { describe, expect, it, onTestFinished } from "vitest";
import { folder } from "../../support/folder.ts";
import {
  coinGame,
  contracts,
  gameFiles,
  gatecrewGame,
  reasons,
  sharedVerifier,
  title,
} from "../../support/phaser-games.ts";

const { check } = await sharedVerifier({ hang: 1.5 });
const explore = (root, seconds = 10) => check("game_explore", root, { seconds });

const sheet = `const strip = this.textures.createCanvas("strip", 32, 16);
  strip.add("a", 0, 0, 0, 16, 16);
  strip.add("b", 0, 16, 0, 16, 16);`;
const onRight = (code) => ({ update: `if (this.keys.right.isDown) { ${code} }` });
const lineOf = (root, text) =>
  readFileSync(`${root}/game.js`, "utf8")
    .split("\n")
    .findIndex((line) => line.includes(text)) + 1;

describe("exploring any game", () => {
  it("finds nothing wrong with the clean twin of each fault", async () => {
    const outcome = await explore(
      coinGame({
        create: `${sheet}
          this.add.image(80, 60, "strip", "b");
          this.add.image(80, 60, "ghost").setVisible(false);
          this.add.image(-200, 60, "ghost");
          this.add.image(80, 60, "ghost").setTexture("strip");
          this.add.rectangle(0, 0, 4, 4).setVisible(false).x = NaN;
          this.add.text(100, 60, "Shadow").setAlpha(0.5);
          this.add.text(102, 62, "Shadow");
          this.add.text(100, 80, "Below");
          this.add.rectangle(280, 40, 30, 30, 0xff0000).setInteractive();
          const map = this.make.tilemap({ data: [[0, 0]], tileWidth: 16, tileHeight: 16 });
          map.createLayer(0, map.addTilesetImage("strip"));
          this.cameras.main.fadeIn(1500);`,
        update: `const dot = this.add.rectangle(9, 9, 1, 1);
          this.time.delayedCall(500, () => dot.destroy());`,
      }),
      20,
    );
    expect(outcome).toMatchObject({ failures: [], warnings: [] });
    expect(outcome.summary).toContain("Title, Play");
  });

  it("rejects a page that makes no game", async () => {
    const { failures } = await check("game_boots", folder({ "index.html": "<p>Soon</p>" }));
    expect(reasons(failures)).toEqual(["The game does not boot: the page made no Phaser game"]);
    expect(failures[0].evidence[0]).toMatch(/\.jpg$/);
  });

  it("rejects an error behind the title screen, with its line, a picture and the input", async () => {
    const root = coinGame(onRight("this.hero.jump();"));
    const [failure] = (await explore(root)).failures;
    expect(failure.reason).toContain("threw TypeError");
    expect(failure.location).toMatch(`game.js:${lineOf(root, "hero.jump")}:`);
    expect(readFileSync(failure.evidence[0]).subarray(6, 10).toString()).toBe("JFIF");
    expect(JSON.parse(readFileSync(failure.evidence[1], "utf8")).events.flat()).toContain(
      "ArrowRight",
    );
  });

  it("follows a page that forwards to its game, and a bundle's source map", async () => {
    const files = gameFiles({ Play: { create: "lost();" } });
    const { code } = transformSync(files["game.js"], {
      minify: true,
      sourcemap: "inline",
      sourcefile: "src/play.js",
    });
    const root = folder({
      ...files,
      "index.html": '<script>onload = () => location.replace("play.html")</script>',
      "play.html": files["index.html"],
      "game.js": code,
    });
    expect((await check("game_boots", root)).failures).toMatchObject([
      { location: "src/play.js:5:18" },
    ]);
  });

  it("gets past HTML forms that ask for a name, before the game and inside it", async () => {
    const form = (start) =>
      `<input id=who><button onclick="this.previousSibling.value && ${start}">Go</button>`;
    const name = {
      create: `this.add.dom(160, 120).createFromHTML(\`${form("next()")}\`);
      window.next = () => this.scene.start("Play");`,
    };
    const files = gameFiles(
      { Name: name, Play: { create: "inside();" } },
      "dom: { createContainer: true }",
    );
    const root = folder({
      ...files,
      "index.html": `${files["index.html"]}<p>${form("begin(this.parentNode.remove())")}`,
      "game.js": `window.begin = () => { ${files["game.js"]} };`,
    });
    expect(reasons((await explore(root)).failures)).toEqual([
      expect.stringContaining("inside is not defined"),
    ]);
  });

  it("rejects a promise that fails in an intro which any key would skip", async () => {
    const intro = {
      create: `this.add.text(20, 20, "Once upon a time");
        this.input.keyboard.on("keydown", () => this.scene.start("Play"));
        this.time.delayedCall(2000, async () => { throw new Error("page two"); });`,
    };
    const { failures } = await explore(folder(gameFiles({ Intro: intro, Play: title })));
    expect(reasons(failures)).toEqual(["The game threw Error: page two"]);
  });

  it("rejects a missing texture, a missing frame and a NaN position that show", async () => {
    const root = coinGame({
      create: `${sheet}
        this.add.image(80, 60, "ghost");
        this.add.image(120, 60, "strip", "c");
        this.add.rectangle(0, 0, 4, 4).setName("lost").x = NaN;`,
    });
    const { failures } = await explore(root);
    expect(reasons(failures)).toEqual([
      expect.stringContaining('texture "ghost" is missing'),
      expect.stringContaining('texture "strip" has no frame "c"'),
      expect.stringContaining('Rectangle "lost" is at (NaN, …)'),
    ]);
    expect(failures[0].location).toMatch(`game.js:${lineOf(root, '"ghost"')}:`);
  });

  it("rejects a missing tileset, over which Phaser 4 throws and Phaser 3 draws nothing", async () => {
    const create = `const map = this.make.tilemap({ data: [[0, 0]], tileWidth: 16, tileHeight: 16 });
      map.createLayer(0, map.addTilesetImage("ground"));`;
    const { failures } = await check("game_boots", folder(gameFiles({ Play: { create } })));
    expect(reasons(failures)).toEqual([expect.stringMatching(/tileset image "ground"|threw/)]);
  });

  it("rejects a screen that stays blank", async () => {
    const { failures } = await explore(coinGame({ create: "this.cameras.main.fadeOut(100);" }), 20);
    expect(reasons(failures)).toEqual([expect.stringContaining("stays blank")]);
  });

  it("rejects an endless loop, and says where it is", async () => {
    const root = coinGame(onRight("for (;;) {}"));
    const [failure] = (await explore(root)).failures;
    expect(failure.reason).toContain("The game hangs");
    expect(failure.location).toMatch(`game.js:${lineOf(root, "for (;;)")}:`);
    expect(JSON.parse(readFileSync(failure.evidence[1], "utf8")).events.flat()).toContain(
      "ArrowRight",
    );
  });

  it("only warns of unused files, misplaced text, awkward controls and piling objects", async () => {
    const outcome = await explore(
      coinGame({
        preload: 'this.load.image("unused", "unused.png");',
        create: `this.add.text(100, 60, "First"); this.add.text(110, 62, "Second");
          this.add.text(290, 100, "Cut in two"); this.add.text(500, 100, "Gone");
          this.add.rectangle(280, 40, 8, 8).setName("tiny").setInteractive();
          this.add.rectangle(-80, 40, 40, 40).setName("far").setInteractive();`,
        update: "this.add.rectangle(9, 9, 1, 1);",
      }),
      20,
    );
    expect(outcome.failures).toEqual([]);
    const all = reasons(outcome.warnings).join("\n");
    for (const warning of [
      "unused.png did not load (HTTP 404)",
      'Text "First" overlaps Text "Second"',
      '"Cut in two" is cut off',
      '"Gone" is off screen',
      '"tiny" is under 24 px',
      '"far" is out of reach',
      "Objects pile up in scene Play",
    ]) {
      expect(all).toContain(warning);
    }
  });

  it("warns of a game that ignores input", async () => {
    const deaf = {
      create: 'this.word = this.add.text(0, 20, "La");',
      update: "this.word.x += 0.1;",
    };
    const { warnings } = await explore(folder(gameFiles({ Play: deaf })));
    expect(reasons(warnings)).toEqual([expect.stringContaining("ignores input")]);
  });

  it("keeps a page from other servers, and names --network when the game needs one", async () => {
    const asked = [];
    const server = createServer((request, response) => response.end(void asked.push(request.url)));
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => server.close());
    const other = `127.0.0.1:${server.address().port}`;
    const nosy = coinGame({
      create: `fetch("http://${other}/a").catch(() => {}); new WebSocket("ws://${other}/b");`,
    });
    expect(reasons((await explore(nosy)).warnings)).toEqual([
      expect.stringContaining("was refused"),
    ]);
    const page = `<script src="http://${other}/phaser.js"></script><script src="game.js"></script>`;
    await expect(check("game_boots", coinGame({}, { "index.html": page }))).rejects.toThrow(
      "--network",
    );
    expect(asked).toEqual([]);
  });
});

describe("exploring a Gatecrew game", () => {
  it("rejects a file that does not load, and blames the source that threw", async () => {
    const play = {
      preload: 'this.load.image("unused", "assets/unused.png");',
      create: 'this.add.text(9, 9, "Hello"); this.time.delayedCall(200, () => data.boss.hit());',
    };
    const { failures } = await check("game_boots", gatecrewGame({ Play: play }));
    expect(failures).toMatchObject([
      {
        location: expect.stringMatching(/^src\/scenes\/Play.ts:5:/),
        blame: { path: "src/scenes/Play.ts" },
      },
      {
        reason: "assets/unused.png did not load (HTTP 404).",
        blame: { path: "assets/unused.png" },
      },
    ]);
  });

  it("takes a file that cannot be decoded for one that did not load", async () => {
    const play = {
      preload: `this.load.image("hero", "assets/hero.png"); this.load.audio("ding", "assets/ding.wav");`,
      create: 'this.add.image(99, 99, "hero");',
    };
    const files = { "assets/hero.png": "no picture", "assets/ding.wav": "no sound" };
    const { failures } = await check("game_boots", gatecrewGame({ Play: play }, files));
    expect(failures.map(({ reason, blame }) => `${blame.path}: ${reason}`).sort()).toEqual([
      expect.stringMatching(/^assets\/ding.wav: .*cannot be decoded/),
      expect.stringMatching(/^assets\/hero.png: .*texture "hero" is missing/),
      expect.stringMatching(/^assets\/hero.png: .*cannot be decoded/),
    ]);
  });

  it("blames a blank screen on the empty scene, not on the mute button over it", async () => {
    const root = gatecrewGame({ Play: { create: "// Nothing yet.\n" } });
    expect((await check("game_explore", root, { seconds: 10 })).failures).toMatchObject([
      { actual: expect.stringContaining("scene Play"), blame: { path: "src/scenes/Play.ts" } },
    ]);
  });

  it("sends what follows from a lost asset to that asset's owner alone", async () => {
    const play = {
      preload: 'this.load.audio("ding", "assets/ding.wav");',
      create: `this.input.keyboard.on("keydown-A", () => this.cache.audio.has("ding") && this.sound.play("ding"));
        this.input.keyboard.on("keydown-B", () => this.sound.play("ding"));`,
    };
    const scenarios = ["KeyA", "KeyB"].map((press) => ({
      name: press,
      steps: [{ press }, { expect: { sound: "ding" } }],
    }));
    const root = gatecrewGame({ Play: play }, contracts({ scenarios }));
    const { failures, warnings } = await check("game_scenarios", root);
    const blame = { path: "assets/ding.wav" };
    expect(failures).toMatchObject([
      { reason: expect.stringContaining("did not load"), blame },
      { reason: expect.stringContaining("threw"), blame },
    ]);
    expect(warnings).toMatchObject([{ reason: expect.stringContaining('scenario "KeyA"'), blame }]);
  });
});
