/** A tool of an agent. Models, `gatecrew work` and MCP all offer the same definitions. */
import type { FileSystem } from "@effect/platform/FileSystem";
import * as Data from "effect/Data";
import type * as Effect from "effect/Effect";
import type * as Schema from "effect/Schema";
import type { Scope } from "effect/Scope";
import { erased } from "../protocol/erased.ts";
import type { CannotJudge } from "../protocol/errors.ts";
import type { Claim } from "../protocol/messages.ts";
import type { Verdict } from "../protocol/verdict.ts";
import type { Attempt } from "./backend.ts";

/** The agent used a tool wrongly. It is told so, and carries on. */
export class ToolError extends Data.TaggedError("ToolError")<{ readonly message: string }> {}

export interface ToolResult {
  readonly text: string;
  /** Absolute paths of PNG or JPEG files for the agent to look at. */
  readonly images?: ReadonlyArray<string>;
  /** Set by a tool that ran a gate. */
  readonly verdict?: Verdict;
  /** Ends the attempt. */
  readonly claim?: Claim;
}

export interface Tool<Input = unknown> {
  readonly name: string;
  readonly description: string;
  /** Agents that list it do not get it, as when it needs a service that is not set up. */
  readonly isOff?: boolean;
  /** A struct. Its fields' descriptions are shown to the agent. */
  readonly input: Schema.Schema<Input, unknown>;
  run(
    input: Input,
    attempt: Attempt,
  ): Effect.Effect<ToolResult, ToolError | CannotJudge, FileSystem | Scope>;
}

export const defineTool = <Input, Written>(
  tool: Omit<Tool<Input>, "input"> & { readonly input: Schema.Schema<Input, Written> },
): Tool => ({ ...tool, input: erased(tool.input) });
