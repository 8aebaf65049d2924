import { readdirSync } from "node:fs";
import * as Effect from "effect/Effect";
import * as Fiber from "effect/Fiber";
import * as TestClock from "effect/TestClock";
import * as TestContext from "effect/TestContext";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { BudgetSpent } from "../../../src/protocol/errors.ts";
import { run } from "../../support/effect.ts";
import { formats, modelAgent } from "../../support/model-agent.ts";
import {
  call,
  inOrder,
  madeUpKey,
  modelServer,
  submit,
  write,
} from "../../support/model-server.ts";

const refusal = (status, message, more) => ({ status, error: { message, ...more } });
const halfDone = [write("src/half.js", "a")];

function signal() {
  let fire = () => {};
  const fired = new Promise((resolve) => {
    fire = resolve;
  });
  return { fire, fired };
}

describe.each(formats)("%s", (format) => {
  const agentOf = (moves, options) => modelAgent(format, inOrder(...moves), options);

  test.each([
    ["a rate limit", refusal(429, "Slow down", { type: "rate_limit_error" }), 0],
    ["a minute's quota", refusal(429, "You exceeded your current quota. Please retry in 1s."), 0],
    ["a server error", refusal(500, "Oops"), 0],
    ["an overload", refusal(529, "Overloaded", { type: "overloaded_error" }), 0],
    ["a gateway's page", { status: 502, body: "<html>Bad gateway</html>" }, 0],
    ["a reset connection", { fault: "reset" }, 0],
    ["no answer at all", { fault: "silence" }, 0],
    ["a dropped stream", { fault: "drop", calls: halfDone }, 1],
    ["a stream that ends early", { fault: "end", calls: halfDone }, 1],
    ["a stalled stream", { fault: "stall", calls: halfDone }, 1],
    ["an error in the stream", { fault: "error", calls: halfDone, error: { message: "Busy" } }, 1],
  ])("%s is retried, and none of its calls run", async (_name, fault, paid) => {
    const stall = ["stall", "silence"].includes(fault.fault) ? 0.3 : 60;
    const agent = await agentOf([fault, [submit()]], { limits: { stall } });
    expect((await agent.claim()).type).toBe("TASK_DONE");
    expect(readdirSync(agent.attempt.directory)).toEqual([]);
    const [first, second] = agent.requests();
    expect(second.body).toEqual(first.body);
    await first.closed;
    expect(agent.attempt.usage.filter(({ input }) => input > 0).length).toBeGreaterThan(paid);
  });

  test("Retry-After is waited out in full", async () => {
    const { fire, fired } = signal();
    const limited = { ...refusal(429, "Slow down"), headers: { "retry-after": "30" } };
    const sentAt = [];
    const agent = await agentOf([limited, [submit()]], {
      hooks: {
        progress: (note) => note?.startsWith("Trying again") && fire(),
        maySpend: () => Effect.map(TestClock.currentTimeMillis, (now) => sentAt.push(now)),
      },
    });
    const waiting = Effect.gen(function* () {
      const fiber = yield* Effect.fork(agent.working);
      yield* Effect.promise(() => fired);
      yield* TestClock.adjust("30 seconds");
      return yield* Fiber.join(fiber);
    });
    expect((await run(Effect.provide(waiting, TestContext.TestContext))).type).toBe("TASK_DONE");
    expect(sentAt.slice(-2)).toEqual([0, 30_000]);
  });

  test.each([
    ["a refused key", refusal(401, "invalid x-api-key"), "_API_KEY"],
    ["a forbidden model", refusal(403, "Not allowed"), "_API_KEY"],
    ["an unknown model", refusal(404, "model: nope", { type: "not_found_error" }), "model's name"],
    ["an unknown model that sees", refusal(404, "llama3.2-vision not found"), "model's name"],
    ["quota with no code", refusal(429, "You exceeded your current quota"), "credit"],
    ["no credit", refusal(402, "Insufficient Balance"), "credit"],
    ["spent quota", refusal(429, "Quota exceeded", { code: "insufficient_quota" }), "credit"],
    ["a spend cap", refusal(429, "Cap met", { code: "enforced_spend_limit_reached" }), "credit"],
    ["a bad request", refusal(400, "This model does not support tools"), "400"],
    ["a prompt that cannot shrink", refusal(400, "prompt is too long"), "larger context"],
    [
      "quota spent in the stream",
      { fault: "error", error: { message: "Out of funds", type: "insufficient_quota" } },
      "credit",
    ],
    [
      "a wait past all patience",
      {
        ...refusal(429, "Daily limit"),
        headers: { "retry-after": "Fri, 31 Dec 2100 00:00:00 GMT" },
      },
      "asks for a wait",
    ],
  ])("%s stops at once, in the provider's words", async (_name, fault, advice) => {
    const agent = await agentOf([fault]);
    const error = await agent.error();
    expect(error._tag).toBe("CannotJudge");
    expect(error.message).toContain(fault.error.message);
    expect(error.message).toContain(advice);
    expect(agent.requests()).toHaveLength(1);
  });

  test("an outage that outlasts patience stops the run", async () => {
    const agent = await agentOf([refusal(503, "Down")], { limits: { patience: 0.05 } });
    expect((await agent.error()).message).toMatch(/503 Down.*model\.patience/s);
  });

  test("a web page at the address is no reason to wait", async () => {
    const agent = await agentOf([{ status: 200, body: "<!doctype html><title>Chat</title>" }]);
    expect((await agent.error()).message).toMatch(/not a stream.*address/s);
  });

  test("an address where nothing listens is given up soon", async () => {
    const agent = await agentOf([]);
    agent.server.close();
    expect((await agent.error()).message).toMatch(/ECONNREFUSED.*server runs/s);
  });

  test("a refused output limit is lowered, and stays lower", async () => {
    const script = ({ outputLimit, turn }) =>
      outputLimit > 8192
        ? refusal(400, "Invalid max_tokens value, the valid range of max_tokens is [1, 8192]")
        : [turn === 0 ? call("list_files") : submit()];
    const agent = await modelAgent(format, script);
    await agent.claim();
    expect(agent.requests().map((each) => each.outputLimit)).toEqual([32000, 16000, 8000, 8000]);
  });

  test("nothing is sent once the budget is spent", async () => {
    const maySpend = () =>
      agent.attempt.usage.length < 2 ? Effect.void : new BudgetSpent({ message: "Spent" });
    const agent = await agentOf([{ fault: "end" }], { hooks: { maySpend } });
    expect((await agent.error())._tag).toBe("BudgetSpent");
    expect(agent.requests()).toHaveLength(2);
  });

  test("an interruption closes the stream and counts it", async () => {
    const { fire, fired } = signal();
    const agent = await agentOf([{ fault: "stall" }], { hooks: { progress: fire } });
    await run(
      Effect.race(
        agent.working,
        Effect.promise(() => fired),
      ),
    );
    await agent.requests()[0].closed;
    expect(agent.attempt.usage).toHaveLength(1);
  });

  test("a key that the server repeats reaches no file, note or message", async () => {
    vi.stubEnv("OTHER_API_KEY", madeUpKey);
    onTestFinished(() => vi.unstubAllEnvs());
    const agent = await agentOf([
      [write("src/a.js", madeUpKey), call(madeUpKey), submit({ summary: madeUpKey })],
      refusal(500, `Bad ${madeUpKey}`),
      refusal(401, `Incorrect API key \u001b[2J${madeUpKey}`),
    ]);
    const { message } = await agent.error();
    expect(message).toContain("Incorrect API key [2J[key]");
    expect(JSON.stringify([message, agent.attempt.notes])).not.toContain(madeUpKey);
    expect(readdirSync(agent.attempt.directory)).toEqual([]);
  });

  test("a redirect is not followed", async () => {
    const other = await modelServer(inOrder([submit()]));
    const agent = await agentOf([{ status: 307, headers: { location: `${other.url}/messages` } }]);
    expect((await agent.error()).message).toContain("Redirect");
    expect(other.requests).toEqual([]);
  });

  test("an address that only gatecrew.yaml names gets no key, and a refusal says so", async () => {
    const agent = await agentOf([[submit()]], { key: madeUpKey });
    const { options, server } = agent;
    options.settings.base_url = server.url;
    const env = { OPENAI_API_KEY: madeUpKey, ANTHROPIC_API_KEY: madeUpKey };
    const error = await run(Effect.flip(agent.workingWith({ baseUrl: undefined, env })));
    expect(error.message).toContain("No key was sent");
    expect(server.requests.map(({ key }) => key)).toEqual([undefined]);
  });
});

