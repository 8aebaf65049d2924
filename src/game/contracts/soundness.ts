/** What can be found wrong with contracts without playing: each fault is the contract's own. */
import { conditionsIn, everyStep, isInput } from "../../browser/steps.ts";
import { nearest } from "../../protocol/document.ts";
import type { Finding } from "../../protocol/verdict.ts";
import type { Design } from "../studio/design.ts";
import { faultAt } from "../studio/files.ts";
import { type Placed, routeTo, scenesIn, scenesOn } from "./contracts.ts";
import type { Screen } from "./layout.ts";
import { type Objective, objectivesPath } from "./objectives.ts";
import { type Scenario, scenariosPath } from "./scenarios.ts";

export interface Contracts {
  readonly scenarios: ReadonlyArray<Placed<Scenario>>;
  readonly objectives: ReadonlyArray<Placed<Objective>>;
  readonly screens: ReadonlyArray<Placed<Screen>>;
}

export const assertsNothing = ({ name, steps, at }: Placed<Scenario>): Array<Finding> =>
  conditionsIn(steps).length > 0
    ? []
    : [faultAt(at(), `Scenario "${name}" asserts nothing.`, "Add an expect or an until.")];

export const exemptionHint =
  "Assert what only the input brings about. If it is about what happens with no input, add " +
  '"about: time"; if about an input that must have no effect, "about: refusal".';

const hasInput = ({ steps }: Scenario): boolean => everyStep(steps).some(isInput);

export const scenarioFaults = (scenario: Placed<Scenario>): Array<Finding> => {
  const { name, about, at } = scenario;
  const isIdle = about !== "time" && !hasInput(scenario);
  const idle = faultAt(at(), `Scenario "${name}" has no input in its steps.`, exemptionHint);
  return [...assertsNothing(scenario), ...(isIdle ? [idle] : [])];
};

export const missingEndings = (
  design: Design,
  objectives: ReadonlyArray<Objective>,
): Array<Finding> =>
  (["win", "lose"] as const)
    .filter((kind) => design.goals.some((goal) => goal.kind === kind))
    .filter((kind) => !objectives.some((objective) => objective.kind === kind))
    .map((kind) =>
      faultAt(
        objectivesPath,
        `The design has a way to ${kind}, and no objective has "kind: ${kind}".`,
      ),
    );

const uncovered = ({ requirements }: Design, contracts: Contracts): Array<Finding> => {
  const { scenarios, objectives, screens } = contracts;
  const proving = [...scenarios.filter(({ about }) => about === undefined), ...objectives];
  return requirements.flatMap(({ id, text, kind }) => {
    const covering = ({ covers }: { readonly covers: ReadonlyArray<string> }) =>
      covers.includes(id);
    if (![...scenarios, ...objectives, ...screens].some(covering)) {
      const hint = `Add a scenario, objective or screen with "covers: [${id}]".`;
      return faultAt(scenariosPath, `Nothing covers ${id}: ${text}`, hint);
    }
    if (kind !== "action" || proving.some(covering)) return [];
    const hint =
      'Cover it with a scenario that has no "about", so that its input is proved to matter.';
    return faultAt(
      scenariosPath,
      `${id} is about an action, and no input proves it: ${text}`,
      hint,
    );
  });
};

/** `frameScenes` are those that the game has besides the design's, such as its pause screen. */
export const faultsAgainst = (
  design: Design,
  frameScenes: ReadonlyArray<string>,
  contracts: Contracts,
): Array<Finding> => {
  const ids = design.requirements.map(({ id }) => id);
  const keys = [...design.scenes.map(({ key }) => key), ...frameScenes];
  const items = [
    ...contracts.scenarios.map((item) => ({ item, scenes: scenesOn(item) })),
    ...contracts.objectives.map((item) => ({ item, scenes: scenesIn(item.reach) })),
    ...contracts.screens.map((item) => ({ item, scenes: scenesOn(routeTo(item)) })),
  ];
  const strangers = (
    at: string,
    what: string,
    names: ReadonlyArray<string>,
    valid: Array<string>,
  ) =>
    names
      .filter((name) => !valid.includes(name))
      .map((name) => faultAt(at, `The design has no ${what} "${name}".${nearest(name, valid)}`));
  return [
    ...items.flatMap(({ item: { at, covers }, scenes }) => [
      ...strangers(at("covers"), "requirement", covers, ids),
      ...strangers(at(), "scene", scenes, keys),
    ]),
    ...uncovered(design, contracts),
    ...missingEndings(design, contracts.objectives),
  ];
};
