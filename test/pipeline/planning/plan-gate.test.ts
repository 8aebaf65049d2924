import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { read } from "../../support/crew.ts";
import { folder } from "../../support/folder.ts";
import { planned, planWith, sources, writePlan } from "../../support/planning.ts";

const check = (type, params) => (plan) => plan.gates.report.checks.push({ type, params });
const report = (fields) => (plan) => Object.assign(plan.tasks.report, fields);
const top = (fields) => (plan) => Object.assign(plan, fields);
const bad = (files) => (plan) => (plan.gates.report.samples.bad = [{ files }]);

const flaws = [
  [(plan) => (plan.tasks.north.needs = ["report"]), "need each other"],
  [report({ agent: "poet" }), 'no agent "poet"'],
  [report({ agent: "lead" }), "does none of it"],
  [report({ gate: undefined }), '"gate" is missing'],
  [report({ writes: ["out/**"] }), "report and north could write the same file"],
  [top({ agents: { mine: { command: "true" } } }), 'Unknown key "agents"'],
  [top({ on_escalate: "true" }), 'Unknown key "on_escalate"'],
  [report({ on_escalate: "true" }), 'Unknown key "on_escalate"'],
  [report({ prompt: "../notes.md" }), 'Unknown key "prompt"'],
  [report({ retries: 99 }), 'Unknown key "retries"'],
  [report({ outputs: ["halls/north.txt"] }), "may not write halls/north.txt"],
  [report({ writes: ["{out/report.md,halls/*}"] }), "may not write {out"],
  [report({ outputs: ["out/../halls/x.md"] }), "not a path inside"],
  [report({ see: [".env"] }), "git ignores .env"],
  [check("command", { cmd: "true", network: true }), 'checks "network"'],
  [check("command", { cmd: "true", readable: "~/notes" }), 'checks "readable"'],
  [check("command", { cmd: "true", cache: "out" }), 'checks "cache"'],
  [check("model", { path: "out/report.md", rubric: "Good" }), '"type" must be'],
  [check("citations", { path: "out/all.json", sources: "out/north.json" }), "north may write"],
  [check("json_schema", { path: "out/all.json", schema: { type: "objekt" } }), "cannot judge"],
  [(plan) => (plan.gates.report.checks[0].optional = true), 'Unknown key "optional"'],
  [bad({ "out/report.md": "North." }), "passes its bad sample"],
  [bad({ "out/report.md": " " }), "never got to judge"],
  [bad({ "out/report.md": "No.", "halls/north.txt": "x" }), "which no task can write"],
  [
    (plan) => (plan.gates.report.samples.good = [{ files: { "out/report.md": "South." } }]),
    "refuses its good sample",
  ],
];

/** The reasons for which the plan is refused. The scripted lead gives up after one attempt. */
const refusalOf = async (plan, options = {}) => {
  const dir = folder({ ...sources, ".gitignore": ".env\n", ".env": "A=1" });
  const giveUp = () => ({ type: "ESCALATE", reason: "Enough" });
  const once = ({ directory, pack }) => (pack.attempt > 1 ? giveUp() : writePlan(directory, plan));
  const scripts = { plan: once };
  const run = await planned(dir, scripts, { approve: ["plan"], ...options });
  return { reasons: run.reasons("plan").join("\n"), isSaved: !!read(dir, "plan/pipeline.yaml") };
};

describe("the plan's gate", () => {
  it.each(flaws)("refuses flaw %#", async (edit, reason) => {
    const refusal = await refusalOf(planWith(edit));
    expect(refusal.reasons).toContain(reason);
    expect(refusal.isSaved).toBe(false);
  });

  it("passes the example in the lead's prompt", async () => {
    const prompt = readFileSync("config/pipelines/plan/prompts/format.md", "utf8");
    const example = parse(/```yaml\n(.*?)```/s.exec(prompt)[1]);
    expect(await refusalOf(example)).toEqual({ reasons: "", isSaved: true });
  });

  it("allows the writes that the user allows, but never the run's own files", async () => {
    const writing = (path) =>
      planWith((plan) => {
        plan.tasks.report.outputs = [path];
        plan.gates.report.checks[0].params.path = path;
        bad({ [path]: "Nothing." })(plan);
      });
    const inputs = { writes: "out/** docs/*.md plan" };
    expect((await refusalOf(writing("docs/a.md"), { inputs })).isSaved).toBe(true);
    for (const path of ["docs/a.txt", "plan/brief.yaml"]) {
      expect((await refusalOf(writing(path), { inputs })).reasons).toContain("may not write");
    }
  });
});
