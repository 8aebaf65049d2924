// The docs' YAML and JSON, read by the code that reads a user's. A block's keys tell its kind.
import { join } from "node:path";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import { expect, it } from "vitest";
import { parse, stringify } from "yaml";
import { loadPlugins } from "../../src/app/plugins.ts";
import { objectives, scenarios, screens } from "../../src/game/contracts/contracts.ts";
import { loadShapeCompiler } from "../../src/gates/shape.ts";
import { compilePipeline } from "../../src/pipeline/compile.ts";
import { readPipeline } from "../../src/pipeline/source.ts";
import { parseDocument } from "../../src/protocol/document.ts";
import { PipelineFile, TaskSpec } from "../../src/protocol/pipeline-file.ts";
import { Settings } from "../../src/protocol/settings.ts";
import { variablesIn } from "../../src/protocol/variables.ts";
import { loadSettings } from "../../src/workspace/settings.ts";
import { run } from "../support/effect.ts";
import { folder } from "../support/folder.ts";
import { compile } from "../support/gate.ts";
import { blocks } from "./pages.ts";

const standIns = (names) => Object.fromEntries(names.map((name) => [name, "x"]));

const bench = Effect.gen(function* () {
  const workspace = folder();
  const settings = yield* loadSettings(workspace);
  return { workspace, settings, plugins: yield* loadPlugins(workspace, settings) };
});

const gate = (text) =>
  Effect.flatMap(bench, ({ plugins }) =>
    compile(text, {
      types: plugins.flatMap(({ checks = [] }) => checks),
      variables: standIns(
        variablesIn(text).filter((name) => !(name in (parse(text).gate.vars ?? {}))),
      ),
    }),
  );

/** The prompts and gate files that it names are made for it. */
const pipeline = (text, { agents = {}, tasks, gates = {}, inputs = {} }) =>
  Effect.gen(function* () {
    const prompts = Object.values({ agents, tasks })
      .flatMap(Object.values)
      .flatMap(({ prompt = [] }) => prompt)
      .map((prompt) => prompt.file ?? prompt);
    const gateFiles = Object.values(gates).filter((each) => typeof each === "string");
    const anyGate = "gate: { checks: [{ type: file_exists, params: { path: x } }] }";
    const files = [...prompts, ...gateFiles].map((path) => [path, anyGate]);
    const file = join(
      folder({ ...Object.fromEntries(files), "pipeline.yaml": text }),
      "pipeline.yaml",
    );
    const unset = Object.keys(inputs).filter((name) => inputs[name].default === undefined);
    yield* compilePipeline({
      ...(yield* bench),
      source: yield* readPipeline(file),
      job: { pipeline: file, request: "x", inputs: standIns(unset) },
      functions: new Set(),
      compileShape: yield* loadShapeCompiler,
    });
  });

const contract =
  ({ read, path }) =>
  (text) =>
    Either.mapLeft(read(folder({ [path]: text })), (findings) => new Error(stringify(findings)));

const fitting = (schema) => (text) => parseDocument(schema, text, "block");
const hasAnyOf =
  ({ fields }) =>
  (value) =>
    Object.keys(value ?? {}).some((key) => key in fields);
const partOf = (schema) => Schema.partial(Schema.encodedSchema(schema));

const kinds = [
  ["gate", (value) => value.gate?.checks, gate],
  [
    "list of checks",
    (value) => value[0]?.type,
    (_, checks) => gate(stringify({ gate: { checks } })),
  ],
  ["pipeline", (value) => value.name && value.tasks, pipeline],
  ["scenarios", (value) => value.scenarios, contract(scenarios)],
  ["objectives", (value) => value.objectives, contract(objectives)],
  ["layout", (value) => value.screens, contract(screens)],
  [
    "settings",
    (value) =>
      hasAnyOf(Settings)(value) && !Object.values(value.tasks ?? {}).some(hasAnyOf(TaskSpec)),
    (text) => loadSettings(folder({ "gatecrew.yaml": text })),
  ],
  ["part of a pipeline", hasAnyOf(PipelineFile), fitting(partOf(PipelineFile))],
  [
    "tasks",
    (value) => Object.values(value).every(hasAnyOf(TaskSpec)),
    fitting(Schema.Record({ key: Schema.String, value: TaskSpec })),
  ],
  ["other data", () => true, fitting(Schema.Unknown)],
];

const examples = blocks("yaml", "yml").map((block) => {
  const value = parse(block.text);
  const [kind, , read] = kinds.find(([, fits]) => fits(value));
  return { ...block, value, kind, read };
});

it.each(examples)("reads as $kind, in $page: $opening", async ({ text, value, read }) => {
  await expect(run(Effect.asVoid(read(text, value)))).resolves.toBeUndefined();
});

it("finds examples of each kind of file that users write", () => {
  expect(examples.map(({ kind }) => kind)).toEqual(
    expect.arrayContaining(["gate", "pipeline", "scenarios", "objectives", "layout", "settings"]),
  );
});

it.each(blocks("json"))("parses the JSON in $page: $opening", ({ text }) => {
  expect(() => JSON.parse(text)).not.toThrow();
});
