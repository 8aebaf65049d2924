/** Turns YAML or JSON text into a typed value, or into mistakes that name their file and line. */
import * as Either from "effect/Either";
import * as Option from "effect/Option";
import * as ParseResult from "effect/ParseResult";
import type * as Schema from "effect/Schema";
import * as AST from "effect/SchemaAST";
import { closest, distance } from "fastest-levenshtein";
import { UsageError } from "./errors.ts";
import { quickDecode } from "./quick-decode.ts";
import { type Path, readYaml } from "./yaml.ts";

export type { Path };
/** "file:line" of the nearest existing node. */
export type Where = (path: Path) => string;

export interface Document<A> {
  readonly value: A;
  readonly where: Where;
}

interface Mistake {
  readonly path: Path;
  readonly text: string;
  /** Set when the value is of another kind altogether, so that a union can list its members. */
  readonly expected?: string;
}

const mostMistakes = 10;
const mostNames = 30;
export const mostDocumentBytes = 32 * 1024 * 1024;

export const tooLarge = (file: string): Either.Either<never, UsageError> =>
  Either.left(new UsageError({ message: `${file}: It is over 32 MB. Split it, or shorten it.` }));

/** A sentence to append to a message: the name that was probably meant, else all valid names. */
export const nearest = (name: string, valid: Iterable<string>): string => {
  const names = [...new Set(valid)];
  if (names.length === 0) return "";
  const lower = names.map((each) => each.toLowerCase());
  const best = closest(name.toLowerCase(), lower);
  if (distance(name.toLowerCase(), best) <= Math.max(name.length > 2 ? 2 : 1, name.length / 3)) {
    return ` Did you mean "${names[lower.indexOf(best)]}"?`;
  }
  const more = names.length > mostNames ? ", …" : ".";
  return ` Valid names: ${names.slice(0, mostNames).join(", ")}${more}`;
};

const shown = (value: unknown): string => {
  if (value === null || value === undefined) return "empty";
  if (typeof value === "object") return Array.isArray(value) ? "a list" : "a mapping";
  return typeof value === "string" ? JSON.stringify(value.slice(0, 60)) : String(value);
};

const kindOf = (ast: AST.AST): string => {
  if (AST.isRefinement(ast) || AST.isTransformation(ast)) return kindOf(ast.from);
  if (AST.isUnion(ast)) return anyOf(ast.types.map(kindOf));
  if (AST.isLiteral(ast)) return JSON.stringify(ast.literal);
  if (AST.isTupleType(ast)) return "a list";
  if (AST.isTypeLiteral(ast)) return "a mapping";
  if (AST.isStringKeyword(ast)) return "text";
  if (AST.isNumberKeyword(ast)) return "a number";
  if (AST.isBooleanKeyword(ast)) return "true or false";
  return AST.isUndefinedKeyword(ast) ? "" : String(ast);
};

const anyOf = (kinds: ReadonlyArray<string>): string =>
  [...new Set(kinds)].filter(Boolean).join(" or ");

const subject = (path: Path): string => {
  const key = path.findLast((part) => typeof part === "string");
  if (key === undefined) return path.length === 0 ? "The content" : "An item";
  return typeof path.at(-1) === "number" ? `An item of "${key}"` : `"${key}"`;
};

const wrongKind = (path: Path, expected: string, actual: unknown): Mistake => {
  const choices = [...expected.matchAll(/"([^"]*)"/g)].flatMap((match) => match[1] ?? []);
  const meant = typeof actual === "string" ? nearest(actual, choices) : "";
  const advice = meant.endsWith("?") ? meant : "";
  const text = `${subject(path)} must be ${expected}, but is ${shown(actual)}.${advice}`;
  return { path, expected, text };
};

const listOf = <A>(value: ParseResult.SingleOrNonEmpty<A>): ReadonlyArray<A> =>
  ([] as Array<A>).concat(value);

