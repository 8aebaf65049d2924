/** Keeps a call going when its client stops waiting, so that asking again does no work twice. */
import type { FileSystem } from "@effect/platform/FileSystem";
import * as Effect from "effect/Effect";
import * as Fiber from "effect/Fiber";
import * as Option from "effect/Option";
import type { Scope } from "effect/Scope";
import type { CannotJudge, UsageError } from "../../protocol/errors.ts";
import { digestOfValue } from "../../workspace/digest.ts";
import type { Answering, Said } from "./server.ts";

type Call = Fiber.RuntimeFiber<Said, UsageError | CannotJudge>;

/** Clients commonly give up on a call after a minute. */
const patienceMilliseconds = 50_000;
/** After this long, the same call is a new question. */
const keptMilliseconds = 300_000;

const stillWorking: Said = {
  text: "No result yet. The work goes on: repeat this very call to wait for it.",
};

const lateNote =
  "\n\n[This answers the call as it was first made. If files have changed since, call again.]";

export class LongCalls {
  /** Only calls that nobody waits for: two agents that ask the same at once get an answer each. */
  private readonly left = new Map<string, { call: Call; leftAt: number }>();

  constructor(private readonly scope: Scope) {}

  answer(request: unknown, work: Answering): Answering {
    const key = digestOfValue(request);
    return Effect.uninterruptibleMask((restore) =>
      Effect.gen(this, function* () {
        const clock = yield* Effect.clock;
        const earlier = this.take(key, clock.unsafeCurrentTimeMillis());
        const call = earlier ?? (yield* this.begin(work));
        const leave = Effect.sync(() =>
          this.left.set(key, { call, leftAt: clock.unsafeCurrentTimeMillis() }),
        );
        const exit = yield* restore(
          Effect.timeoutOption(Fiber.await(call), patienceMilliseconds),
        ).pipe(Effect.onInterrupt(() => leave));
        if (Option.isNone(exit)) return yield* Effect.as(leave, stillWorking);
        const said = yield* exit.value;
        return earlier === undefined ? said : { ...said, text: said.text + lateNote };
      }),
    );
  }

  private begin(work: Answering): Effect.Effect<Call, never, FileSystem> {
    return Effect.forkIn(Effect.interruptible(work), this.scope);
  }

  private take(key: string, now: number): Call | undefined {
    for (const [each, { call, leftAt }] of this.left) {
      if (now - leftAt > keptMilliseconds && call.unsafePoll() !== null) this.left.delete(each);
    }
    const call = this.left.get(key)?.call;
    this.left.delete(key);
    return call;
  }
}
