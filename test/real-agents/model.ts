// A scripted model on loopback for the real programs. It reads their requests leniently, where
// the server of `npm test` holds Gatecrew's own requests to each format's rules.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { messages } from "../support/wire/messages.ts";
import { responses } from "../support/wire/responses.ts";
import { namedEvent } from "../support/wire/rules.ts";

const toolsIn = (list = [], namespace = undefined) =>
  list.flatMap((tool) =>
    tool.tools ? toolsIn(tool.tools, tool.name) : [{ name: tool.name ?? tool.type, namespace }],
  );

function read(body) {
  const items = body.messages ?? body.input;
  const parts = items.flatMap((item) => (Array.isArray(item.content) ? item.content : [item]));
  const results = parts.filter(({ type }) => /^(tool_result|function_call_output)$/.test(type));
  const added = items.flatMap((item) => item.tools ?? []);
  return {
    all: JSON.stringify(body),
    tools: toolsIn([...(body.tools ?? []), ...added]),
    results: results.map((result) => JSON.stringify(result.content ?? result.output)),
  };
}

/** Codex takes a reply from the finished items alone, and wants each of them whole. */
function codexEvents(call, said, id) {
  const content = [{ type: "output_text", text: said }];
  const item = call
    ? { type: "function_call", call_id: id, ...call.tool, arguments: call.json }
    : { type: "message", role: "assistant", id, content };
  const details = { input_tokens_details: { cached_tokens: 40 } };
  const usage = { input_tokens: 140, output_tokens: 20, total_tokens: 160, ...details };
  return [
    { type: "response.created", response: { id } },
    { type: "response.output_item.done", item },
    { type: "response.completed", response: { id, usage } },
  ].map(namedEvent);
}

function claudeEvents(call, said, id, body) {
  const calls = call ? [{ id, name: call.tool.name, json: call.json }] : [];
  const usage = { input: 100, cacheRead: 40, output: 20 };
  const events = messages.events({ text: said, calls, usage }, body);
  return events.map((event) => event.replace('"msg_1"', `"msg_${id}"`));
}

/**
 * `script({ all, tools, results })` returns `{ call: [name, input] }`, `{ say }` or
 * `{ status, headers, error }`. Each reply counts 120 tokens, and 40 more from a cache.
 */
export async function scriptedModel(script) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const { pathname } = new URL(incoming.url, "http://localhost");
    const format = [messages, responses].find(({ path }) => path === pathname);
    if (!format || incoming.method !== "POST") return void response.writeHead(404).end();
    const body = JSON.parse(await text(incoming));
    const request = read(body);
    const id = `call_${requests.push(request)}`;
    const { call: [name, input] = [], say = "", status, headers, error } = script(request);
    if (status) {
      response.writeHead(status, { "content-type": "application/json", ...headers });
      return void response.end(JSON.stringify({ type: "error", error }));
    }
    const tool = request.tools.find((each) => each.name.split("__").at(-1) === name);
    const call = name && { tool: tool ?? { name }, json: JSON.stringify(input) };
    const events = (format === messages ? claudeEvents : codexEvents)(call, say, id, body);
    response.writeHead(200, { "content-type": "text/event-stream" }).end(events.join(""));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}
