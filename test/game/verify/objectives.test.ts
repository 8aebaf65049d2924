import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { folder } from "../../support/folder.ts";
import {
  coinGame,
  contracts,
  gameFiles,
  reasons,
  sharedVerifier,
} from "../../support/phaser-games.ts";

const { check, tool } = await sharedVerifier({ search: 100 });

/** A gap to jump, then five cards to drag into a pot in the right order: too much for chance. */
const ordeal = gameFiles({
  Run: {
    create: `const ground = [80, 270].map((x) => this.physics.add.existing(this.add.rectangle(x, 230, 130, 20, 0x888888), true));
      this.hero = this.physics.add.existing(this.add.rectangle(30, 200, 12, 12, 0xffcc00).setName("hero"));
      this.hero.body.setGravityY(900);
      window.run = this;
      this.physics.add.collider(this.hero, ground);
      this.keys = this.input.keyboard.createCursorKeys();`,
    update: `const { body, x, y } = this.hero;
      body.setVelocityX(this.keys.right.isDown ? 150 : 0);
      if (this.keys.space.isDown && body.blocked.down) body.setVelocityY(-260);
      if (y > 260) this.scene.start("Lose");
      else if (x > 300) this.scene.start("Cards");`,
  },
  Cards: {
    create: `this.registry.set("order", Phaser.Utils.Array.Shuffle([0, 1, 2, 3, 4]));
      this.add.zone(160, 50, 60, 60).setName("pot").setRectangleDropZone(60, 60);
      for (const kind of [0, 1, 2, 3, 4]) {
        const card = this.add.rectangle(40 + 60 * kind, 180, 40, 60, 0xffffff).setName("card").setData("kind", kind);
        card.setInteractive({ draggable: true }).on("drop", () => {
          const { order } = this.registry.values;
          if (order.shift() !== kind) this.scene.start("Lose");
          else if (order.length === 0) this.scene.start("Win");
        });
      }`,
  },
  Win: { create: 'this.add.text(9, 9, "You win");' },
  Lose: { create: 'this.add.text(9, 9, "You lose");' },
});

const bot = `export default function play(view) {
  if (view.scenes.includes("Win") || view.scenes.includes("Lose")) return { done: true };
  if (view.scenes.includes("Cards")) {
    const card = view.all("card").find(({ data }) => data.kind === view.state.order[0]);
    return { steps: [{ drag: { from: card, to: { name: "pot" } } }], note: "card " + card.data.kind };
  }
  Math.random(); // A bot's own chance must not change the game's.
  const hero = view.find("hero");
  const jumps = view.objective !== "lose" && hero.body.onFloor && !view.solid(hero.x + 4, hero.y + 12);
  return { keys: ["ArrowRight", jumps && "Space"], frames: 1 };
}`;

const win = { name: "win", kind: "win", reach: { scene: "Win" }, within: 10 };
const lose = { name: "lose", kind: "lose", reach: { scene: "Lose" }, within: 10 };
const game = (source, objectives) =>
  folder({ ...ordeal, "playtest/bot.js": source, ...contracts({ objectives }) });

