// Seeded randomness, so that a failing case can be run again from its seed.
import fc from "fast-check";

export function seeded(seed) {
  const numbers = fc.sample(fc.noBias(fc.nat(999_999)), { seed, numRuns: 512 });
  let drawn = 0;
  const next = () => numbers[drawn++ % numbers.length] / 1_000_000;
  const below = (count) => Math.floor(next() * count);
  return { below, chance: (share) => next() < share, pick: (items) => items[below(items.length)] };
}
