// A scripted stand-in for a model service, on loopback. It streams Anthropic's Messages and
// OpenAI's Chat Completions and Responses, and fails the test on a request that breaks their rules.
//
//   const server = await modelServer(({ task, turn }) =>
//     turn === 0 ? [write("a.js", "…"), call("run_checks")] : [submit()]);
//   await gatecrew(["run", "p.yaml", "--agent", "openai:m"], { env: server.env });
//
// The script gets { system, messages, tools, task, attempt, turn, results, pictures, text, body }.
// `turn` counts the model's replies in `messages`, so it starts again after a recap. `results`,
// `pictures` and `text` are those of the last message.
// It returns, at once or as a promise, a list of calls, or one of:
//   { text, calls, ending: "cut" | "declined", usage: { input, cacheRead, output }, uncounted }
//   { calls, fault: "drop" | "end" | "stall" | "error", error }   breaks off before its close
//   { calls, thinksUntil: promise }                               sends only keep-alives till then
//   { fault: "silence" | "reset" }                                before any header
//   { status, headers, error: { type, code, message } }  or  { status, headers, body }
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { expect, onTestFinished } from "vitest";
import { chat } from "./wire/chat.ts";
import { messages } from "./wire/messages.ts";
import { responses } from "./wire/responses.ts";
import { demand } from "./wire/rules.ts";

export const madeUpKey = "sk-made-up-4f1d09c27be8";

export const call = (name, input = {}) => ({ name, input });
export const write = (path, content) => call("write_file", { path, content });
export const submit = (more) =>
  call("submit", { summary: "Done", confidence: 0.9, uncertainties: [], ...more });

/** A script that makes these moves, one a request, and then repeats the last. */
export const inOrder =
  (...moves) =>
  () =>
    moves.length > 1 ? moves.shift() : moves[0];

/** Joins neighbours of one role, as the formats split a turn differently. */
function joined(parts) {
  const all = [];
  for (const part of parts) {
    const last = all.at(-1);
    if (last?.role !== part.role) {
      all.push(part);
      continue;
    }
    demand(last.text === "" || part.results.length === 0, "Results must follow their calls");
    last.text = `${last.text}\n${part.text}`.trim();
    for (const list of ["calls", "results", "pictures"]) last[list].push(...part[list]);
  }
  return all;
}

function readRequest(format, body, headers) {
  demand(body.stream === true, "This test server only streams");
  const read = format.read(body, headers);
  const all = joined(read.messages);
  demand(all[0].role === "user" && all.at(-1).role === "user", "A user speaks first and last");
  const ids = (list = []) => list.map(({ id }) => id).join();
  for (const [index, { results }] of all.entries()) {
    demand(ids(results) === ids(all[index - 1]?.calls), "Each call needs exactly one result");
  }
  demand(all.flatMap((each) => each.pictures).length <= 20, "Too many pictures");
  const [, task, attempt] = all[0].text.match(/^# Task (.*), attempt (\d+)/) ?? [];
  const { results, pictures, text } = all.at(-1);
  const turn = all.filter((each) => each.role === "assistant").length;
  const facts = { format: format.name, model: body.model, key: format.keyOf(headers), body };
  return {
    ...read,
    ...facts,
    messages: all,
    task,
    attempt: Number(attempt),
    turn,
    results,
    pictures,
    text,
  };
}

async function play(format, move, request, response, nextId) {
  if (move.fault === "silence") return;
  if (move.fault === "reset") return void response.destroy();
  if (move.status) {
    response.writeHead(move.status, { "content-type": "application/json", ...move.headers });
    return void response.end(
      move.body ?? JSON.stringify(format.error(move.error ?? { message: "No" })),
    );
  }
  const calls = (move.calls ?? []).map(({ name, input, json }) => ({
    id: nextId(),
    name,
    json: json ?? JSON.stringify(input),
  }));
  const usage = { input: 100, cacheRead: 40, output: 20, ...move.usage };
  const [first, ...rest] = format.events({ text: "", ...move, calls, usage }, request.body);
  response.writeHead(200, { "content-type": "text/event-stream" }).write(first);
  if (move.thinksUntil) {
    const timer = setInterval(() => response.write(format.keepAlive), 20);
    await move.thinksUntil.finally(() => clearInterval(timer));
  }
  for (const event of move.fault ? rest.slice(0, -format.closingEvents) : rest)
    response.write(event);
  if (move.fault === "error") response.write(format.errorEvent(move.error));
  if (move.fault === "drop") response.write(format.keepAlive, () => response.destroy());
  else if (move.fault !== "stall") response.end();
}

/** With `key`, any other is refused. `env` holds the made-up key and this address. */
export async function modelServer(script, { key } = {}) {
  const requests = [];
  const violations = [];
  let callCount = 0;
  const server = createServer(async (incoming, response) => {
    const format = [messages, chat, responses].find(({ path }) => path === incoming.url);
    if (!format) return void response.writeHead(404).end("404 page not found");
    try {
      const request = readRequest(format, await json(incoming), incoming.headers);
      requests.push({ ...request, closed: once(response, "close") });
      const error = { type: "authentication_error", message: `Incorrect API key: ${request.key}` };
      const move = key && request.key !== key ? { status: 401, error } : await script(request);
      const nextId = () => `call_${++callCount}`;
      await play(format, Array.isArray(move) ? { calls: move } : move, request, response, nextId);
    } catch (broken) {
      if (broken.code === "ECONNRESET") return;
      violations.push(broken.stack);
      const error = format.error({ type: "invalid_request_error", message: broken.message });
      response.writeHead(400, { "content-type": "application/json" }).end(JSON.stringify(error));
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => void server.close().closeAllConnections();
  onTestFinished(() => {
    close();
    expect(violations).toEqual([]);
  });
  const url = `http://127.0.0.1:${server.address().port}/v1`;
  const env = {
    OPENAI_API_KEY: madeUpKey,
    ANTHROPIC_API_KEY: madeUpKey,
    OPENAI_BASE_URL: url,
    ANTHROPIC_BASE_URL: url,
  };
  return { url, env, requests, close };
}
