import { rmSync } from "node:fs";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import { describe, expect, it } from "vitest";
import { reviewRun } from "../../src/app/review-run.ts";
import { crew, holds, read, writing } from "../support/crew.ts";
import { folder, writeFiles } from "../support/folder.ts";

const approve = (dir) =>
  Effect.runPromise(reviewRun(dir, { op: "review", decision: "approve", task: "menu" }));

const pipeline = {
  agents: { cook: { owns: ["menu.txt"] } },
  tasks: {
    menu: { agent: "cook", goal: "Go", reads: ["dish.txt"], outputs: ["menu.txt"], gate: "menu" },
  },
  gates: { menu: { checks: [holds("menu.txt", "Menu")] } },
};
const rewrites = {
  cook: writing(({ directory }) => ({ "menu.txt": `Menu\n${read(directory, "dish.txt")}\n` })),
};

describe("a user's edit of accepted work", () => {
  it.each([
    ["an added line", { "menu.txt": "Menu\nsoup\nmy note\n", "dish.txt": "stew" }],
    ["a removed line", { "menu.txt": "Menu\n", "dish.txt": "soup\nstew" }],
    ["one that fails the gate", { "menu.txt": "Carte\nsoup\n" }],
  ])("is not undone by rework until a person approves: %s", async (_name, edits) => {
    const dir = folder({ "dish.txt": "soup" });
    await crew(dir, pipeline, rewrites);
    writeFiles(dir, edits);
    const { cause, failures } = (await crew(dir, pipeline, rewrites)).task("menu");
    expect([cause, read(dir, "menu.txt")]).toEqual(["clash", edits["menu.txt"]]);
    const theirs = read("/", failures[0].evidence[0]);
    await approve(dir);
    expect((await crew(dir, pipeline, rewrites)).verdict).toBe("PASS");
    expect(read(dir, "menu.txt")).toBe(theirs);
  });

  it("does not hold up rework that keeps it", async () => {
    const dir = folder({ "dish.txt": "soup" });
    await crew(dir, pipeline, rewrites);
    writeFiles(dir, { "menu.txt": "Menu\r\nsoup\r\nmy note\r\n", "dish.txt": "stew" });
    const cook = writing(() => ({ "menu.txt": "Menu\nstew\nmy note\n" }));
    expect((await crew(dir, pipeline, { cook })).verdict).toBe("PASS");
  });

  it("that deletes an output has it made again, however often", async () => {
    const dir = folder({ "dish.txt": "soup" });
    for (let run = 0; run < 3; run += 1) {
      expect((await crew(dir, { ...pipeline, repair_rounds: 1 }, rewrites)).verdict).toBe("PASS");
      rmSync(join(dir, "menu.txt"));
    }
  });
});

it("does not let a retry overwrite an edit that was made during the attempt before", async () => {
  const dir = folder({ "menu.txt": "Old\n" });
  const cook = writing(({ pack }) => {
    if (pack.attempt === 1) writeFiles(dir, { "menu.txt": "Old\nmy note\n" });
    return { "menu.txt": pack.attempt === 1 ? "Carte\n" : "Menu\n" };
  });
  expect((await crew(dir, pipeline, { cook })).task("menu").cause).toBe("clash");
  expect(read(dir, "menu.txt")).toBe("Old\nmy note\n");
});

it("escalates when the user has made a folder where the attempt made a file", async () => {
  const dir = folder();
  const cook = writing(() => {
    writeFiles(dir, { "menu.txt/monday": "soup" });
    return { "menu.txt": "Menu" };
  });
  expect((await crew(dir, pipeline, { cook })).task("menu").cause).toBe("clash");
});

it("does not let an approval overwrite an edit that the person was not told of", async () => {
  const dir = folder();
  const cook = ({ directory }) => {
    writeFiles(directory, { "menu.txt": "Menu, perhaps" });
    return { type: "TASK_DONE", confidence: 0.1 };
  };
  await crew(dir, pipeline, { cook });
  writeFiles(dir, { "menu.txt": "Menu of mine" });
  await approve(dir);
  expect((await crew(dir, pipeline, { cook })).task("menu").cause).toBe("clash");
  expect(read(dir, "menu.txt")).toBe("Menu of mine");
});

it("shows a task the git-ignored files that it reads, and follows their edits", async () => {
  const dir = folder({ ".gitignore": "dish.txt\n", "dish.txt": "soup" });
  await crew(dir, pipeline, rewrites);
  expect(read(dir, "menu.txt")).toBe("Menu\nsoup\n");
  writeFiles(dir, { "dish.txt": "stew" });
  await crew(dir, pipeline, rewrites);
  expect(read(dir, "menu.txt")).toBe("Menu\nstew\n");
});

it("voids a checkpoint, also when the run stops before it can check again", async () => {
  const dir = folder({ source: "sound" });
  const pipeline = {
    agents: { judge: { owns: ["opinion"] } },
    tasks: {
      judge: { agent: "judge", goal: "Judge", reads: ["source"] },
      ready: { needs: ["judge"], gate: "sound" },
    },
    gates: { sound: { checks: [holds("source", "sound")] } },
  };
  expect((await crew(dir, pipeline, { judge: () => {} })).task("ready").receipt).toBeDefined();
  writeFiles(dir, { source: "broken" });
  const stopped = await crew(dir, pipeline, { judge: () => ({ type: "ESCALATE" }) });
  expect(stopped.task("ready")).toMatchObject({ acceptedBy: undefined, receipt: undefined });
});
