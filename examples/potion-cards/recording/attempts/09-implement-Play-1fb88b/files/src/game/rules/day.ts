/** What the morning, a brew and closing time do to the state. */
import { random, recordScore, state } from "../../frame/index.ts";
import { rules } from "../tuning.ts";
import { comboBonus, type Grade, gradeOf, isCombo, payFor, tipsFor, totalsOf } from "./brewing.ts";
import { isLastDay, today } from "./calendar.ts";
import { closeOrder } from "./orders.ts";
import { emptyHand, shuffled } from "./piles.ts";

export interface Sale {
  grade: Grade;
  pay: number;
  combo: number;
  tips: number;
}

export function beginDay(): void {
  state.phase = "morning";
  state.customer = 1;
  state.deck = shuffled(state.owned);
  state.hand = emptyHand();
  state.cauldron = [];
  state.discard = [];
  state.redraws = rules.redraws;
  state.streak = 0;
  state.awkwardAt = today().awkward.map(([first, last]) => random.between(first, last));
  closeOrder();
}

/** Before the morning's deal. */
export function acceptGift(codes: string[]): void {
  state.owned = [...state.owned, ...codes];
  state.deck = shuffled(state.owned);
}

/** Grades and counts the brew. The purse gets its coins when they have flown there. */
export function serveBrew(): Sale {
  const grade = gradeOf(totalsOf(state.cauldron), state.order);
  state.grade = grade;
  state.served += 1;
  state.streak = grade === "perfect" ? state.streak + 1 : 0;
  if (grade === "perfect") state.perfects += 1;
  if (isCombo(state.streak)) state.bestCombo = Math.max(state.bestCombo, state.streak);
  return {
    grade,
    pay: payFor(grade, state.price),
    combo: comboBonus(state.streak),
    tips: tipsFor(grade, state.cauldron),
  };
}

/** Returns whether the rent was paid. Missing it loses the game, and paying the last one wins. */
export function settleRent(): boolean {
  if (state.coins < today().rent) {
    state.outcome = "lost";
    return false;
  }
  state.coins -= today().rent;
  if (isLastDay()) {
    state.outcome = "won";
    state.hasWon = true;
    recordScore(state.coins);
  }
  return true;
}
