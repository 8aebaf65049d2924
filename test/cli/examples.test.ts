import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { packagePath } from "../../src/workspace/package-root.ts";
import { gatecrew } from "../support/cli.ts";
import { read } from "../support/crew.ts";
import { folder } from "../support/folder.ts";

it("repairs the price list through its owner, in a new folder that the same command resumes", async () => {
  const cwd = folder();
  const command = [
    "run",
    packagePath("examples/price-list/pipeline.yaml"),
    "--json",
    "--junit",
    "junit.xml",
  ];
  const first = (await gatecrew(command, { cwd })).json();
  const attempts = Object.fromEntries(first.tasks.map(({ id, attempts }) => [id, attempts]));
  expect([first.verdict, attempts]).toMatchObject([
    "PASS",
    { "prices:tea": 2, "prices:cake": 1, menu: 2 },
  ]);
  expect(read(cwd, "price-list/menu.md")).toBe("- seed cake: 4.50\n- green tea: 3.00\n");
  expect(read(cwd, "junit.xml")).toMatch(
    /<testsuites [^>]*failures="0"[\s\S]*name="tea is priced"/,
  );
  expect((await gatecrew(command, { cwd })).json().run).toBe(first.run);
});

it("runs the library page's example, which imports the built package", () => {
  const [, program] = readFileSync(packagePath("docs/library.md"), "utf8").match(
    /```ts\n([\s\S]*?)```/,
  );
  const cwd = folder({ "example.mjs": program });
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(packagePath(), join(cwd, "node_modules/gatecrew"));
  expect(execFileSync(process.execPath, ["example.mjs"], { cwd, encoding: "utf8" })).toMatch(
    /world.*\nPASS 2\n$/,
  );
});
