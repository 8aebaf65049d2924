/** Picks the scenarios or screens that a check is to play. */
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import type { CheckOutcome } from "../../gates/check-type.ts";
import { nearest } from "../../protocol/document.ts";
import { CannotJudge } from "../../protocol/errors.ts";
import { type Contract, isDue, type Placed, type Route } from "../contracts/contracts.ts";
import { readDesign } from "../studio/design.ts";
import type { Game } from "./game.ts";
import { type Judging, whenSound } from "./verifier.ts";

/** A scene's key: only what needs no scene that is built after it. */
export const Due = Schema.optional(Schema.NonEmptyString);

/** A check is skipped where there is no contract. `game_contracts` is what demands one. */
export const withContract = <A>(
  game: Game,
  contract: Contract<A>,
  check: (items: ReadonlyArray<Placed<A>>) => Judging<CheckOutcome>,
): Judging<CheckOutcome> =>
  whenSound(contract.read(game.root), (items) =>
    items.length > 0
      ? check(items)
      : Effect.succeed({ failures: [], skipped: `There is nothing in ${contract.path}.` }),
  );

export const withDue = <A>(
  game: Game,
  contract: Contract<A>,
  { due, routeOf }: { readonly due?: string; readonly routeOf: (item: A) => Route },
  check: (items: ReadonlyArray<Placed<A>>) => Judging<CheckOutcome>,
): Judging<CheckOutcome> =>
  withContract(game, contract, (items) => {
    if (due === undefined) return check(items);
    return whenSound(readDesign(game.root), ({ scenes }) => {
      const order = scenes.map(({ key }) => key);
      if (order.includes(due))
        return check(items.filter((item) => isDue(routeOf(item), order, due)));
      return new CannotJudge({
        message: `due: the design has no scene "${due}".${nearest(due, order)}`,
      });
    });
  });
