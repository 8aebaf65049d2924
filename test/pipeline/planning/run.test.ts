import { describe, expect, it } from "vitest";
import { parse, stringify } from "yaml";
import { Effect } from "../../../src/app/library.ts";
import { undoRun } from "../../../src/app/undo-run.ts";
import { crew, latch, read } from "../../support/crew.ts";
import { folder, writeFiles } from "../../support/folder.ts";
import {
  brief,
  factsOf,
  planned,
  planWith,
  soundWork,
  sources,
  writeAcceptance,
  writeFacts,
  writePlan,
} from "../../support/planning.ts";

const escalation = (reason) => ({ type: "ESCALATE", reason });

/** The lead hands in these plans in turn, and then the last one again. */
const plans =
  (...all) =>
  ({ directory, pack }) =>
    writePlan(directory, all[pack.attempt - 1] ?? all.at(-1));

const reworded = (goal) => planWith((plan) => (plan.tasks.report.goal = goal));

describe("a planned run", () => {
  it("collects in parallel, has the lead answer, merges, accepts, resumes and is undone", async () => {
    const dir = folder({ ...sources, ".gitignore": "out\n" });
    const [north, south] = [latch(), latch()];
    const first = await planned(dir, {
      north: async (context) => {
        north.open();
        await south.opened;
        soundWork.north(context);
      },
      south: async (context) => {
        south.open();
        await north.opened;
        writeFacts(context, factsOf("south", 80, { note: await context.ask("Which floor?") }));
      },
      "south?1": ({ pack }) => (pack.goal.includes("Compare the halls") ? "The ground floor" : ""),
    });
    expect(first.verdict).toBe("PASS");
    expect(first.tasks.map(({ id }) => id).join(" ")).toBe(
      "plan work north south all report sample accept",
    );
    expect(parse(read(dir, "out/all.json")).facts[1].note).toBe("The ground floor");
    expect(await planned(dir)).toMatchObject({ run: first.run, verdict: "PASS", started: [] });

    await Effect.runPromise(undoRun(dir));
    expect([read(dir, "plan/pipeline.yaml"), read(dir, "out/report.md")]).toEqual([
      undefined,
      undefined,
    ]);
  });

  it("saves a plan that runs by itself, and follows a person's edit of it", async () => {
    const dir = folder(sources);
    await planned(dir);
    writeFiles(dir, { "plan/pipeline.yaml": stringify(reworded("Report briefly")) });
    expect((await planned(dir)).started).toEqual(["work", "report"]);

    const other = folder({ ...sources, "plan.yaml": read(dir, "plan/pipeline.yaml") });
    const roles = ["lead", "collector", "writer"];
    const alone = await planned(other, {}, { pipeline: `${other}/plan.yaml`, roles });
    expect(alone.verdict).toBe("PASS");
    expect(read(other, "out/report.md")).toBe(read(dir, "out/report.md"));
  });

  it("plans with the user's own agents, and again once one of them is gone", async () => {
    const printer = { description: "Prints.", command: "echo North > out/report.md" };
    const dir = folder({ ...sources, "gatecrew.yaml": stringify({ agents: { printer } }) });
    const plan = plans(
      planWith((it) => (it.tasks.report.agent = "printer")),
      planWith(),
    );
    expect((await planned(dir, { plan })).verdict).toBe("PASS");
    expect(read(dir, "out/report.md")).toBe("North\n");

    writeFiles(dir, { "gatecrew.yaml": "" });
    const again = await planned(dir, { plan });
    expect([again.verdict, again.task("report").agent]).toEqual(["PASS", "writer"]);
  });
});

describe("planning again", () => {
  const stuckUnless = (goal) => (context) =>
    context.pack.goal === goal ? soundWork.report(context) : escalation("Too vague");

  it("tells the lead what is stuck, and redoes no accepted work", async () => {
    let notes = "";
    const result = await planned(folder(sources), {
      plan: (context) => {
        notes = context.pack.rework?.notes.join("\n");
        plans(planWith(), reworded("Report seats"))(context);
      },
      report: stuckUnless("Report seats"),
    });
    expect(result.verdict).toBe("PASS");
    expect(notes).toContain("report: Too vague");
    expect(["north", "all", "report"].map((id) => result.task(id).attempts)).toEqual([1, 1, 2]);
  });

  it("stops at its budget, also after a resume", async () => {
    const dir = folder(sources);
    const scripts = {
      plan: ({ directory, pack }) => writePlan(directory, reworded(`Try ${pack.attempt}`)),
      report: () => escalation("No"),
    };
    const options = { inputs: { replans: "1" } };
    const result = await planned(dir, scripts, options);
    expect([result.verdict, result.task("plan").attempts]).toEqual(["ESCALATE", 2]);
    expect((await planned(dir, scripts, options)).started).toEqual([]);
  });

  it("leaves a task to a person when the lead changes nothing", async () => {
    const result = await planned(folder(sources), { report: () => escalation("No") });
    expect(result.task("report")).toMatchObject({ state: "escalated", attempts: 1 });
    expect(result.of("replan_requested")).toHaveLength(1);
  });

  const laxer = planWith((plan) => (plan.gates.report.checks[0].params.required = ["seats"]));

  it("may mend a gate that has rejected nothing", async () => {
    const result = await planned(folder(sources), {
      plan: plans(planWith(), laxer),
      report: (context) =>
        context.pack.attempt === 1 ? escalation("The gate is wrong") : soundWork.report(context),
    });
    expect(result.verdict).toBe("PASS");
  });

  it("neither weakens a gate that has rejected work, nor drops accepted work", async () => {
    const renamed = planWith((plan) => {
      plan.tasks.summary = plan.tasks.report;
      delete plan.tasks.report;
    });
    const forgetful = planWith((plan) => {
      plan.tasks.all.needs = ["north"];
      delete plan.tasks.south;
    });
    const dir = folder(sources);
    const result = await planned(dir, {
      plan: plans(planWith(), laxer, renamed, forgetful, reworded("Name North")),
      report: (context) =>
        context.pack.goal === "Name North"
          ? soundWork.report(context)
          : writeFiles(context.directory, { "out/report.md": "It seats many." }),
    });
    expect(result.reasons("plan")).toEqual([
      expect.stringContaining("has rejected work, but this check is changed"),
      expect.stringContaining("has rejected work, but the task is gone"),
      expect.stringContaining("The work of south is accepted"),
    ]);
    expect([result.verdict, read(dir, "out/report.md")]).toEqual(["PASS", "North seats 120.\n"]);
  });
});

