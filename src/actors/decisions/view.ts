/** All that the coordinator's decisions may look at. Each is a pure function from this to events. */
import type { Staff } from "../../backends/staff.ts";
import type { RunEvent } from "../../protocol/events.ts";
import type { RunState } from "../../protocol/run-state.ts";
import { digestOf } from "../../workspace/digest.ts";
import type { Graph, GraphTask, Plan } from "../plan.ts";
import type { TouchesParts } from "../read-parts.ts";

export interface View {
  readonly plan: Plan;
  readonly graph: Graph;
  readonly state: RunState;
  readonly now: number;
  /** Agents that work at their own pace, with no timeout. */
  readonly untimed: ReadonlySet<string>;
  readonly staff: ReadonlyMap<string, Pick<Staff, "seats">>;
  /** Whether a person may answer a question while the run waits. */
  readonly attended: boolean;
  readonly touchesParts: TouchesParts;
}

/** Events that count only together. */
export type Decision = ReadonlyArray<RunEvent>;

export const planOf = ({ graph }: View, id: string): GraphTask => {
  const task = graph.get(id);
  if (task === undefined) throw new Error(`The pipeline has no task "${id}".`);
  return task;
};

export const nextToken = (state: RunState, task: string): string =>
  digestOf(`${state.started.run}/${state.sequence}/${task}`).slice(0, 12);
