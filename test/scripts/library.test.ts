// The built library, as a program that has installed the package sees it.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { folder } from "../support/folder.ts";

const project = join(import.meta.dirname, "../..");

test("the package runs a pipeline, shares its user's Effect, and has its types", () => {
  const cwd = folder({
    "main.mjs": `
      import { YieldableError } from "effect/Cause";
      import { run, UsageError } from "gatecrew";
      const pipeline = { name: "x", agents: { a: {} }, tasks: { t: { agent: "a", goal: "g" } } };
      const { verdict } = await run({ dir: "work", pipeline, agents: { a: async () => {} } });
      console.log(verdict, new UsageError({ message: "" }) instanceof YieldableError);`,
  });
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(project, join(cwd, "node_modules/gatecrew"));
  symlinkSync(join(project, "node_modules/effect"), join(cwd, "node_modules/effect"));
  expect(execFileSync(process.execPath, ["main.mjs"], { cwd }).toString()).toBe("PASS true\n");
  expect(existsSync(join(project, manifest.exports["."].types))).toBe(true);
});
