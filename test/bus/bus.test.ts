import * as Effect from "effect/Effect";
import { expect, it } from "vitest";
import { ask, makeAddress } from "../../src/bus/bus.ts";
import { Latest } from "../../src/bus/latest.ts";
import { run } from "../support/effect.ts";

it("keeps posted messages in order past a full mailbox, without holding up the sender", () =>
  run(
    Effect.gen(function* () {
      const address = yield* makeAddress("numbers", 2);
      for (const number of [1, 2, 3, 4]) address.post(number);
      const first = yield* address.receive;
      address.post(5);
      expect([first, ...(yield* Effect.replicateEffect(address.receive, 4))]).toEqual([
        1, 2, 3, 4, 5,
      ]);
    }),
  ));

it("makes a sender wait while the mailbox is full", () =>
  run(
    Effect.gen(function* () {
      const address = yield* makeAddress("numbers", 1);
      yield* address.send(1);
      const sender = yield* Effect.fork(address.send(2));
      yield* Effect.yieldNow();
      expect(sender.unsafePoll()).toBeNull();
      yield* address.receive;
      yield* sender.await;
      expect(address.depth()).toBe(1);
    }),
  ));

it("brings an answer back to the asker", () =>
  run(
    Effect.gen(function* () {
      const address = yield* makeAddress("doubler", 1);
      yield* Effect.fork(Effect.map(address.receive, ({ number, reply }) => reply(number * 2)));
      expect(yield* ask(address, (reply) => ({ number: 4, reply }))).toBe(8);
    }),
  ));

it("merges a flood to the latest message per key", () => {
  const latest = new Latest();
  for (let count = 0; count < 1000; count += 1) latest.put(count % 2 ? "odd" : "even", count);
  expect([latest.drain(), latest.drain()]).toEqual([
    [
      ["even", 998],
      ["odd", 999],
    ],
    [],
  ]);
});
