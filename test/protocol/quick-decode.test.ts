import * as Option from "effect/Option";
import * as Schema from "effect/Schema";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Count, oneOrMore, Text, WorkPaths } from "../../src/gates/checks/params.ts";
import { CheckSpec, Sample } from "../../src/protocol/gate-file.ts";
import { quickDecode } from "../../src/protocol/quick-decode.ts";

const bySchema = (schema, value) =>
  Schema.decodeUnknownOption(schema)(value, { onExcessProperty: "error" });

const Tree = Schema.Array(
  Schema.Union(
    Schema.Number,
    Schema.suspend(() => Tree),
  ),
);
const schemas = {
  "a check": CheckSpec,
  "a sample": Sample,
  paths: WorkPaths,
  "text in any spelling": oneOrMore(Text),
  counts: Schema.Record({ key: Schema.String, value: Count }),
  "a transformation that can fail": Schema.NumberFromString,
  "a composition": Schema.compose(Schema.Uppercase, Schema.Literal("P0")),
  "a field that may be undefined": Schema.Struct({ type: Schema.Unknown }),
  "a default": Schema.Struct({ name: Schema.optionalWith(Text, { default: () => "none" }) }),
  "no fields": Schema.Struct({}),
  "fields beside any keys": Schema.Struct({ type: Text }, { key: Schema.String, value: Text }),
  "chosen keys": Schema.Record({ key: Schema.String.pipe(Schema.maxLength(4)), value: Text }),
  "a tuple": Schema.Tuple(Schema.String),
  "a list that is not empty": Schema.NonEmptyArray(Text),
  "a recursion": Tree,
  "a tagged member after one that also fits": Schema.Union(
    Schema.Struct({ type: Schema.Uppercase }),
    Schema.Struct({ type: Schema.Literal("p0") }),
  ),
  "options of its own": Schema.Struct({ type: Schema.String }).annotations({
    parseOptions: { onExcessProperty: "ignore" },
  }),
  "a fallback": Schema.String.annotations({ decodingFallback: () => Option.some("none") }),
};

const key = fc.constantFrom("type", "name", "priority", "params", "files", "needs", "constructor");
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom("p0", "./a", "!a", "../a", "", "7", 0, -1, 1.5, true, null, undefined),
    fc.array(tie("value"), { maxLength: 2 }),
    fc.dictionary(key, tie("value"), { maxKeys: 2, noNullPrototype: true }),
  ),
}));
const values = [{ type: "p0" }, ...fc.sample(value, { seed: 1, numRuns: 800 })];

describe("the short way decodes and refuses just what Schema does", () => {
  test.each(Object.entries(schemas))("with %s", (_name, schema) => {
    const expected = values.map((each) => Option.toArray(bySchema(schema, each)));
    expect(values.map((each) => Option.toArray(quickDecode(schema, each)))).toStrictEqual(expected);
    expect(expected.flat()).not.toEqual([]);
  });
});
