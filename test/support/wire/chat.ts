// The Chat Completions format, with DeepSeek's rule that reasoning is passed back.
import {
  demand,
  message,
  onlyKeys,
  parsedArguments,
  pictureAt,
  pieces,
  toolName,
} from "./rules.ts";

const reasoning = "Let me think.";
const event = (data) => `data: ${JSON.stringify(data)}\n\n`;
const error = ({ type = "server_error", message, code = null }) => ({
  error: { message, type, param: null, code },
});

function readMessage({ role, content, tool_calls = [], tool_call_id, reasoning_content }) {
  if (role === "tool") {
    demand(typeof content === "string", "A tool message holds only text");
    return message("user", { results: [{ id: tool_call_id, text: content }] });
  }
  demand(content?.length > 0 || tool_calls.length > 0, "Content or tool_calls must be set");
  demand(role !== "assistant" || reasoning_content === reasoning, "Reasoning must be passed back");
  const parts = Array.isArray(content) ? content : [{ text: content ?? "" }];
  return message(role, {
    text: parts.flatMap((part) => part.text ?? []).join("\n"),
    pictures: parts.flatMap((part) => (part.image_url ? [pictureAt(part.image_url.url)] : [])),
    calls: tool_calls.map(({ id, function: { name, arguments: json } }) => ({
      id,
      name,
      input: parsedArguments(json),
    })),
  });
}

export const chat = {
  name: "chat",
  path: "/v1/chat/completions",
  keyOf: (headers) => headers.authorization?.replace("Bearer ", ""),
  error,
  errorEvent: (details) => event(error(details)),
  keepAlive: ": keep-alive\n\n",

  read(body) {
    const limits = ["max_tokens", "max_completion_tokens"];
    onlyKeys(body, [
      "model",
      "messages",
      "tools",
      "tool_choice",
      "stream",
      "stream_options",
      "temperature",
      "seed",
      ...limits,
    ]);
    const [system, ...rest] = body.messages;
    demand(system.role === "system", "The system prompt comes first");
    return {
      outputLimit: body.max_tokens ?? body.max_completion_tokens,
      system: system.content,
      tools: (body.tools ?? []).map((tool) =>
        toolName(tool.function.name, tool.function.parameters),
      ),
      messages: rest.map(readMessage),
    };
  },

  events({ text, calls, ending, usage, uncounted }, body) {
    const head = {
      id: "chatcmpl-1",
      object: "chat.completion.chunk",
      created: 1,
      model: body.model,
    };
    const chunk = (delta, finish_reason = null) =>
      event({ ...head, choices: [{ index: 0, delta, finish_reason }] });
    const counts = {
      prompt_tokens: usage.input + usage.cacheRead,
      completion_tokens: usage.output,
      prompt_tokens_details: { cached_tokens: usage.cacheRead },
    };
    const isCounted = body.stream_options?.include_usage && !uncounted;
    const whole = calls.length > 0 ? "tool_calls" : "stop";
    return [
      chunk({ role: "assistant", content: "", reasoning_content: reasoning }),
      ...pieces(text).map((content) => chunk({ content })),
      ...calls.flatMap(({ id, name, json }, index) => [
        chunk({ tool_calls: [{ index, id, type: "function", function: { name, arguments: "" } }] }),
        ...pieces(json).map((piece) =>
          chunk({ tool_calls: [{ index, function: { arguments: piece } }] }),
        ),
      ]),
      chunk({}, { cut: "length", declined: "content_filter" }[ending] ?? whole),
      isCounted ? event({ ...head, choices: [], usage: counts }) : "",
      "data: [DONE]\n\n",
    ];
  },
  closingEvents: 3,
};
