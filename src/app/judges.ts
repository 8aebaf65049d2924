/** Who answers a `model` check: the model that it fixes, else the agent that the user has named. */
import * as Effect from "effect/Effect";
import type { Meter } from "../backends/model/client.ts";
import type { ModelChoice } from "../backends/model/endpoint.ts";
import { priceMissing, priceOf } from "../backends/model/price.ts";
import type { Judge } from "../gates/judge.ts";
import { CannotJudge, UsageError } from "../protocol/errors.ts";
import type { Launch } from "../protocol/events.ts";
import type { Settings } from "../protocol/settings.ts";
import { type ModelSpec, type PaidSpec, parseAgentSpec } from "./agent-spec.ts";

export interface Terms {
  readonly launch: Launch;
  readonly settings: Settings;
}

/** An address goes only to the provider that it was given for, and never to another's key. */
export const modelChoice = ({ provider, model }: ModelSpec, terms: Terms): ModelChoice => {
  const { launch, settings } = terms;
  const flagged = launch.thenAgent ?? launch.agent;
  const named = flagged ? [flagged] : [settings.agent, ...Object.values(settings.roles)];
  const isNamed = (prefix: string): boolean => named.some((spec) => spec?.startsWith(`${prefix}:`));
  const other = provider === "openai" ? "anthropic" : "openai";
  const isOwner = provider === "openai" ? isNamed(provider) || !isNamed(other) : !isNamed(other);
  return isOwner
    ? { provider, model, baseUrl: launch.baseUrl, settings }
    : { provider, model, settings: { ...settings, base_url: undefined } };
};

/** A budget is refused where it could not be kept. */
export const checkPrice = (
  spec: PaidSpec,
  { launch, settings }: Terms,
): Effect.Effect<void, UsageError> => {
  if (launch.budget === undefined) return Effect.void;
  if (spec.model === undefined) {
    const message = "--budget needs a model with a price, as in claude-code:MODEL or codex:MODEL.";
    return new UsageError({ message });
  }
  const isKnown = priceOf(spec.model, settings) !== undefined;
  return isKnown ? Effect.void : new UsageError({ message: priceMissing(spec.model) });
};

/** For a gate that runs outside any run, where there is no journal and no budget. */
const unmetered: Meter = { maySpend: () => Effect.void, spent: () => Effect.void, progress() {} };

const noOutsider = new UsageError({
  message:
    "An outside agent or a replay judges only in a run. " +
    "Name a model or a coding agent with --agent.",
});

/** Checks the spelling, the address, the key and the program, and sends nothing. */
const judgeNamed = (
  named: string,
  terms: Terms,
  meter: Meter = unmetered,
): Effect.Effect<Judge, UsageError | CannotJudge> =>
  Effect.gen(function* () {
    const spec = yield* parseAgentSpec(named);
    if (spec.kind === "external" || spec.kind === "replay") return yield* noOutsider;
    yield* checkPrice(spec, terms);
    if (spec.kind === "model") {
      const { makeModelJudge } = yield* Effect.promise(() => import("../backends/model/judge.ts"));
      return yield* makeModelJudge(modelChoice(spec, terms), meter);
    }
    const { codingChoice } = yield* Effect.promise(() => import("../backends/coding/choice.ts"));
    const { codingJudge } = yield* Effect.promise(() => import("../backends/coding/judge.ts"));
    return codingJudge(yield* codingChoice(spec, terms.settings), meter);
  });

/** `outsider` answers where the user has named `external`. */
export const judgeFor =
  (general: string, terms: Terms, meter?: Meter, outsider?: Judge): Judge =>
  (question) => {
    const named = question.model ?? general;
    if (named === "external" && general === "external" && outsider) return outsider(question);
    const fixed = question.model === undefined ? "" : `${question.check} is judged by ${named}: `;
    return judgeNamed(named, terms, meter).pipe(
      Effect.mapError(({ message }) => new CannotJudge({ message: fixed + message })),
      Effect.flatMap((judge) => judge(question)),
    );
  };