const keysOf = (ast: AST.AST | undefined): Array<string> => {
  if (ast === undefined) return [];
  if (AST.isUnion(ast)) return ast.types.flatMap(keysOf);
  return AST.getPropertySignatures(AST.encodedAST(ast)).map((each) => String(each.name));
};

/** Of a union's members, the one that the value comes closest to is the one that was meant. */
const unionMistakes = (issue: ParseResult.Composite, path: Path): Array<Mistake> => {
  const members = listOf(issue.issues).map((each) => mistakesOf(each, path, issue.ast));
  const isOtherKind = (mistakes: Array<Mistake>): boolean =>
    mistakes.every((each) => each.expected !== undefined && each.path.length === path.length);
  const [meant] = members
    .filter((mistakes) => !isOtherKind(mistakes))
    .sort((left, right) => left.length - right.length);
  if (meant !== undefined) return meant;
  return [wrongKind(path, anyOf(members.flat().map((each) => each.expected ?? "")), issue.actual)];
};

const mistakesOf = (issue: ParseResult.ParseIssue, path: Path, owner?: AST.AST): Array<Mistake> => {
  const worded = (): Array<Mistake> =>
    ParseResult.ArrayFormatter.formatIssueSync(issue).map((each) => ({
      path: [...path, ...each.path.map(step)],
      text: `${subject([...path, ...each.path.map(step)])}: ${each.message}`,
    }));
  switch (issue._tag) {
    case "Pointer":
      return mistakesOf(issue.issue, [...path, ...listOf(issue.path).map(step)], owner);
    case "Composite":
      if (AST.isUnion(issue.ast)) return unionMistakes(issue, path);
      return listOf(issue.issues).flatMap((each) => mistakesOf(each, path, issue.ast));
    case "Refinement":
      return issue.kind === "From" ? mistakesOf(issue.issue, path, owner) : worded();
    case "Transformation":
      return issue.kind === "Transformation" ? worded() : mistakesOf(issue.issue, path, owner);
    case "Unexpected": {
      const key = String(path.at(-1));
      return [{ path, text: `Unknown key "${key}".${nearest(key, keysOf(owner))}` }];
    }
    case "Missing":
      return [{ path, text: `${subject(path)} is missing.` }];
    case "Type":
      return issue.message ? worded() : [wrongKind(path, kindOf(issue.ast), issue.actual)];
    case "Forbidden":
      return worded();
  }
};

const step = (key: PropertyKey): string | number => (typeof key === "symbol" ? String(key) : key);

/** Decodes a value that sits inside a document. `where` takes paths from that value down. */
export const decodeAt = <A, I>(
  schema: Schema.Schema<A, I>,
  value: unknown,
  where: Where,
): Either.Either<A, UsageError> => {
  const quick = quickDecode(schema, value);
  if (Option.isSome(quick)) return Either.right(quick.value);
  return Either.mapLeft(
    ParseResult.decodeUnknownEither(schema)(value, { onExcessProperty: "error", errors: "all" }),
    (issue) => {
      const lines = mistakesOf(issue, []).map((each) => `${where(each.path)}: ${each.text}`);
      return new UsageError({ message: [...new Set(lines)].slice(0, mostMistakes).join("\n") });
    },
  );
};

export const parseDocument = <A, I>(
  schema: Schema.Schema<A, I>,
  text: string,
  file: string,
): Either.Either<Document<A>, UsageError> => {
  const refuse = (line: number, problem: string): Either.Either<never, UsageError> =>
    Either.left(new UsageError({ message: `${file}:${line}: ${problem}` }));
  if (text.length > mostDocumentBytes) return tooLarge(file);
  const read = readYaml(text, "own");
  if (Either.isLeft(read)) return refuse(read.left.line ?? 1, read.left.message);
  const { values, lineOf } = read.right;
  if (values.length > 1) return refuse(lineOf([1]), "A second document starts here. Keep one.");
  const where: Where = (path) => `${file}:${lineOf([0, ...path])}`;
  return Either.map(decodeAt(schema, values[0] ?? null, where), (value) => ({ value, where }));
};
