import { existsSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { run } from "../../src/app/library.ts";
import { gatecrew, gatecrewHere } from "../support/cli.ts";
import { crew, read } from "../support/crew.ts";
import { folder, writeFiles } from "../support/folder.ts";

const pipeline = `name: shell
agents: { shell: { command: echo done > out.txt, owns: [out.txt] } }
tasks: { one: { agent: shell, goal: Go } }
`;

const runIn = (root, more = {}) =>
  run({ dir: join(root, "work"), pipeline: join(root, "pipeline.yaml"), ...more });

it("goes on where the workspace has moved with the pipeline and the recording beside it", async () => {
  const root = folder({ "old/pipeline.yaml": pipeline });
  const [old, moved, again] = ["old", "moved", "again"].map((name) => join(root, name));
  const first = await runIn(old, { record: join(old, "recording") });
  renameSync(old, moved);
  const { code } = await gatecrew(["resume", "--dir", "work"], { cwd: moved });
  expect([code, existsSync(old)]).toEqual([0, false]);
  renameSync(moved, again);
  expect(await runIn(again)).toMatchObject({ run: first.run, tasks: [{ attempts: 1 }] });
});

it("says why a run can no longer be recorded from its start, and resumes without", async () => {
  const root = folder({ "pipeline.yaml": pipeline, "work/notes.txt": "one" });
  await runIn(root);
  writeFiles(root, { "work/notes.txt": "two" });
  await expect(runIn(root, { record: join(root, "recording") })).rejects.toThrow(
    /notes.txt has changed/,
  );
  expect((await gatecrewHere(["resume", "--dir", "work"], { cwd: root })).code).toBe(0);
});

it("refuses another pipeline's recording before it lays down any file", async () => {
  const root = folder({ "pipeline.yaml": pipeline, "work/notes.txt": "one" });
  await runIn(root, { record: join(root, "recording") });
  const other = { agents: { hand: {} }, tasks: { two: { agent: "hand", goal: "Go" } } };
  const dir = folder();
  await expect(
    crew(dir, other, { hand: () => 1 }, { agent: `replay:${root}/recording` }),
  ).rejects.toThrow(/recording of shell/);
  expect(read(dir, "notes.txt")).toBeUndefined();
});
