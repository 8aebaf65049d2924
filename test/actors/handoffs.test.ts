import * as Effect from "effect/Effect";
import * as TestClock from "effect/TestClock";
import * as TestContext from "effect/TestContext";
import { describe, expect, it } from "vitest";
import { runEffect } from "../../src/app/library.ts";
import { reviewRun } from "../../src/app/review-run.ts";
import { crew, latch, read, writing } from "../support/crew.ts";
import { run } from "../support/effect.ts";
import { folder, writeFiles } from "../support/folder.ts";

const task = (agent, more = {}) => ({ agent, goal: "Go", ...more });
const priced = { type: "object", required: ["price"], properties: { price: { type: "number" } } };

describe("shapes", () => {
  const source = ({ pack }) =>
    pack.rework ? { price: 3, told: pack.rework.failures[0].reason } : { price: "3" };

  it("rejects a value that does not fit what its agent declares", async () => {
    const result = await crew(
      folder(),
      { agents: { source: { output: priced } }, tasks: { one: task("source") } },
      { source },
    );
    expect(result.task("one")).toMatchObject({
      attempts: 2,
      value: { told: expect.stringContaining("/price must be number") },
    });
  });

  it("never hands an agent a value that it does not take, and sends that back", async () => {
    const handed = [];
    const pipeline = {
      agents: { source: {}, sink: { input: priced } },
      tasks: { one: task("source"), two: task("sink", { needs: ["one"] }) },
    };
    const result = await crew(folder(), pipeline, {
      source,
      sink: ({ pack }) => void handed.push(pack.values.one.price),
    });
    expect([result.verdict, handed]).toEqual(["PASS", [3]]);
  });

  it("refuses a schema with a mistyped word before anything runs", async () => {
    const pipeline = {
      agents: { source: { output: { requird: ["price"] } } },
      tasks: { one: task("source") },
    };
    await expect(crew(folder(), pipeline, { source })).rejects.toThrow(
      /agents.source.output: .*requird/,
    );
  });
});

describe("questions for the lead", () => {
  const pipeline = {
    lead: "boss",
    agents: { boss: {}, hand: {} },
    tasks: { one: task("hand", { timeout: 0.2 }) },
  };
  const hand = async ({ ask }) => [await ask("Which unit?"), await ask("Which year?")];

  it("come back to the same attempt, which is not timed out while it waits", async () => {
    const boss = ({ pack }) =>
      new Promise((resolve) =>
        setTimeout(resolve, 450, pack.goal.includes("unit") ? "metres" : 2027),
      );
    const result = await crew(folder(), pipeline, { boss, hand });
    expect(result.tasks).toMatchObject([{ id: "one", attempts: 1, value: ["metres", "2027"] }]);
  });

  it("go on to a person when the lead does not know", async () => {
    const result = await crew(folder(), pipeline, { boss: () => ({ type: "ESCALATE" }), hand });
    expect(result.tasks).toMatchObject([
      { id: "one", state: "escalated", question: "Which unit?" },
    ]);
  });

  it("do not hang the run when the lead asks back", async () => {
    const result = await crew(folder(), pipeline, { boss: ({ ask }) => ask("Why?"), hand });
    expect(result.tasks).toMatchObject([{ id: "one", cause: "question" }]);
  });
});

it("answers a question that is asked again after a resume with what the person said", async () => {
  const dir = folder();
  const pipeline = { agents: { hand: {} }, tasks: { one: task("hand") } };
  const hand = ({ ask }) => ask("Which unit?");
  await crew(dir, pipeline, { hand });
  await Effect.runPromise(
    reviewRun(dir, { op: "review", decision: "answer", task: "one", text: "metres" }),
  );
  expect((await crew(dir, pipeline, { hand })).task("one").value).toBe("metres");
});

