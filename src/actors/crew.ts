/** The supervision tree of one run. */
import type { FileSystem } from "@effect/platform/FileSystem";
import * as Deferred from "effect/Deferred";
import * as Effect from "effect/Effect";
import { type Child, GaveUp, supervise } from "../supervisor/supervisor.ts";
import { onDisk } from "../workspace/disk.ts";
import { coordinator } from "./coordinator.ts";
import { gatekeeper } from "./gatekeeper.ts";
import { notifier } from "./notifier.ts";
import type { AgentPlan } from "./plan.ts";
import type { Setting } from "./setting.ts";
import { type WorkError, worker } from "./worker.ts";

/** An agent that keeps crashing is stopped alone: its tasks escalate, and the others go on. */
const agentSupervisor = (setting: Setting, agent: AgentPlan): Child<WorkError, FileSystem> => {
  const { bus, ledger } = setting;
  const staff = setting.staff.get(agent.name);
  const addresses = bus.workers.get(agent.name) ?? [];
  const life = supervise({
    strategy: agent.strategy,
    intensity: agent.intensity,
    children: staff ? addresses.map((address) => worker(setting, agent, staff, address)) : [],
    onRestart: (actor, reason) =>
      Effect.sync(() => ledger.record([{ type: "actor_restarted", actor, reason }])),
  }).pipe(
    Effect.catchAllDefect((defect) =>
      defect instanceof GaveUp
        ? bus.coordinator.send({ kind: "AgentDown", agent: agent.name })
        : Effect.die(defect),
    ),
  );
  return { name: agent.name, restart: "transient", start: Effect.succeed(life) };
};

/**
 * Runs until the journal has `run_ended`. The root restarts one for all: a coordinator that has
 * rebuilt itself from the journal issues every open attempt and gate run anew.
 */
export const runCrew = (setting: Setting): Effect.Effect<void, never, FileSystem> =>
  Effect.gen(function* () {
    const { plan, ledger } = setting;
    const ended = yield* Deferred.make<void>();
    const tree = supervise<WorkError, FileSystem>({
      strategy: "one_for_all",
      intensity: { restarts: 3, seconds: 60 },
      children: [
        notifier(setting),
        gatekeeper(setting),
        ...Array.from(plan.agents.values(), (agent) => agentSupervisor(setting, agent)),
        coordinator(setting, Effect.asVoid(Deferred.succeed(ended, undefined))),
      ],
      onRestart: (actor, reason) =>
        onDisk(() => {
          ledger.rebuild();
          ledger.record([{ type: "actor_restarted", actor, reason }]);
        }),
    });
    yield* Effect.raceFirst(tree, Deferred.await(ended)).pipe(
      Effect.catchAll(({ _tag, message: reason }) =>
        Effect.sync(() => {
          const verdict = _tag === "BudgetSpent" ? "ESCALATE" : "ERROR";
          ledger.record([{ type: "run_ended", verdict, reason }]);
        }),
      ),
    );
  });
