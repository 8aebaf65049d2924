// What an outside agent finds in its folder, and what it is told of that.
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { gatecrewHere, start } from "../support/cli.ts";
import { read } from "../support/crew.ts";
import { folder, writeFiles } from "../support/folder.ts";

const files = {
  "old.txt": "old",
  "role.md": "You write.",
  "pipeline.yaml": `name: two
agents:
  early: { prompt: role.md, owns: [a.txt, old.txt, secret.txt] }
  late: { prompt: role.md, owns: [b.txt], hidden: [secret.txt] }
tasks:
  a: { agent: early, goal: Go, outputs: [a.txt] }
  b: { agent: late, goal: Go, outputs: [b.txt], see: [a.txt] }
`,
};
const external = ["run", "pipeline.yaml", "--agent", "external"];
const work = (cwd, ...words) => gatecrewHere(["work", ...words], { cwd });
const take = async (cwd, role) => (await work(cwd, "next", "--role", role, "--json")).json();

it("finds the work that was accepted while its task waited, beside its own", async () => {
  const cwd = folder(files);
  const run = start(external, { cwd });
  const begun = await take(cwd, "late");
  writeFiles(begun.directory, { "b.txt": "mine" });
  await work(cwd, "release", "--token", begun.token);

  const early = await take(cwd, "early");
  writeFiles(early.directory, { "a.txt": "new", "secret.txt": "hidden" });
  rmSync(join(early.directory, "old.txt"));
  await work(cwd, "submit", "--token", early.token);

  const { directory, token, pack } = await take(cwd, "late");
  const found = ["a.txt", "b.txt", "old.txt", "secret.txt"].map((path) => read(directory, path));
  expect(found).toEqual(["new", "mine", undefined, undefined]);
  expect([begun.pack.inputs, pack.inputs]).toEqual([[], ["a.txt"]]);
  expect((await work(cwd, "submit", "--token", token)).code).toBe(0);
  expect((await run.ended).code).toBe(0);
});

it("is told after a resume of earlier work only if there is some", async () => {
  const cwd = folder(files);
  const run = start(external, { cwd });
  writeFiles((await take(cwd, "early")).directory, { "a.txt": "half" });
  await take(cwd, "late");
  run.child.kill("SIGINT");
  await run.ended;

  await start(["resume"], { cwd }).printed(/Resuming/);
  const told = async (role) => (await work(cwd, "next", "--role", role)).stdout;
  expect(await told("early")).toContain("Earlier work on this task is in place");
  expect(await told("late")).toContain("No earlier work on this task is in place");
});

it("can read its whole task again from a file, and hears what becomes of its doubts", async () => {
  const cwd = folder(files);
  start(external, { cwd });
  const { stdout } = await work(cwd, "next", "--role", "early");
  const [first, ...rest] = stdout.trim().split("\n");
  expect(rest.pop()).toBe(first);
  const [, copy] = first.match(/read all of it in (.+)/);
  expect(readFileSync(copy, "utf8").trim()).toBe(rest.join("\n").trim());

  const [, directory] = stdout.match(/relative to it:\s+(.+)/);
  const [, token] = stdout.match(/--token (\w+)/);
  writeFiles(directory, { "a.txt": "new" });
  const accepted = await work(cwd, "submit", "--token", token, "--uncertainty", "Which case?");
  expect(accepted.stdout).toContain("Your uncertainties are in the run's log");
  expect((await gatecrewHere(["log"], { cwd })).stdout).toContain("Which case?");
});
