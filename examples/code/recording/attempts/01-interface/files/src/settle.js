/** @typedef {{ from: string, to: string, cents: number }} Transfer */

/**
 * The transfers after which every balance is zero, in order. Each goes from whoever now owes the
 * most to whoever is now owed the most, for as much as settles one of them. Ties go to the name
 * that comes first alphabetically.
 * @param {import("./balances.js").Expense[]} expenses
 * @returns {Transfer[]} Empty if the group is already even.
 */
export function settleUp(expenses) {
  throw new Error("Not implemented");
}

/**
 * @param {Transfer} transfer
 * @returns {string} Such as "Ben pays Ana €12.50".
 */
export function describeTransfer(transfer) {
  throw new Error("Not implemented");
}
