import { expect, test } from "vitest";
import { reviewRun } from "../../src/app/review-run.ts";
import { crew, holds, read, writing } from "../support/crew.ts";
import { run } from "../support/effect.ts";
import { folder, writeFiles } from "../support/folder.ts";

const pipeline = {
  agents: { planner: { owns: ["plan"] }, builder: { owns: ["house"] } },
  tasks: {
    plan: { agent: "planner", goal: "Plan", outputs: ["plan"], gate: "roofed" },
    build: { agent: "builder", goal: "Build", needs: ["plan"], outputs: ["house"] },
  },
  gates: { roofed: { checks: [holds("plan", "roof")] } },
};
const agents = {
  planner: writing(({ pack }) => ({ plan: `roof ${pack.attempt}` })),
  builder: writing(({ directory }) => ({ house: read(directory, "plan") })),
};
const go = (dir, approve = ["plan"]) => crew(dir, pipeline, agents, { approve });
const decide = (dir, decision) => run(reviewRun(dir, { op: "review", decision, task: "plan" }));

test("work waits in place for approval, each time that it changes, and keeps its receipt", async () => {
  const dir = folder();
  const paused = await go(dir);
  expect(paused).toMatchObject({ verdict: "ESCALATE", started: ["plan"] });
  expect(paused.task("plan")).toMatchObject({
    cause: "approval",
    reason: expect.stringMatching(/\nplan$/),
  });
  expect(await go(dir)).toMatchObject({ verdict: "ESCALATE", started: [] });

  await decide(dir, "reject");
  expect(await go(dir)).toMatchObject({ verdict: "ESCALATE", started: ["plan"] });
  expect(read(dir, "plan")).toBe("roof 2");

  writeFiles(dir, { plan: "my roof" });
  await decide(dir, "approve");
  const done = await go(dir);
  expect([done.verdict, done.task("plan").acceptedBy]).toEqual(["PASS", "gate"]);
  expect(read(dir, "house")).toBe("my roof");
});

test("work that a person sent back is not called accepted", async () => {
  const dir = folder();
  await go(dir, []);
  await decide(dir, "reject");
  const reworks = [];
  const planner = (context) => {
    reworks.push(context.pack.rework);
    return agents.planner(context);
  };
  await crew(dir, pipeline, { ...agents, planner });
  expect(reworks).toEqual([{ notes: ["A person sent the work back."], failures: [] }]);
});

test("an approval is no override of the gate", async () => {
  const dir = folder();
  await go(dir);
  writeFiles(dir, { plan: "open sky" });
  await decide(dir, "approve");
  expect(await go(dir)).toMatchObject({ verdict: "ESCALATE" });
  expect(read(dir, "house")).toBeUndefined();
});

test("a task that the pipeline lacks is refused", async () => {
  await expect(go(folder(), ["plam"])).rejects.toThrow(/no task "plam". Did you mean "plan"/);
});
