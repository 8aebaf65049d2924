// Replays a game's demo as a newcomer would, and expects what every such replay must show.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect } from "vitest";
import { defaultDemo } from "../../src/app/demos.ts";
import { filesMatching } from "../../src/workspace/tree.ts";
import { gatecrew } from "./cli.ts";
import { read } from "./crew.ts";
import { folder } from "./folder.ts";

export async function replayGame(name) {
  const cwd = folder();
  const workspace = join(cwd, name);
  const named = name === defaultDemo ? [] : [name];
  const { code, stderr, json } = await gatecrew(["demo", ...named, "--json"], { cwd });
  expect(code, stderr).toBe(0);
  expect(json()).toMatchObject({ verdict: "PASS", replay: true, workspace });
  expect(stderr).toMatch(
    /This is a replay[\s\S]*PASS ready_to_ship[\s\S]* play [\s\S]*--agent external/,
  );
  for (const gate of ["scaffold_done", "iteration_ready", "first_pass_complete"]) {
    expect(stderr).toContain(`PASS ${gate}`);
  }
  expect(read(workspace, "dist/index.html")).not.toMatch(/https?:/);
  const zipped = Object.keys(unzipSync(readFileSync(join(workspace, "game.zip")))).sort();
  expect(zipped).toContain("phaser.js");
  expect(filesMatching(join(workspace, "dist"), ["**"])).toEqual(zipped);
  return { cwd, workspace, stderr };
}
