/** What all actors of one run share. */
import type { Staff } from "../backends/staff.ts";
import type { GateRunner } from "../gates/runner.ts";
import type { WorkspaceFiles } from "../workspace/files.ts";
import type { Ledger } from "../workspace/ledger.ts";
import { fileNameOf, runPath } from "../workspace/runs.ts";
import type { Staging } from "../workspace/staging.ts";
import type { Bus, Ticket } from "./control.ts";
import type { Budgets } from "./meter.ts";
import type { Plan } from "./plan.ts";

export interface Setting {
  readonly plan: Plan;
  readonly bus: Bus;
  /** Only the coordinator moves tasks. The others record facts: usage, results, promotions. */
  readonly ledger: Ledger;
  readonly files: WorkspaceFiles;
  readonly staging: Staging;
  readonly gates: GateRunner;
  /** By agent. */
  readonly staff: ReadonlyMap<string, Staff>;
  readonly budgets: Budgets;
  readonly attended: boolean;
}

export const isCurrent = ({ ledger }: Setting, { task, token }: Ticket): boolean =>
  ledger.state.tasks.get(task)?.token === token;

export const evidencePath = ({ files, ledger }: Setting, { task, token }: Ticket): string =>
  runPath(files.root, ledger.state.started.run, "evidence", fileNameOf(task), token);
