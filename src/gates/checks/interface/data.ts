/** Data of the format that one side declares, as a JSON Schema, is what the other side expects. */
import * as Either from "effect/Either";
import { isRecord } from "effect/Predicate";
import { nearest } from "../../../protocol/document.ts";
import { CannotJudge } from "../../../protocol/errors.ts";
import type { Finding } from "../../../protocol/verdict.ts";
import { inFile } from "../files.ts";
import { contentsOf } from "./names.ts";
import type { Sides } from "./sides.ts";

type Node = Readonly<Record<string, unknown>>;
type Mismatch = Pick<Finding, "reason" | "expected" | "actual" | "hint">;

const nodeOf = (value: unknown): Node => (isRecord(value) ? value : {});
const listOf = (value: unknown): Array<unknown> => (value === undefined ? [] : [value].flat());

const resolved = (value: unknown, root: unknown): Node => {
  const { $ref } = nodeOf(value);
  if (typeof $ref !== "string") return nodeOf(value);
  const target = $ref
    .split("/")
    .slice(1)
    .reduce((outer, key) => nodeOf(outer)[key], root);
  if ($ref.startsWith("#") && isRecord(target)) return target;
  throw new CannotJudge({ message: `Cannot follow "${$ref}": only references inside the file.` });
};

const valuesOf = (node: Node): Array<unknown> =>
  "const" in node ? [node.const] : listOf(node.enum);

const typesOf = (node: Node): Array<unknown> =>
  node.type === undefined
    ? valuesOf(node).map((it) =>
        it === null ? "null" : Number.isInteger(it) ? "integer" : typeof it,
      )
    : listOf(node.type);

const branchesOf = (node: Node): Array<unknown> => listOf(node.anyOf ?? node.oneOf);

const compared = new Set(
  "type enum const required properties additionalProperties items anyOf oneOf $ref".split(" "),
);
const annotation = /^(\$|x-|title$|description$|default$|examples?$|definitions$|deprecated$)/;

const valueMismatches = (given: Node, wanted: Node, at: string): Array<Mismatch> => {
  const mismatch = (what: string, expected: unknown, actual: unknown): Mismatch => ({
    reason: `${at} may have another ${what} than is expected.`,
    expected: JSON.stringify(expected),
    actual: actual === undefined || listOf(actual).length === 0 ? "any" : JSON.stringify(actual),
  });
  const within = (some: Array<unknown>, all: Array<unknown>): boolean =>
    all.length === 0 ||
    (some.length > 0 &&
      some.every((it) => all.some((one) => JSON.stringify(one) === JSON.stringify(it))));
  const types = typesOf(wanted).flatMap((type) => (type === "number" ? [type, "integer"] : [type]));
  if (!within(typesOf(given), types)) return [mismatch("type", typesOf(wanted), typesOf(given))];
  if (!within(valuesOf(given), valuesOf(wanted))) {
    return [mismatch("value", valuesOf(wanted), valuesOf(given))];
  }
  // A bound must be at least as tight. Any other rule, such as a format, must be the same.
  const holds = (key: string): boolean => {
    if (/^(min|exclusiveMin)/.test(key)) return Number(given[key]) >= Number(wanted[key]);
    if (/^(max|exclusiveMax)/.test(key)) return Number(given[key]) <= Number(wanted[key]);
    return JSON.stringify(given[key]) === JSON.stringify(wanted[key]);
  };
  return Object.keys(wanted)
    .filter((key) => !compared.has(key) && !annotation.test(key) && !holds(key))
    .map((key) => mismatch(key, wanted[key], given[key]));
};

const fieldMismatches = (given: Node, wanted: Node, at: string): Array<Mismatch> => {
  const offered = Object.keys(nodeOf(given.properties));
  const lacking = listOf(wanted.required).filter((it) => !listOf(given.required).includes(it));
  const closed = wanted.additionalProperties === false;
  return [
    ...lacking.map(String).map((name) => ({
      reason: `${at}.${name} is expected, but is not always there.`,
      expected: "a required field",
      actual: offered.includes(name) ? "an optional field" : "no such field",
      hint: offered.includes(name) ? undefined : nearest(name, offered).trim(),
    })),
    ...offered
      .filter((name) => closed && !(name in nodeOf(wanted.properties)))
      .map((name) => ({ reason: `${at}.${name} is declared, but no such field is accepted.` })),
  ];
};

const mismatchesOf = (givenRoot: unknown, wantedRoot: unknown): Array<Mismatch> => {
  const open: Array<readonly [Node, Node]> = [];
  const compare = (left: unknown, right: unknown, at: string): Array<Mismatch> => {
    const [given, wanted] = [resolved(left, givenRoot), resolved(right, wantedRoot)];
    if (open.some((pair) => pair[0] === given && pair[1] === wanted)) return [];
    open.push([given, wanted]);
    const found = compareNodes(given, wanted, at);
    open.pop();
    return found;
  };
  const compareNodes = (given: Node, wanted: Node, at: string): Array<Mismatch> => {
    if (branchesOf(given).length > 0)
      return branchesOf(given).flatMap((it) => compare(it, wanted, at));
    const [closest = []] = branchesOf(wanted)
      .map((branch) => compare(given, branch, at))
      .sort((left, right) => left.length - right.length);
    const own = valueMismatches(given, wanted, at);
    if (own.length > 0) return own;
    const fields = nodeOf(given.properties);
    const others = isRecord(wanted.additionalProperties) ? wanted.additionalProperties : undefined;
    return [
      ...closest,
      ...fieldMismatches(given, wanted, at),
      ...Object.keys(fields).flatMap((name) => {
        const expected = nodeOf(wanted.properties)[name] ?? others;
        return expected === undefined ? [] : compare(fields[name], expected, `${at}.${name}`);
      }),
      ...(others && given.additionalProperties
        ? compare(given.additionalProperties, others, `${at}.*`)
        : []),
      ...(wanted.items === undefined ? [] : compare(given.items, wanted.items, `${at}[]`)),
    ];
  };
  return compare(givenRoot, wantedRoot, "data");
};

export const dataFaults = ({ declares, uses }: Sides): Array<Finding> => {
  const both = Either.all([contentsOf(declares), contentsOf(uses)]);
  if (Either.isLeft(both)) return [both.left];
  const [given, wanted] = both.right;
  return uses.flatMap(({ path }, user) => {
    if (!Object.keys(nodeOf(wanted[user])).some((key) => compared.has(key))) {
      return inFile(path, { reason: `${path} is not a JSON Schema that expects anything.` });
    }
    return declares.flatMap((source, index) =>
      mismatchesOf(given[index], wanted[user]).map((it) =>
        inFile(path, { ...it, reason: `${source.path} does not fit ${path}: ${it.reason}` }),
      ),
    );
  });
};
