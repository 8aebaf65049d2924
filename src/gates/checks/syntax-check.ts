/** `syntax_check`: JavaScript, TypeScript, Python, JSON and YAML files parse. Nothing is run. */
import { extname } from "node:path";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Option from "effect/Option";
import * as Schema from "effect/Schema";
import type { Loader, TransformFailure } from "esbuild";
import { counted } from "../../protocol/counted.ts";
import { CannotJudge } from "../../protocol/errors.ts";
import type { Finding } from "../../protocol/verdict.ts";
import { type CheckContext, type CheckOutcome, defineCheck } from "../check-type.ts";
import { parseJson, parseYaml, type SyntaxFault } from "./data-file.ts";
import {
  changedAmong,
  findFiles,
  findWithin,
  inFile,
  readText,
  staticSeconds,
  tookTooLong,
  type WorkFile,
} from "./files.ts";
import { Seconds, WorkPaths } from "./params.ts";
import { askPython } from "./python.ts";

const Language = Schema.Literal("javascript", "jsx", "typescript", "python", "json", "yaml");
type Language = typeof Language.Type;

const Params = Schema.Struct({
  path: WorkPaths,
  language: Schema.optional(Schema.compose(Schema.Lowercase, Language)),
  only_changed: Schema.optional(Schema.Boolean),
  timeout: Schema.optional(Seconds),
});

const extensions: ReadonlyArray<readonly [RegExp, Language]> = [
  [/\.[cm]?js$/i, "javascript"],
  [/\.jsx$/i, "jsx"],
  [/\.([cm]?ts|tsx)$/i, "typescript"],
  [/\.pyi?$/i, "python"],
  [/\.json$/i, "json"],
  [/\.ya?ml$/i, "yaml"],
];

export const languageOf = (path: string): Language | undefined =>
  extensions.find(([extension]) => extension.test(path))?.[1];

const syntaxHint = "Fix the syntax at this place, and check that the file was not cut short.";

export const syntaxFinding = (path: string, { message, line }: SyntaxFault): Finding =>
  inFile(path, {
    reason: `${path} does not parse: ${message}`,
    expected: "valid syntax",
    actual: message,
    location: line === undefined ? path : `${path}:${line}`,
  });

const loaderOf = (path: string, language: Language): Loader => {
  if (language === "typescript") return extname(path) === ".tsx" ? "tsx" : "ts";
  return language === "jsx" || extname(path) === ".jsx" ? "jsx" : "js";
};

const isParseFailure = (error: unknown): error is TransformFailure =>
  error instanceof Error && "errors" in error;

const scriptFault = async (path: string, text: string, language: Language, signal: AbortSignal) => {
  const loader = loaderOf(path, language);
  if (loader === "js" || (loader === "jsx" && extname(path) !== ".jsx")) {
    // Most files that may hold JSX hold none, and then need no second process.
    const fault = await (await import("./javascript.ts")).javascriptFault(path, text, signal);
    if (loader === "js" || fault === undefined) return fault;
  }
  const { transform } = await import("esbuild");
  // In a declaration file everything is ambient, which esbuild allows only inside a block.
  const source = /\.d\.[cm]?ts$/.test(path) ? `declare module "file" {${text}\n}` : text;
  try {
    await transform(source, { loader, sourcefile: path });
    return undefined;
  } catch (error) {
    const first = isParseFailure(error) ? error.errors[0] : undefined;
    if (first === undefined) throw error;
    return { message: first.text, line: first.location?.line };
  }
};

/** The tools that read these files allow comments and trailing commas in them. */
const allowsComments = /(^|\/)([jt]sconfig[^/]*|\.vscode\/[^/]+|\.?devcontainer|\.eslintrc)\.json$/;

const findingsOf = (path: string, fault: SyntaxFault | undefined): Array<Finding> =>
  fault === undefined ? [] : [syntaxFinding(path, fault)];