it("lets no new plan hand out a test by which a gate has rejected work", async () => {
  const judged = (writes) =>
    planWith((plan) => {
      plan.tasks.report.writes = writes;
      plan.gates.report.checks = [{ type: "command", params: { cmd: "cat out/test/* | sh" } }];
    });
  const dir = folder({ ...sources, "out/test/report": "grep -q North out/report.md" });
  const result = await planned(dir, {
    plan: plans(judged(["out/report.md"]), judged(["out/report.md", "out/test/**"])),
    report: ({ directory }) => writeFiles(directory, { "out/report.md": "It seats many." }),
  });
  expect(result.reasons("plan")[0]).toContain("report may now write out/test/report");
});

it("does not take a part of a figure for a quote", async () => {
  const north = (context) =>
    writeFacts(context, factsOf("north", context.pack.attempt === 1 ? 12 : 120));
  const result = await planned(folder(sources), { north });
  expect(result.reasons("north")).toEqual([expect.stringContaining("does not say")]);
});

describe("an agent's known limits", () => {
  const agents = {
    near: { cannot: ["web"], capabilities: ["find"] },
    far: { capabilities: ["find"] },
  };
  const functions = { near: () => "near", far: () => "far" };

  it("escalate a task at once, or send it to an agent without them", async () => {
    const tasks = {
      named: { agent: "near", goal: "Look", involves: ["Web"] },
      open: { capability: "find", goal: "Look", involves: ["web"] },
      plain: { agent: "near", goal: "Look", involves: ["files"] },
    };
    const result = await crew(folder(), { agents, tasks }, functions);
    expect(result.task("named")).toMatchObject({ state: "escalated", value: undefined });
    expect(result.task("named").reason).toContain("known not to handle: web");
    expect([result.task("open").value, result.task("plain").value]).toEqual(["far", "near"]);
  });
});

describe("no confident wrong delivery", () => {
  it.each(["missing", "contradictions"])(
    "stops for a person at an open point in %s",
    async (key) => {
      const open = { ...brief, [key]: [{ point: "Which budget?" }] };
      const plan = ({ directory }) => writePlan(directory, planWith(), open);
      const result = await planned(folder(sources), { plan });
      expect([result.verdict, result.started]).toEqual(["ESCALATE", ["plan"]]);
    },
  );

  it("passes a question that the lead cannot answer to a person, and plans no way round it", async () => {
    const result = await planned(folder(sources), {
      south: ({ ask }) => ask("Which budget?"),
      "south?1": () => escalation("I do not know"),
    });
    expect(result.task("south")).toMatchObject({ cause: "question", question: "Which budget?" });
    expect([result.verdict, result.of("replan_requested")]).toEqual(["ESCALATE", []]);
  });

  it("escalates when a planted source disagrees with another", async () => {
    const dir = folder({ ...sources, "halls/blog.txt": "North Hall seats 900." });
    const planted = factsOf("blog", 900, { subject: "north" });
    const result = await planned(dir, { south: (context) => writeFacts(context, planted) });
    expect(result.task("all").failures[0].reason).toBe(
      "Sources disagree on north, seats: 120 in halls/north.txt, 900 in halls/blog.txt.",
    );
    expect([result.verdict, read(dir, "out/report.md")]).toEqual(["ESCALATE", undefined]);
  });

  it("rejects an acceptance that skips or invents, and escalates one with an open conflict", async () => {
    const isCited = ({ source }) => source !== undefined;
    const edits = [
      ({ fields }) => fields.pop(),
      ({ fields }) => (fields.find(isCited).quote = "seats 5"),
      ({ fields }) => (fields.find(isCited).source = "out/all.json"),
      ({ conflicts }) => conflicts.push({ point: "Two rents" }),
    ];
    const accept = ({ directory, pack }) => writeAcceptance(directory, edits[pack.attempt - 1]);
    const result = await planned(folder(sources), { accept });
    expect(result.reasons("accept")).toEqual([
      expect.stringContaining("was not checked"),
      expect.stringContaining("does not say"),
      expect.stringContaining("not one of the source files"),
    ]);
    expect(result.task("accept")).toMatchObject({ state: "escalated", cause: "gate" });
  });

  it("has a field that the lead disputes repaired, and samples again", async () => {
    const dir = folder(sources);
    const wrong = { value: 1400, quote: "rent is 1,400" };
    const result = await planned(dir, {
      north: (context) =>
        writeFacts(context, factsOf("north", 120, context.pack.rework ? {} : wrong)),
      accept: (context) =>
        read(context.directory, "plan/sample.json").includes("rent")
          ? { type: "TASK_FAILED", reason: "That is the rent", blame: { path: "out/north.json" } }
          : soundWork.accept(context),
    });
    expect([result.verdict, result.task("accept").attempts]).toEqual(["PASS", 2]);
    expect(parse(read(dir, "out/all.json")).facts[0].value).toBe(120);
  });
});
