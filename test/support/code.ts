// Small projects, and scripted roles that take them through the `code` pipeline.
import { stringify } from "yaml";
import { run } from "../../src/app/library.ts";
import { writeFiles } from "./folder.ts";

export const request = "Add double, which doubles a number. Today half is the only function.";

export const interfaceOf = (written) => ({ ".gatecrew-code/interface.yaml": stringify(written) });
export const proofsOf = (proofs) => ({ ".gatecrew-code/tests.yaml": stringify(proofs) });

export const doubling = (file, signature, evidence) => ({
  facts: [{ quote: "half is the only function", file, evidence, holds: true }],
  changes: [{ id: "R1", quote: "doubles a number", behaviour: "double(2) is 4" }],
  declares: [{ file, name: "double", signature }],
});

const half = "export const half = (n) => n / 2;\n";
const head = 'import assert from "node:assert";\nimport { test } from "node:test";\n';
const halves = 'test("halves", () => assert.equal(half(4), 2));\n';
const source = (body) => ({
  "src/math.js": `${half}/** @param {number} n\n * @returns {number} */
export function double(n) { ${body} }\n`,
});

export const node = {
  files: {
    "package.json": '{ "type": "module", "scripts": { "test": "node --test" } }',
    "src/math.js": half,
    "test/math.test.js": `${head}import { half } from "../src/math.js";\n${halves}`,
  },
  source,
  written: doubling("src/math.js", "export function double(n)", "export const half"),
  stub: source('throw new Error("Not implemented");'),
  /** The existing test file, with `added` at its end. */
  tests: (added, old = halves) => ({
    "test/math.test.js": `${head}import { double, half } from "../src/math.js";\n${old}${added}\n`,
    ...proofsOf({ R1: ["doubles"] }),
  }),
  doubles: 'test("doubles", () => assert.equal(double(2), 4));',
};

/** Each role hands in its scripted files, one set for each attempt. A function is called instead. */
export async function runCode(dir, scripts, options = {}) {
  const events = [];
  const role = (name) => async (context) => {
    const script = scripts[name]?.[context.pack.attempt - 1] ?? {};
    const files = typeof script === "function" ? await script(context) : script;
    if (files.type !== undefined) return files;
    writeFiles(context.directory, files);
  };
  const summary = await run({
    pipeline: "code",
    dir,
    request,
    agents: Object.fromEntries(
      ["interface", "tests", "implement", "review"].map((name) => [name, role(name)]),
    ),
    onEvent: (event) => events.push(event),
    ...options,
  });
  const of = (type) => events.filter((event) => event.type === type);
  const reasons = (event) => event.failures.map(({ reason }) => reason).join("\n");
  return {
    ...summary,
    started: of("task_started").map(({ task }) => task),
    rejections: of("task_rejected").map((event) => `${event.task}: ${reasons(event)}`),
    escalations: of("task_escalated").map((it) => `${it.task}: ${it.reason}\n${reasons(it)}`),
    checks: of("check_finished").map(({ task, result }) => ({ task, ...result })),
  };
}
