import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { editorSchemas } from "../../scripts/editor-schemas.ts";
import { packagePath } from "../../src/workspace/package-root.ts";
import { filesMatching } from "../../src/workspace/tree.ts";

const validator = (name) =>
  new Ajv({ strict: false, validateFormats: false }).compile(JSON.parse(editorSchemas[name]));

test.each(Object.keys(editorSchemas))("schemas/%s is current (npm run schemas)", async (name) => {
  await expect(editorSchemas[name]).toMatchFileSnapshot(packagePath("schemas", name));
});

test("an editor accepts the gates and pipelines that ship with Gatecrew", () => {
  const [isGate, isPipeline] = Object.keys(editorSchemas).map(validator);
  const files = filesMatching(packagePath(), [
    "config/{gates,pipelines}/**/*.yaml",
    "examples/*/*.yaml",
  ])
    .map((path) => ({ path, value: parse(readFileSync(packagePath(path), "utf8")) }))
    .filter(({ value }) => value?.gate || value?.agents);
  expect(files.length).toBeGreaterThan(0);
  for (const { path, value } of files) {
    const validate = value.gate ? isGate : isPipeline;
    expect(validate(value) ? [] : validate.errors, path).toEqual([]);
  }
});

test("an editor knows each type's parameters", () => {
  const isGate = validator("gate.schema.json");
  const isValid = (params) =>
    isGate({ gate: { checks: [{ type: "command", priority: "p0", params }] } });
  expect(isValid({ cmd: "ls", timeout: "{{seconds}}" })).toBe(true);
  expect([{ cmd: "ls", timeot: 1 }, { cmd: "ls", timeout: "soon" }, {}].some(isValid)).toBe(false);
});
