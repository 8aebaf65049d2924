/** The judge of a run's `model` checks: a recorded answer where one fits, else the run's model. */
import * as Effect from "effect/Effect";
import { type Budgets, meterFor } from "../actors/meter.ts";
import type { ModelChoice } from "../backends/model/endpoint.ts";
import { priceMissing, priceOf } from "../backends/model/price.ts";
import type { Recording } from "../backends/replay/recording.ts";
import type { Judge, JudgeAnswer } from "../gates/judge.ts";
import { CannotJudge } from "../protocol/errors.ts";
import type { Ledger } from "../workspace/ledger.ts";

export const runJudge = (
  ledger: Ledger,
  budgets: Budgets,
  choice: ModelChoice | undefined,
  recording: Recording | undefined,
): Judge | undefined => {
  if (choice === undefined && recording === undefined) return undefined;
  const meter = { ...meterFor(ledger, budgets, { agent: "judge" }), progress: (): void => {} };
  const answer: Judge = (question) =>
    Effect.gen(function* () {
      const recorded = recording?.index.judgements.find(({ digest }) => digest === question.digest);
      if (recorded !== undefined) return { ...recorded, source: "recorded" } satisfies JudgeAnswer;
      if (choice === undefined) {
        return yield* new CannotJudge({
          message: "The recording has no judgement of these files.",
        });
      }
      if (budgets.usd !== undefined && priceOf(choice.model, choice.settings) === undefined) {
        return yield* new CannotJudge({ message: priceMissing(choice.model) });
      }
      const { makeModelJudge } = yield* Effect.promise(() => import("../backends/model/judge.ts"));
      const judge = yield* Effect.mapError(
        makeModelJudge(choice, meter),
        ({ message }) => new CannotJudge({ message }),
      );
      return yield* judge(question);
    });
  return (question) =>
    Effect.tap(answer(question), ({ text, model }) =>
      ledger.record([{ type: "judgement_given", digest: question.digest, model, text }]),
    );
};