test("a server that wants max_completion_tokens gets it", async () => {
  const script = ({ body }) =>
    "max_tokens" in body
      ? refusal(400, "'max_tokens' is not supported. Use 'max_completion_tokens' instead.")
      : [submit()];
  const agent = await modelAgent("chat", script);
  await agent.claim();
  expect(agent.requests()[1].body.max_completion_tokens).toBe(32000);
});

test("a server that counts the output limit against a small context is asked for less", async () => {
  const message = "This model's maximum context length is 16384 tokens (32000 in the completion).";
  const tooLong = { status: 400, body: JSON.stringify({ object: "error", message, code: 400 }) };
  const agent = await modelAgent("chat", (each) =>
    each.outputLimit > 15000 ? tooLong : [submit()],
  );
  expect((await agent.claim()).type).toBe("TASK_DONE");
});

test("keep-alives hold off the stall limit", async () => {
  // Forty keep-alives, 20 ms apart, outlast the limit.
  const { fire, fired } = signal();
  let signs = 0;
  const agent = await modelAgent("chat", () => ({ calls: [submit()], thinksUntil: fired }), {
    limits: { stall: 0.6, patience: 1e-9 },
    hooks: { progress: () => ++signs === 40 && fire() },
  });
  expect((await agent.claim()).type).toBe("TASK_DONE");
});
