/**
 * The model behind `model` checks. A backend provides it; the check words and reads the exchange.
 */
import type * as Effect from "effect/Effect";
import { type BudgetSpent, CannotJudge } from "../protocol/errors.ts";

export interface JudgeQuestion {
  /** The name of the check that asks. */
  readonly check: string;
  /** Digest of the rubric, the sampling and the judged files: the key of a recorded answer. */
  readonly digest: string;
  /** The agent spec that the gate fixes, such as `anthropic:MODEL`. Default: the run's own. */
  readonly model?: string | undefined;
  readonly temperature: number;
  readonly seed: number;
  readonly system: string;
  readonly prompt: string;
  /** Shown after the prompt, each under its name. */
  readonly pictures?: ReadonlyArray<Record<"name" | "mediaType" | "base64", string>> | undefined;
  /** Whether a reply is in the form asked for, for a judge that can be asked again. */
  readonly accepts?: (text: string) => boolean;
}

export interface JudgeAnswer {
  /** The model's reply, as it came. */
  readonly text: string;
  /** The model that gave it. */
  readonly model: string;
  readonly source: "live" | "recorded";
}

/** One request with no tools. It fails rather than let another model stand in for a fixed one. */
export type Judge = (
  question: JudgeQuestion,
) => Effect.Effect<JudgeAnswer, CannotJudge | BudgetSpent>;

export const notAsked =
  "A save never calls a paid agent. Press Enter in the watching terminal, or leave --watch out.";

/** Stands in for a judge that watch mode may not pay. */
export const unaskedJudge: Judge = () => new CannotJudge({ message: notAsked });
