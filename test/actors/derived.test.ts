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
      agents: { a: {} },
      tasks: { build: { agent: "a", goal: "Go", reads: ["source"], outputs: ["out/**"], derived } },
    },
    {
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
])("a build that was %s is made anew, once", async (_, disturb) => {
  const dir = await built();
  disturb(dir);
  expect(await build(dir)).toMatchObject({ verdict: "PASS", started: ["build"] });
  expect(read(dir, "out/main")).toBe("built 1");
  expect((await build(dir)).started).toEqual([]);
});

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

test.each([
  ["text", "example.test", "+ example.test"],
  ["no text", Buffer.from([0xff, 0, 1]), "+ the edited file, which is no text"],
])("a file of %s that the user put beside a build is not lost", async (_, content, expected) => {
  const dir = await built();
  writeFiles(dir, { "out/mine": content });
  expect((await build(dir)).started).toEqual([]);
  writeFiles(dir, { source: "2" });
  expect((await build(dir)).task("build")).toMatchObject({
    cause: "clash",
    failures: [{ location: "out/mine", expected }],
  });
  expect(read(dir, "out/mine")).toBeDefined();
});

test("an edit of other outputs stays, until their task is marked as derived", async () => {
  const dir = folder({ source: "1" });
  await build(dir, false);
  writeFiles(dir, { "out/main": "mine" });
  expect([(await build(dir, false)).started, read(dir, "out/main")]).toEqual([[], "mine"]);
  writeFiles(dir, { source: "2" });
  expect([(await build(dir)).verdict, read(dir, "out/main")]).toEqual(["PASS", "built 2"]);
});
