import { readFileSync } from "node:fs";
import { join } from "node:path";
import { create } from "fontkit";
import { expect, test } from "vitest";
import { buildGame } from "../../../src/game/studio/build.ts";
import { filesIn } from "../../../src/game/studio/files.ts";
import { run } from "../../support/effect.ts";
import { check, edit, lines, step, tinyGame, tool } from "./game-folder.ts";

const title = "src/scenes/Title.ts";

function saying(words, language = "en") {
  const root = tinyGame();
  edit(root, title, '"Start"', JSON.stringify(words));
  edit(root, "design/design.yaml", "language: en", `language: "${language}"`);
  return root;
}

const extrasOf = async (root) =>
  [...(await run(buildGame(root))).right.files].filter(([path]) => /extra.*woff2$/.test(path));

test.each([
  ["zh-CN", "保卫茶园", "noto-sans-sc"],
  ["ja", "茶園を守れ", "noto-sans-jp"],
  ["ko", "시작", "noto-sans-kr"],
  ["ru", "Начать", "rubik"],
  ["el", "Έναρξη", "noto-sans"],
])("a build in %s carries a font for each of its characters", async (language, words, font) => {
  const extras = await extrasOf(saying(words, language));
  const fonts = extras.map(([, bytes]) => create(bytes));
  const lacking = [...words].filter(
    (letter) => !fonts.some((it) => it.hasGlyphForCodePoint(letter.codePointAt(0))),
  );
  expect(lacking).toEqual([]);
  expect(extras.filter(([path]) => !path.includes(font))).toEqual([]);
});

test("a game in Western Latin carries none, whatever its comments hold", async () => {
  const root = saying("Démarrer…");
  edit(root, title, /^/, "// 茶 🐸\n");
  expect(await extrasOf(root)).toEqual([]);
  expect(await check("game_glyphs", root)).toEqual({ failures: [], warnings: [] });
});

test("the step keeps a build's fonts and their licence in the folder, and alters no build", async () => {
  const root = saying("茶", "zh");
  edit(root, "design/design.yaml", "heading: lilita-one", "heading: ma-shan-zheng");
  const before = (await run(buildGame(root))).right.files;
  await step("game_fonts", root);
  const kept = filesIn(root, ["assets/fonts/extra/**"]);
  expect(kept).toContain("assets/fonts/extra/ma-shan-zheng.LICENSE.txt");
  expect(kept).toEqual([...before.keys()].filter((path) => path.includes("extra")).sort());
  expect(readFileSync(join(root, "src/generated/fonts.ts"), "utf8")).toContain("noto-sans-sc-");
  expect([...(await run(buildGame(root))).right.files.keys()]).toEqual([...before.keys()]);
});

test("an emoji is rejected, also as an escape, and a script with no font is warned of", async () => {
  const root = saying("★ த");
  edit(root, title, "★", "★ \\u{1F438}");
  const outcome = await check("game_glyphs", root);
  expect(lines(outcome)).toEqual([`${title} No font of the game can draw 🐸`]);
  expect(outcome.warnings).toMatchObject([{ reason: expect.stringMatching(/draw த$/) }]);
});

test("a mockup's Chinese is drawn, and not as the same box for each character", async () => {
  const pictureOf = async (word) => {
    const root = tinyGame();
    const text = `<text x="40" y="80" font-size="60" fill="#f0f">${word}</text></svg>`;
    edit(root, "design/mockups/Title.svg", "</svg>", text);
    return readFileSync((await tool("preview_mockups", {}, root)).images[0]);
  };
  expect((await pictureOf("茶园")).equals(await pictureOf("金币"))).toBe(false);
});
