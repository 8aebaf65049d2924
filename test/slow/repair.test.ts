// One planted fault for each owner, in the whole game pipeline with every check.
import { expect, test } from "vitest";
import { edit } from "../game/studio/game-folder.ts";
import { briskSettings, dispute, filesOf, makeGame } from "../game/studio/scripted-studio.ts";
import { read } from "../support/crew.ts";
import { folder, writeFiles } from "../support/folder.ts";

const [design, level] = ["design/design.yaml", "levels/drops.json"];
const [scenarios, play] = ["contracts/interactions.yaml", "src/scenes/Play.ts"];
const jar = "assets/source/art/jar.svg";
const contradiction = "rules: [A missed star costs nothing., ";
const crash = 'this.input.keyboard?.addKey("UP").on("down", () => JSON.parse("planted"));';
const heard = ({ rework }, words) => JSON.stringify(rework?.failures ?? []).includes(words);

/** Hands in a fault, and its sound version only once it is told of that fault. */
const faulty =
  (words, plant) =>
  ({ pack, directory }) => {
    if (pack.attempt === 1) plant(directory);
    else if (heard(pack, words)) writeFiles(directory, filesOf(pack.task));
  };

const script = {
  design: ({ pack, directory }) => {
    if (heard(pack, "contradicts")) return edit(directory, design, contradiction, "rules: [");
    edit(directory, design, "rules: [", contradiction);
    edit(directory, design, /$/, "levels: [{ key: drops, about: Where the stars fall. }]\n");
  },
  "level-design": ({ pack, directory }) => {
    const drops = heard(pack, "out of reach") ? [400, 900, 400] : [400, 900, -9000];
    const schema = { type: "object", required: ["drops"] };
    writeFiles(directory, {
      [level]: JSON.stringify({ drops }),
      "levels/schema.json": JSON.stringify(schema),
    });
  },
  scaffold: ({ pack, directory }) => {
    if (pack.attempt === 1) edit(directory, scenarios, "text: You lose", "text: Game over");
    if (read(directory, design).includes(contradiction))
      return dispute(design, "A rule contradicts R3.");
    if (heard(pack, "Game over")) writeFiles(directory, filesOf("scaffold"));
  },
  "assets:art": faulty("too small", (directory) =>
    edit(directory, jar, 'viewBox="0 0 96 96"', 'viewBox="0 0 384 384"'),
  ),
  "assets:sound": faulty("ding: It is missing", (directory) =>
    edit(directory, "assets/source/sound/sounds.yaml", /^ding:\n.*\n/, ""),
  ),
  "asset-integration": faulty("1.25", (directory) =>
    edit(directory, "src/presentation/tables.ts", "jar: { ", "jar: { scale: 2, "),
  ),
  "implement:Play": ({ pack, directory }) => {
    if (pack.attempt === 1) {
      edit(directory, play, "state.score % 2 ? 900 : 400", "level.drops[state.score] ?? 0");
      edit(directory, play, /^/, `import level from "../../${level}";\n`);
      edit(directory, play, "frame.pausable(this);", `frame.pausable(this);${crash}`);
    }
    if (heard(pack, "planted")) edit(directory, play, crash, "");
    if (heard(pack, "Game over") && read(directory, scenarios).includes("Game over")) {
      return dispute(scenarios, 'Nothing in the design says "Game over".');
    }
  },
  verify: ({ pack, directory }) => {
    if (heard(pack, "planted") && read(directory, play).includes(crash)) {
      return dispute(play, pack.rework.failures[0].reason);
    }
    if (heard(pack, "not reached") && read(directory, level).includes("-9000")) {
      return dispute(level, "The third star is out of reach.");
    }
  },
};

test("each fault reaches its owner and is repaired, and untouched tasks work once", async () => {
  const dir = folder(briskSettings);
  const { verdict, why, told, worked } = await makeGame(dir, script);
  expect(verdict, why).toBe("PASS");
  expect(told).toMatchObject({
    design: expect.stringContaining("contradicts R3"),
    "level-design": expect.stringContaining("out of reach"),
    scaffold: expect.stringContaining("Nothing in the design says"),
    "assets:art": expect.stringContaining("too small"),
    "assets:sound": expect.stringContaining("ding: It is missing"),
    "asset-integration": expect.stringMatching(/'2' is not assignable.*tables.ts/),
    "implement:Play": expect.stringMatching(/threw.*planted/),
  });
  const times = (task) => worked.filter((it) => it === task).length;
  const tasks = [
    "implement:Title",
    "asset-integration",
    "polish",
    "critic",
    "assets:art",
    "assets:sound",
  ];
  // No checkpoint sent work back, so the planned polish round is the second turn of `polish`.
  expect(tasks.map(times)).toEqual([1, 2, 2, 1, 2, 2]);
  expect(read(dir, "dist/game.js")).not.toMatch(/planted|-9e3|-9000/);
});
