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
