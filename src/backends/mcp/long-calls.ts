/** Keeps a call going when its client stops waiting, so that asking again does no work twice. */
import type { FileSystem } from "@effect/platform/FileSystem";
import * as Effect from "effect/Effect";
import * as Fiber from "effect/Fiber";
import * as Option from "effect/Option";
import type { Scope } from "effect/Scope";
import type { CannotJudge, UsageError } from "../../protocol/errors.ts";
import { digestOfValue } from "../../workspace/digest.ts";
import type { Answering, Said } from "./server.ts";

interface Call {
  readonly key: string;
  readonly work: Fiber.RuntimeFiber<Said, UsageError | CannotJudge>;
  /** Of the request that waits for it. A repeat may come before that one's fiber has ended. */
  waiter: AbortSignal | undefined;
}

/** Clients commonly give up on a call after a minute. */
const patienceMilliseconds = 50_000;
/** This long after its end, the same call is a new question. */
const keptMilliseconds = 300_000;

const stillWorking: Said = {
  text: "No result yet. The work goes on: repeat this very call to wait for it.",
};

const lateNote =
  "\n\n[This answers the call as it was first made. If files have changed since, call again.]";

export class LongCalls {
  /** Those whose result nobody has had yet. */
  private readonly open = new Set<Call>();

  constructor(private readonly scope: Scope) {}

  /** Joins only a call that nobody waits for: two who ask the same at once get an answer each. */
  answer(request: unknown, work: Answering, waiter: AbortSignal): Answering {
    return Effect.gen(this, function* () {
      const key = digestOfValue(request);
      const earlier = [...this.open].find((it) => it.key === key && it.waiter?.aborted !== false);
      const call = earlier ?? (yield* this.begin(key, work, waiter));
      call.waiter = waiter;
      const exit = yield* Effect.timeoutOption(Fiber.await(call.work), patienceMilliseconds);
      if (Option.isNone(exit)) {
        call.waiter = undefined;
        return stillWorking;
      }
      this.open.delete(call);
      const said = yield* exit.value;
      return earlier === undefined ? said : { ...said, text: said.text + lateNote };
    });
  }

  private begin(
    key: string,
    work: Answering,
    waiter: AbortSignal,
  ): Effect.Effect<Call, never, FileSystem> {
    return Effect.gen(this, function* () {
      const apart = <A, E, R>(effect: Effect.Effect<A, E, R>) =>
        Effect.forkIn(Effect.interruptible(effect), this.scope);
      const call = { key, work: yield* apart(work), waiter };
      this.open.add(call);
      const forget = Effect.sync(() => this.open.delete(call));
      yield* apart(Effect.zipRight(Fiber.await(call.work), Effect.delay(forget, keptMilliseconds)));
      return call;
    }).pipe(Effect.uninterruptible);
  }
}
