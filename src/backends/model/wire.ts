/** The three wire formats behind one request type. Only the one in use is loaded. */
import type {
  LanguageModelV3CallOptions,
  LanguageModelV3Prompt,
  LanguageModelV3StreamResult,
} from "@ai-sdk/provider";
import type { ToolDescription } from "../tools/call.ts";
import type { Endpoint } from "./endpoint.ts";

/** How a server wants to be spoken to. Its refusals teach the client better. */
export interface Dialect {
  readonly format: "messages" | "responses" | "chat";
  /** The name of the output limit in Chat Completions. */
  readonly limitField: "max_tokens" | "max_completion_tokens";
  readonly outputTokens: number;
  /** Many reasoning models refuse a temperature or a seed. */
  readonly takesSampling: boolean;
}

export interface Sampling {
  readonly temperature: number;
  readonly seed: number;
}

export interface ModelRequest {
  readonly endpoint: Endpoint;
  readonly model: string;
  readonly dialect: Dialect;
  readonly prompt: LanguageModelV3Prompt;
  readonly tools: ReadonlyArray<ToolDescription>;
  readonly sampling?: Sampling | undefined;
}

/**
 * Anthropic caches up to a mark. One on the system prompt is shared by all of a role's tasks; one
 * on the last message lets the next turn read everything before it.
 */
const withCacheMarks = (prompt: LanguageModelV3Prompt): LanguageModelV3Prompt =>
  prompt.map((message, index) =>
    index === 0 || index === prompt.length - 1
      ? { ...message, providerOptions: { anthropic: { cacheControl: { type: "ephemeral" } } } }
      : message,
  );

export const openStream = async (
  { endpoint, model, dialect, prompt, tools, sampling }: ModelRequest,
  fetch: typeof globalThis.fetch,
  abortSignal: AbortSignal,
): Promise<LanguageModelV3StreamResult> => {
  // Given both, the libraries read neither from the environment.
  const server = { baseURL: endpoint.url, apiKey: endpoint.key, fetch };
  // Responses would otherwise make every optional argument a required one.
  const strictness = dialect.format === "responses" ? { strict: false } : {};
  const call: LanguageModelV3CallOptions = {
    prompt,
    tools: tools.map((tool) => ({ type: "function", ...tool, ...strictness })),
    maxOutputTokens: dialect.outputTokens,
    includeRawChunks: dialect.format === "messages",
    abortSignal,
    ...(dialect.takesSampling ? sampling : {}),
  };
  switch (dialect.format) {
    case "messages": {
      const { createAnthropic } = await import("@ai-sdk/anthropic");
      // Writing to the cache costs extra, and a request without tools has no next turn.
      const marked = tools.length > 0 ? withCacheMarks(prompt) : prompt;
      return createAnthropic(server)(model).doStream({ ...call, prompt: marked });
    }
    case "responses": {
      const { createOpenAI } = await import("@ai-sdk/openai");
      const providerOptions = { openai: { store: false } };
      return createOpenAI(server)
        .responses(model)
        .doStream({ ...call, providerOptions });
    }
    case "chat": {
      const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
      return createOpenAICompatible({
        ...server,
        // Gemini's thought signatures are sent back only from under this name.
        name: "google",
        includeUsage: true,
        transformRequestBody: ({ max_tokens, ...body }) => ({
          ...body,
          [dialect.limitField]: max_tokens,
        }),
      })(model).doStream(call);
    }
  }
};
