// The demo as a newcomer meets it: the replay, the game that it leaves, and the edit that it suggests.
import { execSync } from "node:child_process";
import * as Either from "effect/Either";
import { expect, it } from "vitest";
import { allDemos } from "../../src/app/demos.ts";
import { edit } from "../game/studio/game-folder.ts";
import { gatecrew } from "../support/cli.ts";
import { replayGame } from "../support/demo.ts";

const games = Either.getOrThrow(allDemos()).filter(({ pipeline }) => pipeline === "game");

it.each(games)(
  "$name replays to a game that verifies, and rejects its suggested edit",
  async (demo) => {
    const { cwd, workspace, stderr } = await replayGame(demo.name);
    if (demo.edit === undefined) return;
    const [pasted] = stderr.match(new RegExp(`(?<=^ +).* verify ${demo.name}$`, "m"));
    expect(execSync(pasted, { cwd, encoding: "utf8" })).toContain("PASS");

    const { file, find, replace } = demo.edit;
    edit(workspace, file, find, replace);
    const broken = await gatecrew(["verify", workspace, "--only", "scenarios"]);
    expect(broken.code).toBe(1);
    if (demo.name === "beacon") expect(broken.stdout).toMatch(/[Ss]cenario ".*armour/);
    expect(broken.stdout).toMatch(/[Ss]cenario ".*"[\s\S]*expected: .+\n\s*actual: .+/);
  },
);
