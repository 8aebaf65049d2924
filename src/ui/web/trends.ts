/** What all of a workspace's runs show together: pass rates, and failing, slow and flaky checks. */
import { foldEvents } from "../../protocol/apply-event.ts";
import type { Change, Entry } from "../../protocol/change.ts";
import type { TimedEvent } from "../../protocol/events.ts";
import type { RunState } from "../../protocol/run-state.ts";
import { onSettlement } from "../../protocol/settlement.ts";
import type { CheckResult } from "../../protocol/verdict.ts";
import { digestOf } from "../../workspace/digest.ts";
import type { Tree } from "../../workspace/tree.ts";

export interface PastRun {
  readonly events: ReadonlyArray<TimedEvent>;
  readonly baseline: Tree;
}

export interface CheckTrend {
  runs: number;
  failures: number;
  seconds: number;
  longest: number;
  lastReason: string | undefined;
  /** For each version of the files and the gate: whether it failed, in each gate run. */
  readonly outcomes: Map<string, Map<string, boolean>>;
}

export interface Trends {
  readonly runs: ReadonlyArray<{ readonly state: RunState; readonly time: number }>;
  /** By task. The tasks of a list count as one. */
  readonly claims: ReadonlyMap<string, { all: number; passed: number }>;
  readonly checks: ReadonlyMap<string, CheckTrend>;
}

/** A tree's mark is the XOR of its files' marks, so that a change costs the same in any tree. */
const markOf = (path: string, entry: Entry | undefined): bigint =>
  entry ? BigInt(`0x${digestOf(`${entry.kind} ${entry.digest} ${path}`)}`) : 0n;

const marked = (mark: bigint, changes: ReadonlyArray<Change>): bigint =>
  changes.reduce(
    (sum, { path, before, after }) => sum ^ markOf(path, before) ^ markOf(path, after),
    mark,
  );

const count = (checks: Map<string, CheckTrend>, result: CheckResult): CheckTrend => {
  const trend = checks.get(result.name) ?? {
    ...{ runs: 0, failures: 0, seconds: 0, longest: 0 },
    ...{ lastReason: undefined, outcomes: new Map() },
  };
  checks.set(result.name, trend);
  trend.runs += 1;
  trend.seconds += result.seconds;
  trend.longest = Math.max(trend.longest, result.seconds);
  if (result.status === "failed") {
    trend.failures += 1;
    trend.lastReason = result.reason;
  }
  return trend;
};

/** On how many versions of the files a check both passed and failed. */
export const flipsOf = ({ outcomes }: CheckTrend): number =>
  [...outcomes.values()].filter((gates) => new Set(gates.values()).size > 1).length;

export const trendsOf = (past: Iterable<PastRun>): Trends => {
  const claims = new Map<string, { all: number; passed: number }>();
  const checks = new Map<string, CheckTrend>();
  const runs = Array.from(past, ({ events, baseline }) => {
    let mark = [...baseline].reduce((sum, [path, entry]) => sum ^ markOf(path, entry), 0n);
    const gates = new Map<string, { mark: bigint; version: string }>();
    const settle = onSettlement(({ task, verdict }) => {
      const name = task.planned.group ?? task.id;
      const { all, passed } = claims.get(name) ?? { all: 0, passed: 0 };
      const isPass = verdict === "PASS" && task.accepted?.receipt !== undefined;
      claims.set(name, { all: all + 1, passed: passed + Number(isPass) });
    });
    const state = foldEvents(events, (event, now) => {
      settle(event, now);
      if (
        event.type === "task_passed" ||
        event.type === "workspace_edited" ||
        event.type === "files_withdrawn"
      )
        mark = marked(mark, event.changes);
      if (event.type !== "gate_started" && event.type !== "check_finished") return;
      const task = now.tasks.get(event.task);
      if (event.type === "gate_started") {
        const files = marked(mark, task?.claimed?.changes ?? []);
        gates.set(event.task, { mark, version: `${event.task} ${task?.planned.terms} ${files}` });
        return;
      }
      const { status, shared } = event.result;
      if (shared || (status !== "passed" && status !== "failed")) return;
      const { outcomes } = count(checks, event.result);
      const gate = gates.get(event.task);
      // If the files moved while the gate ran, nobody knows which of them this result is of.
      if (gate?.mark !== mark) return;
      const seen = outcomes.get(gate.version) ?? new Map<string, boolean>();
      const gateRun = `${now.started.run} ${task?.token}`;
      seen.set(gateRun, seen.get(gateRun) === true || status === "failed");
      outcomes.set(gate.version, seen);
    });
    return { state, time: events[0]?.time ?? 0 };
  });
  return { runs, claims, checks };
};
