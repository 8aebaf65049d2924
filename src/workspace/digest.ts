/** SHA-256 digests, in hexadecimal, of bytes, files and JSON values. */
import { createHash, hash } from "node:crypto";
import { closeSync, constants, openSync, readSync } from "node:fs";
import { isRecord } from "effect/Predicate";

export const digestOf = (content: string | Uint8Array): string => hash("sha256", content, "hex");

const sortingKeys = (_key: string, value: unknown): unknown => {
  if (!isRecord(value)) return value;
  const sorted: Record<string, unknown> = Object.create(null);
  for (const key of Object.keys(value).sort()) sorted[key] = value[key];
  return sorted;
};

/** The order of keys does not matter. */
export const digestOfValue = (value: unknown): string =>
  digestOf(JSON.stringify(value, sortingKeys) ?? "");

const chunk = new Uint8Array(256 * 1024);

/** Shorter than `chunk` only at the end of the file. */
const nextChunk = (descriptor: number): Uint8Array => {
  let filled = 0;
  for (let size = -1; size !== 0 && filled < chunk.length; filled += size) {
    size = readSync(descriptor, chunk, filled, chunk.length - filled, null);
  }
  return chunk.subarray(0, filled);
};

/** Reads in chunks, and never waits on a pipe that has taken the file's place. */
export const digestOfFile = (file: string): string => {
  const descriptor = openSync(file, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const first = nextChunk(descriptor);
    // Most files fit in one, and need no hash that keeps its state.
    if (first.length < chunk.length) return digestOf(first);
    const sum = createHash("sha256");
    for (let part = first; part.length > 0; part = nextChunk(descriptor)) sum.update(part);
    return sum.digest("hex");
  } finally {
    closeSync(descriptor);
  }
};
