/** Seeded randomness for the page. */
import { define } from "./patch.ts";

/** A Weyl sequence through an integer hash. */
export const seeded = (seed: number): (() => number) => {
  let counter = Math.imul(seed, 0x2c1b3c6d);
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
};

let source = seeded(1);
const side = seeded(-1);

/** Runs code that a replay may leave out, so that it takes nothing from the game's sequence. */
export const aside = <A>(work: () => A): A => {
  const before = source;
  source = side;
  try {
    return work();
  } finally {
    source = before;
  }
};

export const installRandom = (seed: number): void => {
  source = seeded(seed);
  Math.random = () => source();
  const below = (limit: number) => Math.floor(source() * limit);
  define(crypto, "getRandomValues", (array: ArrayBufferView) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    bytes.set(bytes.map(() => below(256)));
    return array;
  });
  define(crypto, "randomUUID", () =>
    "........-....-4...-8...-............".replaceAll(".", () => below(16).toString(16)),
  );
};
