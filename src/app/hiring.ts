/**
 * Finds a backend for each agent of a plan. Choosing checks everything and starts nothing, so that
 * a bad choice is refused before the workspace is touched.
 */
import * as Effect from "effect/Effect";
import { type Plan, runtimeAgent } from "../actors/plan.ts";
import type { Backend } from "../backends/backend.ts";
import { commandBackend } from "../backends/command.ts";
import { type AgentFunction, functionBackend } from "../backends/function.ts";
import type { Staff } from "../backends/staff.ts";
import { type CannotJudge, UsageError } from "../protocol/errors.ts";
import type { Launch } from "../protocol/events.ts";
import type { Settings } from "../protocol/settings.ts";
import type { Sandbox } from "../workspace/sandbox.ts";
import { type AgentSpec, noAgentChosen, parseAgentSpec } from "./agent-spec.ts";
import { checkPrice, modelChoice } from "./judges.ts";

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
  /** The agent that judges `model` checks, if the run has one. */
  readonly judge: string | undefined;
}

type Seats = Map<string, NonNullable<Staff["seats"]>>;

const hireThinker = (
  spec: AgentSpec,
  request: HiringRequest,
  seatsByProgram: Seats,
): Effect.Effect<Hire, UsageError | CannotJudge> =>
  Effect.gen(function* () {
    const { workspace, launch, settings, sandbox } = request;
    if (spec.kind === "external") return "external";
    if (spec.kind === "replay") {
      return yield* new UsageError({ message: "A replay is for a whole run: give it as --agent." });
    }
    yield* checkPrice(spec, request);
    if (spec.kind === "model") {
      const { makeModelBackend } = yield* Effect.promise(
        () => import("../backends/model/backend.ts"),
      );
      return { kind: "supervised", backend: yield* makeModelBackend(modelChoice(spec, request)) };
    }
    if (launch.agent !== undefined && launch.baseUrl !== undefined) {
      const message = `${spec.name} takes its server from its own settings. Leave --base-url out.`;
      return yield* new UsageError({ message });
    }
    const { codingChoice } = yield* Effect.promise(() => import("../backends/coding/choice.ts"));
    const { codingBackend } = yield* Effect.promise(() => import("../backends/coding/backend.ts"));
    const backend = codingBackend(yield* codingChoice(spec, settings), workspace, sandbox);
    yield* sandbox;
    const seats = seatsByProgram.get(spec.name) ?? { count: settings.coding.concurrency };
    seatsByProgram.set(spec.name, seats);
    return { kind: "supervised", backend, seats };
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

    const seats: Seats = new Map();
    const bySpec = new Map<string, Hire>();
    for (const role of thinkers) {
      const spec = specFor(role);
      if (spec === undefined) continue;
      const hired =
        bySpec.get(spec) ?? (yield* hireThinker(yield* parseAgentSpec(spec), request, seats));
      bySpec.set(spec, hired);
      hires.set(role, hired);
    }
    return { hires, thinkers, judge: specFor() };
  });
