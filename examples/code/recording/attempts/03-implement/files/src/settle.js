import { balances } from "./balances.js";
import { formatMoney } from "./money.js";

/** @typedef {{ from: string, to: string, cents: number }} Transfer */

/**
 * The transfers after which every balance is zero, in order. Each goes from whoever now owes the
 * most to whoever is now owed the most, for as much as settles one of them. Ties go to the name
 * that comes first alphabetically.
 * @param {import("./balances.js").Expense[]} expenses
 * @returns {Transfer[]} Empty if the group is already even.
 */
export function settleUp(expenses) {
  // In alphabetical order, so that keeping the earlier of two equal balances breaks the tie.
  const people = [...balances(expenses)]
    .map(([name, owed]) => ({ name, owed }))
    .sort((a, b) => a.name.localeCompare(b.name, "en"));
  const transfers = [];
  while (people.some(({ owed }) => owed < 0) && people.some(({ owed }) => owed > 0)) {
    const debtor = people.reduce((most, person) => (person.owed < most.owed ? person : most));
    const creditor = people.reduce((most, person) => (person.owed > most.owed ? person : most));
    const cents = Math.min(-debtor.owed, creditor.owed);
    debtor.owed += cents;
    creditor.owed -= cents;
    transfers.push({ from: debtor.name, to: creditor.name, cents });
  }
  return transfers;
}

/**
 * @param {Transfer} transfer
 * @returns {string} Such as "Ben pays Ana €12.50".
 */
export function describeTransfer(transfer) {
  return `${transfer.from} pays ${transfer.to} ${formatMoney(transfer.cents)}`;
}
