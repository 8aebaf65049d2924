import { randomUUID } from "node:crypto";
import { cpSync, existsSync, readdirSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import * as Either from "effect/Either";
import { afterEach, expect, test, vi } from "vitest";
import { doItem } from "../../../src/app/batch/do-item.ts";
import { postOrder, takeOrder } from "../../../src/app/batch/orders.ts";
import { atOrigin, finishedOutcome, sealOf } from "../../../src/app/batch/records.ts";
import { dropGame, openShipping } from "../../../src/app/batch/shipping.ts";
import { toPromise } from "../../../src/app/library-calls.ts";
import { readPipeline } from "../../../src/pipeline/source.ts";
import { unstarted } from "../../../src/protocol/batch.ts";
import { packagePath } from "../../../src/workspace/package-root.ts";
import { filesMatching } from "../../../src/workspace/tree.ts";
import { planned } from "../../support/batch.ts";
import { folder, textIn, writeFiles } from "../../support/folder.ts";
import { shellPipeline, slugFiles } from "../../support/pipelines.ts";

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

async function send(root, word, more) {
  vi.spyOn(process, "cwd").mockReturnValue(root);
  const { orders, freight } = await planned(root, [word], more);
  const [order, said] = [orders[0], []];
  const ship = await toPromise(openShipping(order.folder, freight, (line) => said.push(line)));
  const sent = await toPromise(ship(order));
  vi.restoreAllMocks();
  return { order, sent, said, ticket: postOrder(sent, randomUUID()) };
}

/** All that is left is the batch's folder, at another path. */
function takeElsewhere(root, ticket) {
  const mount = join(folder(), "mount");
  renameSync(join(root, "out"), mount);
  rmSync(root, { recursive: true });
  return toPromise(takeOrder(ticket, { folder: mount, agents: [] }));
}

const done = (order) => toPromise(doItem(order, () => {}));

const spread = {
  "gatecrew.yaml": "plugins: [own/plugin.js]",
  "own/plugin.js":
    'import { name } from "./name.js";\nexport default { steps: [{ name, run() {} }] };',
  "own/name.js": 'export const name = "idle";',
  "flow/pipeline.yaml": JSON.stringify({
    name: "spread",
    template: "start",
    agents: { shell: { command: "sh agent.sh", owns: ["out.txt"] } },
    tasks: {
      one: { agent: "shell", goal: "Go", prompt: "task.md", outputs: ["out.txt"], gate: "g" },
    },
    gates: { g: "../gates/outer.yaml" },
  }),
  "flow/task.md": "Join them.",
  "flow/start/seed.txt": "seed",
  "flow/start/.env": "made-up",
  "agent.sh": "cat seed.txt word.txt > out.txt",
  "word.txt": "ling",
  "gates/outer.yaml":
    "gate: {needs: [inner.yaml], checks: [{type: custom, params: {script: judge.js}}]}",
  "gates/inner.yaml":
    "gate: {checks: [{type: text, params: {path: out.txt, required: [seedling]}}]}",
  "gates/package.json": '{"type": "commonjs"}',
  "gates/judge.js": `const passed = require("fs").readFileSync("out.txt", "utf8") === require("./lib/want");
console.log(JSON.stringify({ passed }));`,
  "gates/lib/want.js": 'module.exports = "seedling";',
  "notes.md": "Of no use to a worker.",
};
const spreadIn = (root) => ({
  source: Either.getOrThrow(readPipeline("flow/pipeline.yaml", root)),
});

test("a pipeline runs from the batch's folder alone, at another path", async () => {
  const root = folder(spread);
  const { order, ticket, said } = await send(root, "Sow", spreadIn(root));
  const taken = await takeElsewhere(root, ticket);
  expect(filesMatching(taken.folder, ["**/{.env,notes.md}"])).toEqual([]);
  expect(said).toEqual([expect.stringContaining("flow/start/.env")]);
  expect(await done(taken)).toMatchObject({ verdict: "PASS", reason: null });
  expect(textIn(join(taken.folder, taken.name), "out.txt")).toBe("seedling");
  expect(atOrigin(taken, `${taken.work.pipeline}:3 and ${taken.folder}/a.png`)).toBe(
    `${order.work.pipeline}:3 and ${order.folder}/a.png`,
  );
  cpSync(taken.folder, order.folder, { recursive: true });
  expect(await toPromise(finishedOutcome(order))).toMatchObject({ skipped: true });
});

test("an edit makes a new copy, and leaves the one that a worker may be reading", async () => {
  const root = folder(spread);
  const copy = async () => (await send(root, "Sow", spreadIn(root))).sent.work.pipeline;
  const before = await copy();
  expect(await copy()).toBe(before);
  writeFiles(root, { "flow/task.md": "Edited." });
  expect(textIn(join(await copy(), ".."), "task.md")).toBe("Edited.");
  expect(textIn(join(before, ".."), "task.md")).toBe("Join them.");
});

test.each(["content", "code"])("a recording of %s travels", async (name) => {
  const original = packagePath("examples", name, "recording");
  const root = folder();
  cpSync(original, join(root, "tape"), { recursive: true });
  const source = Either.getOrThrow(readPipeline(name));
  const { ticket } = await send(root, "Tea", { source, launch: { agent: `replay:${root}/tape` } });
  const { launch } = await takeElsewhere(root, ticket);
  const files = (path) => filesMatching(path, ["**"]);
  expect(files(launch.agent.slice(7))).toEqual(files(original));
});

test("a project travels with its packages, but not its history or what git ignores", async () => {
  const names = ["agent.sh", ".gitignore", ".env.example", "package.json", "node_modules/a/ca.pem"];
  const left = [
    ...[".env", ".env~", ".env_prod", ".env.d/prod", ".git/config", "local.json"],
    ...["tls/server.key", "tls/server.key.bak", "TLS.PEM", "env/production"],
    ...["node_modules/.cache/bundle", "node_modules/a/.env"],
  ];
  const root = folder({ "pipeline.yaml": shellPipeline("")["pipeline.yaml"] });
  const from = join(root, "project");
  writeFiles(
    from,
    Object.fromEntries([...names, ...left].map((name) => [name, "local.json\nenv"])),
  );
  const { sent } = await send(root, "Go", { from });
  expect(filesMatching(sent.from, ["**"])).toEqual(names.sort());
});

test("a game travels with its build and the packages that its page loads", async () => {
  const root = folder();
  writeFiles(join(root, "snake"), {
    "index.html": '<script src="node_modules/engine/engine.js"></script>',
    ".gitignore": "made\n.cache",
    ...Object.fromEntries(
      "made/a.js node_modules/engine/engine.js node_modules/tool/a.js .cache/a .env.local .git/HEAD"
        .split(" ")
        .map((name) => [name, ""]),
    ),
  });
  symlinkSync(join(root, "snake/made/a.js"), join(root, "snake/b.js"));
  const { order, ticket } = await send(root, "~/snake", { verify: {} });
  const seal = sealOf(order);
  const taken = await takeElsewhere(root, ticket);
  const { game } = taken.work;
  expect(filesMatching(game, ["**"]).join(" ")).toBe(
    ".gitignore index.html made/a.js node_modules/engine/engine.js",
  );
  expect(textIn(game, "b.js")).toBe("");
  expect(sealOf(taken)).toBe(seal);
  expect(atOrigin(taken, `${game} has no dist/`)).toBe(`${root}/snake has no dist/`);
});

const gameSent = async (root, verify = {}) =>
  (await takeElsewhere(root, (await send(root, "~/game", { verify })).ticket)).work.game;
const empty = (names) => Object.fromEntries(names.split(" ").map((name) => [name, ""]));

test("beside a game's build, dot files and what git ignores stay behind", async () => {
  const root = folder({
    "game/.gitignore": "www\nprivate",
    ...empty("game/www/index.html game/src/a.js game/private/people.csv game/.vscode/sftp.json"),
  });
  const sent = filesMatching(await gameSent(root), ["**"]);
  expect(sent).toEqual([".gitignore", "src/a.js", "www/index.html"]);
});

test("a package that a game links to travels", async () => {
  const root = folder({ "game/index.html": "", "game/node_modules/engine/all.js": "engine" });
  symlinkSync("node_modules/engine/all.js", join(root, "game/engine.js"));
  expect(textIn(await gameSent(root), "engine.js")).toBe("engine");
});

test.each([
  ["import Phaser from 'phaser';", false],
  ["import { roll } from 'dice';", true],
])("packages travel with a game that is built from %j: %s", async (source, isSent) => {
  const root = folder({
    "game/src/main.ts": source,
    ...empty("game/index.html game/src/frame/a.ts game/node_modules/dice/index.js"),
  });
  expect(existsSync(join(await gameSent(root), "node_modules/dice/index.js"))).toBe(isSent);
});

test("a gate's command finds a game's packages and dot files on a worker", async () => {
  const cmd = "cat .lintrc node_modules/lint/index.js";
  const root = folder({
    "gate.yaml": JSON.stringify({ gate: { checks: [{ type: "command", params: { cmd } }] } }),
    ...empty("game/index.html game/.lintrc game/node_modules/lint/index.js"),
  });
  const { ticket } = await send(root, "~/game", { verify: { gate: join(root, "gate.yaml") } });
  const taken = await takeElsewhere(root, ticket);
  expect(await done(taken)).toMatchObject({ verdict: "PASS" });
  expect(readdirSync(join(taken.folder, taken.name))).not.toContain("node_modules");
});

test("a game is not judged without a file that it loads", async () => {
  const root = folder({ "game/index.html": 'load("levels/door.key")', "game/levels/door.key": "" });
  await expect(gameSent(root)).rejects.toThrow(/door.key cannot go.*the game names it/);
});

test("a project that is linked in as a game's package is not copied", async () => {
  const page = '<script src="node_modules/kit/a.js"></script>';
  const root = folder({ "game/index.html": page, ...empty("game/node_modules/.bin/a kit/a.js") });
  symlinkSync("../../kit", join(root, "game/node_modules/kit"));
  await expect(gameSent(root)).rejects.toThrow(/kit cannot go.*leads out/);
});

test("a game's copy outlasts an item that the queue has lost, but not a verdict", async () => {
  const { order, sent } = await send(folder(empty("game/index.html")), "~/game", { verify: {} });
  dropGame(order, unstarted("ERROR", "The queue has lost it."));
  expect(existsSync(sent.work.game)).toBe(true);
  dropGame(order, unstarted("REJECT", null));
  expect(existsSync(sent.work.game)).toBe(false);
});

test("a gate file of verify travels", async () => {
  const gate = "gate: {checks: [{type: text, params: {path: index.html, required: [Snake]}}]}";
  const root = folder({ "gate.yaml": gate, "game/index.html": "Pong" });
  const { ticket } = await send(root, "~/game", { verify: { gate: join(root, "gate.yaml") } });
  expect(await done(await takeElsewhere(root, ticket))).toMatchObject({ verdict: "REJECT" });
});

const madeUpKey = ["-----BEGIN", `PRIVATE KEY-----\n${"A".repeat(64)}`].join(" ");

test.each([
  [{ ...shellPipeline("cat tls.pem"), "tls.pem": "" }, /tls.pem cannot go.*named like a secret/],
  [shellPipeline("echo made-up-0123456789"), /agent.sh cannot go.*value of MADE_UP_TOKEN/],
  [
    { ...shellPipeline("cat account.json"), "account.json": JSON.stringify({ key: madeUpKey }) },
    /account.json cannot go.*holds a private key/,
  ],
])(
  "a pipeline that needs a secret is refused, with nothing written (%#)",
  async (files, message) => {
    vi.stubEnv("MADE_UP_TOKEN", "made-up-0123456789");
    const root = folder(files);
    await expect(send(root, "Go")).rejects.toThrow(message);
    expect(readdirSync(root)).not.toContain("out");
  },
);

test("a secret behind a link is refused", async () => {
  const root = folder({ ...shellPipeline("cat settings.txt"), ".env": "" });
  symlinkSync(".env", join(root, "settings.txt"));
  await expect(send(root, "Go")).rejects.toThrow(/settings.txt cannot go.*leads to .*\.env/);
});

test("a brief that holds a key is refused", async () => {
  vi.stubEnv("MADE_UP_TOKEN", "made-up-0123456789");
  const sending = send(folder(shellPipeline("")), "Log in with made-up-0123456789");
  await expect(sending).rejects.toThrow(/input or a flag cannot go.*value of MADE_UP_TOKEN/);
});

test("a game with a link that leads out of it is refused", async () => {
  const root = folder({ "game/index.html": "", "private.txt": "" });
  symlinkSync("../private.txt", join(root, "game/a.txt"));
  await expect(send(root, "~/game", { verify: {} })).rejects.toThrow(/a.txt cannot go.*leads out/);
});

test("a worker refuses what is named by an absolute path that it lacks", async () => {
  const root = folder(slugFiles);
  const pipeline = slugFiles["pipeline.yaml"].replace("coder.md", `${root}/coder.md`);
  writeFiles(root, { "pipeline.yaml": pipeline });
  const { ticket } = await send(root, "Go");
  await expect(takeElsewhere(root, ticket)).rejects.toThrow(/has no .*coder.md.*relative path/);
});

test("only a worker on the batch's machine takes an address that is local to it", async () => {
  const { sent, ticket } = await send(folder(), "http://localhost:5173", { verify: {} });
  const take = (it) => toPromise(takeOrder(it, { agents: [] }));
  expect((await take(ticket)).work.game).toBe("http://localhost:5173");
  const far = postOrder({ ...sent, origin: { ...sent.origin, host: "far" } }, ticket.call);
  await expect(take(far)).rejects.toThrow(/that address is local to far/);
});
