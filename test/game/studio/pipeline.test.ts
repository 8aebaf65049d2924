// The game pipeline with scripted agents. Checks that need a browser are taken out of a copy of it.
import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { run } from "../../../src/app/library.ts";
import { studioChecks } from "../../../src/game/studio/checks.ts";
import { packagePath } from "../../../src/workspace/package-root.ts";
import { gatecrew } from "../../support/cli.ts";
import { folder, writeFiles } from "../../support/folder.ts";
import { edit, tinyGameSource } from "./game-folder.ts";

function pipelineWithoutBrowser() {
  const root = folder();
  for (const path of ["config/pipelines/game", "docs/contracts.md"]) {
    cpSync(packagePath(path), join(root, path), { recursive: true });
  }
  const home = join(root, "config/pipelines/game");
  const quick = studioChecks.map(({ type }) => type).filter((type) => type !== "game_types");
  const standIn = { type: "file_exists", params: { path: "brief.md" } };
  const revive = (key, value) =>
    key === "checks" ? [standIn, ...value.filter(({ type }) => quick.includes(type))] : value;
  for (const path of [
    "pipeline.yaml",
    ...readdirSync(`${home}/gates`).map((it) => `gates/${it}`),
  ]) {
    writeFiles(home, { [path]: stringify(parse(readFileSync(join(home, path), "utf8"), revive)) });
  }
  return join(home, "pipeline.yaml");
}

function author({ pack, directory }) {
  if (pack.task === "assets:art" && pack.rework) {
    return edit(directory, "assets/source/art/jar.svg", "#8fd3e8", "#afe3f8");
  }
  if (pack.rework) return appendFileSync(join(directory, pack.outputs[0]), "// Repaired.\n");
  const wholeScope = ["design", "assets:art", "assets:sound"].includes(pack.task);
  for (const path of wholeScope ? [pack.writes[0].replace("/**", "")] : pack.outputs) {
    cpSync(join(tinyGameSource, path), join(directory, path), { recursive: true });
  }
}

test("the critic's findings reach their owners, and nobody else works again", async () => {
  const sawSource = [];
  function critic({ pack, directory }) {
    sawSource.push(["src", "index.html"].some((path) => existsSync(join(directory, path))));
    const score = { score: pack.rework ? 0.8 : 0.6, why: "Scripted." };
    const names = ["visual_quality", "core_mechanics", "completeness", "polish", "asset_fit"];
    const places = pack.rework ? [] : ["Play", "asset:jar"];
    const critique = {
      ...JSON.parse(readFileSync(join(directory, "dist/build.json"), "utf8")),
      scores: Object.fromEntries(names.map((name) => [name, score])),
      findings: places.map((it) => ({ severity: "must", in: it, problem: "Dull.", fix: "Mend." })),
    };
    writeFiles(directory, { "critique/critique.yaml": JSON.stringify(critique) });
  }
  const roles = "design level-design scaffold implement assets asset-integration verify".split(" ");
  const dir = folder();
  const { verdict, tasks } = await run({
    pipeline: pipelineWithoutBrowser(),
    request: readFileSync(join(tinyGameSource, "brief.md"), "utf8"),
    agents: { ...Object.fromEntries(roles.map((role) => [role, author])), critic },
    dir,
  });
  expect(verdict).toBe("PASS");
  const again = tasks.filter(({ agent, attempts }) => roles.includes(agent) && attempts > 1);
  expect(again.map(({ id }) => id).sort()).toEqual(["assets:art", "implement:Play"]);
  expect(sawSource).toEqual([false, false]);
  expect(existsSync(join(dir, "game.zip"))).toBe(true);
});

test("the pipeline as shipped is valid, and asks who thinks for its eight roles", async () => {
  const { code, stderr } = await gatecrew(["run", "game", "snake"], { cwd: folder() });
  expect(code).toBe(2);
  expect(stderr).toMatch(/Say who thinks for design, level-design, .*, verify, critic\./);
});
