// Both pages, in Chromium, on runs of a scripted agent.
import { appendFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { expect, onTestFinished, test } from "vitest";
import { provenRequirements } from "../../src/game/verify/requirements.ts";
import { standingOf } from "../../src/protocol/requirement.ts";
import { flipsOf, trendsOf } from "../../src/ui/web/trends.ts";
import { journalPath } from "../../src/workspace/runs.ts";
import { launch } from "../support/browser.ts";
import { gatecrew, start } from "../support/cli.ts";
import { folder, textIn, writeFiles } from "../support/folder.ts";

const markup = "</textarea><i id=made>tag</i>";

const byTask = (make) => Object.fromEntries(["edit", "force", "back"].map((id) => [id, make(id)]));

const taskOf = (id) => ({
  agent: "shell",
  goal: `Write ${id} well`,
  outputs: [`${id}.txt`],
  writes: [`${id}.txt`],
});

const files = {
  "shot.png": PNG.sync.write(new PNG({ width: 8, height: 8 })),
  "agent.sh": `case $GATECREW_TASK in
  ask) grep -q Blue || { echo '{"type":"ASK_NEED_INFO","question":"Which colour?"}'; exit; }
       echo blue > ask.txt ;;
  back) grep -q French && echo right > back.txt || echo wrong > back.txt ;;
  *) printf '\\r\\nwrong ${markup}\\r\\n' > $GATECREW_TASK.txt ;;
esac`,
  "gatecrew.yaml": "plugins: [check.js]",
  "check.js": `import { cpSync, readFileSync } from "node:fs";
import { defineCheck, Schema } from "gatecrew";
const run = async ({ path }, { root, evidenceDirectory }) => {
  const evidence = [evidenceDirectory + "/screen.png"];
  cpSync(root + "/shot.png", evidence[0]);
  const isRight = readFileSync(root + "/" + path, "utf8").includes("right");
  return { evidence, failures: isRight ? [] : [{ reason: "It is not right ${markup}" }] };
};
const params = Schema.Struct({ path: Schema.String });
const reads = ({ path }) => [path];
export default { checks: [defineCheck({ type: "right", cost: "static", params, reads, run })] };`,
  "pipeline.yaml": JSON.stringify({
    name: "pages",
    agents: { shell: { command: "sh agent.sh", owns: ["*.txt"], concurrency: 4 } },
    tasks: {
      ...byTask((id) => ({ ...taskOf(id), retries: 0, gate: id })),
      ask: taskOf("ask"),
    },
    gates: byTask((id) => ({
      checks: [{ name: "is right", type: "right", params: { path: `${id}.txt` } }],
    })),
  }),
};

const statusOf = (url, options) =>
  new Promise((resolve, reject) => {
    const asking = request(url, options, (reply) => resolve(reply.resume().statusCode));
    asking.on("error", reject).end(options?.body);
  });

test("a person edits, overrides, sends back and answers, and the report tells it", async () => {
  const launching = launch();
  onTestFinished(async () => (await launching).close());
  const cwd = folder(files);
  const { code, all } = await gatecrew(["run", "pipeline.yaml"], { cwd });
  expect(code, all).toBe(3);
  const [url] = await start(["review"], { cwd, env: { CI: "" } }).printed(/http:\S+(?=\n)/);
  const { origin } = new URL(url);
  const post = (headers) => ({ method: "POST", headers, body: "decision=approve&version=old" });
  expect(await statusOf(`${origin}/`)).toBe(403);
  expect(await statusOf(url, { headers: { host: "other.test" } })).toBe(403);
  expect(await statusOf(`${url}decide?task=edit`, post({ origin: "http://127.0.0.1" }))).toBe(403);
  expect(await statusOf(`${url}decide?task=edit`, post({}))).toBe(403);
  expect(await statusOf(`${url}decide?task=edit`, post({ origin }))).toBe(409);

  const page = await (await launching).newPage();
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  const at = (task) => page.locator("h1", { hasText: task }).waitFor();
  const press = (name) => page.getByRole("button", { name, exact: true }).press("Enter");
  await page.goto(url);
  const shown = await page.innerText("main");
  for (const text of ["Write edit well", `It is not right ${markup}`, "Attempt 1"])
    expect(shown).toContain(text);
  expect(await page.innerText(".diff")).toContain(`wrong ${markup}`);
  expect(await page.locator("#made").count()).toBe(0);
  expect(await page.$eval("img", (image) => image.naturalWidth)).toBe(8);

  await page.getByText("Edit edit.txt").press("Enter");
  const editor = page.getByLabel("Content of edit.txt");
  await editor.fill((await editor.inputValue()).replace("wrong", "right"));
  await press("Approve with my edits");
  await at("force");
  await page.waitForLoadState();
  await page.keyboard.press("j");
  await at("back");
  await page.fill("#text", "In French");
  await press("Send back");
  await at("force");
  await press("Approve");
  await at("ask");
  await page.fill("#text", "Blue");
  await press("Answer");
  await at("Nothing waits");

  const { run, tasks } = (await gatecrew(["resume", "--json"], { cwd })).json();
  expect(tasks.map(({ acceptedBy }) => acceptedBy)).toEqual(["gate", "person", "gate", "gate"]);
  expect(textIn(cwd, "edit.txt")).toBe(`\r\nright ${markup}\r\n`);

  writeFiles(cwd, { "ask.txt": "green" });
  const usage = { model: "m", input: 1000, output: 200, cacheRead: 50, cacheWrite: 0, usd: 0.25 };
  const spent = { type: "usage_recorded", agent: "shell", usage, time: 0 };
  appendFileSync(journalPath(cwd, run), `${JSON.stringify(spent)}\n`);
  await gatecrew(["report", "--out", "report.html"], { cwd });
  await page.goto(pathToFileURL(join(cwd, "report.html")).href);
  expect(await page.innerText("h1")).toBe("pages Accepted with a person's override");
  expect(await page.innerText("main")).toContain("not judged: ask.txt");
  expect(await page.innerText("#tasks")).toMatch(/force\s+1 attempt\s+approved by a person/);
  expect(await page.textContent("#tasks")).toContain("A person edited edit.txt");
  expect(await page.locator("#timeline rect.person").count()).toBe(1);
  expect(await page.locator("#graph rect").count()).toBe(4);
  expect(await page.innerText("#cost-per-role")).toContain("shell\t1,200\t50\t$0.25");
  const trends = await page.innerText("#across-runs");
  expect(trends).toContain("back\t50% (1 of 2)");
  // A gate that another task's promotion overtakes runs again, so the check's count varies.
  expect(trends).toMatch(/is right\t\d+% .*\tIt is not right/);
  expect(await page.$eval("img", (image) => image.naturalWidth)).toBe(8);
  expect(await page.locator("#made").count()).toBe(0);
  expect(complaints).toEqual([]);
});

test("a check is flaky only if it both passes and fails on the same files", () => {
  const runOf = (run, digest, status) => ({
    baseline: new Map([["a.txt", { digest, kind: "file" }]]),
    events: [
      { type: "run_started", run, launch: {} },
      { type: "task_planned", task: "all", agents: [], needs: [], terms: "" },
      { type: "gate_started", task: "all", token: "t", purpose: "claim" },
      { type: "check_finished", task: "all", result: { name: "unit", status, seconds: 1 } },
    ],
  });
  const flipsAfter = (digest) =>
    flipsOf(
      trendsOf([runOf("1", "same", "failed"), runOf("2", digest, "passed")]).checks.get("unit"),
    );
  expect([flipsAfter("same"), flipsAfter("mended")]).toEqual([1, 0]);
});

test("a requirement holds only while all that covers it has passed on the present files", () => {
  const root = folder({
    "design/design.yaml": `scenes: []
requirements: [{ id: R1, text: Win }, { id: R2, text: Find the gem }, { id: R3, text: Hum }]`,
    "contracts/objectives.yaml": `objectives:
  - { name: win, covers: [R1, R2], reach: { scene: Won } }
  - { name: gem, covers: [R2], reach: { scene: Gem } }`,
  });
  const result = {
    type: "game_objectives",
    status: "passed",
    failures: [],
    warnings: [{ reason: 'Objective "gem" was not reached: it was not tried.' }],
    evidence: ["/e/win-0a1b2c.trace.json", "/e/other-0a1b2c.trace.json"],
  };
  const proven = (isCurrent) => provenRequirements(root, [{ ...result, isCurrent }]);
  expect(proven(true).map(standingOf)).toEqual(["held", "failed", "unproven"]);
  expect(proven(false).map(standingOf)).toEqual(["outdated", "failed", "unproven"]);
  expect(proven(true)[0].proofs[0].evidence).toEqual(["/e/win-0a1b2c.trace.json"]);
});
