/** A tool of `gatecrew mcp`: what the client is told of it, and how a call is checked and done. */
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type { Answering } from "../../backends/mcp/server.ts";
import { decodeInput, describeTool, type ToolDescription } from "../../backends/tools/call.ts";
import { erased } from "../../protocol/erased.ts";

export interface Entry extends ToolDescription {
  readonly answer: (input: unknown) => Answering;
}

export const entry = <Input, Written>(
  name: string,
  description: string,
  input: Schema.Schema<Input, Written>,
  run: (input: Input) => Answering,
): Entry => ({
  ...describeTool({ name, description, input: erased(input) }),
  answer: (given) => Effect.flatMap(decodeInput(name, input, given), run),
});

export const described = <S extends Schema.Annotable.All>(schema: S, description: string) =>
  Schema.optional(Schema.annotations(schema, { description }));
