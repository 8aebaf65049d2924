/**
 * Demands that no game of this design could meet, found before a scene exists to try them on. Code
 * may yet bring a name that is unknown now, so each is a warning.
 */
import * as Either from "effect/Either";
import * as Predicate from "effect/Predicate";
import { type Condition, type Facts, factsIn } from "../../browser/conditions.ts";
import { conditionsIn, everyStep } from "../../browser/steps.ts";
import { nearest } from "../../protocol/document.ts";
import type { Finding } from "../../protocol/verdict.ts";
import { assetsOf, readPlan } from "../studio/asset-plan.ts";
import type { Design } from "../studio/design.ts";
import { faultAt, filesIn, readText } from "../studio/files.ts";
import type { Placed, Route } from "./contracts.ts";
import type { Element } from "./layout.ts";
import type { Contracts } from "./soundness.ts";

/** What the game is known to have so far. */
interface Vocabulary {
  readonly state: ReadonlyArray<string>;
  readonly assets: ReadonlyArray<string>;
}

const frameState = ["best", "muted", "paused", "secondsAway"];

/** Every property that these files name: too many only hides a warning. */
const stateKeys = (root: string): Array<string> =>
  filesIn(root, ["src/frame/state.ts", "src/game/**/*.ts"]).flatMap((path) => {
    const code = readText(root, path).replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, "");
    return code.match(/\w+(?=["']?\s*:)/g) ?? [];
  });

const emptyRanges = (value: unknown): Array<string> => {
  if (!Predicate.isObject(value)) return [];
  const { min, max } = { min: undefined, max: undefined, ...value };
  const isEmpty = typeof min === "number" && typeof max === "number" && min > max;
  return isEmpty
    ? [`asks for at least ${min} and at most ${max}.`]
    : Object.values(value).flatMap(emptyRanges);
};

const strangers = (names: ReadonlyArray<unknown>, known: ReadonlyArray<string>, what: string) =>
  names
    .filter(Predicate.isString)
    .filter((name) => !name.includes("*") && !known.includes(name))
    .map((name) => `names "${name}", ${what}.${nearest(name, known)}`);

const assetsIn = ({ sound, objects = {} }: Facts): Array<unknown> => [
  ...[sound].flat(),
  ...Object.values(objects).map(({ texture }) => texture),
];

const problemsOf = (
  conditions: ReadonlyArray<Condition>,
  arranged: ReadonlyArray<object | undefined>,
  known: Vocabulary,
): Array<string> => {
  const facts = conditions.flatMap(factsIn);
  const states = [...facts.map(({ state }) => state), ...arranged];
  const keys = states.flatMap((state) => Object.keys(state ?? {}).map((key) => key.split(".")[0]));
  return [
    ...conditions.flatMap(emptyRanges),
    ...strangers(keys, known.state, "which is no key of the state"),
    ...strangers(facts.flatMap(assetsIn), known.assets, "which is no asset of the game"),
  ];
};

const routeProblems = ({ given, opening = [], steps }: Route, known: Vocabulary): Array<string> => {
  const all = [...opening, ...steps];
  const arranged = [given, ...everyStep(all).map(({ set }) => set)].map((it) => it?.state);
  return problemsOf(conditionsIn(all), arranged, known);
};

const elementProblems = (element: Element, [width, height]: Design["size"]): Array<string> => {
  const { name, box } = element;
  const room = box && {
    width: Math.min(box.x + box.width, width) - Math.max(box.x, 0),
    height: Math.min(box.y + box.height, height) - Math.max(box.y, 0),
  };
  if (room && (room.width <= 0 || room.height <= 0)) {
    return [`puts "${name}" outside the screen of ${width} x ${height}.`];
  }
  return (["width", "height"] as const).flatMap((side) => {
    const least = element[`min_${side}`] ?? 0;
    const most = Math.min(element[`max_${side}`] ?? Infinity, box?.[side] ?? Infinity);
    return least > most
      ? `gives "${name}" a ${side} of at least ${least}, and room for ${most}.`
      : [];
  });
};

const warnings = (
  kind: string,
  { name, at }: Placed<{ readonly name: string }>,
  problems: ReadonlyArray<string>,
): Array<Finding> =>
  Array.from(new Set(problems), (problem) => faultAt(at(), `${kind} "${name}" ${problem}`));

export const unmeetable = (root: string, design: Design, all: Contracts): Array<Finding> => {
  const planned = Either.getOrUndefined(readPlan(root))?.batches.flatMap(assetsOf) ?? [];
  const assets = [...design.assets, ...planned].map(({ key }) => key);
  const known = { assets, state: [...stateKeys(root), ...frameState] };
  return [
    ...all.scenarios.flatMap((it) => warnings("Scenario", it, routeProblems(it, known))),
    ...all.objectives.flatMap((it) => warnings("Objective", it, problemsOf([it.reach], [], known))),
    ...all.screens.flatMap((it) =>
      warnings("Screen", it, [
        ...routeProblems(it, known),
        ...it.elements.flatMap((element) => elementProblems(element, design.size)),
      ]),
    ),
  ];
};