describe("values", () => {
  it("of a list's items are merged, and merged again when an item is dropped", async () => {
    const dir = folder({ "towns.json": '["Ayr", "Ely"]' });
    const pipeline = {
      agents: { scout: {} },
      tasks: {
        visit: task("scout", { each: { file: "towns.json" } }),
        all: { step: "merge", needs: ["visit"], with: { fields: { seen: "concatenate" } } },
      },
    };
    const scout = ({ pack }) => ({ seen: [pack.item] });
    const merged = async () => (await crew(dir, pipeline, { scout })).task("all").value;
    expect(await merged()).toEqual({ seen: ["Ayr", "Ely"] });
    writeFiles(dir, { "towns.json": '["Ely"]' });
    expect(await merged()).toEqual({ seen: ["Ely"] });
  });

  it("that are lists reach each item's task as its item alone, so only new items are done", async () => {
    const dir = folder();
    const pipeline = (goal) => ({
      agents: { guide: {}, scout: {} },
      tasks: {
        towns: task("guide", { goal }),
        visit: task("scout", { needs: ["towns"], each: { task: "towns" } }),
      },
    });
    const agents = { guide: ({ pack }) => pack.goal.split(" "), scout: ({ pack }) => pack.values };
    expect((await crew(dir, pipeline("Ayr"), agents)).task("visit:Ayr").value).toEqual({});
    expect((await crew(dir, pipeline("Ayr Ely"), agents)).started).not.toContain("visit:Ayr");
  });

  it("cannot be changed by a function that is handed them", async () => {
    const result = await crew(
      folder(),
      {
        agents: { source: {}, taker: {} },
        tasks: { one: task("source"), two: task("taker", { needs: ["one"] }) },
      },
      { source: () => [1, 2], taker: ({ pack }) => pack.values.one.pop() },
    );
    expect(result.task("one").value).toEqual([1, 2]);
  });

  it.each([[{ type: "TASK_DONE", confidance: 0.1 }], [{ type: "ASK_NEED_INFO", question: "?" }]])(
    "are not taken from a function that returns the faulty claim %j",
    async (claim) => {
      const pipeline = { agents: { hand: {} }, tasks: { one: task("hand", { retries: 0 }) } };
      expect((await crew(folder(), pipeline, { hand: () => claim })).verdict).toBe("ESCALATE");
    },
  );
});

describe("a merge", () => {
  const parts = {
    north: { rows: [1, 2], tags: ["a", "b"], title: "North", meta: { year: 2027, north: true } },
    south: { rows: [2], tags: ["b", "c"], title: "South", meta: { year: 2027 } },
  };
  const merging = (params, more = {}) => ({
    agents: { part: { owns: ["parts/**"] } },
    tasks: {
      north: task("part"),
      south: task("part"),
      all: { step: "merge", needs: ["south", "north"], with: params, ...more },
    },
    repair_rounds: 0,
  });
  const fields = { rows: "concatenate", tags: "unite", title: "override" };

  it("concatenates, unites and overrides by priority, with no agent", async () => {
    const result = await crew(folder(), merging({ fields }), {
      part: ({ pack }) => parts[pack.task],
    });
    expect(result.task("all").value).toEqual({
      rows: [2, 1, 2],
      tags: ["b", "c", "a"],
      title: "South",
      meta: { year: 2027, north: true },
    });
  });

  it("joins files into a file", async () => {
    const dir = folder();
    const part = writing(({ pack }) => ({
      [`parts/${pack.task}.json`]: JSON.stringify(parts[pack.task]),
    }));
    await crew(
      dir,
      merging({ fields, files: ["parts/*.json"], to: "all.json" }, { outputs: ["all.json"] }),
      { part },
    );
    expect(JSON.parse(read(dir, "all.json"))).toMatchObject({ rows: [1, 2, 2], title: "North" });
  });

  it("drops nothing silently: a field that differs needs a rule", async () => {
    const result = await crew(folder(), merging({ fields: { rows: "unite", tags: "unite" } }), {
      part: ({ pack }) => parts[pack.task],
    });
    expect(result.task("all").failures[0].reason).toMatch(
      /"title" differs between south and north/,
    );
  });
});

