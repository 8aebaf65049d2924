// Runs one attempt of the model backend against the scripted server, in a given wire format.
import * as Effect from "effect/Effect";
import { makeModelBackend } from "../../src/backends/model/backend.ts";
import { loadSettings } from "../../src/workspace/settings.ts";
import { attemptOn } from "./attempt.ts";
import { run } from "./effect.ts";
import { modelServer } from "./model-server.ts";

export const formats = ["messages", "chat", "responses"];
export const defaults = await run(loadSettings(import.meta.dirname));

/** A picture of one pixel. */
export const png = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==",
  "base64",
);

const useResponses = {
  status: 400,
  error: { message: "To use function tools, use /v1/responses or set reasoning_effort to 'none'." },
};

export async function modelAgent(format, script, { files, limits, hooks, key, model } = {}) {
  const server = await modelServer(
    (request) => (request.format === format ? script(request) : useResponses),
    { key },
  );
  const attempt = attemptOn(files, hooks);
  const options = {
    provider: format === "messages" ? "anthropic" : "openai",
    model: model ?? (format === "messages" ? "claude-sonnet-5" : "gpt-5.6-terra"),
    baseUrl: server.url,
    settings: { ...defaults, model: { ...defaults.model, backoff: 0.001, ...limits } },
    env: server.env,
  };
  const workingWith = (changes) =>
    Effect.flatMap(makeModelBackend({ ...options, ...changes }), (backend) => backend(attempt));
  const working = workingWith({});
  return {
    server,
    attempt,
    options,
    working,
    workingWith,
    requests: () => server.requests.filter((request) => request.format === format),
    claim: () => run(working),
    error: () => run(Effect.flip(working)),
  };
}
