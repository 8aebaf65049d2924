/** What cards add up to, and what that is worth. Nothing here changes the state. */
import { cardOf, colours, type Strengths } from "../cards.ts";
import { rules } from "../tuning.ts";
import { today } from "./calendar.ts";

export type Grade = "perfect" | "good" | "spoiled";

export const nothing = (): Strengths => ({ red: 0, yellow: 0, blue: 0 });

export const strengthOf = ({ red, yellow, blue }: Strengths): number => red + yellow + blue;

/** Of these cards, put in in this sequence today. */
export function totalsOf(codes: string[]): Strengths {
  const totals = nothing();
  for (const [slot, card] of codes.map(cardOf).entries()) {
    const factor = slot === 0 && today().hasFire ? rules.fireFactor : 1;
    for (const colour of colours) totals[colour] += card[colour] * factor;
  }
  return totals;
}

export function gradeOf(totals: Strengths, order: Strengths): Grade {
  const offBy = colours.reduce((sum, it) => sum + Math.abs(totals[it] - order[it]), 0);
  if (offBy === 0) return "perfect";
  const hasRightColours = colours.every((it) => totals[it] > 0 === order[it] > 0);
  return hasRightColours && offBy <= rules.goodLeeway ? "good" : "spoiled";
}

/** Without combo and tips. */
export function payFor(grade: Grade, price: number): number {
  return { perfect: price * rules.perfectFactor, good: price, spoiled: 0 }[grade];
}

export function tipsFor(grade: Grade, codes: string[]): number {
  return grade === "spoiled" ? 0 : codes.reduce((sum, code) => sum + cardOf(code).tip, 0);
}

export const isCombo = (streak: number): boolean => streak >= rules.combo.from;

export function comboBonus(streak: number): number {
  return isCombo(streak) ? Math.min(rules.combo.step * (streak - 1), rules.combo.most) : 0;
}
