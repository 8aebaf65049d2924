import { describe, expect, it } from "vitest";
import { folder } from "../../support/folder.ts";
import { contracts, gameFiles, sharedVerifier } from "../../support/phaser-games.ts";

const { check } = await sharedVerifier();

/** Space kills the moth. A scenario plants a fault by setting `fault`. */
const scene = {
  create: `const is = (fault) => this.registry.get("fault") === fault;
    const camera = this.cameras.main;
    for (const key of ["spark", "dust"]) this.textures.createCanvas(key, 4, 4);
    const emitter = (key, config) => /^3\\.[1-5]\\d/.test(Phaser.VERSION)
      ? this.add.particles(key).createEmitter(config) : this.add.particles(0, 0, key, config);
    const still = { lifespan: 100, speed: 50, frequency: -1 };
    const [sparks, dust] = [emitter("spark", still), emitter("dust", still)];
    emitter("spark", { x: 250, y: 160, lifespan: 100, frequency: 20 });
    this.add.text(8, 8, "Wave 2 of 3").setName("hud");
    const moth = this.add.rectangle(250, 160, 20, 20, 0xffffff).setName("moth");
    this.input.keyboard.on("keydown-SPACE", () => {
      moth.destroy();
      sparks.visible = !is("hidden");
      (is("texture") ? dust : sparks).explode(is("few") ? 9 : 18, is("far") ? 20 : moth.x, moth.y);
      if (is("busy")) camera.shake(500, 10 / 320);
      camera.shake(is("long") ? 400 : 200, (is("hard") ? 4 : 2) / 320);
      if (is("replaced")) camera.shake(500, 10 / 320, true);
      camera.flash(100, 255, is("yellow") ? 255 : 0, 0);
      const points = this.add.text(moth.x, moth.y, "+10").setAlpha(is("clear") ? 0 : 1);
      const words = this.add.text(0, 0, is("words") ? "Wave 4" : "Wave 2");
      const banner = this.add.container(100, 60, [words]).setName("banner");
      this.time.delayedCall(50, () => [points, banner].forEach((it) => it.destroy()));
    });`,
};

const kill = [{ press: "Space" }, { wait: 0.6 }];
const all = {
  shown: ["+10", { text: "+10", near: "moth" }, { text: "Wave 2", name: "banner" }],
  particles: { texture: "spark", burst: { min: 10 }, count: 18, near: "moth" },
  shake: { pixels: 2, seconds: 0.2, count: 1 },
  flash: { color: "#ff0000", seconds: 0.1 },
};
const play = async (scenarios, controls = false) => {
  const root = folder({ ...gameFiles({ Play: scene }), ...contracts({ scenarios }) });
  return (await check("game_scenarios", root, { controls })).failures;
};

describe("texts and effects that pass", () => {
  it("are seen after they are over, and not without the input", async () => {
    const steps = [...kill, { expect: { ...all, not: { text: "+10" } } }];
    expect(await play([{ name: "kill", steps }], true)).toEqual([]);
  });

  it("count from the mark, with pooled particles, a moved object and a reload", async () => {
    const none = [{ shown: "+10" }, { particles: { burst: 18 } }, { shake: {} }, { flash: {} }];
    const twice = { burst: 18, count: 36, near: { x: 40, y: 200 }, radius: 10 };
    const steps = [
      { set: { objects: { moth: { x: 40, y: 200 } } } },
      ...kill,
      ...kill,
      {
        expect: { particles: [twice, { near: "moth", burst: 18, count: 18 }], shake: { count: 2 } },
      },
      { mark: true },
      { expect: { shown: "Wave 2 of 3" } },
      { wait: 0.2 },
      { expect: { not: [...none, { shown: { text: "Wave 2", exact: true } }] } },
      { reload: true },
      ...kill,
      { expect: { ...all, shown: { text: "Wave 2", exact: true } } },
    ];
    expect(await play([{ name: "again", steps }])).toEqual([]);
  });

  it("tell each fault from the clean game, and say what was seen instead", async () => {
    const seen = {
      words: '"Wave 4" in banner',
      clear: 'first: "Wave 2" in banner, "Wave 2 of 3" in hud',
      few: '9 of "spark" at once',
      texture: '18 of "dust" at once',
      far: /18 of "spark" at once \(2[23]\d px away\)/,
      hidden: /^count 0; (?!.*18 of)/,
      hard: "4 px for 0.2 s",
      long: "2 px for 0.4 s",
      busy: /first: 10 px for 0.5 s$/,
      replaced: /first: 10 px for 0.5 s$/,
      yellow: "#ffff00 for 0.1 s",
    };
    const steps = [...kill, { expect: all }];
    const cases = Object.keys(seen).map((fault) => ({ fault }));
    const given = { state: { fault: "$fault" } };
    const failures = await play([{ name: "$fault", cases, given, steps }]);
    expect(failures.map(({ actual }) => actual)).toEqual(
      Object.values(seen).map((it) =>
        typeof it === "string" ? expect.stringContaining(it) : expect.stringMatching(it),
      ),
    );
  });

  it("say what was seen where there should be none", async () => {
    const steps = [...kill, { expect: { not: { shake: {} } } }];
    expect(await play([{ name: "calm", steps }])).toMatchObject([
      { actual: "it holds; seen, latest first: 2 px for 0.2 s" },
    ]);
  });

  it("can be an objective's goal", async () => {
    const objectives = [{ name: "kill", within: 5, reach: { not: { text: "+10" }, ...all } }];
    const bot = 'export default () => ({ keys: ["Space"] });';
    const files = { ...gameFiles({ Play: scene }), "playtest/bot.js": bot };
    const root = folder({ ...files, ...contracts({ objectives }) });
    expect((await check("game_objectives", root)).failures).toEqual([]);
  });
});
