import { splitEvenly } from "./money.js";

/** @typedef {{ paidBy: string, cents: number, sharedBy: string[] }} Expense */

/**
 * What each person is owed, in cents. Someone who owes has a negative balance.
 * @param {Expense[]} expenses
 * @returns {Map<string, number>}
 */
export function balances(expenses) {
  const owed = new Map();
  const add = (name, cents) => owed.set(name, (owed.get(name) ?? 0) + cents);
  for (const { paidBy, cents, sharedBy } of expenses) {
    add(paidBy, cents);
    for (const [at, share] of splitEvenly(cents, sharedBy.length).entries()) {
      add(sharedBy[at], -share);
    }
  }
  return owed;
}
