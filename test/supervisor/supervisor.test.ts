import * as Cause from "effect/Cause";
import * as Deferred from "effect/Deferred";
import * as Effect from "effect/Effect";
import * as Fiber from "effect/Fiber";
import * as TestClock from "effect/TestClock";
import * as TestContext from "effect/TestContext";
import { describe, expect, it } from "vitest";
import { GaveUp, supervise } from "../../src/supervisor/supervisor.ts";

/** Supervises children a, b and c. `end(name, how)` ends one, and `log` has their starts and stops. */
const withTree = ({ strategy = "one_for_one", types = {}, restarts = 5 }, test) =>
  Effect.gen(function* () {
    const [log, lives] = [[], {}];
    const children = ["a", "b", "c"].map((name) => ({
      name,
      restart: types[name] ?? "permanent",
      start: Effect.gen(function* () {
        yield* Effect.addFinalizer(() => Effect.sync(() => log.push(`-${name}`)));
        log.push(`+${name}`);
        lives[name] = yield* Deferred.make();
        return Deferred.await(lives[name]);
      }),
    }));
    const fiber = yield* Effect.fork(
      supervise({ strategy, intensity: { restarts, seconds: 10 }, children }),
    );
    const rest = TestClock.adjust(1);
    yield* rest;
    const end = (name, how) =>
      Effect.suspend(() => Effect.zipRight(Deferred.complete(lives[name], how), rest));
    yield* Effect.gen(() => test({ log, end, fiber }));
  }).pipe(Effect.provide(TestContext.TestContext), Effect.runPromise);

const crash = Effect.dieMessage("crash");

describe("a supervisor", () => {
  it("starts in order and stops in reverse", () =>
    withTree({}, function* ({ log, fiber }) {
      yield* Fiber.interrupt(fiber);
      expect(log.join(" ")).toBe("+a +b +c -c -b -a");
    }));

  it.each([
    ["one_for_one", "-b +b"],
    ["rest_for_one", "-b -c +b +c"],
    ["one_for_all", "-b -c -a +a +b +c"],
  ])("restarts %s", (strategy, expected) =>
    withTree({ strategy }, function* ({ log, end }) {
      yield* end("b", crash);
      expect(log.slice(3).join(" ")).toBe(expected);
    }),
  );

  it.each([
    ["permanent", "crashes", true],
    ["permanent", "ends", true],
    ["transient", "crashes", true],
    ["transient", "ends", false],
    ["temporary", "crashes", false],
    ["temporary", "ends", false],
  ])("when a %s child %s, restarts it: %s", (type, how, isRestarted) =>
    withTree({ types: { b: type } }, function* ({ log, end }) {
      yield* end("b", how === "ends" ? Effect.void : crash);
      expect(log.slice(3)).toEqual(isRestarted ? ["-b", "+b"] : ["-b"]);
    }),
  );

  it("stops a temporary child with its siblings, and does not start it again", () =>
    withTree({ strategy: "one_for_all", types: { c: "temporary" } }, function* ({ log, end }) {
      yield* end("a", crash);
      expect(log.slice(3).join(" ")).toBe("-a -c -b +a +b");
    }));

  it("gives up only on more restarts than its intensity allows within the period", () =>
    withTree({ restarts: 1 }, function* ({ log, end, fiber }) {
      yield* end("a", crash);
      yield* TestClock.adjust("10 seconds");
      yield* end("a", crash);
      expect(fiber.unsafePoll()).toBeNull();
      yield* end("b", crash);
      expect(Cause.squash((yield* Fiber.await(fiber)).cause)).toBeInstanceOf(GaveUp);
      expect(log.slice(-3)).toEqual(["-b", "-c", "-a"]);
    }));

  it("passes a typed failure up without a restart", () =>
    withTree({}, function* ({ log, end, fiber }) {
      yield* end("b", Effect.fail("refused key"));
      expect(yield* Effect.flip(Fiber.join(fiber))).toBe("refused key");
      expect(log.slice(3)).toEqual(["-b", "-c", "-a"]);
    }));
});
