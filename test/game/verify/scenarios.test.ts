import { describe, expect, it } from "vitest";
import { folder } from "../../support/folder.ts";
import {
  coinGame,
  coinScene,
  contracts,
  gameFiles,
  gatecrewGame,
  reasons,
  sharedVerifier,
  title,
} from "../../support/phaser-games.ts";

const { check } = await sharedVerifier();
const start = { click: { text: "Start" } };
const right = { hold: { key: "ArrowRight", seconds: 1.5 } };
const coin = {
  name: "a coin is worth ten points",
  steps: [start, right, { expect: { scene: "Play", state: { score: 10 }, text: "Score: 10" } }],
};
const play = (scene, scenarios, { config, controls = false } = {}) =>
  check(
    "game_scenarios",
    folder({ ...gameFiles({ Play: scene }, config), ...contracts({ scenarios }) }),
    { controls },
  );

describe("scenarios", () => {
  it("hold on a game that does what they say", async () => {
    const outcome = await check("game_scenarios", coinGame({}, contracts({ scenarios: [coin] })));
    expect(outcome).toMatchObject({ failures: [], summary: "1 scenario held, none vacuous" });
  });

  it("compare an object's text, and put one object beside another", async () => {
    const given = { objects: { player: { at: "coin", offset: { x: -50, y: 0 } } } };
    const reading = (part) => ({
      name: part,
      given,
      steps: [{ expect: { objects: { player: { x: 150 }, label: { text: { contains: part } } } } }],
    });
    const { failures } = await play(coinScene(), [reading("core"), reading("Lives")]);
    expect(failures).toMatchObject([
      { expected: 'an object "label" (text containing "Lives")', actual: 'text "Score: 0"' },
    ]);
  });

  it("name the scenario, the step, the expected and the actual value", async () => {
    const root = coinGame({ worth: 5 }, contracts({ scenarios: [coin] }));
    expect((await check("game_scenarios", root)).failures).toMatchObject([
      {
        reason: 'In scenario "a coin is worth ten points", step 3 (expect): it does not hold',
        expected: "score 10",
        actual: "score 5",
        location: expect.stringMatching(/^contracts\/interactions.yaml:\d+$/),
        evidence: [expect.stringMatching(/\.jpg$/), expect.stringMatching(/\.trace\.json$/)],
      },
    ]);
  });

  it("blame an asset that did not load, and not the scene that lacks it", async () => {
    const scene = {
      preload: 'this.load.audio("ding", "assets/ding.wav");',
      create: 'if (this.cache.audio.exists("ding")) this.sound.play("ding");',
    };
    const scenarios = [{ name: "ding", about: "time", steps: [{ expect: { sound: "ding" } }] }];
    const root = gatecrewGame({ Play: scene }, contracts({ scenarios }));
    const blame = { path: "assets/ding.wav" };
    expect(await check("game_scenarios", root)).toMatchObject({
      failures: [{ reason: "assets/ding.wav did not load (HTTP 404).", blame }],
      warnings: expect.arrayContaining([expect.objectContaining({ expected: 'sound "ding"' })]),
    });
  });

  it("blame the contract when they hold without input or assert nothing", async () => {
    const stays = [start, right, { expect: { scene: "Play" } }];
    const scenarios = [
      { name: "vacuous", steps: stays },
      { name: "exempt", about: "refusal", steps: stays },
      { name: "silent", steps: [start] },
    ];
    const { failures } = await check("game_scenarios", coinGame({}, contracts({ scenarios })));
    const blame = { path: "contracts/interactions.yaml" };
    expect(failures).toMatchObject([
      {
        reason: 'Scenario "vacuous" is vacuous: it also holds without the inputs that it tests.',
        blame,
      },
      { reason: 'Scenario "silent" asserts nothing.', blame },
    ]);
  });

  it("start from a given scene and state, and measure changes", async () => {
    const scenarios = [
      {
        name: "given",
        given: { scene: "Play", state: { score: 90 }, objects: { player: { x: 150 } } },
        steps: [
          {
            hold: {
              key: "ArrowRight",
              seconds: 0.5,
              until: { state: { score: { changed_by: 10 } } },
            },
          },
          {
            until: {
              text: "score: 100",
              not: { text: "Score: 10" },
              objects: { coin: { count: { changed_by: -1 } } },
            },
          },
          { mark: true },
          { down: "ArrowLeft" },
          { wait: 0.2 },
          { expect: { objects: { player: { vx: -150, x: { changed_by: { max: -20 } } } } } },
        ],
      },
    ];
    expect(
      (await check("game_scenarios", coinGame({}, contracts({ scenarios })))).failures,
    ).toEqual([]);
  });

  it("drag, hover, touch, type and hold keys together", async () => {
    const scene = {
      create: `const set = (key, value) => this.registry.set(key, value);
        this.add.zone(250, 60, 80, 80).setName("pot").setRectangleDropZone(80, 80);
        for (const [x, colour] of [[40, "red"], [55, "blue"]]) {
          const card = this.add.container(x, 60, [this.add.rectangle(0, 0, 40, 60, 0xffffff)]);
          card.setName("card").setData("colour", colour).setSize(40, 60).setInteractive({ draggable: true });
          card.on("pointerover", () => set("hovered", colour)).on("drop", () => set("brewed", colour));
          card.on("drag", (_, x, y) => card.setPosition(x, y));
        }
        this.input.addPointer(2);
        for (const [x, name] of [[40, "left"], [280, "jump"]]) {
          this.add.rectangle(x, 200, 40, 40, 0xff0000).setName(name).setInteractive()
            .on("pointerdown", (pointer) => set(name, pointer.wasTouch));
        }
        const field = this.add.dom(160, 140, "input");
        field.node.id = "player";
        field.node.addEventListener("input", () => set("typed", field.node.value));
        this.keys = this.input.keyboard.addKeys("A,SHIFT", false);`,
      update: 'if (this.keys.A.isDown && this.keys.SHIFT.isDown) this.registry.set("both", true);',
    };
    const red = { name: "card", data: { colour: "red" } };
    const steps = [
      { hover: { name: "card", index: -1 } },
      { expect: { state: { hovered: "blue" } } },
      { drag: { from: red, to: { name: "pot" } } },
      { hold: { touch: [{ name: "left" }, { name: "jump" }], seconds: 0.1 } },
      { hold: { keys: ["ShiftLeft", "KeyA"], seconds: 0.1 } },
      { click: { name: "player" } },
      { type: "Zoë 7" },
      {
        expect: {
          state: { brewed: "red", left: true, jump: true, both: true, typed: "Zoë 7" },
          text: "Zoë",
        },
      },
    ];
    const { failures } = await play(scene, [{ name: "all", steps }], {
      config: "dom: { createContainer: true }",
    });
    expect(failures).toEqual([]);
  });

  it("do not take the still camera of the frame's icons for the game's", async () => {
    const scenarios = [{ name: "still", steps: [{ wait: 1 }, { expect: { camera: { x: 0 } } }] }];
    const scrolled = async (x) => {
      const create = `this.add.text(99, 99, "Play"); this.cameras.main.setScroll(${x}, 0);`;
      const root = gatecrewGame({ Play: { create } }, contracts({ scenarios }));
      return (await check("game_scenarios", root, { controls: false })).failures;
    };
    expect(await scrolled(0)).toEqual([]);
    expect(await scrolled(40)).toMatchObject([{ actual: expect.stringContaining("40") }]);
  });

  it("see animations, sounds that end, a following camera, and storage across a reload", async () => {
    const scene = coinScene({
      create: `const strip = this.textures.createCanvas("strip", 32, 16);
        strip.add("a", 0, 0, 0, 16, 16);
        this.anims.create({ key: "spin", frames: [{ key: "strip", frame: "a" }], repeat: -1 });
        const star = this.add.sprite(60, 60, "strip").setName("star");
        this.cache.audio.add("ding", this.sound.context.createBuffer(1, 44100, 44100));
        this.cameras.main.startFollow(this.player);
        this.registry.set("saved", localStorage.getItem("saved"));
        this.input.keyboard.on("keydown-SPACE", () => {
          star.play("spin");
          localStorage.setItem("saved", "yes");
          const ding = this.sound.add("ding");
          ding.once("complete", () => this.registry.set("rung", true)).play();
        });`,
    });
    const steps = [
      { press: "Space" },
      {
        expect: {
          sound: "ding",
          objects: { star: { animation: "spin" } },
          not: { state: { rung: true } },
        },
      },
      right,
      {
        expect: {
          state: { rung: true },
          camera: { x: { changed_by: { min: 200 } } },
          objects: { star: { visible: false } },
        },
      },
      { reload: true },
      { expect: { state: { saved: "yes" } } },
    ];
    const fresh = [{ expect: { state: { saved: null } } }];
    const { failures } = await play(scene, [
      { name: "all", steps },
      { name: "fresh", steps: fresh },
    ]);
    expect(failures).toEqual([]);
  });

  it("read only text that a player can see, and click only what a player would hit", async () => {
    const scene = {
      create: `const words = (y, text) => this.add.text(10, y, text);
        words(10, "plain"); words(30, "clear").setAlpha(0); words(-50, "away");
        this.add.container(0, 0, [words(50, "boxed")]).setVisible(false);
        words(70, "covered"); this.add.rectangle(50, 80, 100, 24, 0x112233);
        words(120, "blocked").setInteractive().on("pointerdown", () => this.registry.set("hit", "button"));
        this.add.zone(50, 128, 100, 40).setInteractive().on("pointerdown", () => this.registry.set("hit", "blocker"));`,
    };
    const hidden = ["clear", "away", "boxed", "covered", "plai"].map((text) => ({ text }));
    const { failures } = await play(scene, [
      {
        name: "seen",
        steps: [
          { click: { text: "blocked" } },
          { expect: { text: "plain", not: hidden, state: { hit: "blocker" } } },
        ],
      },
      { name: "unseen", steps: [{ click: { text: "covered" } }, { expect: { scene: "Play" } }] },
    ]);
    expect(failures).toMatchObject([
      {
        reason: expect.stringContaining('"unseen", step 1 (click): its target is not on screen'),
        actual: 'texts: "plain", "blocked"',
      },
    ]);
  });

  it("give the same chance and time in each run, also when a frame is pictured", async () => {
    const scene = {
      create: 'this.registry.set("sum", 0); this.add.text(9, 9, "Hi");',
      update: "this.registry.values.sum += Math.random() + (Date.now() % 7);",
    };
    const end = { expect: { state: { sum: 0 } } };
    const { failures } = await play(scene, [
      { name: "plain", steps: [{ wait: 1 }, end] },
      { name: "pictured", steps: [{ screenshot: "first" }, { wait: 59 / 60 }, end] },
      { name: "reseeded", given: { seed: 2 }, steps: [{ wait: 1 }, end] },
    ]);
    const [plain, pictured, reseeded] = failures.map(({ actual }) => actual);
    expect(pictured).toBe(plain);
    expect(reseeded).not.toBe(plain);
  });
});

