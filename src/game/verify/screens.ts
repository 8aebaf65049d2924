/** Visits a screen of the layout contract, to measure it or to picture it. */
import * as Effect from "effect/Effect";
import type { LayoutReading } from "../../browser/page-api.ts";
import type { Played } from "../../browser/pool.ts";
import type { Session } from "../../browser/session.ts";
import { type Placed, type Route, routeTo } from "../contracts/contracts.ts";
import type { Screen } from "../contracts/layout.ts";
import type { Evidence } from "./evidence.ts";
import { type Findings, findingsOf, merged } from "./faults.ts";
import type { Game } from "./game.ts";
import { misfitsOf } from "./layout-rules.ts";
import { givenOf, type Stumble, stumbleFinding, takesPictures, walk } from "./route.ts";
import type { Judging, Verifier } from "./verifier.ts";

interface Visit {
  readonly stumble?: Stumble;
  readonly reading?: LayoutReading;
}

interface Errand {
  readonly route: Route;
  readonly elements: Screen["elements"];
  /** Otherwise only a screen that is wrong is pictured. */
  readonly pictured: boolean;
}

const visit = (
  verifier: Verifier,
  game: Game,
  { route, elements, pictured }: Errand,
): Judging<Played<Visit>> => {
  const look = async (session: Session): Promise<Visit> => {
    const { stumble } = await walk(session, route);
    const reading = stumble ? undefined : await session.measure(elements.map(({ name }) => name));
    const isRight = reading?.doubts.length === 0 && misfitsOf(elements, reading).length === 0;
    session.wantsPicture = pictured || !isRight;
    return { stumble, reading };
  };
  return verifier.play(game, givenOf(route), look, { pictured: pictured || takesPictures(route) });
};

export interface Visited extends Findings {
  readonly run: Played<Visit>;
}

/** Its findings are what went wrong on the way there. */
export const visitScreen = (
  verifier: Verifier,
  game: Game,
  evidence: Evidence,
  screen: Placed<Screen>,
  { pictured = false } = {},
): Judging<Visited> => {
  const { given, steps } = routeTo(screen);
  // Measuring takes the last quarter of the second.
  const route = { given, steps: [...steps, { wait: 0.75 }, { expect: { scene: screen.scene } }] };
  const errand = { route, elements: screen.elements, pictured };
  const subject = `screen "${screen.name}"`;
  return Effect.map(verifier.shared(visit, game, errand), (run) => {
    const placed = { ...route, at: screen.at };
    const failures = stumbleFinding(game, evidence, subject, placed, run, run.value?.stumble);
    return { ...merged([{ failures }, findingsOf(game, evidence, subject, run)]), run };
  });
};
