/**
 * A short way through a schema for a value that fits it. Schema prepares to explain a mistake at
 * every step, which takes most of its time. This gives the same value, and explains nothing.
 */
import * as Either from "effect/Either";
import * as Option from "effect/Option";
import * as ParseResult from "effect/ParseResult";
import { isRecord } from "effect/Predicate";
import * as Schema from "effect/Schema";
import * as AST from "effect/SchemaAST";

const options: AST.ParseOptions = { onExcessProperty: "error" };
const misfit = Symbol("misfit");

/** For every kind of schema that has no short way. */
const bySchema = (ast: AST.AST, value: unknown): unknown =>
  Either.getOrElse(ParseResult.decodeUnknownEither(Schema.make(ast))(value, options), () => misfit);

const list = (ast: AST.TupleType, value: unknown): unknown => {
  const item = ast.rest[0];
  if (!item || ast.rest.length + ast.elements.length > 1) return bySchema(ast, value);
  if (!Array.isArray(value)) return misfit;
  const items = [...value].map((each) => decode(item.type, each));
  return items.includes(misfit) ? misfit : items;
};

const mapping = (ast: AST.TypeLiteral, value: unknown): unknown => {
  const { propertySignatures: fields, indexSignatures: indexes } = ast;
  const index = indexes[0];
  const isPlain = index
    ? fields.length + indexes.length === 1 && index.parameter === AST.stringKeyword
    : fields.length > 0;
  if (!isPlain) return bySchema(ast, value);
  if (!isRecord(value)) return misfit;
  const decoded: Record<PropertyKey, unknown> = {};
  let unread = Reflect.ownKeys(value).length;
  const fits = (key: PropertyKey, type: AST.AST): boolean => {
    if (Object.hasOwn(value, key)) unread--;
    const part = decode(type, Reflect.get(value, key));
    decoded[key] = part;
    return part !== misfit;
  };
  const allFit = index
    ? Object.keys(value).every((key) => fits(key, index.type))
    : fields.every(
        (it) => (it.isOptional && !Object.hasOwn(value, it.name)) || fits(it.name, it.type),
      );
  return allFit && unread === 0 ? decoded : misfit;
};

/** Schema tries tagged members first, so it settles which of several that fit is meant. */
const union = (ast: AST.Union, value: unknown): unknown => {
  const fitting = ast.types.map((type) => decode(type, value)).filter((it) => it !== misfit);
  if (fitting.length === 0) return misfit;
  return fitting.length === 1 ? fitting[0] : bySchema(ast, value);
};

const transformed = (ast: AST.Transformation, value: unknown): unknown => {
  const { transformation } = ast;
  if (transformation._tag === "TypeLiteralTransformation") return bySchema(ast, value);
  const from = decode(ast.from, value);
  if (from === misfit) return misfit;
  if (transformation._tag === "ComposeTransformation") return decode(ast.to, from);
  const to = transformation.decode(from, options, ast, value);
  return Either.isEither(to) && Either.isRight(to)
    ? decode(ast.to, to.right)
    : bySchema(ast, value);
};

const decode = (ast: AST.AST, value: unknown): unknown => {
  const { annotations } = ast;
  if (annotations[AST.ParseOptionsAnnotationId] || annotations[AST.DecodingFallbackAnnotationId]) {
    return bySchema(ast, value);
  }
  switch (ast._tag) {
    case "UnknownKeyword":
      return value;
    case "StringKeyword":
      return typeof value === "string" ? value : misfit;
    case "NumberKeyword":
      return typeof value === "number" ? value : misfit;
    case "BooleanKeyword":
      return typeof value === "boolean" ? value : misfit;
    case "UndefinedKeyword":
      return value === undefined ? value : misfit;
    case "Literal":
      return value === ast.literal ? value : misfit;
    case "TupleType":
      return list(ast, value);
    case "TypeLiteral":
      return mapping(ast, value);
    case "Union":
      return union(ast, value);
    case "Transformation":
      return transformed(ast, value);
    case "Refinement": {
      const from = decode(ast.from, value);
      return from === misfit || Option.isSome(ast.filter(from, options, ast)) ? misfit : from;
    }
    default:
      return bySchema(ast, value);
  }
};

/** None where Schema finds a mistake. An unknown key is one. */
export const quickDecode = <A, I>(
  schema: Schema.Schema<A, I>,
  value: unknown,
): Option.Option<A> => {
  const decoded = decode(schema.ast, value);
  return decoded === misfit ? Option.none() : Option.some(decoded as A);
};
