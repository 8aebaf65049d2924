/** What a player can do to a game, and how a game is set up first. docs/contracts.md has it all. */
import * as Schema from "effect/Schema";
import { Awaited, byName, Condition, Matchers, oneOrMore, Point, Seconds } from "./conditions.ts";
import { keyCodes, keyFor } from "./keys.ts";
import { phoneNames } from "./windows.ts";

const { optional } = Schema;

/** A YAML `1` is a number, and means the key Digit1. */
const Key = Schema.Union(Schema.String, Schema.Int).pipe(
  Schema.filter(
    (name) =>
      keyFor(name) !== undefined ||
      `"${name}" is no key. Use a KeyboardEvent.code: KeyA to KeyZ, Digit0 to Digit9, ` +
        `${keyCodes.filter((code) => !/^(Key|Digit|Numpad|F\d)/.test(code)).join(", ")}.`,
  ),
);
const Keys = oneOrMore(Key);
export type Keys = typeof Keys.Type;

export const Target = Schema.Struct({
  name: optional(Schema.NonEmptyString),
  text: optional(Schema.NonEmptyString),
  texture: optional(Schema.NonEmptyString),
  id: optional(Schema.Int),
  data: optional(Matchers),
  index: optional(Schema.Int),
  nearest: optional(Schema.NonEmptyString),
  offset: optional(Point),
  x: optional(Schema.Finite),
  y: optional(Schema.Finite),
  button: optional(Schema.Literal("left", "right")),
}).pipe(
  Schema.filter(({ name, text, texture, id, x, y }) => {
    const isObject = (name ?? text ?? texture ?? id) !== undefined;
    const isValid = isObject ? (x ?? y) === undefined : x !== undefined && y !== undefined;
    return isValid || "A target is an object (name, text or texture) or a point (both x and y).";
  }),
);
export type Target = typeof Target.Type;

const Hold = Schema.Struct({
  key: optional(Keys),
  keys: optional(Keys),
  mouse: optional(Target),
  touch: optional(oneOrMore(Target)),
  aim: optional(Target),
  seconds: Seconds,
  until: optional(Condition),
}).pipe(
  Schema.filter(
    ({ key, keys, mouse, touch, aim }) =>
      (key ?? keys ?? mouse ?? touch ?? aim) !== undefined ||
      "Say what to hold: key, keys, mouse, touch or aim.",
  ),
);
export type Hold = typeof Hold.Type;

const Drag = Schema.Struct({
  from: Target,
  to: Target,
  seconds: optional(Seconds),
  touch: optional(Schema.Boolean),
  screenshot: optional(Schema.NonEmptyString),
});
export type Drag = typeof Drag.Type;

const arrangementFields = {
  state: optional(byName(Schema.Unknown)),
  objects: optional(
    byName(
      Schema.Struct({
        x: optional(Schema.Finite),
        y: optional(Schema.Finite),
        at: optional(Schema.NonEmptyString),
        offset: optional(Point),
        data: optional(byName(Schema.Unknown)),
      }),
    ),
  ),
};

export const Arrangement = Schema.Struct(arrangementFields);
export type Arrangement = typeof Arrangement.Type;

export const Given = Schema.Struct({
  scene: optional(Schema.NonEmptyString),
  data: optional(byName(Schema.Unknown)),
  ...arrangementFields,
  storage: optional(byName(Schema.Unknown)),
  seed: optional(Schema.Int),
  touch: optional(Schema.Boolean),
  window: optional(Schema.Literal(...phoneNames)),
});
export type Given = typeof Given.Type;

const inputFields = {
  click: optional(Target),
  tap: optional(Target),
  hover: optional(Target),
  drag: optional(Drag),
  press: optional(Keys),
  hold: optional(Hold),
  down: optional(Keys),
  up: optional(Keys),
  type: optional(Schema.NonEmptyString),
};

const simpleFields = {
  ...inputFields,
  wait: optional(Seconds),
  until: optional(Awaited),
  expect: optional(Condition),
  mark: optional(Schema.Literal(true)),
  set: optional(Arrangement),
  screenshot: optional(Schema.NonEmptyString),
};

const oneAction = (step: object) =>
  Object.keys(step).length === 1 ||
  `A step does exactly one thing, and this has ${Object.keys(step).join(", ") || "none"}. ` +
    'Start each step with "- ".';

const Repeat = Schema.Struct({
  times: Schema.Int.pipe(Schema.between(1, 1000)),
  steps: Schema.NonEmptyArray(Schema.Struct(simpleFields).pipe(Schema.filter(oneAction))),
  until: optional(Condition),
});
export type Repeat = typeof Repeat.Type;

export const Step = Schema.Struct({
  ...simpleFields,
  repeat: optional(Repeat),
  reload: optional(Schema.Literal(true)),
}).pipe(Schema.filter(oneAction));
export type Step = typeof Step.Type;

export const Steps = Schema.Array(Step);

/** The steps, each `repeat` followed by the steps inside it. */
export const everyStep = (steps: ReadonlyArray<Step>): Array<Step> =>
  steps.flatMap((step) => [step, ...(step.repeat?.steps ?? [])]);

export const isInput = (step: Step): boolean => Object.keys(step).some((key) => key in inputFields);

export const conditionsIn = (steps: ReadonlyArray<Step>): Array<Condition> =>
  everyStep(steps).flatMap(
    (step) => step.expect ?? step.until ?? step.hold?.until ?? step.repeat?.until ?? [],
  );
