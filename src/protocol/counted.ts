/** Counts and lists in a sentence. */

/** Such as "1 file" or "1,200 files". */
export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** "a, b, c and 4 more". */
export const few = (names: ReadonlyArray<string>): string =>
  names.length > 5
    ? `${names.slice(0, 5).join(", ")} and ${names.length - 5} more`
    : names.join(", ");
