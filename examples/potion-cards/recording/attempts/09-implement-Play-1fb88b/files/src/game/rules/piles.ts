/** Moves cards between the deck, the hand, the cauldron and the discard. */
import { random, state } from "../../frame/index.ts";
import { rules } from "../tuning.ts";

export const shuffled = (codes: string[]): string[] => random.shuffle([...codes]);

export const emptyHand = (): string[] => Array<string>(rules.handSize).fill("");

export const cardsInHand = (): string[] => state.hand.filter((code) => code !== "");

export const gapsInHand = (): number[] => state.hand.flatMap((code, place) => (code ? [] : [place]));

export const hasFreeSlot = (): boolean => state.cauldron.length < rules.slots;

function setPlace(place: number, code: string): void {
  state.hand = state.hand.map((old, index) => (index === place ? code : old));
}

/** Shuffles the discard and puts it under the deck. */
export function recycleDiscard(): void {
  state.deck = [...state.deck, ...shuffled(state.discard)];
  state.discard = [];
}

export function drawInto(place: number): void {
  if (state.deck.length === 0) recycleDiscard();
  const [top = "", ...rest] = state.deck;
  state.deck = rest;
  setPlace(place, top);
}

export function addToCauldron(place: number): void {
  state.cauldron = [...state.cauldron, state.hand[place]];
  setPlace(place, "");
}

export function discardCauldron(): void {
  state.discard = [...state.discard, ...state.cauldron];
  state.cauldron = [];
}

export function discardHand(): void {
  state.discard = [...state.discard, ...cardsInHand()];
  state.hand = emptyHand();
}