describe("a task's settings", () => {
  it("give it only as much of the run's history as it asks for", async () => {
    const tasks = {
      one: task("a"),
      small: task("b", { needs: ["one"] }),
      full: task("b", { needs: ["small"], history: "full" }),
      near: task("b", { needs: ["one", "full"], history: "needs" }),
    };
    const a = ({ pack }) => (pack.attempt === 1 ? { type: "TASK_FAILED", reason: "Not yet" } : 1);
    const b = ({ pack }) => pack.history?.map((past) => `${past.task} ${past.verdict}`) ?? "none";
    const result = await crew(folder(), { agents: { a: {}, b: {} }, tasks }, { a, b });
    expect(["small", "full", "near"].map((id) => result.task(id).value)).toEqual([
      "none",
      ["one REJECT", "one PASS", "small PASS"],
      ["one PASS", "full PASS"],
    ]);
  });

  it("hold a retry back for its cooldown", async () => {
    const a = ({ pack }) => (pack.attempt === 1 ? { type: "TASK_FAILED" } : 1);
    const { events } = await crew(
      folder(),
      { agents: { a: {} }, tasks: { one: task("a", { cooldown: 0.3 }) } },
      { a },
    );
    const { notBefore } = events.find(({ type }) => type === "retry_granted");
    expect(notBefore).toBeGreaterThan(0);
    expect(events.findLast(({ type }) => type === "task_assigned").time).toBeGreaterThanOrEqual(
      notBefore,
    );
  });

  it("run a command on an escalation, with the agent's words as text", async () => {
    const [dir, out] = [folder(), folder()];
    const on_escalate = `printf '%s' "$GATECREW_TASK: $GATECREW_REASON" > ${out}/notice`;
    const a = () => ({ type: "ESCALATE", reason: "$(touch oops)" });
    await crew(dir, { on_escalate, agents: { a: {} }, tasks: { one: task("a") } }, { a });
    expect([read(out, "notice"), read(dir, "oops")]).toEqual(["one: $(touch oops)", undefined]);
  });
});

describe("an agent's supervisor", () => {
  it("notices a silent worker by its missing heartbeat", async () => {
    const a = ({ pack }) => (pack.attempt === 1 ? new Promise(() => {}) : 1);
    const result = await crew(
      folder(),
      { agents: { a: { heartbeat: 0.2 } }, tasks: { one: task("a", { retries: 0 }) } },
      { a },
    );
    expect(result.events).toContainEqual(
      expect.objectContaining({ type: "attempt_lost", cause: "crashed" }),
    );
    expect(result.verdict).toBe("PASS");
  });

  it("reports a long silence once, and stops the attempt only at its timeout", async () => {
    const [types, begun] = [[], latch()];
    const pipeline = {
      name: "quiet",
      agents: { a: {} },
      tasks: { one: task("a", { timeout: 125, retries: 0 }) },
    };
    const agents = { a: () => new Promise(() => begun.open()) };
    const running = runEffect({
      dir: folder(),
      pipeline,
      agents,
      onEvent: ({ type }) => types.push(type),
    });
    await Effect.gen(function* () {
      const fiber = yield* Effect.fork(running);
      yield* Effect.promise(() => begun.opened);
      yield* TestClock.adjust("126 seconds");
      yield* fiber.await;
    }).pipe(Effect.provide(TestContext.TestContext), run);
    const told = types.filter((type) => /silence|stopping/.test(type));
    expect(told).toEqual(["silence_noticed", "attempt_stopping"]);
  });

  it("restarts the other workers too under one_for_all, at no cost to their tasks", async () => {
    const begun = latch();
    const a = async ({ pack }) => {
      if (pack.attempt > 1) return;
      if (pack.task === "calm") return new Promise(() => begun.open());
      await begun.opened;
      throw new Error("crash");
    };
    const agents = { a: { concurrency: 2, supervisor: { strategy: "one_for_all" } } };
    const result = await crew(
      folder(),
      { agents, tasks: { wild: task("a"), calm: task("a", { retries: 0, restarts: 0 }) } },
      { a },
    );
    expect(result.tasks).toMatchObject([
      { state: "done", attempts: 2 },
      { state: "done", attempts: 2 },
    ]);
  });

  it("stops an agent that spends its intensity, while the others go on", async () => {
    const a = () => Promise.reject(new Error("crash"));
    const agents = { a: { supervisor: { restarts: 1 } }, b: {} };
    const tasks = {
      one: task("a", { restarts: 9 }),
      two: task("a", { restarts: 9 }),
      other: task("b"),
    };
    const result = await crew(folder(), { agents, tasks }, { a, b: () => 1 });
    expect(result.tasks.map(({ state }) => state)).toEqual(["escalated", "escalated", "done"]);
    expect(result.events.filter(({ type }) => type === "actor_restarted")).toHaveLength(1);
  });
});
