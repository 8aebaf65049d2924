import { randomUUID } from "node:crypto";
import { cpSync } from "node:fs";
import { join } from "node:path";
import * as Either from "effect/Either";
import { expect, onTestFinished, test, vi } from "vitest";
import { briefsIn } from "../../../src/app/batch/inputs.ts";
import { postOrder, takeOrder } from "../../../src/app/batch/orders.ts";
import { purseOf } from "../../../src/app/batch/purse.ts";
import { deskOf, finishedOutcome, keepOutcome, sealOf } from "../../../src/app/batch/records.ts";
import { toPromise } from "../../../src/app/library-calls.ts";
import { readPipeline } from "../../../src/pipeline/source.ts";
import { unstarted } from "../../../src/protocol/batch.ts";
import { planned } from "../../support/batch.ts";
import { folder, writeFiles } from "../../support/folder.ts";
import { slugFiles } from "../../support/pipelines.ts";

const plan = async (...given) => (await planned(...given)).orders;

const namesOf = async (...given) => (await plan(...given)).map(({ name }) => name);

test("inputs of one name, or given twice, each get a workspace of their own", async () => {
  const root = folder({ ...slugFiles, "a/brief.md": "Snake", "b/brief.md": "Snake" });
  const names = await namesOf(root, ["~/a/brief.md", "~/b/brief.md", "Pong", "Pong"]);
  expect(new Set(names).size).toBe(4);
  expect(await namesOf(root, ["Chess", "~/b/brief.md"])).toContain(names[1]);
});

test.each([
  ["an edited brief", { "brief.md": "Pong" }, {}],
  ["an edited prompt", { "coder.md": "Be brief." }, {}],
  ["an edited task", { "pipeline.yaml": slugFiles["pipeline.yaml"].replace("this", "it") }, {}],
  ["another agent", {}, { launch: { agent: "openai:other" } }],
  ["another input", {}, { inputs: { size: "large" } }],
])("%s gets a new workspace", async (_what, edits, more) => {
  const root = folder({ ...slugFiles, "brief.md": "Snake" });
  const before = await namesOf(root, ["~/brief.md"]);
  writeFiles(root, edits);
  expect(await namesOf(root, ["~/brief.md"], more)).not.toEqual(before);
});

test.each(["game", "content", "plan"])("%s keeps its workspace from call to call", async (name) => {
  const [root, source] = [folder(slugFiles), Either.getOrThrow(readPipeline(name))];
  const [order] = await plan(root, ["Snake"], { source });
  expect(order.kit).toEqual({});
  expect(await namesOf(root, ["Snake"], { source })).toEqual([order.name]);
});

test("a brief saved with a BOM and CRLF keeps its workspace", async () => {
  const root = folder({ ...slugFiles, "brief.md": "Snake\nand more" });
  const before = await namesOf(root, ["~/brief.md"]);
  writeFiles(root, { "brief.md": "\uFEFFSnake\r\nand more\r\n" });
  expect(await namesOf(root, ["@~/brief.md"])).toEqual(before);
});

test("an edited gate judges the same workspace again", async () => {
  const root = folder({ ...slugFiles, "out/.keep": "" });
  const [before] = await plan(root, ["Snake"]);
  writeFiles(root, { [`out/${before.name}/made.txt`]: "" });
  keepOutcome(before, sealOf(before), unstarted("PASS", null));
  expect(await toPromise(finishedOutcome(before))).toMatchObject({ skipped: true });
  writeFiles(root, { "pipeline.yaml": slugFiles["pipeline.yaml"].replace("toLower", "toUpper") });
  const [after] = await plan(root, ["Snake"]);
  expect(after.name).toBe(before.name);
  expect(await toPromise(finishedOutcome(after))).toBeUndefined();
});

test("a game's verdict stands until even an ignored file changes, and a URL's never", async () => {
  const root = folder({ "game/dist/index.html": "", "game/.gitignore": "dist" });
  const orders = await plan(root, ["~/game", "http://localhost/"], { verify: {} });
  const standing = () =>
    Promise.all(orders.map(async (it) => (await toPromise(finishedOutcome(it)))?.verdict));
  for (const order of orders) keepOutcome(order, sealOf(order), unstarted("REJECT", null));
  expect(await standing()).toEqual(["REJECT", undefined]);
  writeFiles(root, { "game/dist/game.js": "" });
  expect(await standing()).toEqual([undefined, undefined]);
});

test("a batch's folder inside a game is refused", async () => {
  const root = folder({ "index.html": "" });
  await expect(plan(root, ["~"], { verify: {} })).rejects.toThrow(/Give --dir a folder outside/);
});

test("a folder stands for its files, in natural order", () => {
  const root = folder({ "10.md": "Ten", "9.md": "Nine", ".hidden": "No", "deep/1.md": "No" });
  expect(briefsIn(root, root).map(({ subject }) => subject.right.content)).toEqual(["Nine", "Ten"]);
});

