/** Reads `--agent SPEC`. Gatecrew never picks one by itself. */
import { resolve } from "node:path";
import * as Either from "effect/Either";
import type { CodingSpec } from "../backends/coding/choice.ts";
import { UsageError } from "../protocol/errors.ts";

export interface ModelSpec {
  readonly kind: "model";
  readonly provider: "anthropic" | "openai";
  readonly model: string;
}

export type PaidSpec = ModelSpec | CodingSpec;

export type AgentSpec =
  | PaidSpec
  | { readonly kind: "external" }
  | { readonly kind: "replay"; readonly directory: string };

const choices = [
  "  --agent claude-code       Claude Code, with the login that you have; or claude-code:MODEL",
  "  --agent codex             Codex, with the login that you have; or codex:MODEL",
  "  --agent anthropic:MODEL   an Anthropic model, paid for with ANTHROPIC_API_KEY",
  "  --agent openai:MODEL      an OpenAI model, or any Chat Completions server with --base-url URL",
  "  --agent external          your own coding agent, or you, through `gatecrew work next`",
  "  --agent replay:DIR        a recorded run, with no model at all",
  "It can also be set in GATECREW_AGENT, or for each role in gatecrew.yaml.",
];

const withChoices = (problem: string): Either.Either<never, UsageError> =>
  Either.left(new UsageError({ message: [problem, ...choices].join("\n") }));

export const noAgentChosen = (roles: ReadonlyArray<string>): Either.Either<never, UsageError> =>
  withChoices(`Say who thinks for ${roles.join(", ")}. Gatecrew never picks a model by itself:`);

export const parseAgentSpec = (spec: string): Either.Either<AgentSpec, UsageError> => {
  const [, kind, rest] = /^([^:]*)(?::(.+))?$/.exec(spec) ?? [];
  if (kind === "external" && rest === undefined) return Either.right({ kind });
  if (kind === "replay" && rest !== undefined)
    return Either.right({ kind, directory: resolve(rest) });
  if ((kind === "anthropic" || kind === "openai") && rest !== undefined) {
    return Either.right({ kind: "model", provider: kind, model: rest });
  }
  if (kind === "claude-code" || kind === "codex") {
    return Either.right({ kind: "coding", name: kind, model: rest });
  }
  if (kind === "program" && rest !== undefined) {
    return Either.right({ kind: "coding", name: spec, model: undefined });
  }
  return withChoices(`"${spec}" is not an agent that Gatecrew can run. The choices are:`);
};

/** The spec as the journal keeps it, so that it means the same from any folder. */
export const absoluteSpec = (spec: string): string =>
  spec.replace(/^replay:(.+)/, (_all, directory: string) => `replay:${resolve(directory)}`);
