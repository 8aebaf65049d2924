// The whole game pipeline through `openai:`, with a scripted model behind a loopback server.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { matcher } from "../../src/workspace/globs.ts";
import { Scanner } from "../../src/workspace/tree.ts";
import { tinyGameSource } from "../game/studio/game-folder.ts";
import { gatecrew } from "../support/cli.ts";
import { read } from "../support/crew.ts";
import { folder } from "../support/folder.ts";
import { call, modelServer, submit, write } from "../support/model-server.ts";

const filesByTask = {
  design: ["design/**"],
  "asset-plan": ["contracts/assets.yaml"],
  scaffold: ["contracts/{interactions,objectives,layout}.yaml"],
  "assets:art": ["assets/source/art/**"],
  "assets:sound": ["assets/source/sound/**"],
  "implement:Title": ["src/scenes/Title.ts"],
  "implement:Play": ["src/scenes/Play.ts"],
  "asset-integration": ["src/presentation/**"],
  polish: [],
  verify: ["playtest/**"],
};

function critique(build) {
  const aspects = ["visual_quality", "core_mechanics", "completeness", "polish", "asset_fit"];
  const scores = Object.fromEntries(
    aspects.map((aspect) => [aspect, { score: 0.8, why: "Scripted." }]),
  );
  return JSON.stringify({ build, scores, findings: [] });
}

it("makes a game with a model that speaks Chat Completions", { timeout: 280_000 }, async () => {
  const paths = [...new Scanner(tinyGameSource).scan().keys()];
  const seen = { rework: "", pictures: 0, source: "" };
  const server = await modelServer(({ task, attempt, turn, text, results, pictures }) => {
    if (task === "critic" && turn === 0) {
      const steps = [{ screenshot: "title" }];
      return [
        call("read_file", { path: "dist/build.json" }),
        call("read_file", { path: "src/scenes/Play.ts" }),
        call("play_game", { steps }),
      ];
    }
    if (task === "critic") {
      Object.assign(seen, { pictures: pictures.length, source: JSON.stringify(results[1]) });
      const [build] = JSON.stringify(results[0]).match(/b[0-9a-f]{16}/);
      return [write("critique/critique.yaml", critique(build)), submit()];
    }
    if (task === "implement:Play" && attempt === 1) return [submit()];
    if (task === "implement:Play") seen.rework = text;
    const own = paths.filter(matcher(filesByTask[task]));
    return [...own.map((path) => write(path, read(tinyGameSource, path))), submit()];
  });

  const cwd = folder();
  const agent = ["--agent", "openai:scripted", "--base-url", server.env.OPENAI_BASE_URL];
  const brief = `@${join(tinyGameSource, "brief.md")}`;
  const { code, json, stderr } = await gatecrew(["run", "game", brief, ...agent, "--json"], {
    cwd,
    env: { OPENAI_API_KEY: server.env.OPENAI_API_KEY },
  });
  expect(code, stderr).toBe(0);
  expect(json().tasks.at(-1)).toMatchObject({ id: "ready_to_ship", acceptedBy: "gate" });
  expect(json().tokens).toBeGreaterThan(0);
  expect(seen.rework).toMatch(/What must change[\s\S]*src\/scenes\/Play\.ts/);
  expect(seen.pictures).toBeGreaterThan(0);
  expect(seen.source).not.toContain("Phaser.Scene");
  expect(readdirSync(join(json().workspace, "dist"))).toContain("index.html");
});
