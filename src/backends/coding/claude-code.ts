/** Claude Code in print mode, with none of its own tools, and its `stream-json` events. */
import * as Effect from "effect/Effect";
import * as Record from "effect/Record";
import * as Schema from "effect/Schema";
import type { Tokens } from "../model/price.ts";
import {
  type CodingProgram,
  type Commission,
  combined,
  eventReader,
  type Heard,
  type Invocation,
  mcpConfig,
  noTokens,
  sum,
  TokenCount,
} from "./program.ts";

const Usage = Schema.Struct({
  input_tokens: TokenCount,
  output_tokens: TokenCount,
  cache_read_input_tokens: TokenCount,
  cache_creation_input_tokens: TokenCount,
});

const ModelUsage = Schema.Struct({
  inputTokens: TokenCount,
  outputTokens: TokenCount,
  cacheReadInputTokens: TokenCount,
  cacheCreationInputTokens: TokenCount,
});

const StreamEvent = Schema.Union(
  Schema.Struct({
    type: Schema.Literal("message_start"),
    message: Schema.Struct({ model: Schema.String, usage: Usage }),
  }),
  Schema.Struct({ type: Schema.Literal("message_delta"), usage: Usage }),
);

const Result = Schema.Struct({
  type: Schema.Literal("result"),
  subtype: Schema.String,
  is_error: Schema.Boolean,
  result: Schema.optional(Schema.String),
  errors: Schema.optional(Schema.Array(Schema.String)),
  api_error_status: Schema.optional(Schema.NullOr(Schema.Number)),
  modelUsage: Schema.optional(Schema.Record({ key: Schema.String, value: ModelUsage })),
});

const Event = Schema.Union(
  Schema.Struct({ type: Schema.Literal("stream_event"), event: StreamEvent }),
  Schema.Struct({
    type: Schema.Literal("rate_limit_event"),
    rate_limit_info: Schema.Struct({
      status: Schema.String,
      /** In seconds since 1970. */
      resetsAt: Schema.optional(Schema.NullOr(Schema.Number)),
    }),
  }),
  Result,
);

const tokensOf = (usage: typeof Usage.Type): Tokens => ({
  input: usage.input_tokens,
  output: usage.output_tokens,
  cacheRead: usage.cache_read_input_tokens,
  cacheWrite: usage.cache_creation_input_tokens,
});

/** Its closing count also has the requests that were not streamed, such as a compaction's. */
const totalOf = ({ modelUsage = {} }: typeof Result.Type): Tokens =>
  Object.values(modelUsage)
    .map((usage) => ({
      input: usage.inputTokens,
      output: usage.outputTokens,
      cacheRead: usage.cacheReadInputTokens,
      cacheWrite: usage.cacheCreationInputTokens,
    }))
    .reduce(sum, noTokens);

/** After an API error, `subtype` is still "success" and the exit code may be 0. */
const conclude = (heard: Heard, result: typeof Result.Type): void => {
  heard.tokens = combined(heard.tokens, totalOf(result), Math.max);
  heard.said = result.result ?? "";
  if (!result.is_error) return;
  heard.problem = result.result || result.errors?.join("\n") || result.subtype;
  const status = result.api_error_status ?? undefined;
  heard.isLimited = status === undefined ? heard.resetsAt !== undefined : status === 429;
};

const reader: CodingProgram["reader"] = (heard) => {
  let [before, request] = [noTokens, noTokens];
  return eventReader(Event, (event) => {
    if (event.type === "result") conclude(heard, event);
    else if (event.type === "rate_limit_event") {
      const { status, resetsAt } = event.rate_limit_info;
      heard.resetsAt = status === "rejected" && resetsAt ? new Date(resetsAt * 1000) : undefined;
    } else {
      const part = event.event;
      if (part.type === "message_start") {
        [before, request] = [heard.tokens, tokensOf(part.message.usage)];
        heard.model = part.message.model;
      } else request = combined(request, tokensOf(part.usage), Math.max);
      heard.tokens = sum(before, request);
    }
  });
};

const userMessage = ({ prompt, pictures = [] }: Commission): string => {
  const shown = pictures.flatMap(({ file, mediaType, base64 }) => [
    { type: "text", text: file },
    { type: "image", source: { type: "base64", media_type: mediaType, data: base64 } },
  ]);
  const message = { role: "user", content: [{ type: "text", text: prompt }, ...shown] };
  return `${JSON.stringify({ type: "user", message, parent_tool_use_id: null })}\n`;
};

const invocation = (commission: Commission): Invocation => {
  const { model, system, server } = commission;
  // It fills in ${NAME} itself, which keeps the server's secret out of the list of processes.
  const named = server && { ...server, env: Record.map(server.env, (_, name) => `\${${name}}`) };
  return {
    command: [
      ...[
        "claude",
        "--print",
        "--verbose",
        "--input-format=stream-json",
        "--output-format=stream-json",
      ],
      ...["--include-partial-messages", "--no-session-persistence", "--disable-slash-commands"],
      // The user's settings may hold their login. The project's are files that an agent can write.
      ...["--setting-sources=user", '--settings={"disableAllHooks":true}'],
      ...["--tools=", "--permission-mode=dontAsk", "--strict-mcp-config"],
      `--mcp-config=${mcpConfig(named)}`,
      ...(server ? [`--allowedTools=mcp__${server.name}`] : []),
      ...(model ? [`--model=${model}`] : []),
      `--system-prompt=${system}`,
    ],
    stdin: userMessage(commission),
    env: {
      // Set when Gatecrew itself was started from Claude Code, which then refuses to nest.
      CLAUDECODE: undefined,
      ENABLE_TOOL_SEARCH: "false",
      // A gate or a person may take long, and the task has its own timeout.
      MCP_TOOL_TIMEOUT: String(2 ** 31 - 1),
      CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: "0",
      CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: "0",
    },
  };
};

export const claudeCode: CodingProgram = {
  executable: "claude",
  setUp:
    "Install it with `npm install -g @anthropic-ai/claude-code`; log in with `claude auth login`.",
  invoke: (commission) => Effect.succeed(invocation(commission)),
  reader,
};
