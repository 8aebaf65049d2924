// The whole game pipeline through `openai:`, with a scripted model behind a loopback server.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { tinyGameSource } from "../game/studio/game-folder.ts";
import { briskSettings, critique, filesOf } from "../game/studio/scripted-studio.ts";
import { gatecrew, start } from "../support/cli.ts";
import { folder } from "../support/folder.ts";
import { call, modelServer, submit, write } from "../support/model-server.ts";

it("a model makes a game, and a kill among the batches costs only the open one", async () => {
  const asked = [];
  let isKilled = false;
  const seen = { rework: "", pictures: 0, source: "", reports: "" };
  const server = await modelServer(({ task, attempt, turn, text, results, pictures }) => {
    if (isKilled) asked.push(task);
    if (task === "assets:sound" && !isKilled) return new Promise(() => {});
    if (task === "critic" && turn === 0) {
      const steps = [{ screenshot: "title" }];
      return [
        call("read_file", { path: "dist/build.json" }),
        call("read_file", { path: "src/scenes/Play.ts" }),
        call("play_game", { steps }),
        call("read_reports", {}),
        call("read_file", { path: "dist/game.js" }),
      ];
    }
    if (task === "critic") {
      const source = JSON.stringify([results[1], results[4]]);
      Object.assign(seen, {
        pictures: pictures.length,
        source,
        played: JSON.stringify(results[2]),
      });
      seen.reports = JSON.stringify(results[3]);
      const [build] = JSON.stringify(results[0]).match(/b[0-9a-f]{16}/);
      return [write("critique/critique.yaml", critique(build)), submit()];
    }
    if (task === "implement:Play" && attempt === 1) return [submit()];
    if (task === "implement:Play") seen.rework = text;
    return [...Object.entries(filesOf(task)).map((file) => write(...file)), submit()];
  });

  const cwd = folder(briskSettings);
  const agent = ["--agent", "openai:scripted", "--base-url", server.env.OPENAI_BASE_URL];
  const brief = `@${join(tinyGameSource, "brief.md")}`;
  const command = ["run", "game", brief, ...agent, "--dir", cwd, "--json"];
  const options = { cwd, env: { OPENAI_API_KEY: server.env.OPENAI_API_KEY } };
  const first = start(command, options);
  await first.printed(/assets:sound +started/);
  await first.printed(/assets:art +PASS[\s\S]*\n.*\n/);
  first.child.kill("SIGKILL");
  await first.ended;
  isKilled = true;

  const { code, json, stderr } = await gatecrew(command, options);
  expect(asked.filter((task) => /^(assets|design|asset-plan)/.test(task))).toEqual([
    "assets:sound",
  ]);
  expect(code, stderr).toBe(0);
  expect(json().tasks.at(-1)).toMatchObject({ id: "ready_to_ship", acceptedBy: "gate" });
  expect(json().tokens).toBeGreaterThan(0);
  expect(seen.rework).toMatch(/What must change[\s\S]*src\/scenes\/Play\.ts/);
  expect(seen.pictures).toBeGreaterThan(0);
  expect(seen.reports).toMatch(/objectives: passed.*video: passed.*contact-sheet.*screen-title/);
  expect(seen.played).toMatch(/All steps held.*startButton/);
  expect(seen.source).not.toMatch(/Scene\b/);
  expect(readdirSync(join(json().workspace, "dist"))).toContain("index.html");
});
