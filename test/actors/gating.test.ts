import { describe, expect, it } from "vitest";
import { crew, holds, latch, read, writing } from "../support/crew.ts";
import { folder, writeFiles } from "../support/folder.ts";

const oneTask = (task = {}) => ({
  agents: { writer: { owns: ["src/**"] } },
  tasks: { write: { agent: "writer", goal: "Write it", gate: "good", ...task } },
  gates: { good: { checks: [holds("src/a.txt", "good")] } },
});

describe("staging and promotion", () => {
  it("keeps rejected work out of the workspace, and hands it back with the failure", async () => {
    const dir = folder();
    const seen = [];
    const writer = writing(({ pack, directory }) => {
      seen.push([read(dir, "src/a.txt"), read(directory, "src/a.txt"), pack.rework?.failures]);
      return { "src/a.txt": pack.attempt === 1 ? "bad" : "good" };
    });
    const result = await crew(dir, oneTask(), { writer });
    expect(result.verdict).toBe("PASS");
    expect(seen).toMatchObject([
      [undefined, undefined, undefined],
      [undefined, "bad", [{ reason: "src/a.txt lacks good", actual: "bad" }]],
    ]);
    expect(read(dir, "src/a.txt")).toBe("good");
    expect(result.task("write").receipt).toMatchObject({ task: "write", run: result.run });
  });

  it("rejects a write outside the scope by its path, and undoes it for the next attempt", async () => {
    const dir = folder({ "notes.txt": "mine" });
    const writer = writing(({ pack }) =>
      pack.attempt > 1 ? {} : { "src/a.txt": "good", "notes.txt": "theirs" },
    );
    const result = await crew(dir, oneTask(), { writer });
    const [rejection] = result.events.filter(({ type }) => type === "task_rejected");
    expect(rejection.failures).toMatchObject([{ check: "write scope", location: "notes.txt" }]);
    expect([result.verdict, read(dir, "notes.txt"), read(dir, "src/a.txt")]).toEqual([
      "PASS",
      "mine",
      "good",
    ]);
  });

  it("escalates a clash with the user's edit, and keeps both versions", async () => {
    const dir = folder({ "src/a.txt": "old" });
    const writer = writing(() => {
      writeFiles(dir, { "src/a.txt": "the user's" });
      return { "src/a.txt": "good" };
    });
    const task = (await crew(dir, oneTask(), { writer })).task("write");
    expect(task).toMatchObject({ state: "escalated", cause: "clash" });
    expect(read(dir, "src/a.txt")).toBe("the user's");
    expect(read("/", task.failures[0].evidence[0])).toBe("good");
  });

  it("leaves hidden files out of an agent's copy, and does not take that for a deletion", async () => {
    const dir = folder({ "secret/plan.txt": "x" });
    const pipeline = {
      ...oneTask(),
      agents: { writer: { owns: ["src/**"], hidden: ["secret/**"] } },
    };
    const writer = writing(({ directory }) => ({
      "src/a.txt": read(directory, "secret/plan.txt") ?? "good",
    }));
    expect((await crew(dir, pipeline, { writer })).verdict).toBe("PASS");
    expect(read(dir, "secret/plan.txt")).toBe("x");
  });

  it("runs tasks side by side, unless their scopes overlap", async () => {
    const [apart, together] = [latch(), new Set()];
    const task = (path) => ({ agent: "writer", goal: "Write", writes: [path] });
    const writer = writing(async ({ pack }) => {
      together.add(pack.task);
      if (pack.task === "other") apart.open([...together]);
      await apart.opened;
      together.delete(pack.task);
      return {};
    });
    const tasks = { first: task("src/a"), second: task("src/**"), other: task("doc/b") };
    await crew(folder(), { agents: { writer: { concurrency: 3 } }, tasks }, { writer });
    expect(await apart.opened).toEqual(["first", "other"]);
  });
});

