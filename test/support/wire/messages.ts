// Anthropic's Messages format.
import {
  demand,
  isObject,
  message,
  namedEvent,
  onlyKeys,
  picture,
  pieces,
  signatureOf,
  toolName,
} from "./rules.ts";

const signatureAt = (body, index) =>
  signatureOf([body.system, body.tools, body.messages.slice(0, index)]);

function readMessage(body, { role, content }, index) {
  const blocks = (type) => content.filter((block) => block.type === type);
  demand(content.length > 0, "Messages must have content");
  demand(role === (index % 2 ? "assistant" : "user"), "Roles must alternate");
  for (const { text } of blocks("text")) demand(text.trim(), "Text blocks must not be blank");
  for (const { input } of blocks("tool_use")) demand(isObject(input), "Input must be an object");
  const results = blocks("tool_result");
  const resultsLead = results.every((block, place) => content[place] === block);
  demand(resultsLead, "Tool results must come first");
  if (role === "assistant") {
    demand(content[0].signature === signatureAt(body, index), "Thinking or its prefix changed");
  }
  return message(role, {
    text: blocks("text")
      .map((block) => block.text)
      .join("\n"),
    calls: blocks("tool_use").map(({ id, name, input }) => ({ id, name, input })),
    results: results.map((block) => ({ id: block.tool_use_id, text: block.content })),
    pictures: blocks("image").map(({ source }) => picture(source.media_type, source.data)),
  });
}

function block(index, content_block, deltas) {
  return [
    { type: "content_block_start", index, content_block },
    ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
    { type: "content_block_stop", index },
  ];
}

const error = ({ type = "api_error", message, code }) => ({
  type: "error",
  error: { type, message, details: code && { error_code: code } },
});

export const messages = {
  name: "messages",
  path: "/v1/messages",
  keyOf: (headers) => headers["x-api-key"] || undefined,
  error,
  errorEvent: (details) => namedEvent(error(details)),
  keepAlive: namedEvent({ type: "ping" }),

  read(body, headers) {
    onlyKeys(body, [
      "model",
      "max_tokens",
      "system",
      "messages",
      "tools",
      "tool_choice",
      "stream",
      "temperature",
    ]);
    demand(headers["anthropic-version"] === "2023-06-01", "anthropic-version is required");
    demand(Number.isInteger(body.max_tokens), "max_tokens is required");
    demand(JSON.stringify(body).split('"cache_control":').length <= 5, "At most 4 cache marks");
    return {
      outputLimit: body.max_tokens,
      system: body.system.map((part) => part.text).join("\n"),
      tools: (body.tools ?? []).map((tool) => toolName(tool.name, tool.input_schema)),
      messages: body.messages.map((each, index) => readMessage(body, each, index)),
    };
  },

  events({ text, calls, ending, usage }, body) {
    const blocks = [
      [
        { type: "thinking", thinking: "", signature: "" },
        [{ type: "signature_delta", signature: signatureAt(body, body.messages.length) }],
      ],
      ...(text
        ? [[{ type: "text", text: "" }, pieces(text).map((text) => ({ type: "text_delta", text }))]]
        : []),
      ...calls.map(({ id, name, json }) => [
        { type: "tool_use", id, name, input: {} },
        pieces(json === "{}" ? "" : json).map((partial_json) => ({
          type: "input_json_delta",
          partial_json,
        })),
      ]),
    ];
    const counts = {
      input_tokens: usage.input,
      cache_read_input_tokens: usage.cacheRead,
      cache_creation_input_tokens: 0,
      output_tokens: 1,
    };
    const start = { id: "msg_1", type: "message", role: "assistant", model: body.model };
    const whole = calls.length > 0 ? "tool_use" : "end_turn";
    const stop_reason = { cut: "max_tokens", declined: "refusal" }[ending] ?? whole;
    return [
      { type: "message_start", message: { ...start, content: [], usage: counts } },
      { type: "ping" },
      ...blocks.flatMap(([content, deltas], index) => block(index, content, deltas)),
      { type: "message_delta", delta: { stop_reason }, usage: { output_tokens: usage.output } },
      { type: "message_stop" },
    ].map(namedEvent);
  },
  closingEvents: 2,
};
