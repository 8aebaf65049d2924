/** Offers tools to an agent and carries out its calls, alike for models, `work` and MCP. */
import type { FileSystem } from "@effect/platform/FileSystem";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as JSONSchema from "effect/JSONSchema";
import { isRecord } from "effect/Predicate";
import type { Schema } from "effect/Schema";
import { decodeAt, nearest } from "../../protocol/document.ts";
import type { CannotJudge, UsageError } from "../../protocol/errors.ts";
import type { Assignment } from "../../protocol/requests.ts";
import type { Attempt } from "../backend.ts";
import { secretIn } from "../secrets.ts";
import type { Tool, ToolResult } from "../tool.ts";

export interface ToolDescription {
  readonly name: string;
  readonly description: string;
  /** The JSON Schema of an object. */
  readonly inputSchema: { readonly type: "object"; readonly [keyword: string]: unknown };
}

export type CallResult = ToolResult & { readonly isError: boolean };

/**
 * Writes named types such as `Int` in place, since small models and some servers follow no `$ref`,
 * and drops Effect's own labels. Only a type that itself refers to others stays a reference.
 */
const plainSchema = (input: Tool["input"]): unknown => {
  const {
    $schema: _dialect,
    $defs,
    ...root
  } = JSONSchema.make(input, { target: "jsonSchema2020-12" });
  const refers = (part: unknown): boolean => JSON.stringify(part).includes('"$ref"');
  const simplify = (key: string, value: unknown): unknown => {
    if ((key === "$id" || key === "title") && typeof value === "string") return undefined;
    if (!isRecord(value) || typeof value.$ref !== "string") return value;
    const named = $defs?.[value.$ref.replace("#/$defs/", "")];
    return named === undefined || refers(named) ? value : { ...named, ...value, $ref: undefined };
  };
  const whole = $defs !== undefined && refers($defs) ? { ...root, $defs } : root;
  return JSON.parse(JSON.stringify(whole, simplify));
};

export const describeTool = ({ name, description, input }: Omit<Tool, "run">): ToolDescription => {
  const schema = plainSchema(input);
  // An empty struct comes out as "an object or an array", which providers refuse.
  const fields = isRecord(schema) && !("anyOf" in schema) ? schema : { properties: {} };
  return { name, description, inputSchema: { ...fields, type: "object" } };
};

/** An attempt as an agent in another process gets it. */
export const assignmentOf = (attempt: Attempt, token: string): Assignment => {
  const { agent: role, prompt, pack, directory, evidenceDirectory, tools } = attempt;
  return {
    token,
    role,
    prompt,
    pack,
    directory,
    evidenceDirectory,
    tools: tools.map(describeTool),
  };
};

const mistake = (text: string): CallResult => ({ text, isError: true });

/** Models often send null for an argument that they mean to leave out. */
const withoutNulls = (input: unknown): unknown =>
  isRecord(input)
    ? Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null))
    : (input ?? {});

export const decodeInput = <A, I>(
  tool: string,
  schema: Schema<A, I>,
  input: unknown,
): Either.Either<A, UsageError> =>
  decodeAt(schema, withoutNulls(input), () => `Bad arguments for ${tool}`);

/** An agent's mistake is a result that it can act on. Only a broken gate or tool is a failure. */
export const callTool = (
  attempt: Attempt,
  name: string,
  rawInput: unknown,
): Effect.Effect<CallResult, CannotJudge, FileSystem> => {
  const tool = attempt.tools.find((candidate) => candidate.name === name);
  if (tool === undefined) {
    const names = attempt.tools.map((candidate) => candidate.name);
    return Effect.succeed(mistake(`There is no tool "${name}".${nearest(name, names)}`));
  }
  const secret = secretIn(JSON.stringify(rawInput ?? null));
  if (secret !== undefined) return Effect.succeed(mistake(`Not run: it holds the key ${secret}.`));
  const input = decodeInput(name, tool.input, rawInput);
  if (Either.isLeft(input)) return Effect.succeed(mistake(input.left.message));
  return Effect.suspend(() => tool.run(input.right, attempt)).pipe(
    Effect.map((result) => ({ ...result, isError: false })),
    Effect.catchTag("ToolError", (error) => Effect.succeed(mistake(error.message))),
    Effect.scoped,
  );
};