describe("objectives", () => {
  it("are reached by a bot, and next time by the kept trace", async () => {
    const root = game(bot, [win, lose]);
    const first = await check("game_objectives", root);
    expect(first.failures).toEqual([]);
    expect(first.summary).toMatch(/accuracy 1.00; "win" in .* by the bot; "lose" in .* by the bot/);
    rmSync(`${root}/playtest`, { recursive: true });
    expect((await check("game_objectives", root)).summary).toMatch(/"win" in .* by a kept trace/);
  });

  it("take no loss for a win", async () => {
    const ended = { ...win, reach: { text: "You" } };
    const loser = bot.replace('view.objective !== "lose"', "false");
    for (const player of [bot, loser]) {
      expect((await check("game_objectives", game(player, [ended, lose]))).failures).toMatchObject([
        {
          reason: 'One and the same ending reaches both "win" and "lose".',
          blame: { path: "contracts/objectives.yaml" },
        },
      ]);
    }
  });

  it("are reached by search where there is no bot", async () => {
    const objectives = [{ name: "coin", kind: "win", reach: { state: { score: 10 } } }];
    const outcome = await check("game_objectives", coinGame({}, contracts({ objectives })));
    expect(outcome).toMatchObject({ failures: [], summary: expect.stringContaining("by search") });
  });

  it.each([false, true])("reject an error just after the win, with film: %s", async (film) => {
    const late = ordeal["game.js"].replace(
      '"You win");',
      '"You win"); this.time.delayedCall(500, () => data.stars.show());',
    );
    const root = game(bot, [win]);
    writeFileSync(`${root}/game.js`, late);
    const { failures } = await check("game_objectives", root, { film });
    expect(reasons(failures)).toEqual([expect.stringContaining("reading 'show'")]);
  });

  it("do not count what a bot brings about other than by input", async () => {
    const cheat = 'export default () => void window.run.scene.start("Win");';
    expect((await check("game_objectives", game(cheat, [win]))).failures).toMatchObject([
      {
        reason: expect.stringContaining("did not when replayed without it"),
        blame: { path: "playtest/bot.js" },
        actual: expect.stringContaining("Run"),
        evidence: [expect.stringMatching(/replay.*jpg$/), expect.stringContaining("trace")],
      },
    ]);
  });

  it("blame the bot for a miss only while the scenarios hold", async () => {
    const missWith = async (scene) => {
      const scenarios = [{ name: "opens", about: "time", steps: [{ expect: { scene } }] }];
      const files = { ...ordeal, "playtest/bot.js": "export default () => ({ done: true });" };
      const root = folder({ ...files, ...contracts({ objectives: [win], scenarios }) });
      return (await check("game_objectives", root)).failures[0];
    };
    expect((await missWith("Run")).blame).toEqual({ path: "playtest/bot.js" });
    expect(await missWith("Cards")).toMatchObject({
      reason: expect.stringContaining('"win" was not reached'),
      blame: { path: "game.js" },
      hint: expect.stringContaining("opens"),
    });
  });

  it("do not count a kept trace that sets the state", async () => {
    const objectives = (score) =>
      contracts({ objectives: [{ name: "rich", within: 5, reach: { state: { score } } }] });
    const root = folder({
      ...gameFiles({
        Play: { create: 'this.input.on("pointerdown", () => this.registry.set("score", 1));' },
      }),
      ...objectives(1),
    });
    await check("game_objectives", root);
    const kept = `${root}/.gatecrew/traces/${readdirSync(`${root}/.gatecrew/traces`)[0]}`;
    writeFileSync(
      kept,
      JSON.stringify({
        name: "rich",
        given: {},
        frames: 9,
        events: [[1, "set", { state: { score: 7 } }]],
      }),
    );
    writeFileSync(`${root}/contracts/objectives.yaml`, Object.values(objectives(7))[0]);
    expect(reasons((await check("game_objectives", root)).failures)).toEqual([
      expect.stringContaining('"rich" was not reached'),
    ]);
  });

  it("need four fifths of the weight, and must not hold at boot", async () => {
    const never = (weight) => ({ name: "never", weight, within: 1, reach: { state: { gold: 1 } } });
    const light = await check("game_objectives", game(bot, [{ ...lose, weight: 4 }, never(1)]));
    expect(light).toMatchObject({
      failures: [],
      warnings: [{ expected: "gold 1", actual: "gold not set" }],
    });
    const free = { name: "free", reach: { scene: "Run" } };
    const heavy = await check(
      "game_objectives",
      game(bot, [{ ...lose, weight: 3 }, free, never(1.1)]),
    );
    expect(reasons(heavy.failures)).toEqual([
      'Objective "free" already holds at boot.',
      'Objective "never" was not reached: the time ran out at 1.0 s.',
    ]);
    expect(heavy.failures.map(({ evidence }) => evidence.length)).toEqual([2, 2]);
  });
});

