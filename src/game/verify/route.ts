/** Walks the steps of a scenario or a screen, and its control run. */
import { asksOfPassing } from "../../browser/conditions.ts";
import type { Mismatch } from "../../browser/page-api.ts";
import type { Played } from "../../browser/pool.ts";
import type { Session } from "../../browser/session.ts";
import { conditionsIn, everyStep, type Given, isInput, type Step } from "../../browser/steps.ts";
import type { Finding } from "../../protocol/verdict.ts";
import { type Placed, type Route, scenesOn } from "../contracts/contracts.ts";
import { type Evidence, secondsText } from "./evidence.ts";
import { mismatchFinding, sceneBlame } from "./faults.ts";
import type { Game } from "./game.ts";
import type { Judging, Verifier } from "./verifier.ts";

export interface Stumble extends Mismatch {
  readonly part: "given" | "opening" | "steps";
  readonly index: number;
}

export interface Walked {
  readonly stumble?: Stumble;
  /** For each of `steps`, the scenes in which it was made. */
  readonly scenes: ReadonlyArray<string>;
}

export const givenOf = ({ given = {}, opening = [], steps }: Route): Given => {
  const touches = ({ tap, drag, hold }: Step) => tap ?? drag?.touch ?? hold?.touch;
  return everyStep([...opening, ...steps]).some(touches) ? { touch: true, ...given } : given;
};

export const takesPictures = ({ opening = [], steps }: Route): boolean =>
  everyStep([...opening, ...steps]).some(
    ({ screenshot, drag }) => (screenshot ?? drag?.screenshot) !== undefined,
  );

/** From the step `mutedFrom` on, inputs only take their time. */
export const walk = async (
  session: Session,
  { opening = [], steps }: Route,
  mutedFrom = steps.length,
): Promise<Walked> => {
  const scenes: Array<string> = [];
  if (session.unarranged)
    return { scenes, stumble: { ...session.unarranged, part: "given", index: 0 } };
  await session.attend(conditionsIn([...opening, ...steps]).filter(asksOfPassing));
  for (const [index, step] of opening.entries()) {
    const { mismatch } = await session.step(step);
    if (mismatch) return { scenes, stumble: { ...mismatch, part: "opening", index } };
  }
  if (opening.length > 0) await session.step({ mark: true });
  for (const [index, step] of steps.entries()) {
    const outcome = await session.step(step, index >= mutedFrom);
    scenes.push(outcome.scenes);
    if (outcome.mismatch) return { scenes, stumble: { ...outcome.mismatch, part: "steps", index } };
  }
  return { scenes };
};

/** The first step whose input a control run leaves out. Those before it lead to its scene. */
export const controlStart = ({ opening, steps }: Route, scenes: ReadonlyArray<string>): number => {
  if (opening !== undefined) return 0;
  const lastAssertion = steps.findLastIndex((step) => conditionsIn([step]).length > 0);
  const inputs = [...steps.keys()].filter(
    (index) => index <= lastAssertion && everyStep(steps.slice(index, index + 1)).some(isInput),
  );
  const scene = scenes[inputs.at(-1) ?? 0];
  return (inputs.findLast((index) => scenes[index] !== scene) ?? -1) + 1;
};

export const stumbleText = ({ opening = [], steps }: Route, { part, index }: Stumble): string => {
  if (part === "given") return "given";
  const [action] = Object.keys((part === "steps" ? steps : opening)[index] ?? {});
  return `${part === "steps" ? "step" : "opening step"} ${index + 1} (${action})`;
};

/** Only what a run depends on, so that a renamed or moved scenario is not played again. */
export const routeOf = ({ given, opening, steps }: Route): Route => ({ given, opening, steps });

export const playRoute = (verifier: Verifier, game: Game, route: Route): Judging<Played<Walked>> =>
  verifier.play(
    game,
    givenOf(route),
    async (session) => {
      const walked = await walk(session, route);
      session.wantsPicture = walked.stumble !== undefined;
      return walked;
    },
    { pictured: takesPictures(route) },
  );

export const playControl = (
  verifier: Verifier,
  game: Game,
  { route, mutedFrom }: { readonly route: Route; readonly mutedFrom: number },
): Judging<Played<Walked>> =>
  verifier.play(
    game,
    givenOf(route),
    async (session) => {
      const walked = await walk(session, route, mutedFrom);
      session.wantsPicture = walked.stumble === undefined;
      return walked;
    },
    { pictured: takesPictures(route) },
  );

export const hasHeld = ({ value }: Played<Walked>): boolean =>
  value !== undefined && value.stumble === undefined;

/** `subject` is such as `scenario "a coin is worth ten points"`. */
export const stumbleFinding = (
  game: Game,
  evidence: Evidence,
  subject: string,
  route: Placed<Route>,
  run: Played<unknown>,
  stumble: Stumble | undefined,
): Array<Finding> => {
  if (stumble === undefined) return [];
  const { part, index } = stumble;
  const scenes = [run.end?.scene, ...(run.end?.scenes ?? []), ...scenesOn(route)];
  const state = JSON.stringify(run.end?.state ?? {}).slice(0, 600);
  const finding = {
    ...mismatchFinding(`In ${subject}, ${stumbleText(route, stumble)}`, stumble),
    output: `at ${secondsText(run.frames)}, in ${run.end?.scenes.join(" + ")}, with state ${state}`,
    location: part === "given" ? route.at(part) : route.at(part, index),
    blame: sceneBlame(game, scenes),
    evidence: evidence.of(subject, run),
  };
  return [finding];
};
