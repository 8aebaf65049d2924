import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gatecrew } from "../support/cli.ts";
import { folder, writeFiles } from "../support/folder.ts";
import { shellPipeline } from "../support/pipelines.ts";

test("status names the files that were changed or deleted since the run, until it resumes", async () => {
  const cwd = folder({ ...shellPipeline("echo made > out.txt"), "a.txt": "a", "b.txt": "b" });
  const status = async () => (await gatecrew(["status", "--json"], { cwd })).json();
  await gatecrew(["run", "pipeline.yaml"], { cwd });
  writeFiles(cwd, { "b.txt": "b" });
  expect(await status()).toMatchObject({ verdict: "PASS", edited: [] });
  writeFiles(cwd, { "out.txt": "mine" });
  rmSync(join(cwd, "a.txt"));
  expect((await status()).edited).toEqual(["a.txt", "out.txt"]);
  expect((await gatecrew(["status"], { cwd })).stdout).toMatch(
    /not judged: a\.txt, out\.txt\.\nTo judge them: .* resume\n$/,
  );
  await gatecrew(["resume"], { cwd });
  expect((await status()).edited).toEqual([]);
});
