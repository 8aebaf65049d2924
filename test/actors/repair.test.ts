import { describe, expect, it } from "vitest";
import { crew, holds, latch, read, writing } from "../support/crew.ts";
import { folder, writeFiles } from "../support/folder.ts";

/** Prices feed a report. Only the last gate can tell that a price is wrong. */
const report = (blame = { path: "data/prices.txt" }) => ({
  agents: {
    clerk: { owns: ["data/**"] },
    writer: { owns: ["report/**"] },
    artist: { owns: ["art/**"] },
  },
  tasks: {
    prices: { agent: "clerk", goal: "List the prices", outputs: ["data/prices.txt"] },
    logo: { agent: "artist", goal: "Draw", outputs: ["art/logo.txt"] },
    text: { agent: "writer", goal: "Report", needs: ["prices"], outputs: ["report/text.txt"] },
    audit: { gate: "audit", needs: ["text", "logo"] },
  },
  gates: { audit: { checks: [holds("report/text.txt", "tea 3", blame ? { blame } : {})] } },
});

const artist = writing(() => ({ "art/logo.txt": "logo" }));
const writer = writing(({ directory }) => ({
  "report/text.txt": `Prices: ${read(directory, "data/prices.txt")}`,
}));
const clerk = writing(({ pack }) => ({ "data/prices.txt": pack.rework ? "tea 3" : "tea 8" }));

