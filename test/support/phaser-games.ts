// Small Phaser games, and a verifier that the tests of one file share.
import { cpSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import * as Effect from "effect/Effect";
import * as Exit from "effect/Exit";
import * as FiberId from "effect/FiberId";
import * as Schema from "effect/Schema";
import * as Scope from "effect/Scope";
import { afterAll, expect } from "vitest";
import { makeVerifyPlugin } from "../../src/game/verify/plugin.ts";
import { packagePath } from "../../src/workspace/package-root.ts";
import { loadSettings } from "../../src/workspace/settings.ts";
import { Scanner, treeDigest } from "../../src/workspace/tree.ts";
import { run } from "./effect.ts";
import { folder, writeFiles } from "./folder.ts";

/** TEST_PHASER may name the phaser.min.js of another version. */
const phaser = readFileSync(
  process.env.TEST_PHASER ??
    join(
      dirname(createRequire(import.meta.url).resolve("phaser/package.json")),
      "dist/phaser.min.js",
    ),
);

const sceneSource = ([key, { preload = "", create = "", update = "" }]) => `
class ${key} extends Phaser.Scene {
  constructor() { super("${key}"); }
  preload() { ${preload} }
  create(data) { ${create} }
  update(time) { ${update} }
}`;

/** The files of a 320 x 240 game with no build step. `scenes` gives the bodies of their methods. */
export const gameFiles = (scenes, config = "") => ({
  "index.html":
    '<body style="margin:0"><div id="game"></div><script src="phaser.js"></script><script src="game.js"></script>',
  "phaser.js": phaser,
  "game.js": `${Object.entries(scenes).map(sceneSource).join("")}
new Phaser.Game({ width: 320, height: 240, parent: "game", physics: { default: "arcade" },
  scene: [${Object.keys(scenes)}], ${config} });`,
});

export const contracts = ({ scenarios, objectives, screens }) => ({
  ...(scenarios && { "contracts/interactions.yaml": JSON.stringify({ scenarios }, null, 1) }),
  ...(objectives && { "contracts/objectives.yaml": JSON.stringify({ objectives }, null, 1) }),
  ...(screens && { "contracts/layout.yaml": JSON.stringify({ screens }, null, 1) }),
});

/** A game on the studio's template. */
export function gatecrewGame(scenes, files = {}, design = {}) {
  const root = folder();
  cpSync(packagePath("config/pipelines/game/template"), root, { recursive: true });
  const listed = Object.keys(scenes).map((key) => ({ key }));
  writeFiles(root, {
    "design/design.yaml": JSON.stringify({ requirements: [], scenes: listed, ...design }),
    ...files,
  });
  for (const [key, scene] of Object.entries(scenes)) {
    const source = `import Phaser from "phaser";${sceneSource([key, scene]).replace("class", "export class")}`;
    if (scene.create) writeFiles(root, { [`src/scenes/${key}.ts`]: source });
  }
  return root;
}

export const title = {
  create: `this.add.text(160, 120, "Start", { fontSize: 32 }).setOrigin(0.5).setInteractive()
    .on("pointerdown", () => this.scene.start("Play"));`,
};

/** A square that the arrow keys move, and a coin to its right that is worth ten points. */
export const coinScene = ({ create = "", update = "", preload = "", worth = 10 } = {}) => ({
  preload,
  create: `this.registry.set("score", 0);
    this.keys = this.input.keyboard.createCursorKeys();
    this.player = this.physics.add.existing(this.add.rectangle(40, 160, 24, 24, 0xffcc00).setName("player"));
    this.player.body.setCollideWorldBounds(true);
    const coin = this.physics.add.existing(this.add.rectangle(200, 160, 12, 12, 0xffffff).setName("coin"));
    this.physics.add.overlap(this.player, coin, () => {
      coin.destroy();
      this.registry.values.score += ${worth};
    });
    this.label = this.add.text(8, 8, "").setName("label");
    ${create}`,
  update: `this.player.body.setVelocityX(150 * (this.keys.right.isDown - this.keys.left.isDown));
    this.label.setText("Score: " + this.registry.get("score"));
    ${update}`,
});

export const coinGame = (more, files = {}) =>
  folder({ ...gameFiles({ Title: title, Play: coinScene(more) }), ...files });

/** Every failure has an owner, and a picture and a trace, or else a place in a file. */
function insistExplained({ reason, blame, location, evidence }) {
  expect(blame, reason).toBeDefined();
  if (evidence === undefined) return expect(location, reason).toBeDefined();
  expect(readFileSync(evidence[0]).subarray(6, 10).toString(), reason).toBe("JFIF");
  expect(JSON.parse(readFileSync(evidence[1], "utf8")).events, reason).toBeInstanceOf(Array);
}

/** Call at the top of a test file. `settings` override the `verify` section. */
export async function sharedVerifier(settings, options) {
  const verifier = await openVerifier(settings, options);
  afterAll(verifier.close);
  return verifier;
}

export async function openVerifier(settings = {}, options = {}) {
  const scope = Effect.runSync(Scope.make());
  const defaults = await run(loadSettings(packagePath("config")));
  const all = { ...defaults, verify: { ...defaults.verify, ...settings } };
  const plugin = Effect.runSync(Scope.extend(makeVerifyPlugin(all, options), scope));
  return {
    close: () => Effect.runPromise(Scope.close(scope, Exit.void)),
    interrupt: () => Effect.runPromise(Scope.close(scope, Exit.interrupt(FiberId.none))),
    async check(type, root, params = {}, more = {}) {
      const check = plugin.checks.find((each) => each.type === type);
      const tree = new Scanner(root).scan();
      const digest = treeDigest(tree);
      const context = {
        root,
        workspace: root,
        tree,
        digest,
        evidenceDirectory: folder(),
        notes: new Map(),
      };
      const outcome = await run(
        check.run(Schema.decodeUnknownSync(check.params)(params), { ...context, ...more }),
      );
      outcome.failures.forEach(insistExplained);
      return outcome;
    },
    tool(name, directory, input = {}, more = {}) {
      const tool = plugin.tools.find((each) => each.name === name);
      const attempt = { directory, evidenceDirectory: folder(), mayRead: () => true, ...more };
      return run(tool.run(Schema.decodeUnknownSync(tool.input)(input), attempt));
    },
  };
}

export const reasons = (findings = []) => findings.map(({ reason }) => reason);
