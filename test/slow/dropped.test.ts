// What a design no longer has leaves the game.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { edit } from "../game/studio/game-folder.ts";
import { filesOf, makeGame, quickPipeline } from "../game/studio/scripted-studio.ts";
import { read } from "../support/crew.ts";
import { folder, writeFiles } from "../support/folder.ts";

const [design, plan] = ["design/design.yaml", "contracts/assets.yaml"];
const scene = "  - { key: Credits, about: Who made it. }\n";
const batch =
  "  - { key: more, images: [{ key: moon, scene: Credits, size: [96, 96], about: Full. }] }\n";

test("a scene and a batch that are dropped leave the sources and the build", async () => {
  const [dir, pipeline] = [folder(), quickPipeline()];
  const first = await makeGame(
    dir,
    {
      design: ({ directory }) => {
        edit(directory, design, "goals:", `${scene}goals:`);
        writeFiles(directory, {
          "design/mockups/Credits.svg": read(directory, "design/mockups/Title.svg"),
        });
      },
      "asset-plan": ({ directory }) =>
        edit(directory, plan, "  - key: sound", `${batch}  - key: sound`),
      "assets:more": ({ directory }) =>
        writeFiles(directory, {
          "assets/source/more/moon.svg": filesOf("assets:art")["assets/source/art/jar.svg"].replace(
            "#8fd3e8",
            "#e8602f",
          ),
        }),
      "implement:Credits": ({ directory }) =>
        writeFiles(directory, {
          "src/scenes/Credits.ts": `export const art = "moon";\n${read(
            directory,
            "src/scenes/Title.ts",
          ).replaceAll("Title", "Credits")}`,
        }),
    },
    { pipeline },
  );
  expect(first.verdict, first.why).toBe("PASS");
  expect(read(dir, "dist/game.js")).toContain("Credits");

  edit(dir, design, scene, "");
  edit(dir, plan, batch, "");
  const second = await makeGame(dir, {}, { pipeline });
  expect(second.verdict, second.why).toBe("PASS");
  expect(readdirSync(join(dir, "src/scenes"))).toEqual(["Play.ts", "Title.ts"]);
  expect(readdirSync(join(dir, "assets/source"))).not.toContain("more");
  expect(read(dir, "dist/game.js")).not.toContain("Credits");
  expect(read(dir, "assets/manifest.json")).not.toContain("moon");
});
