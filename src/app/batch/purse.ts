/**
 * A batch's budget. Each item keeps its own total in a file that only it writes, so the sum holds
 * across processes, machines and calls with no lock, and outlives a deleted workspace.
 */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Purse } from "../../actors/meter.ts";
import type { Order } from "../../protocol/batch.ts";
import { writeAtomically } from "../../workspace/runs.ts";
import { statePath } from "../../workspace/state-folder.ts";
import { sharedMode } from "./records.ts";

export const purseOf = ({ folder, name, launch: { budget } }: Order): Purse => {
  const totals = statePath(folder, "spent");
  const spentBy = (file: string): number =>
    existsSync(join(totals, file)) ? Number(readFileSync(join(totals, file), "utf8")) : 0;
  let own: number | undefined;
  return {
    refusal: () => {
      if (budget === undefined || !existsSync(totals)) return undefined;
      const files = readdirSync(totals).filter((file) => file.endsWith(".usd"));
      const spent = files.reduce((sum, file) => sum + spentBy(file), 0);
      if (spent < budget) return undefined;
      const amount = `The batch's budget of $${budget} is spent ($${spent.toFixed(2)}).`;
      return `${amount} Run it again with a higher --budget.`;
    },
    add: ({ usd = 0 }) => {
      if (usd === 0) return;
      own = (own ?? spentBy(`${name}.usd`)) + usd;
      writeAtomically(join(totals, `${name}.usd`), `${own}`, sharedMode);
    },
  };
};
