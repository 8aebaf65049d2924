// Makes the JSON Schemas in schemas/ from the ones that decode the files: `npm run schemas`.
import * as JSONSchema from "effect/JSONSchema";
import { builtInChecks } from "../src/gates/checks/built-in.ts";
import { GateFile } from "../src/protocol/gate-file.ts";
import { PipelineFile } from "../src/protocol/pipeline-file.ts";
import { Priority } from "../src/protocol/verdict.ts";

/** What Effect says of its own primitives, such as "a string", tells a user nothing. */
const plain = (value) =>
  JSON.parse(
    JSON.stringify(value, (key, it) =>
      ["title", "description", "$id"].includes(key) && typeof it === "string" ? undefined : it,
    ),
  );

const variable = { type: "string", pattern: "^\\{\\{.+\\}\\}$" };

/** Any parameter may be a variable instead. */
function paramsOf({ type, params }, definitions) {
  const schema = JSONSchema.fromAST(params.ast, { definitions });
  const properties = Object.fromEntries(
    Object.entries(schema.properties).map(([key, it]) => [key, { anyOf: [it, variable] }]),
  );
  return {
    if: { required: ["type"], properties: { type: { const: type } } },
    // biome-ignore lint/suspicious/noThenProperty: it is JSON Schema's own keyword
    then: { required: ["params"], properties: { params: { ...schema, properties } } },
  };
}

function editorSchema(title, file) {
  const schema = JSONSchema.make(file);
  const check = schema.$defs.Check;
  // Plug-ins add types, so any name is valid, and the built-in ones are offered.
  const types = { enum: builtInChecks.map(({ type }) => type) };
  check.properties.type = { anyOf: [types, { type: "string" }] };
  check.properties.priority = { enum: Priority.literals.flatMap((it) => [it, it.toLowerCase()]) };
  check.allOf = builtInChecks.map((type) => paramsOf(type, schema.$defs));
  return `${JSON.stringify({ title, ...plain(schema) }, null, 2)}\n`;
}

export const editorSchemas = {
  "gate.schema.json": editorSchema("Gatecrew gate file", GateFile),
  "pipeline.schema.json": editorSchema("Gatecrew pipeline file", PipelineFile),
};
