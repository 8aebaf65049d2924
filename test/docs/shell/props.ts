// What the docs' lines take for granted: the reader's files, servers and own words.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import { packagePath } from "../../../src/workspace/package-root.ts";
import { source } from "../../content/scripted-crew.ts";
import { brief } from "../../game/studio/scripted-studio.ts";
import { freePort } from "../../support/batch.ts";
import { node } from "../../support/code.ts";
import { folder, writeFiles } from "../../support/folder.ts";
import { madeUpKey } from "../../support/model-server.ts";
import { coinGame } from "../../support/phaser-games.ts";
import { goodSlug } from "../../support/pipelines.ts";
import { sources } from "../../support/planning.ts";
import { blocks } from "../pages.ts";
import { serve } from "./crew.ts";
import { inQuotes } from "./work.ts";

const firstYamlOf = (page) => blocks("yaml").find((block) => block.page === page).text;

const contentsOf = (root) =>
  Object.fromEntries(
    readdirSync(root, { recursive: true })
      .filter((path) => statSync(join(root, path)).isFile())
      .map((path) => [path, readFileSync(join(root, path))]),
  );

const placing = (path, files) => async (reader) =>
  writeFiles(join(reader.home, path), typeof files === "function" ? await files(reader) : files);

const commit = (reader, path = ".") =>
  reader.run(`(cd ${path} && git init -q && git add . && git commit -qm Start)`);

const project = (path) => async (reader) => {
  await placing(path, node.files)(reader);
  await commit(reader, path);
};

/** The gate of docs/gates.md, less what the line's flags give no value or base, and sound code. */
async function gatedProject(reader, command) {
  const [isSet, src = "src"] = command.match(/--var src=(\S+)/) ?? [];
  const hasBase = command.includes("--base");
  let gate = firstYamlOf("docs/gates.md");
  if (!isSet) gate = gate.replace("{{src}}", src);
  if (!hasBase) gate = gate.replace(/ *- type: unchanged\n.*/, "");
  const tests = ["A", "B", "C"].map(
    (text) => `test("${text}", () => assert.equal(slug("${text}"), "${text.toLowerCase()}"));`,
  );
  writeFiles(reader.home, {
    "gate.yaml": gate,
    "package.json": node.files["package.json"],
    [`${src}/slug.js`]: goodSlug,
    "test/slug.test.js": `import assert from "node:assert";
import { test } from "node:test";
import { slug } from "../${src}/slug.js";
${tests.join("\n")}`,
  });
  if (hasBase) await commit(reader);
}

const slugPipeline = () => ({
  "pipeline.yaml": firstYamlOf("docs/pipelines.md"),
  "package.json": node.files["package.json"],
  "prompts/coder.md": "You write small modules.",
  "tools/docs.js": `import { cpSync } from "node:fs";\ncpSync("src/slug.js", "docs/slug.md");`,
});

let made = null;

/** A finished game and its recording. They are made once, for all blocks. */
async function madeGame(reader) {
  if (made !== null) return made;
  const [game, recording] = [folder(), folder()];
  const flags = `--agent anthropic:MODEL --dir ${game} --record ${recording}`;
  await reader.run(`gatecrew run game "${brief.trim()}" ${flags}`);
  made = { game: contentsOf(game), recording: contentsOf(recording) };
  return made;
}

/** As if the pipeline had gained its critic since. */
async function outdatedRecording(reader) {
  const { recording } = await madeGame(reader);
  const index = JSON.parse(recording["recording.json"]);
  index.attempts.splice(index.attempts.findIndex((name) => name.includes("critic")));
  return { ...recording, "recording.json": JSON.stringify(index) };
}

/** The trace that a failed verification leaves. */
async function traceOfFailure(reader) {
  const broken = coinGame({ create: "missing();" });
  const { json } = await reader.run(`gatecrew verify ${broken} --json`, 1);
  const failures = json().checks.flatMap((check) => check.failures);
  const evidence = failures.flatMap((failure) => failure.evidence ?? []);
  return { FILE: readFileSync(evidence.find((path) => extname(path) === ".json")) };
}

const plainGame = () => contentsOf(coinGame());

/** Each is put in place before the first line of a block that it fits. */
export const props = [
  [/@brief\.md/, placing(".", { "brief.md": brief })],
  [/ briefs\//, placing("briefs", { "stars.md": brief })],
  [/@product\.md/, placing(".", { "product.md": source.replace(/.*/, "# Fernwick Drip") })],
  [
    /^cd fernwick-drip/,
    (reader) => reader.earlier("gatecrew run content @product.md --agent codex"),
  ],
  [/ quotes\//, placing(".", inQuotes(sources))],
  [/ my-project/, project("my-project")],
  [/^gatecrew (init --preset|run code "Add slugify\(\)")/, project(".")],
  [/ gate\.yaml/, gatedProject],
  [/ pipeline\.yaml .*--agent/, placing(".", slugPipeline)],
  [
    / pipeline\.yaml(?!.*--agent)/,
    placing(".", () => contentsOf(packagePath("examples/price-list"))),
  ],
  [/any-phaser-game/, placing("path/to/any-phaser-game", plainGame)],
  [/ builds\/\*/, placing("builds/coin", plainGame)],
  [
    /(verify|play|" --dir) my-game/,
    placing("my-game", async (reader) => (await madeGame(reader)).game),
  ],
  [/replay:DIR/, placing("DIR", async (reader) => (await madeGame(reader)).recording)],
  [/replay:OLD/, placing("OLD", outdatedRecording)],
  [/--trace FILE/, placing(".", traceOfFailure)],
];

function devServer() {
  const files = plainGame();
  return serve(({ url }) => files[url.slice(1) || "index.html"]);
}

const redisPort = async (reader) => {
  reader.redisPort ??= await freePort();
  return reader.redisPort;
};

/** The only words of a line that are not typed as they stand. */
export const standIns = {
  "…": () => madeUpKey,
  TASK: () => "code",
  "/shared/out": (reader) => join(reader.home, "shared/out"),
  "http://localhost:11434/v1": (reader) => reader.models.url,
  "http://localhost:5173": devServer,
  "redis://localhost": async (reader) => `redis://127.0.0.1:${await redisPort(reader)}`,
  "--bind 127.0.0.1": async (reader) => `--bind 127.0.0.1 --port ${await redisPort(reader)}`,
};

/** An address or an absolute path with no stand-in, which would lead out of the test. */
export const strayIn = (command) =>
  Object.keys(standIns)
    .reduce((rest, words) => rest.replaceAll(`${words} `, " "), `${command} `)
    .match(/\w+:\/\/\S*|(?<=[\s="'@])\/\S+/)?.[0];
