import * as Deferred from "effect/Deferred";
import * as Effect from "effect/Effect";
import * as Fiber from "effect/Fiber";
import * as TestClock from "effect/TestClock";
import * as TestContext from "effect/TestContext";
import { expect, test } from "vitest";
import { LongCalls } from "../../../src/backends/mcp/long-calls.ts";
import { run } from "../../support/effect.ts";

const withSlowWork = (scenario) =>
  run(
    Effect.gen(function* () {
      const calls = new LongCalls(yield* Effect.scope);
      const done = yield* Deferred.make();
      let begun = 0;
      const work = Effect.suspend(() => Effect.as(Deferred.await(done), { text: `${++begun}` }));
      const ask = ({ signal } = new AbortController()) =>
        Effect.tap(Effect.fork(calls.answer("same", work, signal)), () => TestClock.adjust(1));
      yield* Effect.gen(() => scenario(ask, Deferred.succeed(done, undefined)));
    }).pipe(Effect.provide(TestContext.TestContext)),
  );

test("a call that ran out of time, or was cancelled, is joined and not done again", () =>
  withSlowWork(function* (ask, finish) {
    const first = yield* ask();
    yield* TestClock.adjust("1 minute");
    expect((yield* first).text).toContain("repeat this very call");
    const client = new AbortController();
    const second = yield* ask(client);
    client.abort();
    const third = yield* ask();
    yield* Fiber.interrupt(second);
    yield* finish;
    expect((yield* third).text).toMatch(/^1\n/);
    expect((yield* yield* ask()).text).toBe("2");
  }));

test("two who ask the same at once get an answer each", () =>
  withSlowWork(function* (ask, finish) {
    const both = [yield* ask(), yield* ask()];
    yield* finish;
    expect(yield* Fiber.joinAll(both)).toEqual([{ text: "1" }, { text: "2" }]);
  }));