describe("scenarios of a Gatecrew game", () => {
  const scenarios = [
    { name: "title", about: "time", steps: [{ expect: { scene: "Title", text: "Start" } }] },
    coin,
    { name: "mute", steps: [{ press: "KeyM" }, { expect: { muted: true } }] },
  ];

  it("fall due with the last scene that they visit, and blame the scene", async () => {
    const root = gatecrewGame(
      { Title: title, Play: coinScene({ worth: 5 }) },
      contracts({ scenarios }),
    );
    const due = (scene) => check("game_scenarios", root, { due: scene, controls: false });
    const summary = expect.stringMatching(/^2 scenarios held: "[^"]+", "[^"]+"$/);
    expect(await due("Title")).toMatchObject({ failures: [], summary });
    expect((await due("Play")).failures).toMatchObject([{ blame: { path: "src/scenes/Play.ts" } }]);
  });

  it("must fail on the empty frame, even once the scenes are written", async () => {
    const all = [...scenarios, { ...scenarios[2], name: "marked", template: true }];
    const root = gatecrewGame({ Title: title, Play: coinScene() }, contracts({ scenarios: all }));
    const { failures } = await check("game_scenarios_fail", root);
    expect(reasons(failures)).toEqual(['Scenario "mute" holds before any scene is written.']);
  });
});
