import { join } from "node:path";
import { expect, test } from "vitest";
import { buildId } from "../../../src/game/studio/ship.ts";
import { markLatest, runPath } from "../../../src/workspace/runs.ts";
import { read } from "../../support/crew.ts";
import { writeFiles } from "../../support/folder.ts";
import { check, edit, lines, tinyGame } from "./game-folder.ts";

function judged(polish, findings = [], clause = {}) {
  const root = tinyGame();
  const names = ["visual_quality", "core_mechanics", "completeness", "asset_fit"];
  const scores = Object.fromEntries(names.map((name) => [name, { score: 0.9, why: "Seen." }]));
  const critique = {
    build: buildId(root),
    brief: [{ quote: read(root, "brief.md"), met: true, seen: "Seen.", ...clause }],
    scores: { ...scores, polish: { score: polish, why: "Stiff." } },
    findings: findings.map(([severity, place, picture]) => ({
      severity,
      in: place,
      problem: "P",
      fix: "F",
      picture,
    })),
  };
  writeFiles(root, { "critique/critique.yaml": JSON.stringify(critique) });
  return root;
}

test("0.7 passes, and polish notes only warn", async () => {
  const outcome = await check("game_critic_passes", judged(0.7, [["polish", "Play"]]));
  expect([outcome.failures.length, outcome.warnings.length]).toEqual([0, 1]);
});

test("a low score sends each finding to its owner", async () => {
  const places = ["Play", "asset:star", "asset:ding", "presentation", "design"];
  const root = judged(
    0.69,
    places.map((place, at) => [at % 4 ? "polish" : "must", place]),
  );
  expect(lines(await check("game_critique", root))).toEqual([]);
  const { failures } = await check("game_critic_passes", root);
  expect(failures.map(({ blame }) => blame.path)).toEqual([
    "src/scenes/Play.ts",
    "assets/source/art/star.svg",
    "assets/source/sound/sounds.yaml",
    "src/presentation/tables.ts",
    "design/design.yaml",
  ]);
  expect(failures[0].output).toBe("polish is 0.69: Stiff.");
});

test("a nicety of the design is only remarked on when the game is sent back", async () => {
  const root = judged(0.9, [
    ["must", "Title"],
    ["polish", "design"],
  ]);
  const { failures, warnings } = await check("game_critic_passes", root);
  expect([failures, warnings].map((it) => it.map(({ location }) => location))).toEqual([
    ["src/scenes/Title.ts"],
    ["design/design.yaml"],
  ]);
});

test.each([
  [{ met: false }, /is not met, so it needs a "must"/s],
  [{ quote: "Catch three stars in a jar" }, /leave out some of this part of the brief/],
])("a critique cannot pass over a part of the brief: %j", async (clause, reason) => {
  const { failures } = await check("game_critic_passes", judged(0.9, [], clause));
  expect(failures[0]).toMatchObject({
    reason: expect.stringMatching(reason),
    blame: { path: "critique/critique.yaml" },
  });
});

test("the critic's picture goes with its finding", async () => {
  const root = judged(0.9, [["polish", "Play", "end-1a2b3c.jpg"]]);
  const folder = runPath(root, "run", "evidence", "critic", "1");
  writeFiles(folder, { "end-1a2b3c.jpg": "" });
  writeFiles(runPath(root, "run"), { "journal.jsonl": "" });
  markLatest(root, "run", [{ pipeline: "game" }, "game"]);
  const { advice } = await check("game_critic_passes", root);
  expect(advice[0].evidence).toEqual([join(folder, "end-1a2b3c.jpg")]);
});

test("a picture that the run does not have is warned of, and the finding goes without it", async () => {
  const root = judged(0.9, [["must", "Play", "own.png"]]);
  writeFiles(root, { "own.png": "" });
  const { failures, warnings } = await check("game_critique", root);
  expect([failures, warnings[0].reason]).toEqual([[], expect.stringContaining("no picture")]);
  expect((await check("game_critic_passes", root)).failures[0].evidence).toBeUndefined();
});

test("a must rejects whatever the scores", async () => {
  expect(lines(await check("game_critic_passes", judged(1, [["must", "Title"]])))).toHaveLength(1);
});

test.each([
  [0.5, [], /^critique.* needs a "must"/],
  [0.9, [["polish", "asset:stra"]], /^critique.* Did you mean "asset:star"/],
])("a critique that nobody could act on goes back to the critic", async (score, findings, line) => {
  for (const type of ["game_critique", "game_critic_passes"]) {
    expect(lines(await check(type, judged(score, findings)))).toEqual([
      expect.stringMatching(line),
    ]);
  }
});

test.each(["src/scenes/Play.ts", "src/frame/ui.ts", "assets/source/art/jar.svg", "index.html"])(
  "a critique does not count once %s has changed",
  async (path) => {
    const root = judged(0.9);
    edit(root, path, /$/, "\n");
    expect(lines(await check("game_critic_passes", root))).toEqual([
      expect.stringMatching(/^critique.* another build/),
    ]);
  },
);