const dataFindings = ({ path, file }: WorkFile, language?: Language): Array<Finding> => {
  const parsed = (language === "json" ? parseJson : parseYaml)(readText(file));
  return findingsOf(path, Option.getOrUndefined(Either.getLeft<unknown, SyntaxFault>(parsed)));
};

const scriptFindings = ({ path, file }: WorkFile, language: Language) =>
  Effect.promise((signal) =>
    language === "json"
      ? scriptFault(path, `(${readText(file)}\n)`, "javascript", signal)
      : scriptFault(path, readText(file), language, signal),
  ).pipe(Effect.map((fault) => findingsOf(path, fault)));

const parseAll = (
  files: ReadonlyArray<WorkFile>,
  languageFor: (path: string) => Language | undefined,
  seconds: number,
): Effect.Effect<Array<Finding>, CannotJudge> =>
  Effect.gen(function* () {
    const isData = ({ path }: WorkFile): boolean =>
      languageFor(path) === "yaml" || (languageFor(path) === "json" && !allowsComments.test(path));
    const parseData = () =>
      files.filter(isData).flatMap((file) => dataFindings(file, languageFor(file.path)));
    const findings = files.some(isData) ? findWithin(seconds, parseData) : [];
    for (const file of files.filter((it) => !isData(it))) {
      const language = languageFor(file.path);
      if (language && language !== "python")
        findings.push(...(yield* scriptFindings(file, language)));
    }
    const python = files.filter(({ path }) => languageFor(path) === "python");
    const faults = python.length === 0 ? [] : yield* askPython("python-syntax.py", python, seconds);
    if (faults === undefined) return [tookTooLong(seconds)];
    return [...findings, ...faults.map((fault) => syntaxFinding(fault.path, fault))];
  });

const run = (
  params: typeof Params.Type,
  context: CheckContext,
): Effect.Effect<CheckOutcome, CannotJudge> => {
  const { language, timeout = staticSeconds } = params;
  const found = findFiles(params.path, context);
  const languageFor = (path: string): Language | undefined => language ?? languageOf(path);
  const known = found.files.filter(({ path }) => languageFor(path) !== undefined);
  const unknown = found.files.find(
    ({ path, named }) => languageFor(path) === undefined && (named || known.length === 0),
  );
  if (unknown !== undefined) {
    const message = `The name of ${unknown.path} does not tell its language. Set "language".`;
    return Effect.fail(new CannotJudge({ message }));
  }
  const files = params.only_changed ? changedAmong(known, context) : known;
  return parseAll(files, languageFor, timeout).pipe(
    Effect.timeoutTo({
      duration: `${timeout} seconds`,
      onSuccess: (findings) => findings,
      onTimeout: () => [tookTooLong(timeout)],
    }),
    Effect.map((findings) => ({
      failures: [...found.failures, ...findings],
      summary: `${counted(files.length, "file")} parsed`,
    })),
  );
};

export const syntaxCheck = defineCheck({
  type: "syntax_check",
  blamesFiles: true,
  hint: syntaxHint,
  params: Params,
  cost: "static",
  code: { path: "glob" },
  subject: ({ path }) => path.join(", "),
  describe: ({ path, language }) =>
    `${path.join(", ")} must parse${language ? ` as ${language}` : ""}`,
  reads: ({ path }) => path,
  run,
});

/** No gate sets this time, so it must do for the largest files that a check reads. */
const outputSeconds = 300;

/** Nobody asked for this one, so it allows JSX in `.js` and needs no Python on the machine. */
export const outputSyntax = defineCheck({
  type: "syntax_check",
  blamesFiles: true,
  hint: syntaxHint,
  params: Params,
  cost: "instant",
  run: ({ path }, context) => {
    const files = changedAmong(findFiles(path, context).files, context);
    const lenient = (each: string) => (each.endsWith(".js") ? "jsx" : languageOf(each));
    const withoutPython = files.filter((file) => lenient(file.path) !== "python");
    return parseAll(files, lenient, outputSeconds).pipe(
      Effect.orElse(() => parseAll(withoutPython, lenient, outputSeconds)),
      Effect.map((failures) => ({ failures })),
    );
  },
});
