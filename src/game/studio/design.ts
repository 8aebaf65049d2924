/** The design of a game, as design/design.yaml holds it. */
import * as Either from "effect/Either";
import * as Schema from "effect/Schema";
import { type Checked, readDocument } from "./files.ts";

export const designPath = "design/design.yaml";

export const Text = Schema.NonEmptyString;
const Texts = Schema.Array(Text);
export const listOf = <A, I>(item: Schema.Schema<A, I>) =>
  Schema.optionalWith(Schema.Array(item), { default: () => [] });
const spelled = (pattern: RegExp, example: string) =>
  Schema.String.pipe(
    Schema.pattern(pattern, {
      message: ({ actual }) => `write ${JSON.stringify(actual)} like ${example}.`,
    }),
  );

/** Keys become file names, task names and TypeScript names. */
export const SceneKey = spelled(/^[A-Z][A-Za-z0-9]*$/, "LevelSelect");
export const AssetKey = spelled(/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/, "big-rock");

export const Requirement = Schema.Struct({
  id: spelled(/^R\d+$/, "R1"),
  text: Text,
  /** The brief's own words. Absent when the designer added the requirement. */
  quote: Schema.optional(Schema.Union(Text, Texts)),
  /** `action`: what an input does. `rule`: what the game does. `look`: what is seen or heard. */
  kind: Schema.optionalWith(Schema.Literal("action", "rule", "look"), { default: () => "rule" }),
  /** Scenarios and objectives, by name, that a change contradicts though they cover none of what it touches. */
  overrules: Schema.optional(Texts),
});
export type Requirement = typeof Requirement.Type;

/** What only the design's own gate demands is optional here, so that a verifier needs little. */
export const Design = Schema.Struct({
  title: Schema.optional(Text),
  pitch: Schema.optional(Text),
  language: Schema.optional(Text),
  size: Schema.optionalWith(Schema.Tuple(Schema.Int, Schema.Int), { default: () => [1280, 720] }),
  requirements: Schema.Array(Requirement),
  rules: listOf(Text),
  controls: listOf(Text),
  feel: listOf(Text),
  /** In build order. The game opens on the first. */
  scenes: Schema.Array(Schema.Struct({ key: SceneKey, about: Schema.optional(Text) })),
  goals: listOf(Schema.Struct({ kind: Schema.Literal("win", "lose", "goal"), text: Text })),
  /** Only for a game with authored levels. */
  levels: listOf(Schema.Struct({ key: AssetKey, about: Text })),
  style: Schema.optional(
    Schema.Struct({
      art: Text,
      sound: Text,
      fonts: Schema.Struct({ heading: Text, body: Text }),
      finish: Schema.optional(Schema.Literal("glossy", "paper")),
      palette: Schema.Record({
        key: Schema.String,
        value: spelled(/^#[0-9a-f]{6}$/i, '"#ffb43c"'),
      }),
    }),
  ),
  assets: listOf(Schema.Struct({ key: AssetKey, about: Text })),
});
export type Design = typeof Design.Type;

export const readDesign = (root: string): Checked<Design> =>
  Either.map(readDocument(Design, root, designPath), (document) => document.value);
