// Replays a game's demo as a newcomer would, and expects what every such replay must show.
import { join } from "node:path";
import { expect } from "vitest";
import { defaultDemo } from "../../src/app/demos.ts";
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
  return { cwd, workspace, stderr };
}
