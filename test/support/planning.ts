// The built-in `plan` pipeline, with scripted agents in the place of every model.
import { parse, stringify } from "yaml";
import { run } from "../../src/app/library.ts";
import { read } from "./crew.ts";
import { writeFiles } from "./folder.ts";

export const sources = {
  "halls/north.txt": "North Hall seats 120.\nIts rent is 1,400 a day.\n",
  "halls/south.txt": "South Hall seats 80.\n",
};

export const brief = { asked: ["A report"], missing: [], contradictions: [], assumed: [] };

export const factsOf = (hall, value, more = {}) => ({
  facts: [
    {
      subject: hall,
      field: "seats",
      value,
      source: `halls/${hall}.txt`,
      quote: `seats ${value}`,
      ...more,
    },
  ],
});

const citing = (path, more = {}) => ({
  checks: [{ type: "citations", params: { path, sources: ["halls"], ...more } }],
  samples: { bad: [{ files: { [path]: '{"facts": []}' } }] },
});

const collect = (hall) => ({
  agent: "collector",
  goal: `Collect ${hall}`,
  outputs: [`out/${hall}.json`],
  gate: hall,
});

/** Two collectors, a merge and a report. `edit` changes it in place. */
export const planWith = (edit = (_plan) => {}) => {
  const plan = {
    name: "halls",
    registered_agents: true,
    lead: "lead",
    tasks: {
      north: collect("north"),
      south: collect("south"),
      all: {
        step: "merge",
        needs: ["north", "south"],
        with: {
          files: ["out/north.json", "out/south.json"],
          fields: { facts: "concatenate" },
          to: "out/all.json",
        },
        outputs: ["out/all.json"],
        gate: "all",
      },
      report: {
        agent: "writer",
        goal: "Report",
        needs: ["all"],
        outputs: ["out/report.md"],
        gate: "report",
      },
    },
    gates: {
      north: citing("out/north.json"),
      south: citing("out/south.json"),
      all: citing("out/all.json", { min: 2, agree_on: ["subject", "field"] }),
      report: {
        checks: [{ type: "text", params: { path: "out/report.md", required: ["North"] } }],
        samples: { bad: [{ files: { "out/report.md": "Nothing." } }] },
      },
    },
  };
  edit(plan);
  return plan;
};

export const writePlan = (directory, plan = planWith(), understood = brief) =>
  writeFiles(directory, {
    "plan/brief.yaml": stringify(understood),
    "plan/pipeline.yaml": stringify(plan),
  });

/** Finds that every field of the sample holds. `edit` changes those findings in place. */
export const writeAcceptance = (directory, edit = (_findings) => {}) => {
  const fields = parse(read(directory, "plan/sample.json")).fields.map(({ field, says }) => ({
    field,
    holds: true,
    ...(says.source ? { source: says.source, quote: says.quote } : { note: "As collected" }),
  }));
  const findings = {
    asked: [{ point: "A report", evidence: "There", met: true }],
    fields,
    conflicts: [],
  };
  edit(findings);
  writeFiles(directory, { "plan/acceptance.yaml": stringify(findings) });
};

export const writeFacts = ({ directory, pack }, facts) =>
  writeFiles(directory, { [pack.outputs[0]]: JSON.stringify(facts) });

export const soundWork = {
  plan: ({ directory }) => writePlan(directory),
  north: (context) => writeFacts(context, factsOf("north", 120)),
  south: (context) => writeFacts(context, factsOf("south", 80)),
  report: ({ directory }) => writeFiles(directory, { "out/report.md": "North seats 120.\n" }),
  accept: ({ directory }) => writeAcceptance(directory),
};

/** Each agent does what `scripts` says for the task at hand, and else sound work. */
export async function planned(dir, scripts = {}, options = {}) {
  const events = [];
  const work = (context) => ({ ...soundWork, ...scripts })[context.pack.task](context);
  const { roles = ["lead", "collector", "analyst", "writer", "coder"] } = options;
  const summary = await run({
    dir,
    pipeline: "plan",
    request: "Compare the halls",
    agents: Object.fromEntries(roles.map((role) => [role, work])),
    ...options,
    onEvent: (event) => {
      events.push(event);
      options.onEvent?.(event);
    },
  });
  const of = (type, id) => events.filter((it) => it.type === type && (!id || it.task === id));
  return {
    ...summary,
    of,
    started: of("task_started").map(({ task }) => task),
    task: (id) => summary.tasks.find((it) => it.id === id),
    reasons: (id) =>
      of("task_rejected", id).flatMap(({ failures }) => failures.map((it) => it.reason)),
  };
}
