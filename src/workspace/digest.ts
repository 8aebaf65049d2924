/** SHA-256 digests, in hexadecimal, of bytes, files and JSON values. */
import { createHash, hash } from "node:crypto";
import { closeSync, constants, openSync, readSync } from "node:fs";
import { isRecord } from "effect/Predicate";

export const digestOf = (content: string | Uint8Array): string => hash("sha256", content, "hex");

const sortingKeys = (_key: string, value: unknown): unknown =>
  isRecord(value)
    ? Object.fromEntries(Object.entries(value).sort(([left], [right]) => (left < right ? -1 : 1)))
    : value;

/** The order of keys does not matter. */
export const digestOfValue = (value: unknown): string =>
  digestOf(JSON.stringify(value, sortingKeys) ?? "");

const chunk = Buffer.allocUnsafeSlow(256 * 1024);

/** Reads in chunks, and never waits on a pipe that has taken the file's place. */
export const digestOfFile = (file: string): string => {
  const descriptor = openSync(file, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const sum = createHash("sha256");
    for (let size = readSync(descriptor, chunk); size > 0; size = readSync(descriptor, chunk)) {
      sum.update(chunk.subarray(0, size));
    }
    return sum.digest("hex");
  } finally {
    closeSync(descriptor);
  }
};
