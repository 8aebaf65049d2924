/** Copies the game's values as bounded JSON, so that looking at them can change nothing. */
import type { State } from "../page-api.ts";

const deepest = 6;
const mostValues = 20_000;

export const isRecord = (value: unknown): value is State =>
  typeof value === "object" && value !== null;

const copy = (value: unknown, above: ReadonlyArray<object>, budget: { left: number }): unknown => {
  if (typeof value === "function" || typeof value === "symbol") return undefined;
  if (typeof value === "bigint") return Number(value);
  if (!isRecord(value)) return value;
  if ("sys" in value || "_events" in value || value instanceof EventTarget) {
    return `[${typeof value.type === "string" ? value.type : "engine object"}]`;
  }
  if (above.length >= deepest || above.includes(value) || budget.left < 0) return "[…]";
  const path = [...above, value];
  const inner = (item: unknown) => {
    budget.left--;
    return copy(item, path, budget);
  };
  if (Array.isArray(value) || value instanceof Set) return [...value].map(inner);
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return Object.fromEntries(entries.map(([key, item]) => [String(key), inner(item)]));
};

export const plain = (value: unknown): unknown => copy(value, [], { left: mostValues });

export const plainRecord = (record: State | undefined): State =>
  Object.fromEntries(Object.entries(record ?? {}).map(([key, value]) => [key, plain(value)]));

/** A key that exists as written wins over a dotted path. */
export const valueAt = (record: State, path: string): unknown => {
  if (Object.hasOwn(record, path)) return plain(record[path]);
  const [first = "", ...rest] = path.split(".");
  return rest.reduce<unknown>(
    (value, key) => (value === undefined || value === null ? undefined : Object(value)[key]),
    plain(record[first]),
  );
};

const rounded = (_: string, value: unknown) =>
  typeof value === "number" ? Math.round(value * 1000) / 1000 : value;

export const shown = (value: unknown): string => {
  if (value === undefined) return "not set";
  if (typeof value === "number" && !Number.isFinite(value)) return String(value);
  return cut(JSON.stringify(value, rounded), 300);
};

export const cut = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most)}…` : text;

export const listed = (items: ReadonlyArray<string>, most = 12): string =>
  items.length === 0
    ? "none"
    : items.slice(0, most).join(", ") + (items.length > most ? ", …" : "");

export const hashOf = (text: string): number => {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
  return hash;
};
