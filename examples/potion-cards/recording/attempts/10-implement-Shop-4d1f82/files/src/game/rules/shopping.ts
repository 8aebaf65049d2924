/** Buying and removing cards between days. */
import { state } from "../../frame/index.ts";
import { days, nights, removal, type Ware } from "../tuning.ts";

export const tonight = () => nights[state.day - 1];

export const tomorrowsRent = (): number => days[state.day].rent;

export const canAfford = ({ cost }: Ware): boolean => state.coins >= cost;

export function buy({ code, cost }: Ware): void {
  state.coins -= cost;
  state.owned = [...state.owned, code];
}

export const canRemove = (): boolean =>
  state.removalsLeft > 0 && state.coins >= removal.cost && state.owned.length > removal.smallestDeck;

export function removeCard(code: string): void {
  const at = state.owned.indexOf(code);
  state.owned = state.owned.filter((_, index) => index !== at);
  state.coins -= removal.cost;
  state.removalsLeft -= 1;
}
