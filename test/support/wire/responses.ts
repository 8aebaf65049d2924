// OpenAI's Responses format, for a client that has nothing stored on the server.
import { chat } from "./chat.ts";
import {
  demand,
  message,
  namedEvent,
  onlyKeys,
  parsedArguments,
  pictureAt,
  pieces,
  toolName,
} from "./rules.ts";

function readItem(item) {
  if (item.type === "reasoning") {
    demand(item.encrypted_content === "sealed", "Reasoning is not stored, so it must be sent");
    return message("assistant");
  }
  if (item.type === "function_call") {
    const call = { id: item.call_id, name: item.name, input: parsedArguments(item.arguments) };
    return message("assistant", { calls: [call] });
  }
  if (item.type === "function_call_output") {
    return message("user", { results: [{ id: item.call_id, text: item.output }] });
  }
  demand(item.role, `An item of type ${item.type} refers to nothing stored`);
  const parts = Array.isArray(item.content) ? item.content : [{ text: item.content }];
  return message(item.role, {
    text: parts.flatMap((part) => part.text ?? []).join("\n"),
    pictures: parts.flatMap((part) => (part.image_url ? [pictureAt(part.image_url)] : [])),
  });
}

function itemEvents({ item, type, text = "", done }, output_index) {
  return [
    { type: "response.output_item.added", output_index, item },
    ...pieces(text).map((delta) => ({ type, item_id: item.id, output_index, delta })),
    {
      type: "response.output_item.done",
      output_index,
      item: { ...item, status: "completed", ...done },
    },
  ];
}

export const responses = {
  name: "responses",
  path: "/v1/responses",
  keyOf: chat.keyOf,
  error: chat.error,
  errorEvent: ({ type = "server_error", code = type, message }) =>
    namedEvent({ type: "error", sequence_number: 9, error: { type, code, message, param: null } }),
  keepAlive: chat.keepAlive,

  read(body) {
    onlyKeys(body, [
      "model",
      "input",
      "tools",
      "tool_choice",
      "stream",
      "store",
      "include",
      "temperature",
      "max_output_tokens",
    ]);
    demand(body.store === false, "This test server stores nothing");
    demand(
      (body.tools ?? []).every((tool) => tool.strict === false),
      "Tools are strict unless told",
    );
    const [system, ...rest] = body.input.map(readItem);
    return {
      outputLimit: body.max_output_tokens,
      system: system.text,
      tools: (body.tools ?? []).map((tool) => toolName(tool.name, tool.parameters)),
      messages: rest,
    };
  },

  events({ text, calls, ending, usage }, body) {
    const sealed = body.include?.includes("reasoning.encrypted_content") ? "sealed" : null;
    const turn = body.input.length;
    const items = [
      {
        item: { type: "reasoning", id: `rs_${turn}`, summary: [] },
        done: { encrypted_content: sealed },
      },
      ...(text
        ? [
            {
              item: { type: "message", id: `msg_${turn}` },
              type: "response.output_text.delta",
              text,
            },
          ]
        : []),
      ...calls.map(({ id, name, json }) => ({
        item: { type: "function_call", id: `fc_${id}`, call_id: id, name, arguments: "" },
        type: "response.function_call_arguments.delta",
        text: json,
        done: { arguments: json },
      })),
    ];
    const reason = { cut: "max_output_tokens", declined: "content_filter" }[ending];
    const counts = {
      input_tokens: usage.input + usage.cacheRead,
      input_tokens_details: { cached_tokens: usage.cacheRead },
      output_tokens: usage.output,
    };
    return [
      { type: "response.created", response: { id: "resp_1", created_at: 1, model: body.model } },
      ...items.flatMap(itemEvents),
      {
        type: reason ? "response.incomplete" : "response.completed",
        response: { incomplete_details: reason ? { reason } : null, usage: counts },
      },
    ].map(namedEvent);
  },
  closingEvents: 1,
};
