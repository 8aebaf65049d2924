// Scripted agents for the game pipeline. Left to themselves they hand in the tiny game.
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { parse, stringify } from "yaml";
import { run } from "../../../src/app/library.ts";
import { studioChecks } from "../../../src/game/studio/checks.ts";
import { matcher } from "../../../src/workspace/globs.ts";
import { packagePath } from "../../../src/workspace/package-root.ts";
import { Scanner } from "../../../src/workspace/tree.ts";
import { read } from "../../support/crew.ts";
import { folder, writeFiles } from "../../support/folder.ts";
import { tinyGameSource } from "./game-folder.ts";

const globsByTask = {
  design: ["design/**"],
  "asset-plan": ["contracts/assets.yaml"],
  scaffold: ["contracts/{interactions,objectives,layout}.yaml"],
  "assets:art": ["assets/source/art/**"],
  "assets:sound": ["assets/source/sound/**"],
  "implement:Title": ["src/scenes/Title.ts"],
  "implement:Play": ["src/scenes/Play.ts"],
  "asset-integration": ["src/presentation/**"],
  verify: ["playtest/**"],
};
const roles = "design level-design scaffold implement assets asset-integration verify critic";

/** Short films and walks, and no limit on real time, which would test the machine. */
export const briskSettings = {
  "gatecrew.yaml":
    "verify: { explore: 15, time_lapse: 4, boot: 600, fps: 0.1, long_frames: 1, hang: 60 }",
};

export const brief = read(tinyGameSource, "brief.md");

/** What this task writes of the tiny game, by path. */
export const filesOf = (task) =>
  Object.fromEntries(
    [...new Scanner(tinyGameSource).scan().keys()]
      .filter(matcher(globsByTask[task] ?? []))
      .map((path) => [path, read(tinyGameSource, path)]),
  );

export function critique(build, score = 0.8, places = [], quote = brief, severity = "must") {
  const aspects = ["visual_quality", "core_mechanics", "completeness", "polish", "asset_fit"];
  const scores = Object.fromEntries(aspects.map((aspect) => [aspect, { score, why: "Scripted." }]));
  const findings = places.map((it) => ({
    severity,
    in: it,
    problem: "Dull.",
    fix: "Mend.",
  }));
  return JSON.stringify({
    build,
    brief: [{ quote, met: true, seen: "Scripted." }],
    scores,
    findings,
  });
}

export const judge = (directory, score, places, severity) =>
  writeFiles(directory, {
    "critique/critique.yaml": critique(
      JSON.parse(read(directory, "dist/build.json")).build,
      score,
      places,
      read(directory, "brief.md"),
      severity,
    ),
  });

export const dispute = (path, reason) => ({ type: "TASK_FAILED", reason, blame: { path } });

/**
 * Runs the pipeline to its end. A task's first attempt starts from its part of the tiny game, and
 * `script[task]` then does what it likes. `worked` lists the attempts, and `told` what each heard.
 */
export async function makeGame(dir, script = {}, options = {}) {
  const worked = [];
  const told = {};
  const agent = (context) => {
    const { task, attempt, rework } = context.pack;
    worked.push(task);
    if (rework) told[task] = `${told[task] ?? ""}${JSON.stringify(rework)}`;
    if (attempt === 1) writeFiles(context.directory, filesOf(task));
    if (script[task]) return script[task](context);
    return task === "critic" ? judge(context.directory) : undefined;
  };
  const agents = Object.fromEntries(roles.split(" ").map((role) => [role, agent]));
  const summary = await run({ pipeline: "game", request: brief, dir, agents, ...options });
  const open = summary.tasks.filter(({ state }) => ["escalated", "failed"].includes(state));
  const task = (id) => summary.tasks.find((it) => it.id === id);
  return {
    ...summary,
    worked,
    told,
    task,
    why: JSON.stringify([summary.reason, open, told], null, 1),
  };
}

/** A copy of the pipeline without the checks that need a browser or the compiler. */
export function quickPipeline() {
  const root = folder();
  for (const path of ["config/pipelines/game", "docs/contracts.md", "docs/bots.md"]) {
    cpSync(packagePath(path), join(root, path), { recursive: true });
  }
  const home = join(root, "config/pipelines/game");
  const quick = studioChecks.map(({ type }) => type).filter((type) => type !== "game_types");
  const standIn = { type: "file_exists", params: { path: "brief.md" } };
  const revive = (key, value) =>
    key === "checks" ? [standIn, ...value.filter(({ type }) => quick.includes(type))] : value;
  const gates = readdirSync(`${home}/gates`).map((name) => `gates/${name}`);
  for (const path of ["pipeline.yaml", ...gates]) {
    writeFiles(home, { [path]: stringify(parse(read(home, path), revive)) });
  }
  return join(home, "pipeline.yaml");
}
