/**
 * Finds a backend for each agent of a plan. Choosing checks everything and starts nothing, so that
 * a bad choice is refused before the workspace is touched.
 */
import * as Effect from "effect/Effect";
import * as Either from "effect/Either";
import { type Plan, runtimeAgent } from "../actors/plan.ts";
import type { Backend } from "../backends/backend.ts";
import { commandBackend } from "../backends/command.ts";
import { type AgentFunction, functionBackend } from "../backends/function.ts";
import { type ModelChoice, ownsAddress } from "../backends/model/endpoint.ts";
import { priceMissing, priceOf } from "../backends/model/price.ts";
import type { Staff } from "../backends/staff.ts";
import { type CannotJudge, UsageError } from "../protocol/errors.ts";
import type { Launch } from "../protocol/events.ts";
import type { Settings } from "../protocol/settings.ts";
import type { Sandbox } from "../workspace/sandbox.ts";
import { type AgentSpec, type ModelSpec, noAgentChosen, parseAgentSpec } from "./agent-spec.ts";

export interface HiringRequest {
  readonly plan: Plan;
  readonly workspace: string;
  readonly launch: Launch;
  readonly settings: Settings;
  readonly functions: ReadonlyMap<string, AgentFunction>;
  readonly sandbox: Effect.Effect<Sandbox, CannotJudge>;
}

/** Outside agents' staff exists only once the run does. */
export type Hire = Staff | "external";

export interface Hiring {
  /** By agent: all but those that are only replayed. */
  readonly hires: ReadonlyMap<string, Hire>;
  /** The agents that think with a prompt. A recording holds what they hand in. */
  readonly thinkers: ReadonlySet<string>;
  /** The model that judges `model` checks, if the run has one. */
  readonly judge: ModelChoice | undefined;
}

const choiceOf = (
  { provider, model }: ModelSpec,
  { launch, settings }: HiringRequest,
): ModelChoice => ({
  provider,
  model,
  baseUrl: launch.agent || ownsAddress(provider, settings) ? launch.baseUrl : undefined,
  settings,
});

const hireThinker = (
  spec: AgentSpec,
  request: HiringRequest,
): Effect.Effect<Hire, UsageError | CannotJudge> =>
  Effect.gen(function* () {
    if (spec.kind === "external") return "external";
    if (spec.kind === "replay") {
      return yield* new UsageError({ message: "A replay is for a whole run: give it as --agent." });
    }
    if (
      request.launch.budget !== undefined &&
      priceOf(spec.model, request.settings) === undefined
    ) {
      return yield* new UsageError({ message: priceMissing(spec.model) });
    }
    const { makeModelBackend } = yield* Effect.promise(
      () => import("../backends/model/backend.ts"),
    );
    return { kind: "supervised", backend: yield* makeModelBackend(choiceOf(spec, request)) };
  });

const stepsOnly: Backend = ({ pack }) => Effect.dieMessage(`${pack.task} has no step.`);

export const hire = (request: HiringRequest): Effect.Effect<Hiring, UsageError | CannotJudge> =>
  Effect.gen(function* () {
    const { plan, workspace, launch, settings, functions, sandbox } = request;
    const hires = new Map<string, Hire>([[runtimeAgent, { kind: "function", backend: stepsOnly }]]);
    const thinkers = new Set<string>();
    for (const { name, command } of plan.agents.values()) {
      const work = functions.get(name);
      if (work !== undefined) hires.set(name, { kind: "function", backend: functionBackend(work) });
      else if (command !== undefined) {
        hires.set(name, {
          kind: "supervised",
          backend: commandBackend(command, workspace, sandbox),
        });
      } else if (name !== runtimeAgent) thinkers.add(name);
    }

    const isReplay = launch.agent?.startsWith("replay:") === true;
    if (!isReplay && launch.thenAgent !== undefined) {
      return yield* new UsageError({ message: "--then goes with --agent replay:DIR." });
    }
    const specFor = (role?: string): string | undefined =>
      isReplay
        ? launch.thenAgent
        : (launch.agent ??
          new Map(Object.entries(settings.roles)).get(role ?? "") ??
          settings.agent);
    const unchosen = isReplay ? [] : [...thinkers].filter((role) => specFor(role) === undefined);
    if (unchosen.length > 0) yield* noAgentChosen(unchosen);

    const bySpec = new Map<string, Hire>();
    for (const role of thinkers) {
      const spec = specFor(role);
      if (spec === undefined) continue;
      const hired = bySpec.get(spec) ?? (yield* hireThinker(yield* parseAgentSpec(spec), request));
      bySpec.set(spec, hired);
      hires.set(role, hired);
    }
    const general = specFor();
    const judge =
      general === undefined ? undefined : Either.getOrUndefined(parseAgentSpec(general));
    return {
      hires,
      thinkers,
      judge: judge?.kind === "model" ? choiceOf(judge, request) : undefined,
    };
  });
