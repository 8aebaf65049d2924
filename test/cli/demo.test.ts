// The built-in pipelines and their demos. The games among them are replayed in test/slow.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import * as Either from "effect/Either";
import { expect, it } from "vitest";
import { allDemos, defaultDemo } from "../../src/app/demos.ts";
import { packagePath } from "../../src/workspace/package-root.ts";
import { gatecrew } from "../support/cli.ts";
import { folder } from "../support/folder.ts";

const demos = Either.getOrThrow(allDemos());

it("names every built-in pipeline in the help, and when a name is unknown", async () => {
  const names = readdirSync(packagePath("config", "pipelines")).join(", ");
  const [help, unknown] = await Promise.all([
    gatecrew(["run", "--help"]),
    gatecrew(["run", "gmae"], { cwd: folder() }),
  ]);
  expect(help.stdout).toContain(`Built-in pipelines: ${names}.`);
  expect(unknown).toMatchObject({ code: 2, stderr: expect.stringContaining(names) });
});

it("describes each demo, the default game first", async () => {
  const { json, stderr } = await gatecrew(["demo", "--list", "--json"]);
  expect(json().demos[0]).toMatchObject({ name: defaultDemo, pipeline: "game" });
  for (const { description } of demos) expect(stderr).toContain(description);
});

for (const { name, pipeline } of demos.filter((demo) => demo.pipeline !== "game")) {
  it(`replays the demo ${name} to PASS in a folder of its own`, async () => {
    const cwd = folder();
    const { code, stderr, json } = await gatecrew(["demo", name, "--json"], { cwd });
    expect(code, stderr).toBe(0);
    expect(json()).toMatchObject({ verdict: "PASS", replay: true, workspace: join(cwd, name) });
    expect(stderr).toMatch(new RegExp(` run ${pipeline} .* --agent external`));
  }, 180_000);
}
