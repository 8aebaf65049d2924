import { describe, expect, it } from "vitest";
import { folder } from "../../support/folder.ts";
import { contracts, gameFiles, reasons, sharedVerifier } from "../../support/phaser-games.ts";

const { check, tool } = await sharedVerifier();

/** `block` is opaque, and `frame` is clear but for its rim. */
const textures = `const paint = (key, draw) => {
    if (this.textures.exists(key)) return;
    const texture = this.textures.createCanvas(key, 32, 32);
    texture.context.fillStyle = "#8cf";
    draw(texture.context);
    texture.refresh();
  };
  paint("block", (pen) => pen.fillRect(0, 0, 32, 32));
  paint("frame", (pen) => { pen.fillRect(0, 0, 32, 32); pen.clearRect(3, 3, 26, 26); });
  paint("left", (pen) => pen.fillRect(0, 0, 16, 32));
  const onSpace = (act) => this.input.keyboard.on("keydown-SPACE", act);`;

const game = (create, files, update) =>
  folder({ ...gameFiles({ Play: { create: textures + create, update } }), ...files });

const failuresOf = async (create, routes, update) => {
  const scenarios = routes.map((steps, index) => ({
    name: `${index}`,
    given: { scene: "Play" },
    steps,
  }));
  const root = game(create, contracts({ scenarios }), update);
  const { failures } = await check("game_scenarios", root, { controls: false });
  return failures.map(({ expected, actual, reason }) => actual ?? expected ?? reason);
};
const space = { press: "Space" };
const has = (objects) => ({ expect: { objects } });

