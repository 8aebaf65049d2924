import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { fill, fillShell, variablesIn } from "../../src/protocol/variables.ts";

test("names and fields are filled once, and other braces stay", () => {
  const variables = { a: "{{b}}", item: { id: 3, tags: ["x"] } };
  const text = "{{ a }} {{item.id}} {{item.tags}} {{.Go}} \\{{kept}}";
  expect(fill(text, variables).right).toBe('{{b}} 3 ["x"] {{.Go}} {{kept}}');
  expect(variablesIn(text)).toEqual(["a", "item.id", "item.tags"]);
});

test.each(["{{scr}}", "{{constructor}}", "{{src.length}}"])("%s is not set", (text) => {
  expect(fill(text, { src: "a" }).left.message).toContain(`${text} is not set`);
});

test("a value reaches the program as it is, in every kind of quoting", () => {
  const command = `# it's a comment
    printf '%s|' {{x}} "a {{x}}" 'b {{x}}' c{{x}} "$(printf %s. {{x}})" "\\"{{x}}"`;
  const piece = fc.constantFrom(..."'\"`$ *;\\\n#é", "$(exit 1)", "$HOME", "{{x}}", "-n");
  fc.assert(
    fc.property(fc.string({ unit: piece }), (x) => {
      const { script, env } = fillShell(command, { x }).right;
      const printed = execFileSync("/bin/sh", ["-c", script], { env, encoding: "utf8" });
      expect(printed).toBe(`${x}|a ${x}|b ${x}|c${x}|${x}.|"${x}|`);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test.each([
  "sh -c 'echo {{x}}'",
  'sh -ec "echo {{x}}"',
  "bash --norc -o pipefail -c 'echo '{{x}}",
  "eval echo {{x}}",
  "echo $(( {{x}} + 1 ))",
  "cat <<'END'\n{{x}}\nEND",
  "cat <<END\nfirst\n{{x}}\nEND",
])("where %j would read a value as code, only a plain one is let in", (command) => {
  expect(fillShell(command, { x: "$(exit 1)" }).left.message).toContain("read as code");
  const { script, env } = fillShell(command, { x: "41" }).right;
  const options = { env: { ...env, PATH: process.env.PATH }, encoding: "utf8" };
  expect(execFileSync("/bin/sh", ["-c", script], options)).toMatch(/4[12]/);
});

test.each([`sh -c 'echo "$1"' - {{x}}`, "cat <<END\na\nEND\necho {{x}}"])(
  "%j takes any value",
  (command) => {
    expect(fillShell(command, { x: "$(exit 1)" })._tag).toBe("Right");
  },
);
