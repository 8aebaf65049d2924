import fc from "fast-check";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { readYaml } from "../../src/protocol/yaml.ts";

const read = (text, whose = "own") => readYaml(text, whose).right.values[0];
const fault = (text) => readYaml(text, "own").left;

test("what another library writes is read back as it was", () => {
  const plain = (value) => JSON.parse(JSON.stringify(value));
  const styles = fc.constantFrom("block", "flow");
  fc.assert(
    fc.property(fc.jsonValue({ maxDepth: 4 }), styles, (value, collectionStyle) => {
      const whole = plain({ value });
      expect(plain(read(stringify(whole, { collectionStyle }), "foreign"))).toEqual(whole);
      expect(plain(read(JSON.stringify(whole)))).toEqual(whole);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test.each([
  ["a: [\n  1,\n]\nb: {\n  c: 2\n}", { a: [1], b: { c: 2 } }],
  [
    "1.10: a\n007 : b\nnull: c\nd: { 0x1: 1.10 }",
    { "1.10": "a", "007": "b", null: "c", d: { "0x1": 1.1 } },
  ],
  ["a: &x { b: 1, c: 1 }\nd: { <<: *x, c: 2 }", { a: { b: 1, c: 1 }, d: { b: 1, c: 2 } }],
  [
    "a: yes\nb: 2020-01-01\nc: 12:30\nd: x{{y}}",
    { a: "yes", b: "2020-01-01", c: "12:30", d: "x{{y}}" },
  ],
])("%j means what its writer meant", (text, value) => {
  expect(read(text)).toEqual(value);
});

test("only another program's file may have tags of its own", () => {
  const text = "a: !Ref b\nc: !If [d, !Sub { e: 1 }]";
  expect(read(text, "foreign")).toEqual({ a: "b", c: ["d", { e: 1 }] });
  expect(fault(text)).toEqual({ message: "unknown tag !<!Ref>", line: 1 });
});

test("every part knows its line, in block and in flow style", () => {
  const text =
    '# note\na:\n  - x\n\n  - "b": 1\n    c:\n      { d: 1,\n        e: [1,\n          2] }\nf: 1';
  const { lineOf } = readYaml(text, "own").right;
  const paths = [["a"], ["a", 0], ["a", 1, "b"], ["a", 1, "c", "d"], ["a", 1, "c", "e", 1], ["f"]];
  expect(paths.map((path) => lineOf([0, ...path]))).toEqual([2, 3, 5, 7, 9, 10]);
});

const nested = (depth, inner = "1") => `${"[".repeat(depth)}${inner}${"]".repeat(depth)}`;

test("100 levels are read, and more are refused, also through an alias", () => {
  expect(read(nested(100)).flat(100)).toEqual([1]);
  const throughAlias = `a: &a ${nested(60)}\nb: ${nested(60, "*a")}`;
  for (const text of [nested(101), nested(100_000), throughAlias]) {
    expect(fault(text).message).toContain("nested more than 100 levels");
  }
});

test("aliases may repeat a million values, however few the aliases are", () => {
  const tens = (levels, first) =>
    Array.from({ length: levels }, (_, at) => {
      return `l${at}: &l${at} [${Array(10).fill(at === 0 ? first : `*l${at - 1}`)}]`;
    }).join("\n");
  expect(read(tens(5, "x")).l4.flat(5)).toHaveLength(100_000);
  expect(read(`a: &a { b: 1 }\nc:\n${"  - <<: *a\n".repeat(11_000)}`).c).toHaveLength(11_000);
  expect(fault(tens(30, "x"))).toEqual({ message: expect.stringContaining("million"), line: 6 });
  expect(fault(tens(5, "x".repeat(6400))).message).toContain("over a million values");
  expect(fault("a: &a [*a]").message).toContain("inside the value that it stands for");
});
