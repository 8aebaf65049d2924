import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { crew, writing } from "../support/crew.ts";
import { folder } from "../support/folder.ts";

it("stores no list of the workspace's files for each attempt", async () => {
  const dir = folder();
  const names = ["a", "b", "c", "d"];
  const tasks = Object.fromEntries(names.map((name) => [name, { agent: "hand", goal: "Go" }]));
  const hand = writing(({ pack }) => ({ [`out/${pack.task}`]: pack.task }));
  await crew(dir, { agents: { hand: { owns: ["out/**"] } }, tasks }, { hand });
  // The four files, and the run's baseline.
  expect(readdirSync(join(dir, ".gatecrew/store"))).toHaveLength(5);
});
