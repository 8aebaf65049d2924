/** Reads a game's contracts, and tells which of them are due. */
import * as Either from "effect/Either";
import type * as Schema from "effect/Schema";
import { type Condition, factsIn } from "../../browser/conditions.ts";
import { conditionsIn, type Given, type Step } from "../../browser/steps.ts";
import { type Checked, documentOf, faultAt, isFile, readText, repeats } from "../studio/files.ts";
import { Recent } from "../studio/recent.ts";
import { casesOf } from "./cases.ts";
import { LayoutFile, layoutPath, type Screen } from "./layout.ts";
import { type Objective, ObjectivesFile, objectivesPath } from "./objectives.ts";
import { type Scenario, ScenariosFile, scenariosPath } from "./scenarios.ts";

/** A scenario, objective or screen, which knows the `file:line` of itself and its parts. */
export type Placed<A> = A & { readonly at: (...path: Array<string | number>) => string };

export interface Contract<A> {
  readonly path: string;
  parse(text: string): Checked<Array<Placed<A>>>;
  /** Empty when the game has no such file. */
  read(root: string): Checked<Array<Placed<A>>>;
}

const contract = <Key extends string, A extends { readonly name: string }, Written>(
  path: string,
  key: Key,
  file: Schema.Schema<{ readonly [Name in Key]: ReadonlyArray<A> }, Written>,
): Contract<A> => {
  const parse = (text: string): Checked<Array<Placed<A>>> =>
    Either.flatMap(documentOf(file, text, path), ({ value, where }) => {
      const items = value[key].flatMap((entry, index) =>
        casesOf<A>(entry).map((item) => ({
          ...item,
          at: (...inside: Array<string | number>) => where([key, index, ...inside]),
        })),
      );
      const twice = repeats(items.map(({ name }) => name)).map(([name, index]) =>
        faultAt(items[index]?.at() ?? path, `The name "${name}" is used twice. Give each its own.`),
      );
      return twice.length > 0 ? Either.left(twice) : Either.right(items);
    });
  const recent = new Recent<Checked<Array<Placed<A>>>>(4);
  return {
    path,
    parse,
    read: (root) => {
      if (!isFile(root, path)) return Either.right([]);
      const text = readText(root, path);
      return recent.get(text) ?? recent.set(text, parse(text));
    },
  };
};

export const scenarios: Contract<Scenario> = contract(scenariosPath, "scenarios", ScenariosFile);
export const objectives: Contract<Objective> = contract(
  objectivesPath,
  "objectives",
  ObjectivesFile,
);
export const screens: Contract<Screen> = contract(layoutPath, "screens", LayoutFile);

export const scenesIn = (condition: Condition): Array<string> =>
  factsIn(condition).flatMap(({ scene = [], camera }) => [scene, camera?.scene ?? []].flat());

export interface Route {
  readonly given?: Given;
  readonly opening?: ReadonlyArray<Step>;
  readonly steps: ReadonlyArray<Step>;
  readonly visits?: ReadonlyArray<string>;
}

/** A window alone says nothing of the way there. */
export const routeTo = ({ scene, given, steps }: Screen): Route => {
  const isDirect = steps.length === 0 && (!given || Object.keys(given).join() === "window");
  return { given: { ...(isDirect && { scene }), ...given }, steps, visits: [scene] };
};

export const scenesOn = ({ given, opening = [], steps, visits = [] }: Route): Array<string> => [
  ...new Set([
    ...(given?.scene === undefined ? [] : [given.scene]),
    ...conditionsIn([...opening, ...steps]).flatMap(scenesIn),
    ...visits,
  ]),
];

/** Whether `built` is the last of the route's scenes to be built. With none, the first scene is. */
export const isDue = (route: Route, order: ReadonlyArray<string>, built: string): boolean =>
  Math.max(0, ...scenesOn(route).map((scene) => order.indexOf(scene))) === order.indexOf(built);
