import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { bin, gatecrew, gatecrewHere, start } from "../support/cli.ts";
import { read } from "../support/crew.ts";
import { folder, writeFiles } from "../support/folder.ts";
import { badSlug, goodSlug, slugFiles } from "../support/pipelines.ts";

const external = ["run", "pipeline.yaml", "a slug", "--agent", "external", "--json"];

function outsideAgent(cwd) {
  const work = (...words) => gatecrewHere(["work", ...words, "--json"], { cwd });
  const next = async (...words) => (await work("next", ...words)).json();
  const submit = ({ directory, token }, source) => {
    writeFiles(directory, { "src/slug.js": source });
    return work("submit", "--token", token);
  };
  return { work, next, submit };
}

describe("an outside agent", () => {
  it("is rejected, repairs and passes; the recording replays that under the real checks", async () => {
    const [cwd, record] = [folder(slugFiles), join(folder(), "recording")];
    const run = start([...external, "--record", record], { cwd });
    const { work, next, submit } = outsideAgent(cwd);

    const first = await next();
    expect(first).toMatchObject({
      role: "coder",
      prompt: slugFiles["coder.md"],
      pack: { goal: "Write this: a slug" },
    });
    expect((await next("--role", "coder", "--wait", "0")).left.tasks).toEqual(["code"]);
    expect((await work("check", "--token", first.token)).code).toBe(1);
    const rejected = await submit(first, badSlug);
    expect(rejected.code).toBe(1);
    expect(rejected.json()).toMatchObject({ verdict: "REJECT", failures: [{ check: "lowers" }] });
    expect((await work("submit", "--token", first.token)).json()).toEqual(rejected.json());
    expect((await work("check", "--token", first.token)).code).toBe(2);
    expect(read(cwd, "src/slug.js")).toBeUndefined();

    const second = rejected.json().next;
    expect(read(second.directory, "src/slug.js")).toBe(badSlug);
    expect((await submit(second, goodSlug)).json()).toMatchObject({
      verdict: "PASS",
      left: { role: "coder", tasks: [] },
    });
    expect((await run.ended).json()).toMatchObject({
      verdict: "PASS",
      tasks: [{ attempts: 2 }, { attempts: 1 }],
    });
    expect(await next()).toMatchObject({ task: null, ended: "PASS" });
    const fromGoneFolder = 'mkdir gone && cd gone && rmdir ../gone && "$0" "$1" work next';
    expect(
      execFileSync("sh", ["-c", fromGoneFolder, process.execPath, bin], { cwd, encoding: "utf8" }),
    ).toContain("ended with PASS");

    const replay = (files, ...more) =>
      start(["run", "pipeline.yaml", "--agent", `replay:${record}`, ...more], { cwd: files });
    const replayed = folder({ ...slugFiles, "coder.md": "An edited prompt." });
    const faithful = await replay(replayed).ended;
    expect(faithful.code).toBe(0);
    expect(faithful.stdout).toMatch(/This is a replay[\s\S]*REJECT[\s\S]*lowers[\s\S]*PASS works/);
    expect(read(replayed, "docs/slug.md")).toBe(goodSlug);

    const stricter = {
      ...slugFiles,
      "pipeline.yaml": slugFiles["pipeline.yaml"].replace("toLowerCase", "trim"),
    };
    const departed = await replay(folder(stricter)).ended;
    expect(departed.code).toBe(4);
    expect(departed.stdout).toMatch(/attempt 2 of code got REJECT .* recorded with PASS/);

    const renewed = folder(stricter);
    const live = replay(renewed, "--then", "external");
    const after = outsideAgent(renewed);
    const third = await after.next();
    expect([third.pack.attempt, read(third.directory, "src/slug.js")]).toEqual([3, goodSlug]);
    await after.submit(third, `${goodSlug}// trim\n`);
    expect((await live.ended).code).toBe(0);

    writeFileSync(join(record, "attempts/01-code/files/src/slug.js"), goodSlug);
    expect(await replay(folder(slugFiles)).ended).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("was edited"),
    });
  });

  it("keeps its unsubmitted work when the run is killed, even if the workspace then moves", async () => {
    const cwd = folder(slugFiles);
    const run = start(external, { cwd });
    const { token, directory } = await outsideAgent(cwd).next();
    writeFiles(directory, { "src/slug.js": goodSlug });
    const second = await gatecrew(external, { cwd });
    expect(second).toMatchObject({
      code: 4,
      stderr: expect.stringContaining(`process ${run.child.pid}`),
    });
    run.child.kill("SIGKILL");
    await run.ended;

    const moved = join(folder(), "moved");
    cpSync(cwd, moved, { recursive: true });
    rmSync(cwd, { recursive: true });
    const resumed = start(["resume"], { cwd: moved });
    const { work, next } = outsideAgent(moved);
    const again = await next();
    expect((await work("submit", "--token", token)).code).toBe(2);
    expect((await work("submit", "--token", again.token)).json().verdict).toBe("PASS");
    expect((await resumed.ended).code).toBe(0);
    expect(readFileSync(join(moved, "src/slug.js"), "utf8")).toBe(goodSlug);
  });

  it("loses its claim after too long without a call", async () => {
    const cwd = folder({ ...slugFiles, "gatecrew.yaml": "tasks: { claim_idle: 0.3 }" });
    start(external, { cwd });
    const { work, next } = outsideAgent(cwd);
    const [first, second] = [await next(), await next()];
    expect(second.task).toBe(first.task);
    expect(await work("check", "--token", first.token)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("lapsed"),
    });
  });

  it("is told in words all that it needs, and a person's answer reaches its next attempt", async () => {
    const cwd = folder(slugFiles);
    const run = start(external, { cwd });
    const { stdout } = await gatecrew(["work", "next"], { cwd });
    expect(stdout).toMatch(/Write this: a slug[\s\S]*work submit[\s\S]*You write small modules/);
    const [, token] = stdout.match(/--token (\w+)/);
    expect((await gatecrew(["work", "ask", "Which case?", "--token", token], { cwd })).code).toBe(
      3,
    );
    expect((await run.ended).code).toBe(3);

    expect((await gatecrew(["review", "--headless"], { cwd })).stdout).toContain(
      "code asks: Which case?",
    );
    expect((await gatecrew(["review", "answer", "code", "Lower"], { cwd })).code).toBe(0);
    start(["resume"], { cwd });
    expect((await outsideAgent(cwd).next()).pack.rework.notes.join()).toMatch(
      /Which case\?[\s\S]*Lower/,
    );
  });
});
