/** Journals what models use, and stops paid requests once a budget is spent. */
import * as Effect from "effect/Effect";
import type { Attempt } from "../backends/backend.ts";
import { BudgetSpent, type CannotJudge } from "../protocol/errors.ts";
import type { Usage } from "../protocol/messages.ts";
import type { RunState } from "../protocol/run-state.ts";
import { onDisk } from "../workspace/disk.ts";
import type { Ledger } from "../workspace/ledger.ts";

/** A budget that several runs share. */
export interface Purse {
  /** Why nothing more may be spent, if that is so. */
  refusal(): string | undefined;
  add(usage: Usage): void;
}

export interface Budgets {
  readonly runTokens: number;
  readonly taskTokens: number;
  readonly usd: number | undefined;
  readonly purse?: Purse | undefined;
}

const spentBudget = (
  { spend, tasks }: RunState,
  budgets: Budgets,
  task = "",
): string | undefined => {
  const { runTokens, taskTokens, usd } = budgets;
  if (usd !== undefined && spend.usd >= usd) {
    return `The budget of $${usd} is spent ($${spend.usd.toFixed(2)}). Resume with a higher --budget.`;
  }
  const raise = (key: string): string => `Raise tokens.${key} in gatecrew.yaml, then resume.`;
  if (spend.tokens >= runTokens) return `The run has used its ${runTokens} tokens. ${raise("run")}`;
  const isTaskSpent = (tasks.get(task)?.spend.tokens ?? 0) >= taskTokens;
  return isTaskSpent ? `${task} has used its ${taskTokens} tokens. ${raise("task")}` : undefined;
};

export const meterFor = (
  ledger: Ledger,
  budgets: Budgets,
  spender: { readonly agent: string; readonly task?: string },
): Pick<Attempt, "maySpend" | "spent"> => ({
  maySpend: () =>
    Effect.flatMap(
      onDisk(() => budgets.purse?.refusal() ?? spentBudget(ledger.state, budgets, spender.task)),
      (message): Effect.Effect<void, BudgetSpent | CannotJudge> =>
        message === undefined ? onDisk(() => ledger.sync()) : new BudgetSpent({ message }),
    ),
  // A write that fails here is made again, and reported, by the next `maySpend`.
  spent: (usage) =>
    onDisk(() => {
      ledger.record([{ type: "usage_recorded", ...spender, usage }]);
      budgets.purse?.add(usage);
      ledger.flush();
    }).pipe(Effect.ignore),
});
