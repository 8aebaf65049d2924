import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test, vi } from "vitest";
import { loadCached } from "../../src/cli/quick-start.ts";
import { folder, writeFiles } from "../support/folder.ts";

test("a script that was replaced while it ran does not get the old one's cache", () => {
  const script = (version) => `(function (exports) { exports.version = ${version}; })`;
  const root = folder({ "kept.cjs": script(1), "upgraded.cjs": script(1) });
  const once = vi.spyOn(process, "once").mockReturnValue(process);
  for (const name of readdirSync(root)) loadCached(pathToFileURL(join(root, name)));
  const [[, atExit]] = once.mock.calls;
  once.mockRestore();
  writeFiles(root, { "upgraded.cjs": script(2) });
  atExit();
  const caches = readdirSync(root).filter((name) => name.endsWith(".cache"));
  expect(caches).toEqual([expect.stringMatching(/^kept/)]);
});
