// The docs' TypeScript and JavaScript, compiled against the built package and run.
import { execFile } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { packagePath } from "../../src/workspace/package-root.ts";
import { folder } from "../support/folder.ts";
import { blocks } from "./pages.ts";

const programs = blocks("ts", "typescript", "js", "javascript").map((block, index) => ({
  ...block,
  name: `${block.page.replace(/\W/g, "-")}-${index}`,
  extension: block.lang.startsWith("t") ? "mts" : "mjs",
}));

/** A failure gives the program's own words. */
const node = (args, cwd) =>
  promisify(execFile)(process.execPath, args, { cwd }).catch(({ stdout, stderr }) => {
    throw new Error(`${args[0]}\n${stdout}${stderr}`);
  });

it("type-checks and runs each program, which prints what its comments say", async () => {
  const compilerOptions = {
    strict: true,
    module: "nodenext",
    target: "es2023",
    types: ["node"],
    skipLibCheck: true,
  };
  const root = folder({
    "tsconfig.json": JSON.stringify({ compilerOptions }),
    ...Object.fromEntries(
      programs.map(({ name, extension, text }) => [`${name}.${extension}`, text]),
    ),
  });
  mkdirSync(join(root, "node_modules"));
  symlinkSync(packagePath(), join(root, "node_modules/gatecrew"));
  symlinkSync(packagePath("node_modules/@types"), join(root, "node_modules/@types"));
  await node([packagePath("node_modules/typescript/bin/tsc")], root);

  const promised = [];
  for (const { name, text } of programs) {
    const { stdout } = await node([join(root, `${name}.mjs`)], folder());
    const lines = text.match(/(?<=^console\.log\(.*\); \/\/ ).+/gm) ?? [];
    expect(stdout.split("\n"), name).toEqual(expect.arrayContaining(lines));
    promised.push(...lines);
  }
  expect(promised).not.toEqual([]);
});
