/** The judge of a run's `model` checks: a recorded answer where one fits, else a live one. */
import * as Effect from "effect/Effect";
import type { Bus } from "../actors/control.ts";
import { type Budgets, meterFor } from "../actors/meter.ts";
import type { Desk } from "../backends/external/desk.ts";
import { judgeRole } from "../backends/external/judgement.ts";
import type { Recording } from "../backends/replay/recording.ts";
import { type Judge, notAsked } from "../gates/judge.ts";
import { BudgetSpent, CannotJudge } from "../protocol/errors.ts";
import type { Ledger } from "../workspace/ledger.ts";
import { isPaidAgent } from "../workspace/own-launches.ts";
import { judgeFor, type Terms } from "./judges.ts";

export interface Court extends Terms {
  readonly ledger: Ledger;
  readonly bus: Bus;
  readonly desk: Desk;
  readonly budgets: Budgets;
  /** The run's agent, if it has one. */
  readonly general: string | undefined;
  readonly recording: Recording | undefined;
  readonly mayPay: boolean;
}

export const runJudge = (court: Court): Judge | undefined => {
  const { ledger, bus, desk, budgets, general, recording } = court;
  if (general === undefined && recording === undefined) return undefined;
  const meter = { ...meterFor(ledger, budgets, { agent: judgeRole }), progress: (): void => {} };
  const answer: Judge = (question) => {
    const recorded = recording?.index.judgements.find(({ digest }) => digest === question.digest);
    if (recorded !== undefined) return Effect.succeed({ ...recorded, source: "recorded" });
    const isPaid = isPaidAgent(general && (question.model ?? general));
    if (!court.mayPay && isPaid) return new BudgetSpent({ message: notAsked });
    if (general !== undefined) return judgeFor(general, court, meter, desk.judge)(question);
    return new CannotJudge({ message: "The recording has no judgement of these files." });
  };
  return (question) =>
    answer(question).pipe(
      Effect.tap(({ text, model }) =>
        ledger.record([{ type: "judgement_given", digest: question.digest, model, text }]),
      ),
      // A spent budget is no broken gate: it stops the run as it does an agent's.
      Effect.catchTag("BudgetSpent", (error) =>
        Effect.zipRight(bus.coordinator.send({ kind: "Halt", error }), Effect.never),
      ),
    );
};