describe("the agents' tools", () => {
  const shipped = (source) => ({
    ...Object.fromEntries(Object.entries(ordeal).map(([path, text]) => [`dist/${path}`, text])),
    "playtest/bot.js": source,
  });

  it("run a bot on a folder with only dist/ and playtest/, and show the playthrough", async () => {
    const { text, images } = await tool("run_bot", folder(shipped(bot)), { objective: "win" });
    expect(text).toMatch(
      /^PLAYED "win".*scene Run.*hero \(\d+, \d+\).*bot: card \d.*scene Win.*You win/s,
    );
    expect(images.map((path) => readFileSync(path).subarray(6, 10).toString())).toEqual([
      "JFIF",
      "JFIF",
    ]);
  });

  it("report a result screen as it is pictured, after it has faded in", async () => {
    const root = folder({
      ...gameFiles({
        Play: { create: 'this.time.delayedCall(200, () => this.scene.start("Win"));' },
        Win: { create: 'this.time.delayedCall(500, () => this.add.text(9, 9, "You win"));' },
      }),
      "playtest/bot.js": "export default () => ({});",
    });
    const { text } = await tool("run_bot", root, { objective: "win", reach: { scene: "Win" } });
    expect(text).toContain('Texts: ["You win"]');
  });

  it("keep a bot's notes in a long timeline, and tell only the state that changed", async () => {
    const root = folder({
      ...gameFiles({
        Play: {
          create: "this.registry.set({ lives: 3, ticks: 0 });",
          update: 'this.registry.inc("ticks");',
        },
      }),
      "playtest/bot.js":
        'export default ({ seconds }) => ({ frames: 60, note: "leg " + Math.floor(seconds / 15) });',
    });
    const { text } = await tool("run_bot", root, { objective: "last", seconds: 150 });
    expect(text.match(/bot: leg \d+/g)).toHaveLength(10);
    expect(text.match(/lives=3/g)).toHaveLength(1);
    expect(text.match(/ticks=\d+/g).length).toBeGreaterThan(20);
  });

  it("start a bot where they are told, with another seed", async () => {
    const root = folder(shipped(bot));
    const from = (seed, scene = "Cards") =>
      tool("run_bot", root, { objective: "win", reach: { scene: "Win" }, given: { scene }, seed });
    const texts = [(await from(1)).text, (await from(2)).text];
    for (const text of texts) expect(text).toMatch(/^REACHED.*\nIt started with .*"Cards"/);
    expect(texts[0]).not.toContain("scene Run");
    expect(texts[0].match(/card \d/g)).not.toEqual(texts[1].match(/card \d/g));
    await expect(from(1, "Crads")).rejects.toThrow("the given scene does not exist");
  });

  it("let a bot import the levels, and none of the game's code", async () => {
    const files = { "levels/one.json": '{ "route": "east" }', "src/rules.js": "export default 1" };
    const importing = (path) => {
      const source = `import it from "../${path}"; export default () => ({ note: it.route, done: true });`;
      return tool("run_bot", folder({ ...shipped(source), ...files }), { objective: "look" });
    };
    expect((await importing("levels/one.json")).text).toContain("bot: east");
    await expect(importing("src/rules.js")).rejects.toThrow("only files in playtest/ and levels/");
  });

  it("tell of the player and the HUD first, and only count scenery and what is off screen", async () => {
    const create = `this.add.rectangle(160, 120, 320, 240).setName("sky").setScrollFactor(0);
      const put = (name, x, y, isStatic) =>
        this.physics.add.existing(this.add.rectangle(x, y, 8, 8, 0xffffff).setName(name), isStatic);
      for (let n = 0; n < 400; n++) put("tile-" + n, 8 + 16 * n, 230, true);
      for (const name of "abcdefghi") put(name, 50, 50).body.setVelocityX(9);
      put("ghost", 900, 50).body.setVelocityX(9);
      put("player", 20, 100);
      this.add.text(8, 8, "Lives").setName("lives");`;
    const root = folder({
      ...gameFiles({ Play: { create } }),
      "playtest/bot.js": "export default () => ({});",
    });
    const { text } = await tool("run_bot", root, { objective: "look", seconds: 4 });
    const [timeline, end] = text.split("At the end");
    expect(timeline).toMatch(/3.0 s {2}player \(20, 100\), a \(/);
    expect(timeline).not.toMatch(/tile|ghost/);
    expect(end.match(/(?<=^ {2})\S+/gm)).toEqual(["player", "lives", ..."abcdefghi", "sky"]);
    expect(end).toContain(
      "Besides those listed, on screen: tile* x20\nOff screen: tile* x380, ghost",
    );
  });

  it("say where a bot threw", async () => {
    const broken = "export default function play(view) {\n  return view.find('nobody').x;\n}";
    const { text } = await tool("run_bot", folder(shipped(broken)), {
      objective: "win",
      reach: { scene: "Win" },
    });
    expect(text).toMatch(
      /^NOT REACHED {"scene":"Win"}, playing for "win": the bot broke .*TypeError.*\(playtest\/bot.js:2:/,
    );
  });

  it("play given steps, and report the state, the objects and the pictures", async () => {
    const steps = [{ screenshot: "cards" }, { expect: { text: "You win" } }];
    const { text, images } = await tool("play_game", folder(shipped(bot)), {
      given: { scene: "Cards" },
      steps,
    });
    expect(text).toMatch(
      /^A step failed.*step 2 \(expect\).*"order":\[.*card \[Rectangle\] 40 x 60 at \(40, 180\)/s,
    );
    expect(images).toHaveLength(2);
  });

  it("tell the state at each screenshot", async () => {
    const create = `this.registry.set({ lives: 3, score: 0 });
      this.input.keyboard.on("keydown-SPACE", () => this.registry.inc("score"));`;
    const steps = [{ screenshot: "before" }, { press: "Space" }, { screenshot: "after" }];
    const { text } = await tool("play_game", folder(gameFiles({ Play: { create } })), { steps });
    expect(text).toMatch(
      /before: scene Play \| lives=3, score=0\n.*after: scene Play \| score=1\n/,
    );
  });

  it("tell of every screenshot, and say that only the first seven are pictured", async () => {
    const steps = Array.from({ length: 12 }, (_, at) => ({ screenshot: `shot ${at}` }));
    const { text, images } = await tool("play_game", folder(shipped(bot)), { steps });
    expect(text.match(/shot \d+: scene/g)).toHaveLength(12);
    expect(text).toContain("Later screenshots are not pictured.");
    expect(images).toHaveLength(8);
  });

  it("picture a drag while it is still held", async () => {
    const create = `this.input.on("pointerdown", () => this.registry.set("held", true));
      this.input.on("pointerup", () => this.registry.set("held", false));`;
    const steps = [{ drag: { from: { x: 9, y: 9 }, to: { x: 99, y: 99 }, screenshot: "aloft" } }];
    const root = folder(gameFiles({ Play: { create } }));
    const { text, images } = await tool("play_game", root, { steps });
    expect(text).toMatch(/aloft: scene Play \| held=true.*State: {"held":false}/s);
    expect(images).toHaveLength(2);
  });

  it("name a mistake in their input", async () => {
    const root = folder(shipped(bot));
    await expect(tool("play_game", root, { steps: [{ clik: { x: 1, y: 1 } }] })).rejects.toThrow(
      'Did you mean "click"?',
    );
    await expect(tool("play_game", root, { scenario: "none" })).rejects.toThrow('has no "none"');
  });
});
