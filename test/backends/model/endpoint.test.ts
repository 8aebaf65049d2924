import * as Either from "effect/Either";
import { expect, test } from "vitest";
import { endpointFor } from "../../../src/backends/model/endpoint.ts";
import { priceOf, usageOf } from "../../../src/backends/model/price.ts";
import { defaults } from "../../support/model-agent.ts";

const keys = { OPENAI_API_KEY: "openai-key\n", ANTHROPIC_API_KEY: "anthropic-key" };
const resolve = (provider, { baseUrl, env, file } = {}) => {
  const settings = { ...defaults, ...file };
  return Either.merge(
    endpointFor({ provider, model: "m", baseUrl, settings, env: { ...keys, ...env } }),
  );
};

test.each([
  ["openai", {}, "https://api.openai.com/v1", "openai-key"],
  ["anthropic", {}, "https://api.anthropic.com/v1", "anthropic-key"],
  ["anthropic", { baseUrl: "http://flag.test/" }, "http://flag.test/v1", "anthropic-key"],
  ["openai", { file: { base_url: "http://file.test/v1" } }, "http://file.test/v1", ""],
  ["openai", { file: { base_url: "http://api.openai.com/v1" } }, "http://api.openai.com/v1", ""],
  [
    "openai",
    { file: { base_url: "http://file.test" }, env: { OPENAI_BASE_URL: "http://env.test" } },
    "http://env.test",
    "openai-key",
  ],
  [
    "anthropic",
    { file: { base_url: "http://file.test", roles: { artist: "openai:m" } } },
    "https://api.anthropic.com/v1",
    "anthropic-key",
  ],
])("%s with %j resolves to %s with key %j", (provider, given, url, key) => {
  expect(resolve(provider, given)).toMatchObject({ url, key });
});

test.each([
  [{ env: { OPENAI_API_KEY: "" } }, "set OPENAI_API_KEY"],
  [{ env: { OPENAI_API_KEY: "secret\nmore" } }, "character"],
  [{ baseUrl: "localhost:11434" }, "--base-url must be an address"],
  [{ baseUrl: "https://me:secret@flag.test" }, "no login"],
  [{ file: { base_url: "https://file.test/?key=secret" } }, "gatecrew.yaml"],
])("%j is bad usage, and the message holds no secret", (given, words) => {
  const error = resolve("openai", given);
  expect(error).toMatchObject({ _tag: "UsageError", message: expect.stringContaining(words) });
  expect(error.message).not.toContain("secret");
});

test("a price is that of the exact model or its dated id, never of a look-alike", () => {
  expect(priceOf("claude-haiku-4-5-20251001", defaults)).toBe(defaults.prices["claude-haiku-4-5"]);
  for (const model of ["gpt-5-pro", "gpt-4o-2024-05-13", "constructor"]) {
    expect(priceOf(model, defaults)).toBeUndefined();
  }
});

test("cached tokens with no price of their own cost what input does", () => {
  const settings = { ...defaults, prices: { m: { input: 1, output: 10, cache_write: 2 } } };
  const tokens = { input: 1e6, output: 1e6, cacheRead: 1e6, cacheWrite: 1e6 };
  expect(usageOf("m", tokens, settings).usd).toBe(14);
});