test.each(["gone.md", "briefs/*", "my brief.txt", "@gone", " "])("%j is no brief", (word) => {
  expect(Either.isLeft(briefsIn(word, "/out")[0].subject)).toBe(true);
});

test.each(["snake", "Pong, 2.0", "Fix src/a.js and/or b.js", "x".repeat(5000)])(
  "text is a brief (%#)",
  (word) => expect(briefsIn(word, "/out")[0].subject.right.content).toBe(word),
);

test("the budget counts every item of the folder, over all calls", () => {
  const place = { folder: folder(), launch: { budget: 1 } };
  const purse = (name) => purseOf({ ...place, name });
  purse("a").add({ usd: 0.25 });
  purse("a").add({ usd: 0.25 });
  expect(purse("c").refusal()).toBeUndefined();
  purse("b").add({ usd: 0.5 });
  expect(purse("c").refusal()).toMatch(/budget of \$1 is spent \(\$1.00\)/);
});

test("a worker takes only what its own flags agree to", async () => {
  const root = folder(slugFiles);
  const launch = { agent: "openai:m", baseUrl: "http://localhost/v1", sandbox: false, budget: 5 };
  const [order] = await plan(root, ["Snake"], { launch });
  const consent = { ...launch, agents: ["openai:m"], budget: 2 };
  const take = (ticket, more) => toPromise(takeOrder(ticket, { ...consent, ...more }));
  const ticket = postOrder(order, randomUUID());
  expect(Object.keys(ticket)).toEqual(["version", "folder", "name", "call"]);
  expect((await take(ticket)).launch).toEqual({ ...launch, budget: 2 });
  await expect(take(ticket, { folder: root })).rejects.toThrow(/does not find this batch/);
  await expect(take({ ...ticket, call: randomUUID() })).rejects.toThrow(/does not find this batch/);
  await expect(take({ version: "9.0.0" })).rejects.toThrow(/runs Gatecrew .*, and the batch 9.0.0/);
  await expect(take({ ...ticket, name: "../other" })).rejects.toThrow(/not from gatecrew batch/);
  for (const lack of [{ agents: ["openai:n"] }, { baseUrl: undefined }, { sandbox: true }])
    await expect(take(ticket, lack)).rejects.toThrow(/--agent openai:m --base-url .* --no-sandbox/);
});

test("a worker with no flags takes its user's orders, and pays only as that user said", async () => {
  const root = folder(slugFiles);
  const [order] = await plan(root, ["Snake"], { launch: { agent: "openai:m" } });
  const ticket = postOrder(order, randomUUID());
  const take = (given = ticket) => toPromise(takeOrder(given, { agents: [] }));
  expect((await take()).payees).toEqual(["openai:m"]);

  cpSync(order.folder, join(root, "copy"), { recursive: true });
  await expect(take({ ...ticket, folder: join(root, "copy") })).rejects.toThrow(/another folder/);
  const launch = { ...order.launch, baseUrl: "http://localhost/v1" };
  writeFiles(deskOf(order), { "order.json": JSON.stringify({ ...order, launch }) });
  await expect(take()).rejects.toThrow(/takes a worker with .*--base-url/);
  const uid = process.getuid();
  const getuid = vi.spyOn(process, "getuid").mockReturnValue(uid + 1);
  onTestFinished(() => getuid.mockRestore());
  await expect(take()).rejects.toThrow(/not started with --dir/);
});

const scripted = {
  "pipeline.yaml": JSON.stringify({
    name: "scripted",
    agents: { writer: { command: 'node "my tools/write.js"', owns: ["made/**"] } },
    tasks: {
      write: { agent: "writer", goal: "{{request}}", reads: ["data/*.csv"], gate: "fine" },
    },
    gates: { fine: { checks: [{ type: "command", params: { cmd: "sh ./smoke.sh made/a" } }] } },
  }),
  "my tools/write.js": 'require("../lib/words"); read("words.txt", ".env", "keys.json")',
  "lib/words.js": "",
  "words.txt": "",
  "smoke.sh": "",
  "data/a.csv": "",
};

test("a workspace gets what its pipeline and scripts name, but no result or secret", async () => {
  const others = { "made/a": "", "notes.md": "", ".env": "", "keys.json": "", "data/a.md": "" };
  const root = folder({ ...scripted, ...others, ".gitignore": "keys.json" });
  const [{ kit }] = await plan(root, ["Snake"]);
  const { "pipeline.yaml": _, ...named } = scripted;
  expect(Object.keys(kit)).toEqual([...Object.keys(named), "package.json"].sort());
});

test("an edit to a script's module starts anew, and a new file beside it does not", async () => {
  const root = folder(scripted);
  const before = await namesOf(root, ["Snake"]);
  writeFiles(root, { "result.json": "{}", "another.md": "Pong" });
  expect(await namesOf(root, ["Snake"])).toEqual(before);
  writeFiles(root, { "lib/words.js": "// More" });
  expect(await namesOf(root, ["Snake"])).not.toEqual(before);
});
