/** What can be said about a running game: the language of `expect`, `until` and objectives. */
import * as Predicate from "effect/Predicate";
import * as Schema from "effect/Schema";

const { optional } = Schema;

export const oneOrMore = <A, I>(item: Schema.Schema<A, I>) =>
  Schema.Union(item, Schema.NonEmptyArray(item));

export const byName = <A, I>(value: Schema.Schema<A, I>) =>
  Schema.Record({ key: Schema.String, value });

const notEmpty = (what: string) => (value: object) =>
  Object.keys(value).length > 0 || `This is empty, so it would always hold. Give ${what}.`;

const Plain = Schema.Union(Schema.String, Schema.Finite, Schema.Boolean, Schema.Null);

const Range = Schema.Struct({ min: optional(Schema.Finite), max: optional(Schema.Finite) }).pipe(
  Schema.filter(notEmpty("min, max or both")),
);

const Comparison = Schema.Struct({
  min: optional(Schema.Finite),
  max: optional(Schema.Finite),
  equals: optional(Schema.Unknown),
  not: optional(Plain),
  contains: optional(Plain),
  changed: optional(Schema.Boolean),
  changed_by: optional(Schema.Union(Schema.Finite, Range)),
}).pipe(Schema.filter(notEmpty("a value, or a comparison such as { min: 1 }")));
export type Comparison = typeof Comparison.Type;

/** A value to equal, or a comparison. */
export const Matcher = Schema.Union(Plain, Schema.Array(Schema.Unknown), Comparison);
export type Matcher = typeof Matcher.Type;

export const Matchers = byName(Matcher).pipe(Schema.filter(notEmpty("a key and its value")));
export type Matchers = typeof Matchers.Type;

/** A number that has no earlier value to have changed from. */
const Amount = Schema.Union(Schema.Finite, Range);

const Color = Schema.String.pipe(
  Schema.pattern(/^#[\da-f]{6}$/, { message: () => 'Write it like "#ff8800", in lower case.' }),
);

const alongAxes = <A, I>(value: Schema.Schema<A, I>) =>
  Schema.Struct({ x: optional(value), y: optional(value) }).pipe(
    Schema.filter(notEmpty("x, y or both")),
  );

const Tint = Schema.Union(
  Color,
  Schema.Null,
  Schema.Struct({ not: optional(Schema.NullOr(Color)), changed: optional(Schema.Boolean) }).pipe(
    Schema.filter(notEmpty("a colour, null, not or changed")),
  ),
);

const ObjectCondition = Schema.Struct({
  count: optional(Matcher),
  visible: optional(Schema.Boolean),
  x: optional(Matcher),
  y: optional(Matcher),
  vx: optional(Matcher),
  vy: optional(Matcher),
  width: optional(Matcher),
  height: optional(Matcher),
  angle: optional(Matcher),
  alpha: optional(Matcher),
  screen: optional(alongAxes(Matcher)),
  flip: optional(
    alongAxes(Schema.Union(Schema.Boolean, Schema.Struct({ changed: Schema.Boolean }))),
  ),
  tint: optional(Tint),
  tile: optional(alongAxes(Matcher)),
  parallax: optional(alongAxes(Amount)),
  covered: optional(Schema.Union(Schema.Boolean, Range)),
  texture: optional(Matcher),
  frame: optional(Matcher),
  animation: optional(Matcher),
  text: optional(Schema.Union(Schema.NonEmptyString, Comparison)),
  data: optional(Matchers),
}).pipe(
  Schema.filter(notEmpty("a property such as count or visible")),
  Schema.filter(
    ({ count, parallax, covered }) =>
      (parallax ?? covered) === undefined ||
      !(Predicate.hasProperty(count, "changed") || Predicate.hasProperty(count, "changed_by")) ||
      "The baseline has no parallax or covered to count by. Give the count itself.",
  ),
);
export type ObjectCondition = typeof ObjectCondition.Type;

const CameraCondition = Schema.Struct({
  scene: optional(Schema.NonEmptyString),
  x: optional(Matcher),
  y: optional(Matcher),
  zoom: optional(Matcher),
  shaking: optional(Schema.Boolean),
}).pipe(Schema.filter(({ scene: _, ...asked }) => notEmpty("x, y, zoom or shaking")(asked)));
export type CameraCondition = typeof CameraCondition.Type;

export const Point = Schema.Struct({ x: Schema.Finite, y: Schema.Finite });

const place = {
  near: optional(Schema.Union(Schema.NonEmptyString, Point)),
  radius: optional(Schema.Finite.pipe(Schema.positive())),
};

const isPlaced = ({ near, radius }: { readonly near?: unknown; readonly radius?: number }) =>
  radius === undefined || near !== undefined || "A radius needs near: an object's name or a point.";

const Shown = Schema.Struct({
  text: Schema.NonEmptyString,
  exact: optional(Schema.Boolean),
  name: optional(Schema.NonEmptyString),
  ...place,
}).pipe(Schema.filter(isPlaced));

const Particles = Schema.Struct({
  count: optional(Amount),
  burst: optional(Amount),
  texture: optional(Schema.NonEmptyString),
  ...place,
}).pipe(Schema.filter(isPlaced));

const cameraEffect = { count: optional(Amount), seconds: optional(Amount) };

/** What comes and goes, and so is counted from the baseline on. */
const passing = {
  shown: optional(oneOrMore(Schema.Union(Schema.NonEmptyString, Shown))),
  particles: optional(oneOrMore(Particles)),
  shake: optional(oneOrMore(Schema.Struct({ pixels: optional(Amount), ...cameraEffect }))),
  flash: optional(oneOrMore(Schema.Struct({ color: optional(Color), ...cameraEffect }))),
};
export type Passing = keyof typeof passing;

const facts = {
  scene: optional(oneOrMore(Schema.NonEmptyString)),
  state: optional(Matchers),
  text: optional(oneOrMore(Schema.NonEmptyString)),
  objects: optional(byName(ObjectCondition).pipe(Schema.filter(notEmpty("an object's name")))),
  sound: optional(oneOrMore(Schema.NonEmptyString)),
  muted: optional(Schema.Boolean),
  camera: optional(CameraCondition),
  ...passing,
};

const somethingToHold = notEmpty("a key such as scene, state, text, objects or sound");

const Facts = Schema.Struct(facts).pipe(Schema.filter(somethingToHold));
export type Facts = typeof Facts.Type;

const conditionFields = {
  ...facts,
  not: optional(oneOrMore(Facts)),
  any: optional(Schema.NonEmptyArray(Facts)),
};

export const Condition = Schema.Struct(conditionFields).pipe(Schema.filter(somethingToHold));
export type Condition = typeof Condition.Type;

export const longestSeconds = 1800;
export const Seconds = Schema.Number.pipe(
  Schema.positive(),
  Schema.lessThanOrEqualTo(longestSeconds),
);

/** A condition with the game seconds that it may take to come true. */
export const Awaited = Schema.Struct({ ...conditionFields, within: optional(Seconds) }).pipe(
  Schema.filter(({ within: _, ...condition }) => somethingToHold(condition)),
);

/** A condition's own facts, and those under its `not` and `any`. */
export const factsIn = (condition: Condition): Array<Facts> =>
  [condition, condition.not ?? [], condition.any ?? []].flat();

export const asksOfPassing = (condition: Condition): boolean =>
  factsIn(condition).some((facts) => Object.keys(facts).some((key) => key in passing));
