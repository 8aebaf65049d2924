/** contracts/interactions.yaml: what a player does, and what must then hold. */
import * as Schema from "effect/Schema";
import { Given, Steps } from "../../browser/steps.ts";
import { Tabled, writtenOut } from "./cases.ts";

export const Covers = Schema.optionalWith(Schema.Array(Schema.String), { default: () => [] });

export const Scenario = Schema.Struct({
  name: Schema.NonEmptyString,
  covers: Covers,
  /** Exempts it from its control run. */
  about: Schema.optional(Schema.Literal("time", "refusal")),
  /** It tests what the template already does, so it may hold on the empty frame. */
  template: Schema.optional(Schema.Boolean),
  /** Scenes that it passes through without naming them. */
  visits: Schema.optional(Schema.Array(Schema.String)),
  given: Schema.optional(Given),
  opening: Schema.optional(Steps),
  steps: Steps,
});
export type Scenario = typeof Scenario.Type;

interface Entry extends Scenario {
  readonly cases?: ReadonlyArray<Scenario> | undefined;
}

const Entry: Schema.Schema<Entry, typeof Tabled.Encoded> = Schema.transform(
  Tabled,
  Schema.Struct({ ...Scenario.fields, cases: Schema.optional(Schema.Array(Scenario)) }),
  { strict: false, decode: writtenOut, encode: (entry) => entry },
);

export const ScenariosFile = Schema.Struct({ scenarios: Schema.Array(Entry) });

export const scenariosPath = "contracts/interactions.yaml";