describe("repair", () => {
  it.each([[{ path: "data/prices.txt" }], [{ path: "data" }], [{ task: "prices" }]])(
    "reopens the task that %j blames, then what that made stale, and nothing else",
    async (blame) => {
      const dir = folder();
      const result = await crew(dir, report(blame), { clerk, writer, artist });
      expect(result.verdict).toBe("PASS");
      expect(result.tasks.map(({ id, attempts }) => `${id} ${attempts}`)).toEqual([
        "prices 2",
        "logo 1",
        "text 2",
        "audit 2",
      ]);
      expect(read(dir, "report/text.txt")).toBe("Prices: tea 3");
    },
  );

  it("tells a task whose inputs changed how, and what their author says of it", async () => {
    const telling = (context) =>
      clerk(context).then(() => ({ type: "TASK_DONE", summary: "Tea is cheaper" }));
    const listening = (context) => writer(context).then(() => context.pack.rework?.notes);
    const result = await crew(folder(), report(), { clerk: telling, writer: listening, artist });
    expect(result.task("text").value).toEqual([
      "Inputs changed: data/prices.txt.\nprices says: Tea is cheaper",
      expect.stringMatching(/^--- data\/prices.txt\n.*\n-tea 8\n.*\n\+tea 3/s),
    ]);
  });

  it("shows no diff of a changed input that is hidden from the agent", async () => {
    const pipeline = report();
    pipeline.agents.artist.hidden = ["data/**"];
    pipeline.tasks.logo.needs = ["prices"];
    const listening = (context) => artist(context).then(() => context.pack.rework?.notes);
    const result = await crew(folder(), pipeline, { clerk, writer, artist: listening });
    expect(result.task("logo").value).toEqual(["Inputs changed: data/prices.txt."]);
  });

  it.each([
    [[], true],
    [["data/prices.txt"], false],
    [["report/text.txt"], false],
  ])("mends a task that sees %j beside a repair upstream: %s", async (see, isBeside) => {
    const pipeline = report();
    Object.assign(pipeline.tasks.logo, { needs: ["text"], reads: [], see, gate: "logo" });
    pipeline.gates.logo = { reads: ["art/**"], checks: [holds("art/logo.txt", "logo")] };
    pipeline.gates.audit.checks.push(holds("art/logo.txt", "new", { blame: { task: "logo" } }));
    const artist = writing(({ pack }) => ({ "art/logo.txt": pack.rework ? "new logo" : "logo" }));
    const { verdict, events } = await crew(folder(), pipeline, { clerk, writer, artist });
    const last = (type, task) => events.findLastIndex((it) => it.type === type && it.task === task);
    const isEarly = last("task_assigned", "logo") < last("task_passed", "prices");
    expect([verdict, isEarly]).toEqual(["PASS", isBeside]);
  });

  it("escalates a failure that has no owner", async () => {
    const result = await crew(folder(), report(null), { clerk, writer, artist });
    expect(result.task("audit")).toMatchObject({ state: "escalated", cause: "no_owner" });
    expect(result.task("prices").attempts).toBe(1);
  });

  it("records which file made a receipt void", async () => {
    const dir = folder();
    await crew(dir, report(), { clerk, writer, artist });
    writeFiles(dir, { "report/text.txt": "Cheap tea 3" });
    const { events } = await crew(dir, report(), { clerk, writer, artist });
    expect(
      events.filter(({ type, task }) => type === "gate_started" && task === "audit"),
    ).toMatchObject([{ purpose: "recheck", reason: "report/text.txt changed" }]);
  });

  it("escalates after max_blocks in a row, though rounds are left", async () => {
    const stubborn = writing(() => ({ "data/prices.txt": "tea 9" }));
    const pipeline = { ...report(), repair_rounds: 9, max_blocks: 2 };
    const result = await crew(folder(), pipeline, { clerk: stubborn, writer, artist });
    expect(result.task("audit")).toMatchObject({ state: "escalated", cause: "repairs" });
    expect(result.task("prices").attempts).toBe(3);
  });

  describe("with max_rounds", () => {
    /** Each of two checkpoints needs one round. */
    const twice = (max_rounds) => {
      const pipeline = { ...report(), max_rounds };
      pipeline.tasks.final = { gate: "final", needs: ["audit"] };
      const blame = { task: "logo" };
      pipeline.gates.final = { checks: [holds("art/logo.txt", "new", { blame })] };
      return pipeline;
    };
    const artist = writing(({ pack }) => ({ "art/logo.txt": pack.rework ? "new logo" : "logo" }));
    const go = (dir, most) => crew(dir, twice(most), { clerk, writer, artist });

    it("counts the rounds of all checkpoints together", async () => {
      expect((await go(folder(), 2)).verdict).toBe("PASS");
      const short = await go(folder(), 1);
      expect(short.task("final")).toMatchObject({ state: "escalated", cause: "repairs" });
      expect(short.task("final").reason).toMatch(/run's rounds .* spent \(1 of 1\).* for logo/);
      expect([short.task("prices").attempts, short.task("logo").attempts]).toEqual([2, 1]);
    });

    it("gives them anew once a person has edited the work, and no sooner", async () => {
      const dir = folder();
      await go(dir, 1);
      expect(await go(dir, 1)).toMatchObject({ verdict: "ESCALATE", started: [] });
      writeFiles(dir, { "report/text.txt": "Cheap tea 3" });
      expect(await go(dir, 1)).toMatchObject({ verdict: "PASS", started: ["logo"] });
    });
  });

  it("redoes a reader of part of a file only when a task or a person changes that part", async () => {
    const pipeline = report();
    const file = "data/prices.txt";
    pipeline.tasks.logo = {
      ...pipeline.tasks.logo,
      needs: ["prices"],
      reads: [{ file, at: ["shop.name"] }],
    };
    const lister = writing(({ pack }) => ({
      [file]: `shop: { name: Leaf }\nprice: tea ${pack.rework ? 3 : 8}\n`,
    }));
    const dir = folder();
    const go = () => crew(dir, pipeline, { clerk: lister, writer, artist });
    expect((await go()).started.sort()).toEqual(["logo", "prices", "prices", "text", "text"]);
    writeFiles(dir, { [file]: "shop: { name: Leaf, open: 9 }\nprice: tea 3\n" });
    expect((await go()).started).toEqual(["text"]);
    writeFiles(dir, { [file]: "shop: { name: Pot }\nprice: tea 3\n" });
    expect((await go()).started.sort()).toEqual(["logo", "text"]);
  });

  it("escalates once the rounds are spent", async () => {
    const stubborn = writing(() => ({ "data/prices.txt": "tea 9" }));
    const result = await crew(
      folder(),
      { ...report(), repair_rounds: 2 },
      { clerk: stubborn, writer, artist },
    );
    expect(result.task("audit")).toMatchObject({ state: "escalated", cause: "repairs" });
    expect(result.task("prices").attempts).toBe(3);
  });

  it("sends a disputed file to its owner, and brings back the owner's answer", async () => {
    const disputing = (context) => {
      if (context.pack.rework) return writer(context).then(() => context.pack.rework.notes);
      return { type: "TASK_FAILED", reason: "Tea is not 8", blame: { path: "data/prices.txt" } };
    };
    const answering = async (context) => {
      await clerk(context);
      return { type: "TASK_DONE", summary: `Read: ${context.pack.rework?.failures[0].reason}` };
    };
    const pipeline = report();
    pipeline.tasks.text.retries = 0;
    const result = await crew(folder(), pipeline, { clerk: answering, writer: disputing, artist });
    expect(result.verdict).toBe("PASS");
    expect(result.task("text").value).toContain(
      "prices has dealt with your dispute: Read: Tea is not 8",
    );
  });

  it("does not pass a run whose tasks pass apart and break together", async () => {
    const accepted = latch();
    const pipeline = {
      repair_rounds: 0,
      agents: { a: { owns: ["a.txt"] }, b: { owns: ["b.txt"] } },
      tasks: { a: { agent: "a", goal: "Go", gate: "b_is_old" }, b: { agent: "b", goal: "Go" } },
      gates: { b_is_old: { checks: [holds("b.txt", "old")] } },
    };
    const agents = {
      a: writing(() => ({ "a.txt": "a" })),
      b: writing(() => accepted.opened.then(() => ({ "b.txt": "new" }))),
    };
    const onEvent = ({ type }) => type === "task_passed" && accepted.open();
    const result = await crew(folder({ "b.txt": "old" }), pipeline, agents, { onEvent });
    expect([result.verdict, result.task("a").state]).toEqual(["ESCALATE", "escalated"]);
  });

  it("reopens a task downstream that broke an earlier task's gate", async () => {
    const pipeline = {
      agents: { a: { owns: ["a.txt"] } },
      tasks: {
        first: { agent: "a", goal: "Begin", gate: "begun" },
        second: { agent: "a", goal: "Go on", needs: ["first"] },
      },
      gates: { begun: { checks: [holds("a.txt", "one", { blame: { path: "a.txt" } })] } },
    };
    const a = writing(({ pack }) => ({
      "a.txt": pack.task === "first" ? "one" : pack.rework ? "one two" : "two",
    }));
    const result = await crew(folder(), pipeline, { a });
    expect([result.verdict, result.started]).toEqual(["PASS", ["first", "second", "second"]]);
  });
});

describe("staleness", () => {
  const honest = { clerk: writing(() => ({ "data/prices.txt": "tea 3" })), writer, artist };

  it("redoes nothing when nothing changed, and keeps the run's id", async () => {
    const dir = folder();
    const first = await crew(dir, report(), honest);
    expect(await crew(dir, report(), honest)).toMatchObject({
      run: first.run,
      verdict: "PASS",
      started: [],
    });
  });

  it("keeps the user's edit, and redoes exactly the tasks that read it", async () => {
    const dir = folder();
    await crew(dir, report(), honest);
    writeFiles(dir, { "data/prices.txt": "tea 3, cake 4" });
    expect(await crew(dir, report(), honest)).toMatchObject({ verdict: "PASS", started: ["text"] });
    expect(read(dir, "report/text.txt")).toBe("Prices: tea 3, cake 4");
  });

  it("redoes a task whose goal changed, but only gates again when its gate did", async () => {
    const dir = folder();
    await crew(dir, report(), honest);
    const pipeline = report();
    pipeline.tasks.logo.goal = "Draw it again";
    pipeline.tasks.text.gate = "audit";
    const result = await crew(dir, pipeline, honest);
    expect(result.started).toEqual(["logo"]);
    expect(result.task("text").receipt.gate).toBe("audit");
  });

  it("starts over when asked to", async () => {
    const dir = folder();
    const first = await crew(dir, report(), honest);
    const second = await crew(dir, report(), honest, { fresh: true });
    expect(second.run).not.toBe(first.run);
    expect(second.started).toHaveLength(3);
  });
});

describe("lists and conditions", () => {
  const pages = {
    agents: {
      planner: { owns: ["plan.yaml"] },
      writer: { owns: ["pages/**"], concurrency: 2 },
      reader: {},
    },
    tasks: {
      plan: { agent: "planner", goal: "Plan", outputs: ["plan.yaml"] },
      page: {
        agent: "writer",
        goal: "{{item.title}}",
        needs: ["plan"],
        reads: [],
        each: { file: "plan.yaml", at: "pages", key: "name" },
        writes: ["pages/{{item.name}}.txt"],
        outputs: ["pages/{{item.name}}.txt"],
      },
      index: { agent: "reader", goal: "List", needs: ["page"] },
      extra: {
        agent: "reader",
        goal: "More",
        needs: ["plan"],
        when: { file: "plan.yaml", at: "extra" },
      },
    },
  };
  const plan = "pages: [{name: a, title: A}, {name: b, title: B}]\n";
  const agents = {
    planner: writing(() => ({ "plan.yaml": plan })),
    writer: writing(({ pack }) => ({ [pack.outputs[0]]: pack.goal })),
    reader: ({ pack }) => pack.inputs,
  };

  it("makes a task for each item, waits for them all, and skips what does not apply", async () => {
    const result = await crew(folder(), pages, agents);
    expect(result.tasks.map(({ id }) => id)).toEqual([
      "plan",
      "page",
      "page:a",
      "page:b",
      "index",
      "extra",
    ]);
    expect(result.task("index").value).toEqual(["pages/a.txt", "pages/b.txt"]);
    expect(result.task("extra").acceptedBy).toBe("skipped");
  });

  it("follows an edited list: changed and new items are done, and dropped ones go", async () => {
    const dir = folder();
    await crew(dir, pages, agents);
    writeFiles(dir, {
      "plan.yaml": "pages: [{name: b, title: B}, {name: c, title: C}]\nextra: true\n",
    });
    const result = await crew(dir, pages, agents);
    expect(result.started.sort()).toEqual(["extra", "index", "page", "page:c"]);
    expect(result.task("page:a")).toBeUndefined();
    expect(result.task("extra").acceptedBy).toBe("gate");
  });

  it.each([
    ["pages: [{name: a, title: A}, {name: a, title: B}]", "Two items would both be named page:a"],
    ["pages: [{name: ../../x, title: A}]", "is not a path inside the workspace"],
    ["pages: none", "It is not a list"],
  ])("sends the list %s back to its owner", async (first, reason) => {
    const planner = writing(({ pack }) => {
      if (pack.rework) expect(pack.rework.failures[0].reason).toContain(reason);
      return { "plan.yaml": pack.rework ? plan : first };
    });
    const result = await crew(folder(), pages, { ...agents, planner });
    expect([result.verdict, result.task("plan").attempts]).toEqual(["PASS", 2]);
  });
});
