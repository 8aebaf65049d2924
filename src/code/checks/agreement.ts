/** The checks that hold source and tests to the interface without running them. */
import { join } from "node:path";
import { diffArrays, diffLines } from "diff";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import { type CheckContext, type CheckType, defineCheck } from "../../gates/check-type.ts";
import { inFile, readText, type WorkFile } from "../../gates/checks/files.ts";
import { codeFaults } from "../../gates/checks/interface/code.ts";
import { WorkPaths } from "../../gates/checks/params.ts";
import { outputSyntax } from "../../gates/checks/syntax-check.ts";
import { unchanged } from "../../gates/checks/unchanged.ts";
import { counted } from "../../protocol/counted.ts";
import type { Finding } from "../../protocol/verdict.ts";
import { foldersAbove, matcher } from "../../workspace/globs.ts";
import { changesBetween } from "../../workspace/tree.ts";
import type { History } from "../history.ts";
import { type Interface, interfaceFile, readInterface } from "../notes.ts";
import { codeFiles, settingsFields, settingsFiles } from "../project/layout.ts";

const isCode = matcher([...codeFiles, "!**/{fixtures,__fixtures__}/**"]);

export const parsesCheck = defineCheck({
  type: "code_parses",
  params: Schema.Struct({}),
  cost: "instant",
  hint: outputSyntax.hint ?? "",
  describe: () => "The code that you change must parse",
  run: (_params, context) => {
    const written = (context.changes ?? []).filter(({ path, after }) => after && isCode(path));
    return outputSyntax.run({ path: written.map(({ path }) => path) }, context);
  },
});

export const settingsCheck = defineCheck({
  type: "code_settings",
  params: Schema.Struct({}),
  cost: "instant",
  describe: () =>
    "Do not add or change settings of the test runner, the linter or the compiler, " +
    "the scripts in package.json, pyproject.toml, a Makefile or .gitignore",
  run: (_params, context) =>
    Effect.map(
      Effect.all([
        unchanged.run({ path: settingsFiles }, context),
        unchanged.run({ path: ["**/package.json"], fields: settingsFields }, context),
      ]),
      (outcomes) => ({ failures: outcomes.flatMap(({ failures }) => failures) }),
    ),
});

/** A formatter may wrap a signature and give it a trailing comma. */
const compact = (code: string): string =>
  code
    .replace(/\s+/g, "")
    .replaceAll("'", '"')
    .replace(/[,;](?=[)\]}])/g, "");

export const signaturesCheck = defineCheck({
  type: "code_signatures",
  params: Schema.Struct({}),
  cost: "instant",
  describe: () => `Each signature under "declares" in ${interfaceFile} stands in its file`,
  run: (_params, context) =>
    Either.match(readInterface(context), {
      onLeft: (outcome) => outcome,
      onRight: ({ declares }) => ({
        summary: counted(declares.length, "signature"),
        failures: declares.flatMap(({ file, name, signature }) => {
          const text = context.tree.has(file) ? readText(join(context.root, file)) : "";
          if (signature.includes(name) && compact(text).includes(compact(signature))) return [];
          const reason = `${file} does not declare ${name} as the interface does.`;
          return inFile(file, { reason, expected: signature });
        }),
      }),
    }),
});

interface TestEdit extends WorkFile {
  readonly before: string;
  readonly after: string;
}

const tokensOf = (code: string): Array<string> => code.match(/[\p{L}\p{N}_$]+|[^\s,;]/gu) ?? [];

/** Names may join an import, and tests a file. Nothing may go, unless the interface says so. */
const removals = ({ path, before, after }: TestEdit, { revises }: Interface): Array<Finding> => {
  if (before === "" || revises.some(({ file }) => file === path)) return [];
  const kept = tokensOf(after).values();
  const isKept = (token: string): boolean => {
    for (const candidate of kept) if (candidate === token) return true;
    return false;
  };
  if (tokensOf(before).every(isKept)) return [];
  const lost = diffArrays(before.split("\n"), after.split("\n")).filter(({ removed }) => removed);
  return [
    inFile(path, {
      reason: `Something was changed or removed in ${path}, to which you may only add.`,
      output: lost
        .flatMap(({ value }) => value)
        .slice(0, 20)
        .join("\n"),
      hint: `Put it back. If the request makes a test wrong, dispute ${interfaceFile}.`,
    }),
  ];
};

const newLines = ({ path, before, after }: TestEdit): Array<string> => {
  let line = 0;
  return diffLines(before, after)
    .filter(({ removed }) => !removed)
    .flatMap(({ count, added }) => {
      const places = Array.from({ length: count }, () => `${path}:${++line}`);
      return added ? places : [];
    });
};

/** A Python package hands on the names of its modules, so its `__init__.py` declares them too. */
const declaringFiles = ({ declares }: Interface, { root, tree }: CheckContext): Array<WorkFile> =>
  [
    ...new Set(
      declares.flatMap(({ file }) => [
        file,
        ...foldersAbove(file).map((it) => `${it}/__init__.py`),
      ]),
    ),
  ]
    .filter((path) => tree.has(path) && isCode(path))
    .map((path) => ({ path, file: join(root, path), named: true }));

const callHint =
  "Mend the call, or dispute the file if a new declaration is wrong. If the call is right and an " +
  "old type or JSDoc is mistaken, put `// @ts-expect-error` on the line above it.";

const isScriptLine = (location = ""): boolean => /\.[cm]?[jt]sx?:\d+$/.test(location);

/** Old lines are not the work's, and an import that the compiler cannot follow may yet run. */
const wrongCalls = (edits: Array<TestEdit>, written: Interface, context: CheckContext) => {
  const declares = declaringFiles(written, context);
  const languages = new Set(declares.map(({ path }) => path.endsWith(".py")));
  const uses = edits.filter(
    ({ path, after }) => after && isCode(path) && languages.has(path.endsWith(".py")),
  );
  if (uses.length === 0) return Effect.succeed([]);
  const places = new Set(uses.flatMap(newLines));
  return Effect.map(
    codeFaults({ declares, uses }, { root: context.root, seconds: 120, aliases: {} }),
    (faults) =>
      faults
        .filter(({ location, actual }) =>
          location === undefined
            ? actual !== "none"
            : places.has(location) && !actual?.startsWith("Cannot find module"),
        )
        .map((fault) => (isScriptLine(fault.location) ? { ...fault, hint: callHint } : fault)),
  );
};

export const callsCheck = (history: History): CheckType =>
  defineCheck({
    type: "code_calls",
    params: Schema.Struct({ tests: WorkPaths }),
    cost: "static",
    describe: () =>
      "New calls agree with the declared signatures, and existing test files are only added to",
    run: ({ tests }, context) =>
      Effect.gen(function* () {
        const written = readInterface(context);
        if (Either.isLeft(written)) return written.left;
        const start = history.start(context);
        const edits = changesBetween(start, context.tree)
          .filter(({ path }) => matcher(tests)(path))
          .map(({ path }) => ({
            path,
            file: join(context.root, path),
            named: true,
            before: history.text(start, path, context),
            after: history.text(context.tree, path, context),
          }));
        const failures = [
          ...edits.flatMap((edit) => removals(edit, written.right)),
          ...(yield* wrongCalls(edits, written.right, context)),
        ];
        return { failures, summary: `${counted(edits.length, "test file")} written` };
      }),
  });
