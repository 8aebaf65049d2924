/** A count with its noun, such as "1 file" or "1,200 files". */

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
