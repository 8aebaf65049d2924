/**
 * Splits an amount into shares that add up to it. The first shares take the odd cents.
 * @param {number} cents
 * @param {number} count
 * @returns {number[]}
 */
export function splitEvenly(cents, count) {
  if (!Number.isInteger(cents) || cents < 0) {
    throw new RangeError(`An amount is a whole number of cents, not ${cents}.`);
  }
  if (count < 1) throw new RangeError("Somebody must share it.");
  const share = Math.floor(cents / count);
  return Array.from({ length: count }, (_, at) => share + (at < cents % count ? 1 : 0));
}

/**
 * @param {number} cents
 * @returns {string} Such as "€12.50" or "-€0.05".
 */
export function formatMoney(cents) {
  return `${cents < 0 ? "-" : ""}€${(Math.abs(cents) / 100).toFixed(2)}`;
}
