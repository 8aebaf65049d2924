/** contracts/objectives.yaml: what a player must be able to reach from boot, by input alone. */
import * as Schema from "effect/Schema";
import { Condition, Seconds } from "../../browser/conditions.ts";
import { Covers } from "./scenarios.ts";

export const Objective = Schema.Struct({
  name: Schema.NonEmptyString,
  /** Winning and losing must be reached whatever their weight. */
  kind: Schema.optionalWith(Schema.Literal("win", "lose", "goal"), { default: () => "goal" }),
  weight: Schema.optionalWith(Schema.Finite.pipe(Schema.positive()), { default: () => 1 }),
  covers: Covers,
  reach: Condition,
  within: Schema.optionalWith(Seconds, { default: () => 300 }),
});
export type Objective = typeof Objective.Type;

export const ObjectivesFile = Schema.Struct({ objectives: Schema.Array(Objective) });

export const objectivesPath = "contracts/objectives.yaml";
