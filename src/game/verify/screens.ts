/** Visits each screen of the layout contract once, for the layout and the visual check alike. */
import * as Effect from "effect/Effect";
import type { LayoutReading } from "../../browser/page-api.ts";
import type { Played } from "../../browser/pool.ts";
import { type Placed, type Route, routeTo } from "../contracts/contracts.ts";
import type { Screen } from "../contracts/layout.ts";
import type { Evidence } from "./evidence.ts";
import { type Findings, findingsOf, merged } from "./faults.ts";
import type { Game } from "./game.ts";
import { givenOf, type Stumble, stumbleFinding, walk } from "./route.ts";
import type { Judging, Verifier } from "./verifier.ts";

interface Visit {
  readonly stumble?: Stumble;
  readonly reading?: LayoutReading;
}

const visit = (
  verifier: Verifier,
  game: Game,
  { route, names }: { readonly route: Route; readonly names: ReadonlyArray<string> },
): Judging<Played<Visit>> =>
  verifier.play(game, givenOf(route), async (session) => {
    session.wantsPicture = true;
    const { stumble } = await walk(session, route);
    return stumble ? { stumble } : { reading: await session.measure(names) };
  });

export interface Visited extends Findings {
  readonly run: Played<Visit>;
}

/** Its findings are what went wrong on the way there. */
export const visitScreen = (
  verifier: Verifier,
  game: Game,
  evidence: Evidence,
  screen: Placed<Screen>,
): Judging<Visited> => {
  const { given, steps } = routeTo(screen);
  // Measuring takes the last quarter of the second.
  const route = { given, steps: [...steps, { wait: 0.75 }, { expect: { scene: screen.scene } }] };
  const names = screen.elements.map(({ name }) => name);
  const subject = `screen "${screen.name}"`;
  return Effect.map(verifier.shared(visit, game, { route, names }), (run) => {
    const placed = { ...route, at: screen.at };
    const failures = stumbleFinding(game, evidence, subject, placed, run, run.value?.stumble);
    return { ...merged([{ failures }, findingsOf(game, evidence, subject, run)]), run };
  });
};
