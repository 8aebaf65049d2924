/** contracts/layout.yaml: where the named elements of each screen must be. */
import * as Schema from "effect/Schema";
import { Given, Steps } from "../../browser/steps.ts";
import { Covers } from "./scenarios.ts";

const Length = Schema.Finite.pipe(Schema.positive());

export const Element = Schema.Struct({
  name: Schema.NonEmptyString,
  box: Schema.optional(
    Schema.Struct({ x: Schema.Finite, y: Schema.Finite, width: Length, height: Length }),
  ),
  min_width: Schema.optional(Length),
  min_height: Schema.optional(Length),
  max_width: Schema.optional(Length),
  max_height: Schema.optional(Length),
  /** In CSS pixels, unlike the others. */
  min_touch: Schema.optional(Length),
  may_overlap: Schema.optional(Schema.Boolean),
});
export type Element = typeof Element.Type;

export const Screen = Schema.Struct({
  name: Schema.NonEmptyString,
  scene: Schema.NonEmptyString,
  covers: Covers,
  /** Default: the scene, started directly. */
  given: Schema.optional(Given),
  steps: Schema.optionalWith(Steps, { default: () => [] }),
  /** An SVG, PNG or JPEG file of the game's folder. */
  mockup: Schema.optional(Schema.String),
  elements: Schema.Array(Element),
});
export type Screen = typeof Screen.Type;

export const LayoutFile = Schema.Struct({ screens: Schema.Array(Screen) });

export const layoutPath = "contracts/layout.yaml";