describe("an object's looks", () => {
  const create = `const image = (name) => this.add.image(50, 50, "block").setName(name);
    const hero = image("hero");
    image("scaled").setScale(1, -1);
    this.add.container(200, 0, [image("inner"), image("twice").setFlipX(true)]).setScale(-1, 1);
    const shadow = image("").setScale(0.5).setTint(0);
    this.add.container(0, 0, [shadow, image("").setFlipX(true).setTint(0xff)]).setName("rider");
    image("white").setTintMode(Phaser.TintModes.FILL);
    onSpace(() => hero.setFlipX(true).setTint(0xff0000));`;

  it("have not changed on an object that came after the baseline", async () => {
    const spawning = `onSpace(() => this.add.image(50, 50, "block").setName("moth"));`;
    const route = [space, has({ moth: { tint: { changed: true } } })];
    expect(await failuresOf(spawning, [route])).toEqual([
      expect.stringContaining("not shown at the baseline"),
    ]);
  });

  it("tell flip and tint, also by scale and through containers", async () => {
    const holding = [
      has({
        hero: { flip: { x: false, y: false }, tint: null },
        scaled: { flip: { x: false, y: true } },
        inner: { flip: { x: true } },
        twice: { flip: { x: false } },
        rider: { flip: { x: true }, tint: "#0000ff" },
        white: { tint: "#ffffff" },
      }),
      space,
      has({ hero: { flip: { x: { changed: true } }, tint: { changed: true, not: null } } }),
    ];
    const failing = [
      [has({ hero: { flip: { x: true } } })],
      [space, has({ hero: { tint: null } })],
    ];
    expect(await failuresOf(create, [holding, ...failing])).toEqual([
      "flip.x false",
      'tint "#ff0000"',
    ]);
  });

  it("are shown to bots and in play_game", async () => {
    const bot = `export default (view) =>
      view.find("hero").flip.x ? { note: view.find("hero").tint, done: true } : { keys: ["Space"] };`;
    const root = game(create, { "playtest/bot.js": bot });
    const { text } = await tool("run_bot", root, { objective: "turn", seconds: 2 });
    expect(text).toContain("bot: #ff0000");
    expect(text).toMatch(/hero .*flip x, tint #ff0000/);
  });

  it("tell parallax, however it is made", async () => {
    const create = `const main = this.cameras.main.setZoom(2).setScroll(50, 0);
      this.add.image(0, 0, "block").setName("ground");
      this.add.image(0, 0, "block").setName("hills").setScrollFactor(0.5);
      this.sky = this.add.tileSprite(0, 0, 99, 99, "block").setName("sky");
      this.sky.setScrollFactor(0).setTileScale(2);
      onSpace(() => main.setScroll(150, 0));`;
    const update = "this.sky.tilePositionX = this.cameras.main.scrollX / 10;";
    const holding = has({
      ground: { parallax: { x: 1 }, screen: { x: { changed_by: -200 } } },
      hills: { parallax: { x: 0.5 }, screen: { x: { changed_by: -100 } } },
      sky: { parallax: { x: 0.2 }, tile: { x: 15, y: { changed: false } } },
    });
    const slower = (name) => has({ [name]: { parallax: { x: { max: 0.9 } } } });
    const routes = [[space, holding], [space, slower("ground")], [slower("hills")]];
    expect(await failuresOf(create, routes, update)).toEqual([
      "parallax.x 1",
      expect.stringMatching(/not set.*camera has not moved/),
    ]);
  });
});

describe("what is covered", () => {
  const hiding = {
    strip: "rectangle(0, 0, 40, 40, 0, 0.86)",
    disc: "circle(0, 0, 18, 0)",
    rounded: "graphics().fillStyle(0).fillRoundedRect(-18, -18, 36, 36, 6)",
    turned: 'sprite(0, 0, "block").setAngle(45)',
    sliced: 'nineslice(0, 0, "block", null, 38, 38, 8, 8, 8, 8)',
    tiles: 'tileSprite(0, 0, 38, 38, "block")',
    note: 'text(0, 0, "note", { backgroundColor: "#000", padding: { y: 9 } }).setOrigin(0.5)',
    flipped: 'image(-10, 0, "left").setScale(1.3).setFlipX(true)',
  };
  const showing = {
    veil: "rectangle(0, 0, 40, 40, 0, 0.5)",
    hollow: 'image(0, 0, "frame")',
    outline: "graphics().lineStyle(2, 0).strokeRoundedRect(-18, -18, 36, 36, 6)",
    light: 'image(0, 0, "block").setBlendMode(1)',
    cropped: 'image(0, 0, "block").setCrop(0, 0, 4, 32)',
    unflipped: 'image(-10, 0, "left").setScale(1.3)',
    edge: "rectangle(15, 0, 20, 40, 0)",
  };

  it("is what opaque paint hides, of whatever kind", async () => {
    const create = Object.entries({ ...hiding, ...showing }).map(
      (
        [name, cover],
        at,
      ) => `this.add.container(${30 + (at % 5) * 60}, ${30 + Math.floor(at / 5) * 60},
        [this.add.rectangle(0, 0, 20, 20, 0xffcc00).setName("${name}"), this.add.${cover}]);`,
    );
    const each = (covers, covered) =>
      Object.keys(covers).map((name) => has({ [name]: { covered } }));
    const holding = [
      ...each(hiding, true),
      ...each(showing, false),
      has({ edge: { covered: { min: 0.2, max: 0.3 } } }),
    ];
    const failing = [has({ strip: { covered: false } })];
    expect(await failuresOf(create.join(""), [holding, failing])).toEqual([
      "covered true, behind Rectangle",
    ]);
  });

  it("follows the camera under a HUD", async () => {
    const create = `this.add.image(99, 120, "block").setName("gear");
      this.add.rectangle(160, 25, 320, 50, 0).setScrollFactor(0).setName("hud");
      onSpace(() => { this.cameras.main.scrollY += 100; });`;
    const seen = has({ gear: { covered: false } });
    expect(await failuresOf(create, [[seen], [space, seen], [space, space, seen]])).toEqual([
      'covered true, behind Rectangle "hud"',
      "covered not set, as it is off screen",
    ]);
  });

  const button = `const redraw = this.add.rectangle(99, 99, 80, 30, 0x88ccff);
    redraw.setName("redraw").setInteractive();`;
  const tip = 'const tip = this.add.rectangle(110, 90, 160, 80, 0x333333).setName("tip");';
  const warningsOf = async (create) => {
    const screens = [{ name: "play", scene: "Play", elements: [] }];
    const outcome = await check("game_layout", game(button + create, contracts({ screens })));
    return reasons([...outcome.failures, ...outcome.warnings]);
  };

  it("is reported of a control on a layout's screen", async () => {
    expect(await warningsOf(tip)).toEqual([
      'On screen "play": the control Rectangle "redraw" is 100% hidden behind Rectangle "tip"',
    ]);
  });

  it.each([
    ["its own face", 'this.add.image(99, 99, "block").setDisplaySize(84, 34);'],
    ["a piece that stands on it", 'this.add.sprite(99, 90, "block").setDisplaySize(130, 130);'],
    ["a panel that takes the input", `${tip} tip.setInteractive();`],
    ["a panel on a veil", `this.add.rectangle(160, 120, 320, 240, 0, 0.5); ${tip}`],
    ["a dialog", `${tip} this.add.zone(170, 70, 30, 30).setInteractive();`],
    ["a panel, while it is disabled", `${tip} redraw.setData("enabled", false);`],
  ])("is not reported of a control behind %s", async (_, create) => {
    expect(await warningsOf(create)).toEqual([]);
  });
});
