import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { undoRun } from "../../src/app/undo-run.ts";
import { crew, read, writing } from "../support/crew.ts";
import { run } from "../support/effect.ts";
import { folder, writeFiles } from "../support/folder.ts";

const build = (dir, derived = true) =>
  crew(
    dir,
    {
      agents: { a: {}, b: {} },
      tasks: {
        build: { agent: "a", goal: "Go", reads: ["source"], outputs: ["out/**"], derived },
        use: { agent: "b", goal: "Go", needs: ["build"] },
      },
    },
    {
      b: () => {},
      a: writing(({ directory }) => {
        rmSync(join(directory, "out"), { recursive: true, force: true });
        return { "out/main": `built ${read(directory, "source")}`, "out/stamp": "stamp" };
      }),
    },
  );

async function built() {
  const dir = folder({ source: "1" });
  await build(dir);
  return dir;
}

test.each([
  ["edited", (dir) => writeFiles(dir, { "out/main": "mine" })],
  ["deleted in part", (dir) => rmSync(join(dir, "out/main"))],
])(
  "a build that was %s is made anew, once, and what reads it is left alone",
  async (_, disturb) => {
    const dir = await built();
    disturb(dir);
    expect(await build(dir)).toMatchObject({ verdict: "PASS", started: ["build"] });
    expect(read(dir, "out/main")).toBe("built 1");
    expect((await build(dir)).started).toEqual([]);
  },
);

test("undo brings back the edit that a build replaced", async () => {
  const dir = await built();
  writeFiles(dir, { "out/main": "mine" });
  await build(dir);
  await run(undoRun(dir));
  expect(read(dir, "out/main")).toBe("mine");
});

test("undo takes a build back though the user has built over it, and keeps a copy", async () => {
  const dir = await built();
  writeFiles(dir, { source: "2" });
  await build(dir);
  writeFiles(dir, { "out/main": "mine 2" });
  const { restored, kept, keepsake } = await run(undoRun(dir));
  expect([restored, kept]).toEqual([["out/main"], []]);
  expect([read(dir, "out/main"), read(keepsake, "out/main")]).toEqual(["built 1", "mine 2"]);
});

test("a build that was up to date before the first run is guarded too", async () => {
  const dir = folder({ source: "1", "out/main": "built 1", "out/stamp": "stamp" });
  await build(dir);
  writeFiles(dir, { "out/main": "mine", "out/stale": "old" });
  expect(await build(dir)).toMatchObject({ verdict: "PASS", started: ["build"] });
  expect([read(dir, "out/main"), read(dir, "out/stale")]).toEqual(["built 1", undefined]);
});

test("the user's own run of the build is still news to what reads it, and so is its reversal", async () => {
  const dir = await built();
  writeFiles(dir, { source: "2", "out/main": "built 2" });
  expect((await build(dir)).started).toEqual(["build", "use"]);
  writeFiles(dir, { source: "1" });
  expect((await build(dir)).started).toEqual(["build", "use"]);
});

test("a clash does not quote an edit that is no text", async () => {
  const dir = folder({ source: "1" });
  await build(dir, false);
  writeFiles(dir, { source: "2", "out/main": Buffer.from([0xff, 0, 1]) });
  expect((await build(dir, false)).task("build").failures).toMatchObject([
    { check: "clash", expected: "+ the edited file, which is no text" },
  ]);
});

test("an edit of other outputs stays, until their task is marked as derived", async () => {
  const dir = folder({ source: "1" });
  await build(dir, false);
  writeFiles(dir, { "out/main": "mine" });
  expect([(await build(dir, false)).started, read(dir, "out/main")]).toEqual([["use"], "mine"]);
  writeFiles(dir, { source: "2" });
  expect([(await build(dir)).verdict, read(dir, "out/main")]).toEqual(["PASS", "built 2"]);
});
