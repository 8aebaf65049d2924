/** Who answers a `model` check: the model that it fixes, else the agent that the user has named. */
import * as Effect from "effect/Effect";
import { hasProperty, isString } from "effect/Predicate";
import type { Meter } from "../backends/model/client.ts";
import type { ModelChoice } from "../backends/model/endpoint.ts";
import { priceMissing, priceOf } from "../backends/model/price.ts";
import { model as modelCheck } from "../gates/checks/model.ts";
import { allChecks, type Gate } from "../gates/gate.ts";
import type { Judge, JudgeQuestion } from "../gates/judge.ts";
import { CannotJudge, UsageError } from "../protocol/errors.ts";
import type { Launch } from "../protocol/events.ts";
import type { Settings } from "../protocol/settings.ts";
import { type ModelSpec, type PaidSpec, parseAgentSpec } from "./agent-spec.ts";

export interface Terms {
  readonly launch: Launch;
  readonly settings: Settings;
}

/** Whether the user has named an agent of this provider or program. */
const names = ({ launch, settings }: Terms, name: string): boolean => {
  const flagged = launch.thenAgent ?? launch.agent;
  const named = flagged ? [flagged] : [settings.agent, ...Object.values(settings.roles)];
  return named.some((spec) => `${spec}:`.startsWith(`${name}:`));
};

/** An address goes only to the provider that it was given for, and never to another's key. */
export const modelChoice = ({ provider, model }: ModelSpec, terms: Terms): ModelChoice => {
  const { launch, settings } = terms;
  const other = provider === "openai" ? "anthropic" : "openai";
  const isOwner = !names(terms, other) || (provider === "openai" && names(terms, provider));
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

const notAgreed = (named: string): UsageError =>
  new UsageError({
    message:
      "You have not agreed to pay for it. " +
      `Name it with --agent, or put \`judges: ["${named}"]\` in gatecrew.yaml.`,
  });

/** Checks the spelling, the consent, the address, the key and the program, and sends nothing. */
const judgeNamed = (
  named: string,
  terms: Terms,
  meter: Meter = unmetered,
): Effect.Effect<Judge, UsageError | CannotJudge> =>
  Effect.gen(function* () {
    const spec = yield* parseAgentSpec(named);
    if (spec.kind === "external" || spec.kind === "replay") return yield* noOutsider;
    const isAgreed = names(terms, spec.kind === "model" ? spec.provider : spec.name);
    if (!isAgreed && !terms.settings.judges.includes(named)) return yield* notAgreed(named);
    yield* checkPrice(spec, terms);
    if (spec.kind === "model") {
      const { makeModelJudge } = yield* Effect.promise(() => import("../backends/model/judge.ts"));
      return yield* makeModelJudge(modelChoice(spec, terms), meter);
    }
    const { codingChoice } = yield* Effect.promise(() => import("../backends/coding/choice.ts"));
    const { codingJudge } = yield* Effect.promise(() => import("../backends/coding/judge.ts"));
    return codingJudge(yield* codingChoice(spec, terms.settings), meter);
  });

type Asker = Pick<JudgeQuestion, "check" | "model">;

const judgeOf = (
  { check, model }: Asker,
  general: string,
  terms: Terms,
  meter?: Meter,
): Effect.Effect<Judge, CannotJudge> => {
  const named = model ?? general;
  return Effect.mapError(
    judgeNamed(named, terms, meter),
    ({ message }) => new CannotJudge({ message: `${check} is judged by ${named}: ${message}` }),
  );
};

const isOutsiders = ({ model = "external" }: Asker, general: string): boolean =>
  general === "external" && model === "external";

/** Finds a judge that cannot be had before any agent works for a gate that could never pass. */
export const probeJudges = (
  gates: ReadonlyArray<Gate>,
  general: string | undefined,
  terms: Terms,
): Effect.Effect<void, CannotJudge> => {
  const askers = gates
    .flatMap(allChecks)
    .filter(({ type, optional, priority }) => type === modelCheck && !optional && priority !== "P2")
    .map(({ name, params }) => ({
      check: name,
      model: hasProperty(params, "model") && isString(params.model) ? params.model : undefined,
    }));
  const probe = (asker: Asker): Effect.Effect<unknown, CannotJudge> => {
    if (general === undefined) {
      const message = `Nobody judges ${asker.check}. Give --agent, or set agent in gatecrew.yaml.`;
      return new CannotJudge({ message });
    }
    return isOutsiders(asker, general) ? Effect.void : judgeOf(asker, general, terms);
  };
  return Effect.forEach(askers, probe, { discard: true });
};

/** `outsider` answers where the user has named `external`. */
export const judgeFor =
  (general: string, terms: Terms, meter?: Meter, outsider?: Judge): Judge =>
  (question) =>
    outsider !== undefined && isOutsiders(question, general)
      ? outsider(question)
      : Effect.flatMap(judgeOf(question, general, terms, meter), (judge) => judge(question));
