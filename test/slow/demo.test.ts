// The demo as a newcomer meets it: the replay, the game that it leaves, and the edit that it suggests.
import { execSync } from "node:child_process";
import { join } from "node:path";
import * as Either from "effect/Either";
import { expect, it } from "vitest";
import { defaultDemo, readDemo } from "../../src/app/demos.ts";
import { edit } from "../game/studio/game-folder.ts";
import { gatecrew } from "../support/cli.ts";
import { read } from "../support/crew.ts";
import { folder } from "../support/folder.ts";

it("replays to a game that verifies, and rejects the suggested edit by its scenario", async () => {
  const cwd = folder();
  const { code, stderr, json } = await gatecrew(["demo", "--json"], { cwd });
  expect(code, stderr).toBe(0);
  expect(json()).toMatchObject({
    verdict: "PASS",
    replay: true,
    workspace: join(cwd, defaultDemo),
  });
  expect(stderr).toMatch(
    /This is a replay[\s\S]*REJECT[\s\S]*PASS ready_to_ship[\s\S]* play beacon[\s\S]*--agent external/,
  );
  const { workspace } = json();
  expect(read(workspace, "dist/index.html")).not.toMatch(/https?:/);

  const [pasted] = stderr.match(/(?<=^ +).* verify beacon$/m);
  expect(execSync(pasted, { cwd, encoding: "utf8" })).toContain("PASS");

  const { file, find, replace } = Either.getOrThrow(readDemo(defaultDemo)).edit;
  edit(workspace, file, find, replace);
  const broken = await gatecrew(["verify", workspace, "--only", "scenarios"]);
  expect(broken.code).toBe(1);
  expect(broken.stdout).toMatch(/[Ss]cenario ".*armour.*"[\s\S]*expected: .+\n\s*actual: .+/);
});
