import * as Schema from "effect/Schema";
import { expect, test } from "vitest";
import { nearest, parseDocument } from "../../src/protocol/document.ts";

const Shape = Schema.Struct({
  name: Schema.String,
  mode: Schema.optional(Schema.Literal("fast", "careful")),
  size: Schema.optional(Schema.Int.pipe(Schema.positive())),
  parts: Schema.optional(
    Schema.Array(Schema.Union(Schema.String, Schema.Struct({ file: Schema.String }))),
  ),
});

test.each([
  ["name: a\nmoed: fast", 'f.yaml:2: Unknown key "moed". Did you mean "mode"?'],
  ["name: a\nxyzzy: 1", 'f.yaml:2: Unknown key "xyzzy". Valid names: name, mode, size, parts.'],
  ["name: a\nmode: carefull", 'but is "carefull". Did you mean "careful"?'],
  ["name: a\n\nsize: -1", 'f.yaml:3: "size": Expected a positive number'],
  ["name: a\nparts:\n  - x\n  - fil: y", 'f.yaml:4: Unknown key "fil". Did you mean "file"?'],
  ["name: a\nparts: [1]", 'An item of "parts" must be text or a mapping, but is 1.'],
  ["mode: fast", 'f.yaml:1: "name" is missing.'],
  ["name: a\nname: b", "f.yaml:2: duplicated mapping key"],
  ["name: {{x}}", "f.yaml:1: A value that starts with {{ needs quotes"],
  ["name: {{x}}/a.js", "f.yaml:1: A value that starts with {{ needs quotes"],
  ["name: a\n---\nname: b", "A second document starts here"],
  ["", "f.yaml:1: The content must be a mapping, but is empty."],
])("%j is a mistake that says where and what", (text, message) => {
  expect(parseDocument(Shape, text, "f.yaml").left.message).toContain(message);
});

test("a BOM, CRLF and JSON give the same value as clean YAML", () => {
  for (const text of ["\uFEFFname: |\r\n  a\r\n  b\r\n", '\uFEFF{\r\n\t"name": "a\\nb\\n"\r\n}']) {
    expect(parseDocument(Shape, text, "f").right.value).toEqual({ name: "a\nb\n" });
  }
});

test("where falls back to the nearest node that exists", () => {
  const { where } = parseDocument(Shape, "name: a\nparts:\n  - x\n  - y", "f").right;
  expect([where(["parts", 1]), where(["parts", 7, "z"]), where(["size"])]).toEqual([
    "f:4",
    "f:2",
    "f:1",
  ]);
});

test("nearest has nothing to say without names", () => {
  expect(nearest("a", [])).toBe("");
});
