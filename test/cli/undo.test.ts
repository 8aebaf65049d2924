import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { undoRun } from "../../src/app/undo-run.ts";
import { gatecrew } from "../support/cli.ts";
import { crew, read, writing } from "../support/crew.ts";
import { run } from "../support/effect.ts";
import { folder, writeFiles } from "../support/folder.ts";
import { shellPipeline } from "../support/pipelines.ts";

const writer = (dir, work, options = {}, more = {}) =>
  crew(
    dir,
    {
      agents: { a: { owns: ["out/**"] } },
      tasks: { one: { agent: "a", goal: "Go", reads: ["ask.md"] } },
      ...more,
    },
    { a: work },
    options,
  );
const undo = (dir) => run(undoRun(dir));

test("undo removes what the run made, keeps a copy, and the run can be made anew", async () => {
  const cwd = folder(shellPipeline("echo made > out.txt"));
  await gatecrew(["run", "pipeline.yaml"], { cwd });
  const { code, json, stderr } = await gatecrew(["undo", "--json"], { cwd });
  expect([code, json().restored, read(cwd, "out.txt")]).toEqual([0, ["out.txt"], undefined]);
  expect(stderr).toMatch(/^Took back the run .*: 1 file/);
  expect(read(json().keepsake, "out.txt")).toBe("made\n");
  expect(await gatecrew(["undo"], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/no run/),
  });
  await gatecrew(["run", "pipeline.yaml"], { cwd });
  expect(read(cwd, "out.txt")).toBe("made\n");
});

test("a later edit is merged where it can be, and its file is left alone where not", async () => {
  const text = "1\n2\n3\n4\n5\n";
  const dir = folder({ "out/apart": text, "out/same": text, "out/gone": text, "out/plain": text });
  const made = text.replace("1", "run");
  await writer(dir, async ({ directory }) => {
    rmSync(join(directory, "out/gone"));
    for (const name of ["apart", "same", "plain", "new", "gone/inner"]) {
      writeFiles(directory, { [`out/${name}`]: made });
    }
  });
  const edits = { "out/same": "mine\n", "out/new": `${made}mine\n`, "out/gone/mine": "mine" };
  writeFiles(dir, { ...edits, "out/apart": made.replace("5", "mine") });
  expect(await undo(dir)).toMatchObject({
    restored: ["out/gone/inner", "out/plain"],
    merged: ["out/apart"],
    kept: ["out/gone", "out/new", "out/same"],
  });
  expect([read(dir, "out/apart"), read(dir, "out/plain")]).toEqual(["1\n2\n3\n4\nmine\n", text]);
  expect(Object.keys(edits).map((path) => read(dir, path))).toEqual(Object.values(edits));
});

test("each undo goes one step back: through rework after a PASS, then through earlier runs", async () => {
  const dir = folder({ "ask.md": "a" });
  const writes = (text) => writing(() => ({ "out/file": text }));
  await writer(dir, writes("first"));
  await writer(dir, writes("second"), { fresh: true });
  writeFiles(dir, { "ask.md": "b" });
  await writer(dir, writes("third"));
  await writer(dir, writes("never"));
  const steps = [];
  for (const _ of [1, 2, 3]) steps.push([(await undo(dir)).what, read(dir, "out/file")]);
  expect(steps).toEqual([
    ["rework", "second"],
    ["run", "first"],
    ["run", undefined],
  ]);
  expect(read(dir, "ask.md")).toBe("b");
});

test("another request is a change, with the same words a resume, and undo takes it back", async () => {
  const dir = folder();
  const notes = [];
  const ask = (request, options) =>
    writer(
      dir,
      writing(({ pack, directory }) => {
        notes.push(pack.rework?.notes.join());
        return { "out/file": read(directory, "ask.md") };
      }),
      { request, ...options },
      { request_file: "ask.md", takes_changes: true },
    );
  await ask("A poem.");
  expect((await ask("Make it rhyme.")).started).toEqual(["one"]);
  expect(read(dir, "out/file")).toBe("A poem.\n\n## Change 1\n\nMake it rhyme.\n");
  expect(notes[1]).toContain("asked for a change: Make it rhyme.");
  for (const same of ["Make it  rhyme.", "A poem."]) expect((await ask(same)).started).toEqual([]);
  await expect(ask("Longer.", { record: folder() })).rejects.toThrow(/neither recorded/);

  expect(await undo(dir)).toMatchObject({ what: "change", restored: ["ask.md", "out/file"] });
  expect(await ask("A poem.")).toMatchObject({ verdict: "PASS", started: [] });
  expect(read(dir, "out/file")).toBe("A poem.\n");
  await undo(dir);
  expect([readdirSync(dir), existsSync(join(dir, "out"))]).toEqual([[".gatecrew"], false]);
});
