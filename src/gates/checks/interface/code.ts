/** What one side imports, calls and reads is what the other side's modules declare. */
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, relative, resolve } from "node:path";
import * as Effect from "effect/Effect";
import type { Scope } from "effect/Scope";
import { CannotJudge } from "../../../protocol/errors.ts";
import type { Finding } from "../../../protocol/verdict.ts";
import { onDisk, scratchFolder } from "../../../workspace/disk.ts";
import { packagePath } from "../../../workspace/package-root.ts";
import { runProcess } from "../../../workspace/process.ts";
import { inFile, lineAt, readText, tookTooLong, type WorkFile } from "../files.ts";
import { askPython } from "../python.ts";
import { languageOf } from "../syntax-check.ts";
import { nothingUsed } from "./names.ts";
import { pathsOf, type Sides } from "./sides.ts";

export interface CodeRules {
  readonly root: string;
  readonly seconds: number;
  /** Import prefixes, as in a tsconfig's `paths`. */
  readonly aliases: Readonly<Record<string, string>>;
}

type Faults = Effect.Effect<Array<Finding>, CannotJudge, Scope>;

const disagreement = ({ declares }: Sides, path: string, line: number, message: string): Finding =>
  inFile(path, {
    reason: `${path} disagrees with ${pathsOf(declares)}: ${message}`,
    expected: "a use that fits the declaration",
    actual: message,
    location: `${path}:${line}`,
    hint: `Read ${pathsOf(declares)}, and use what it declares.`,
  });

/** The work's own tsconfig is left out, because the work could turn every check off in it. */
const compile = Effect.fnUntraced(function* (
  files: ReadonlyArray<string>,
  noResolve: boolean,
  { root, seconds, aliases }: CodeRules,
) {
  const project = join(yield* scratchFolder, "tsconfig.json");
  const compilerOptions = {
    ...{ allowJs: true, checkJs: true, noEmit: true, skipLibCheck: true, strict: false, types: [] },
    ...{ module: "preserve", target: "esnext", jsx: "preserve", moduleDetection: "force" },
    ...{ allowImportingTsExtensions: true, listFiles: true, noResolve },
    paths: Object.fromEntries(Object.entries(aliases).map(([key, to]) => [key, [join(root, to)]])),
  };
  yield* onDisk(() => writeFileSync(project, JSON.stringify({ compilerOptions, files })));
  const manifest = createRequire(packagePath("package.json")).resolve("typescript/package.json");
  const tsc = [process.execPath, join(dirname(manifest), "bin", "tsc")];
  const command = [...tsc, "--pretty", "false", "-p", project];
  const ran = yield* runProcess({ command, cwd: root, env: {}, timeoutSeconds: seconds });
  const listed = ran.stdout.split("\n").filter((line) => line.startsWith("/"));
  if (listed.length === 0 && !ran.timedOut) {
    return yield* new CannotJudge({ message: `The TypeScript compiler failed: ${ran.output}` });
  }
  const diagnostics = ran.stdout.matchAll(/^(.+)\((\d+),\d+\): error TS(\d+): (.*(?:\n .*)*)/gm);
  return { timedOut: ran.timedOut, listed, diagnostics: [...diagnostics] };
});

const silencers = (sides: Sides): Array<Finding> =>
  sides.uses.flatMap(({ path, file }) => {
    const text = readText(file);
    return [...text.matchAll(/\/[/*]+\s*(@ts-(?:nocheck|ignore))/g)].map((match) =>
      disagreement(sides, path, lineAt(text, match.index), `${match[1]} hides any disagreement.`),
    );
  });

/** A relative import that leads nowhere, or a syntax error, which stops all further checking. */
const alwaysCounts = (code: string, message: string): boolean =>
  /^1[01]\d\d$/.test(code) || (code === "2307" && message.includes("module '."));

/** The compiler misses what JavaScript assigns to `module.exports` or to a prototype. */
const isAssigned = (message: string, { declares }: Sides): boolean => {
  const [, name] =
    /(?:^Property|has no exported member(?: named)?) '(\w+)'(?! is )/.exec(message) ?? [];
  const assignment = new RegExp(`\\.${name}\\s*=(?!=)`);
  const scripts = declares.filter(({ path }) => languageOf(path) === "javascript");
  return name !== undefined && scripts.some(({ file }) => assignment.test(readText(file)));
};

/** An error counts if it goes away once the declaring modules are unknown, and so fit anything. */
const scriptFaults = (sides: Sides, rules: CodeRules): Faults =>
  Effect.gen(function* () {
    const using = sides.uses.map(({ file }) => file);
    const declaring = new Set(sides.declares.map(({ file }) => file));
    const whole = yield* compile(using, false, rules);
    const rest = whole.listed.filter((it) => !declaring.has(it) && !/\/lib\.[\w.]*d\.ts$/.test(it));
    const apart = whole.timedOut ? whole : yield* compile(rest, true, rules);
    if (apart.timedOut) return [tookTooLong(rules.seconds)];
    const anyway = new Set(apart.diagnostics.map(([text]) => text));
    const faults = whole.diagnostics.flatMap(([text, name = "", line, code = "", message = ""]) => {
      const file = resolve(rules.root, name);
      const counts =
        alwaysCounts(code, message) ||
        (using.includes(file) && !anyway.has(text) && !isAssigned(message, sides));
      const wording = message.replaceAll(`${rules.root}/`, "").replace(/\n\s*/g, " ");
      return counts ? disagreement(sides, relative(rules.root, file), Number(line), wording) : [];
    });
    const unused = faults.length === 0 && !whole.listed.some((file) => declaring.has(file));
    return [...faults, ...silencers(sides), ...(unused ? [nothingUsed(sides)] : [])];
  });

const pythonFaults = (sides: Sides, { seconds }: CodeRules): Faults =>
  Effect.map(askPython("python-interface.py", sides, seconds), (faults) => {
    if (faults === undefined) return [tookTooLong(seconds)];
    return faults.map(({ path, line, message }) =>
      path === "" ? nothingUsed(sides) : disagreement(sides, path, line, message),
    );
  });

const isScript = ({ path }: WorkFile): boolean => /script|jsx/.test(languageOf(path) ?? "");
const isPython = ({ path }: WorkFile): boolean => languageOf(path) === "python";

export const codeFaults = ({ declares, uses }: Sides, rules: CodeRules): Faults => {
  const languages = [
    { isIn: isScript, faults: scriptFaults },
    { isIn: isPython, faults: pythonFaults },
  ].filter(({ isIn }) => declares.some(isIn) && uses.some(isIn));
  if (languages.length === 0) {
    const message =
      "Both sides must be JavaScript or TypeScript, or both Python. For others, use kind: names.";
    return Effect.fail(new CannotJudge({ message }));
  }
  return Effect.forEach(languages, ({ isIn, faults }) =>
    faults({ declares: declares.filter(isIn), uses: uses.filter(isIn) }, rules),
  ).pipe(Effect.map((findings) => findings.flat()));
};
