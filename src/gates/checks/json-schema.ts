/** `json_schema`: JSON and YAML files agree with a JSON Schema. */
import { posix } from "node:path";
import type { AnySchemaObject, ErrorObject, Options, ValidateFunction } from "ajv";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { isRecord } from "effect/Predicate";
import * as Schema from "effect/Schema";
import { distance } from "fastest-levenshtein";
import { counted } from "../../protocol/counted.ts";
import { parseDocument } from "../../protocol/document.ts";
import { CannotJudge, messageOf } from "../../protocol/errors.ts";
import type { Finding } from "../../protocol/verdict.ts";
import { type CheckContext, defineCheck } from "../check-type.ts";
import { parseData } from "./data-file.ts";
import {
  findFiles,
  findWithin,
  inFile,
  ownFile,
  readText,
  staticSeconds,
  type WorkFile,
} from "./files.ts";
import { Seconds, WorkPath, WorkPaths } from "./params.ts";
import { syntaxFinding } from "./syntax-check.ts";

const Params = Schema.Struct({
  path: WorkPaths,
  /** A file, or the schema itself. */
  schema: Schema.Union(WorkPath, Schema.Record({ key: Schema.String, value: Schema.Unknown })),
  timeout: Schema.optional(Seconds),
});
type Params = typeof Params.Type;

const scheme = "workspace:/";
const mostErrors = 20;
/** The validator of a schema that refers to itself takes some of the stack for each level. */
const mostLevels = 1000;
/** Compiling takes far more. A schema in a gate file has the same limit, as YAML. */
const mostSchemaLevels = 100;

const nestsOver = (levels: number, value: unknown): boolean =>
  typeof value === "object" &&
  value !== null &&
  (levels === 0 || Object.values(value).some((inner) => nestsOver(levels - 1, inner)));

const loadSchema = (path: string, context: CheckContext, guarded?: boolean): AnySchemaObject => {
  const found = ownFile(path, context, guarded);
  if (found === undefined) throw new Error(`there is no file ${path}`);
  const parsed = parseData(path, readText(found.file));
  const value = Either.getOrThrowWith(parsed, (it) => new Error(`${path}: ${it.message}`));
  if (!isRecord(value)) throw new Error(`${path} does not hold a mapping`);
  if (nestsOver(mostSchemaLevels, value))
    throw new Error(`${path} is nested over ${mostSchemaLevels} levels deep`);
  return value;
};

/** A validator ignores words that it does not know, so a mistyped one would check nothing. */
const refuseTypos = (warnings: ReadonlyArray<string>, keywords: ReadonlyArray<string>): void => {
  for (const warning of warnings) {
    const word = /unknown keyword: "(.*)"/.exec(warning)?.[1];
    const limit = word === undefined || word === "example" ? -1 : word.length > 6 ? 2 : 1;
    const meant = keywords.find((keyword) => distance(word ?? "", keyword) <= limit);
    if (meant) throw new Error(`"${word}" is no keyword. Did you mean "${meant}"?`);
  }
};

const compile = async ({ schema }: Params, context: CheckContext): Promise<ValidateFunction> => {
  const isFile = typeof schema === "string";
  const root: AnySchemaObject = isFile ? loadSchema(schema, context) : schema;
  if (root.$async) throw new Error("$async is not supported");
  const { makeValidator } = await import("./json-schema-drafts.ts");
  const warnings: Array<string> = [];
  const note = (warning: unknown): void => void warnings.push(String(warning));
  const base = root.$id ?? `${scheme}${isFile ? encodeURI(schema) : "gate"}`;
  const options: Options = {
    allErrors: true,
    verbose: true,
    strict: false,
    strictSchema: "log",
    logger: { log: note, warn: note, error: note },
    // Only neighbouring files are loaded, and nothing from the network.
    loadSchema: async (address) => {
      const folder = base.slice(0, base.lastIndexOf("/") + 1);
      const origin = (url: string) =>
        url
          .split("/")
          .slice(0, url.startsWith(scheme) ? 1 : 3)
          .join();
      if (origin(address) !== origin(base)) throw new Error(`${address} is not a file beside it`);
      const near = decodeURI(posix.relative(`/${folder}`, `/${address}`));
      const path = posix.join(isFile ? posix.dirname(schema) : ".", near);
      return loadSchema(path, context, !isFile || context.guarded.includes(schema));
    },
  };
  const ajv = makeValidator(root, options);
  const validate = await ajv.compileAsync({ ...root, $id: base });
  refuseTypos(warnings, Object.keys(ajv.RULES.keywords));
  return validate;
};

const findingOf = (path: string, error: ErrorObject, place: (keys: Array<string>) => string) => {
  const { instancePath, message = "is not valid", params, data } = error;
  const detail = params.additionalProperty ?? params.allowedValues ?? params.allowedValue;
  const rule = `${message}${detail === undefined ? "" : `: ${JSON.stringify(detail)}`}`;
  const keys = instancePath.split("/").slice(1);
  return inFile(path, {
    reason: `${path}: ${instancePath || "the content"} ${rule}.`,
    expected: rule,
    actual: JSON.stringify(data)?.slice(0, 200),
    location: place(keys.map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"))),
  });
};

const faultsIn = ({ path, file }: WorkFile, validate: ValidateFunction): Array<Finding> => {
  const text = readText(file);
  const parsed = parseData(path, text);
  if (Either.isLeft(parsed)) return [syntaxFinding(path, parsed.left)];
  if (nestsOver(mostLevels, parsed.right)) {
    return [inFile(path, { reason: `${path} is nested over ${mostLevels} levels deep.` })];
  }
  if (validate(parsed.right)) return [];
  const small = text.length < 1_000_000;
  const document = small
    ? Either.getOrUndefined(parseDocument(Schema.Unknown, text, path))
    : undefined;
  const errors = (validate.errors ?? []).slice(0, mostErrors);
  return errors.map((error) => findingOf(path, error, (keys) => document?.where(keys) ?? path));
};

const nameOf = ({ schema }: Params): string => (typeof schema === "string" ? schema : "its schema");

export const jsonSchema = defineCheck({
  type: "json_schema",
  blamesFiles: true,
  hint: "Change the data to fit the schema, and leave the schema as it is.",
  params: Params,
  cost: "static",
  code: { path: "glob" },
  subject: ({ path }) => path.join(", "),
  describe: ({ path, schema }) =>
    `${path.join(", ")} must fit the JSON Schema ` +
    `${typeof schema === "string" ? schema : JSON.stringify(schema)}`,
  names: ({ path }) => path,
  ownFiles: ({ schema }) => (typeof schema === "string" ? [schema] : []),
  run: (params, context) =>
    Effect.tryPromise({
      try: () => compile(params, context),
      catch: (cause) =>
        new CannotJudge({ message: `Cannot use ${nameOf(params)}: ${messageOf(cause)}` }),
    }).pipe(
      Effect.map((validate) => {
        const { files, failures } = findFiles(params.path, context);
        const faults = findWithin(params.timeout ?? staticSeconds, () =>
          files.flatMap((file) => faultsIn(file, validate)),
        );
        return {
          failures: [...failures, ...faults],
          summary: `${counted(files.length, "file")} valid`,
        };
      }),
    ),
});
