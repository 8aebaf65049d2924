import { expect, test } from "vitest";
import { folder } from "../support/folder.ts";
import { compile } from "../support/gate.ts";

const withChecks = (...checks) =>
  `gate:\n  checks:\n${checks.map((it) => `    - ${it}\n`).join("")}`;
const exists = "type: file_exists, params: { path: a }";

test.each([
  ["gate:\n  checks: []", "gate.yaml:2: A gate without checks"],
  [
    withChecks(`{ ${exists} }`, "type: file_exist"),
    ':4: There is no check of type "file_exist". Did you mean "file_exists"?',
  ],
  [
    withChecks("type: command\n      params:\n        cmd: x\n        timeot: 1"),
    ':6: Unknown key "timeot". Did you mean "timeout"?',
  ],
  [
    withChecks('{ type: command, params: { cmd: "ls {{scr}}" } }'),
    ':3: The variable {{scr}} is not set. Did you mean "src"?',
  ],
  [withChecks("{ type: command, params: { cmd: ' ' } }"), "An empty command"],
  [withChecks("{ type: file_exists, params: { path: a/../../b } }"), "is not inside the workspace"],
  [withChecks("{ type: unchanged, params: { path: '!a' } }"), "Exclusions alone match nothing"],
  [withChecks(`{ when_changed: ["!docs/**"], ${exists} }`), ':3: "when_changed": Exclusions alone'],
  [withChecks(`{ when_changed: [/src], ${exists} }`), "is not inside the workspace"],
  [`${withChecks(`{ ${exists} }`)}  reads: ["!docs"]`, ':4: "reads": Exclusions alone'],
  [withChecks("{ type: text, params: { path: a } }"), "Nothing is asked of the text"],
  [withChecks("{ type: text, params: { path: a, matches: '(' } }"), "Invalid regular expression"],
  [withChecks("{ type: tests, params: { cmd: x, report: r, min_tests: 0 } }"), "positive"],
  [
    withChecks(`{ name: lint, ${exists} }`, `{ needs: [lnit], ${exists} }`),
    ':4: No check is named "lnit". Did you mean "lint"?',
  ],
  [
    withChecks(`{ name: a, needs: [b], ${exists} }`, `{ name: b, needs: [a], ${exists} }`),
    "a → b → a",
  ],
  [withChecks(`{ name: a, ${exists} }`, `{ name: a, ${exists} }`), ':4: Two checks are named "a"'],
  [
    `${withChecks(`{ ${exists} }`)}  needs: [gone.yaml]`,
    ':4: There is no gate or gate file "gone.yaml"',
  ],
])("a mistake names its line and the fix (%#)", (text, message) => {
  expect(compile(text, { variables: { src: "src" } }).left.message).toContain(message);
});

test("gates that need each other are a mistake", () => {
  const text = `${withChecks(`{ ${exists} }`)}  needs: [gate.yaml]`;
  const directory = folder({ "gate.yaml": text });
  expect(compile(text, { directory }).left.message).toContain("Gates need each other");
});

test("a variable that stands alone may be a number or a list, and `vars` gives defaults", () => {
  const params = { path: "{{files}}", min_bytes: "{{least}}" };
  const gate = { vars: { least: 1 }, checks: [{ type: "file_exists", params }] };
  const { checks } = compile(gate, { variables: { files: ["a", "b"], least: "3" } }).right;
  expect(checks[0].params).toEqual({ path: ["a", "b"], min_bytes: 3 });
});

test("the definition follows all that decides a verdict, and not the file's form or place", () => {
  const text = withChecks('{ type: command, priority: P0, params: { cmd: "ls {{x}}" } }');
  const definition = (written, x = "a", directory = "/") =>
    compile(written, { variables: { x }, directory }).right.definition;
  const saved = `\uFEFF# note\n${text.replace("P0", "p0")}`.replaceAll("\n", "\r\n");
  expect(definition(saved, "a", "/elsewhere")).toBe(definition(text));
  expect(definition(text, "b")).not.toBe(definition(text));
  expect(definition(text.replace("P0", "P2"))).not.toBe(definition(text));
});

test("an agent is told each check with its variables filled", () => {
  const checks = [{ name: "lint", type: "command", priority: "P2", params: { cmd: "lint {{x}}" } }];
  const { acceptance, needsSandbox } = compile(checks, { variables: { x: "src" } }).right;
  expect(acceptance).toEqual(["lint: `lint src` must exit with 0 (only warns)"]);
  expect(needsSandbox).toBe(true);
});
