/** Gets a model's next reply: counts what is spent, waits out trouble, and learns from refusals. */
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import * as Random from "effect/Random";
import { type BudgetSpent, CannotJudge } from "../../protocol/errors.ts";
import type { Attempt } from "../backend.ts";
import type { Conversation } from "./conversation.ts";
import { type Endpoint, type ModelChoice, withoutKey } from "./endpoint.ts";
import { usageOf } from "./price.ts";
import { Reading, type Reply, readReply } from "./reply.ts";
import { clipped } from "./size.ts";
import type { Trouble, TroubleKind } from "./trouble.ts";
import type { Dialect } from "./wire.ts";

export type Meter = Pick<Attempt, "maySpend" | "spent" | "progress">;

const longestBackoffSeconds = 60;
const fewestOutputTokens = 1024;
/** An address that has never answered is more likely mistyped than down. */
const triesOfSilentAddress = 3;

const advice: Partial<Record<TroubleKind, string>> = {
  passing: "Try again later, or raise model.patience in gatecrew.yaml.",
  unreachable: "Check the address, and that the server runs.",
  quota: "Add credit or raise the limit with the provider.",
  "not-found": "Check the model's name and the address, which for most servers ends in /v1.",
  "too-long": "Use a model with a larger context, or shorten the task's prompt.",
  pictures: "Set model.images to false in gatecrew.yaml.",
};

/** A wait is no hang, so it keeps giving signs of life. */
const wait = (seconds: number, meter: Meter): Effect.Effect<void> =>
  Effect.race(
    Effect.sleep(seconds * 1000),
    Effect.forever(
      Effect.delay(
        Effect.sync(() => meter.progress()),
        500,
      ),
    ),
  );

export class ModelClient {
  private dialect: Dialect;
  private hasAnswered = false;

  constructor(
    private readonly choice: ModelChoice,
    readonly endpoint: Endpoint,
  ) {
    // OpenAI's newer models call tools only through Responses, which few other servers have.
    const openaiFormat = endpoint.isOfficial ? "responses" : "chat";
    this.dialect = {
      format: choice.provider === "anthropic" ? "messages" : openaiFormat,
      limitField: "max_tokens",
      outputTokens: choice.settings.model.max_output_tokens,
      takesSampling: true,
    };
  }

  reply(conversation: Conversation, meter: Meter): Effect.Effect<Reply, CannotJudge | BudgetSpent> {
    const { backoff, patience } = this.choice.settings.model;
    return Effect.gen(this, function* () {
      let deadline: number | undefined;
      let tries = 0;
      while (true) {
        const { dialect } = this;
        yield* meter.maySpend(this.choice.model);
        const outcome = yield* Effect.either(this.request(conversation, dialect, meter));
        if (Either.isRight(outcome)) return outcome.right;
        const trouble = outcome.left;
        if (this.adapt(trouble, dialect, conversation)) continue;
        tries += 1;
        const now = (yield* Clock.currentTimeMillis) / 1000;
        deadline ??= now + patience;
        const doubled = Math.min(longestBackoffSeconds, backoff * 2 ** (tries - 1));
        // The jitter keeps a crew's agents from all returning at once.
        const jittered = doubled * (yield* Random.nextRange(0.75, 1));
        const seconds = Math.max(trouble.retryAfterSeconds ?? 0, jittered);
        if (!this.isWorthWaiting(trouble, tries) || now + seconds > deadline) {
          return yield* this.failure(trouble);
        }
        meter.progress(
          `Trying again in ${Math.ceil(seconds)} s: ${this.quote(trouble.words, 200)}`,
        );
        yield* wait(seconds, meter);
      }
    });
  }

  /** A server's or model's words, fit to be journalled and printed. */
  quote(words: string, characters: number): string {
    const plain = withoutKey(this.endpoint, words).replace(/[\p{Cc}\s]+/gu, " ");
    return clipped(plain.trim(), characters);
  }

  /** A request that the server accepted is counted however it ends, an interruption included. */
  private request(
    conversation: Conversation,
    dialect: Dialect,
    meter: Meter,
  ): Effect.Effect<Reply, Trouble> {
    const { model, settings } = this.choice;
    const { endpoint } = this;
    const { tools, sampling } = conversation.opening;
    const prompt = conversation.prompt();
    const reading = new Reading({ endpoint, model, dialect, prompt, tools, sampling });
    const count = Effect.suspend(() => {
      if (reading.head === undefined) return Effect.void;
      this.hasAnswered = true;
      return meter.spent(usageOf(model, reading.tokens(), settings));
    });
    return Effect.ensuring(
      readReply(reading, settings.model.stall, () => meter.progress()),
      count,
    );
  }

  private isWorthWaiting({ kind }: Trouble, tries: number): boolean {
    if (kind === "unreachable") return this.hasAnswered || tries < triesOfSilentAddress;
    return kind === "passing";
  }

  /** Changes what is sent so that the refusal may not recur. Each remedy runs out. */
  private adapt({ kind, words }: Trouble, used: Dialect, conversation: Conversation): boolean {
    const learn = (lesson: Partial<Dialect>): boolean => {
      this.dialect = { ...this.dialect, ...lesson };
      return true;
    };
    const outputTokens = Math.floor(used.outputTokens / 2);
    const askForLess = (): boolean => outputTokens >= fewestOutputTokens && learn({ outputTokens });
    switch (kind) {
      case "needs-responses":
        return used.format === "chat" && learn({ format: "responses" });
      case "limit-field":
        return used.limitField === "max_tokens" && learn({ limitField: "max_completion_tokens" });
      case "output-limit":
        return askForLess();
      case "too-long": {
        // Some servers count the output limit against the context: the larger share gives way.
        const countsOutput = /completion|output|max_tokens/i.test(words);
        if (countsOutput && used.outputTokens > conversation.tokens() && askForLess()) return true;
        return conversation.shrink() || (countsOutput && askForLess());
      }
      case "sampling":
        return used.takesSampling && learn({ takesSampling: false });
      case "pictures":
        return conversation.stopShowingPictures();
      default:
        return false;
    }
  }

  private failure({ kind, words, retryAfterSeconds }: Trouble): CannotJudge {
    const { provider, model } = this.choice;
    const lines = [
      `${provider}:${model} at ${this.endpoint.url} failed: ${this.quote(words, 800)}`,
      kind === "passing" && retryAfterSeconds
        ? `The server asks for a wait of ${Math.ceil(retryAfterSeconds)} s.`
        : undefined,
      kind === "key" ? this.endpoint.keyAdvice : advice[kind],
    ];
    return new CannotJudge({ message: lines.filter((line) => line !== undefined).join("\n") });
  }
}
