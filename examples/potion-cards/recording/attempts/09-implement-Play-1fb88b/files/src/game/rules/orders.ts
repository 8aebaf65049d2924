/** Makes orders from the player's own cards, so that a Perfect is always within reach. */
import { random, state } from "../../frame/index.ts";
import type { Strengths } from "../cards.ts";
import { rules } from "../tuning.ts";
import { gradeOf, nothing, strengthOf, totalsOf } from "./brewing.ts";
import { isQueensTurn, today } from "./calendar.ts";
import { cardsInHand, recycleDiscard, shuffled } from "./piles.ts";

/** Every way to put in this many of these cards. */
function sequences(codes: string[], length: number): string[][] {
  if (length === 0) return [[]];
  return codes.flatMap((first, index) => {
    const others = codes.filter((_, other) => other !== index);
    return sequences(others, length - 1).map((rest) => [first, ...rest]);
  });
}

/** Whether any one to three of these cards make the order exactly. */
export function canMake(codes: string[], order: Strengths): boolean {
  const isPerfect = (brew: string[]) => gradeOf(totalsOf(brew), order) === "perfect";
  for (let length = 1; length <= rules.slots; length++) {
    if (sequences(codes, length).some(isPerfect)) return true;
  }
  return false;
}

function ordinaryOrder(): Strengths {
  return totalsOf(shuffled(cardsInHand()).slice(0, today().orderCards));
}

/** One that the hand cannot make but the next five cards can, if there is any. */
function awkwardOrder(): Strengths | undefined {
  if (state.deck.length < rules.handSize) recycleDiscard();
  const orders = sequences(state.deck.slice(0, rules.handSize), rules.slots)
    .map(totalsOf)
    .filter((order) => !canMake(cardsInHand(), order));
  return orders.length > 0 ? random.pick(orders) : undefined;
}

export const isAwkwardTurn = (): boolean =>
  state.awkwardAt.includes(state.customer) && state.redraws > 0;

export function takeOrder(): void {
  state.order = (isAwkwardTurn() ? awkwardOrder() : undefined) ?? ordinaryOrder();
  const price = Math.max(strengthOf(state.order) + rules.markup, today().leastPrice);
  state.price = isQueensTurn() ? price * rules.queenFactor : price;
}

export function closeOrder(): void {
  state.order = nothing();
  state.price = 0;
}
