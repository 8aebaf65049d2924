import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { digestOf } from "../../src/workspace/digest.ts";
import { readEntry, readEntryOnUse, statOf } from "../../src/workspace/stat-cache.ts";
import { folder } from "../support/folder.ts";

function listed() {
  const file = join(folder({ a: "one" }), "a");
  return { file, entry: readEntryOnUse(file, statOf(file)) };
}

test("an entry that is read on use is the same, and then outlasts its file", () => {
  const { file, entry } = listed();
  expect(entry).toEqual(readEntry(file, statOf(file)));
  rmSync(file);
  expect(entry.digest).toBe(digestOf("one"));
});

test.each([
  ["written", (file) => writeFileSync(file, "other")],
  ["deleted", (file) => rmSync(file)],
  ["replaced by a folder", (file) => [rmSync(file), mkdirSync(file)]],
])("a file that is %s before its entry is used has the digest of no content", (_, change) => {
  const { file, entry } = listed();
  change(file);
  expect(entry.digest).not.toMatch(/^[0-9a-f]{64}$/);
});