describe("budgets", () => {
  it("takes a pass on the last attempt as a pass", async () => {
    const writer = writing(({ pack }) => ({
      "src/a.txt": pack.attempt === 4 ? "good" : `try ${pack.attempt}`,
    }));
    expect((await crew(folder(), oneTask(), { writer })).task("write")).toMatchObject({
      state: "done",
      attempts: 4,
    });
  });

  it("escalates early when two retries leave the same failure, while other branches finish", async () => {
    const pipeline = oneTask({ retries: 9 });
    pipeline.agents.other = {};
    pipeline.tasks.after = { agent: "other", goal: "Go on", needs: ["write"] };
    pipeline.tasks.aside = { agent: "other", goal: "Go on" };
    const result = await crew(folder(), pipeline, {
      writer: writing(() => ({ "src/a.txt": "bad" })),
      other: () => 1,
    });
    expect(result.verdict).toBe("ESCALATE");
    expect(result.tasks.map(({ state, attempts }) => [state, attempts])).toEqual([
      ["escalated", 3],
      ["blocked", 0],
      ["done", 1],
    ]);
  });

  it("restarts a crashed agent with its work in place, and spends no retry on that", async () => {
    const writer = ({ pack, directory }) => {
      if (pack.attempt > 1) return;
      writeFiles(directory, { "src/a.txt": "good" });
      throw new Error("lost its way");
    };
    const result = await crew(folder(), oneTask({ retries: 0 }), { writer });
    expect(result.verdict).toBe("PASS");
    expect(result.events).toContainEqual(
      expect.objectContaining({
        type: "actor_restarted",
        actor: "writer/1",
        reason: "lost its way",
      }),
    );
  });

  it("stops an attempt that runs over its time, and keeps its work for the next", async () => {
    let signal: AbortSignal;
    const writer = (context) => {
      if (context.pack.attempt > 1) return signal.aborted;
      signal = context.signal;
      writeFiles(context.directory, { "src/a.txt": "good" });
      return new Promise(() => {});
    };
    expect(
      (await crew(folder(), oneTask({ timeout: 0.3 }), { writer })).task("write"),
    ).toMatchObject({ state: "done", value: true });
  });

  it.each([
    [{ type: "TASK_DONE", confidence: 0.4 }, "ESCALATE", "escalated"],
    [{ type: "ESCALATE", reason: "Unclear" }, "ESCALATE", "escalated"],
    [{ type: "TASK_FAILED", retryable: false }, "REJECT", "failed"],
  ])("accepts nothing from an attempt that ends in %j", async (claim, verdict, state) => {
    const dir = folder();
    const writer = ({ directory }) => {
      writeFiles(directory, { "src/a.txt": "good" });
      return claim;
    };
    const result = await crew(dir, oneTask(), { writer });
    expect([result.verdict, result.task("write").state, read(dir, "src/a.txt")]).toEqual([
      verdict,
      state,
      undefined,
    ]);
  });
});

describe("routing", () => {
  it("gives a task that names a capability to the least loaded agent that has it", async () => {
    const both = latch();
    const able = { capabilities: ["sum"], concurrency: 2 };
    const task = { capability: "sum", goal: "Add" };
    const agents = { a: () => both.opened, b: () => both.open() };
    const result = await crew(
      folder(),
      { agents: { a: able, b: able }, tasks: { one: task, two: task } },
      agents,
    );
    expect(result.tasks.map(({ agent }) => agent)).toEqual(["a", "b"]);
  });

  it("tells an agent to assume, and journals that", async () => {
    const pipeline = {
      agents: { a: {} },
      tasks: { one: { agent: "a", goal: "Do", on_question: "assume" } },
    };
    const result = await crew(folder(), pipeline, { a: ({ ask }) => ask("Which?") });
    expect(result.task("one")).toMatchObject({
      attempts: 1,
      value: expect.stringContaining("assumption"),
    });
    expect(result.events).toContainEqual(
      expect.objectContaining({ type: "question_answered", by: "assumption" }),
    );
  });
});
