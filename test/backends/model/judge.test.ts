import * as Effect from "effect/Effect";
import { expect, test } from "vitest";
import { makeModelJudge } from "../../../src/backends/model/judge.ts";
import { run } from "../../support/effect.ts";
import { formats, modelAgent } from "../../support/model-agent.ts";

const question = { check: "tone", temperature: 0, seed: 7, system: "Judge.", prompt: "Polite?" };

const ask = ({ options, attempt }, more) =>
  run(Effect.flatMap(makeModelJudge(options, attempt), (judge) => judge({ ...question, ...more })));

test.each(formats)("a judge gives the model's words and counts them, over %s", async (format) => {
  const agent = await modelAgent(format, ({ system, text }) => ({ text: `${system} ${text}` }));
  const model = `${agent.options.provider}:${agent.options.model}`;
  expect(await ask(agent, { model })).toEqual({ text: "Judge. Polite?", model, source: "live" });
  expect(agent.attempt.usage).toHaveLength(1);
  expect(agent.requests()[0].body).not.toHaveProperty("tools");
});

test("sampling is fixed where the model allows it", async () => {
  const refusal = { status: 400, error: { message: "'temperature' does not support 0" } };
  const agent = await modelAgent("chat", ({ body }) =>
    "seed" in body ? refusal : { text: "Yes" },
  );
  expect((await ask(agent)).text).toBe("Yes");
  expect(agent.requests()[0].body).toMatchObject({ temperature: 0, seed: 7 });
});

test("a cut answer is no judgement, and no model stands in for a fixed one", async () => {
  const agent = await modelAgent("chat", () => ({ text: "Ye", ending: "cut" }));
  await expect(ask(agent, { model: "openai:other" })).rejects.toThrow("judged by openai:other");
  expect(agent.requests()).toEqual([]);
  await expect(ask(agent)).rejects.toThrow("token limit");
});

test("a judge that never ends its answer is given up", async () => {
  const agent = await modelAgent("chat", () => ({ fault: "stall", text: "Well" }));
  const { settings } = agent.options;
  const options = { ...agent.options, settings: { ...settings, tasks: { timeout: 0.05 } } };
  await expect(ask({ ...agent, options })).rejects.toThrow("tasks.timeout");
});
