import { chmodSync } from "node:fs";
import { expect, it } from "vitest";
import { findBrowser } from "../../src/browser/find-browser.ts";
import { folder } from "../support/folder.ts";

it("takes GATECREW_BROWSER, then Playwright's own, then PATH", () => {
  const PATH = folder({ mine: "", own: "", chromium: "" });
  for (const name of ["mine", "own", "chromium"]) chmodSync(`${PATH}/${name}`, 0o755);
  expect(findBrowser(`${PATH}/own`, { PATH, GATECREW_BROWSER: "mine" })).toBe(`${PATH}/mine`);
  expect(findBrowser(`${PATH}/own`, { PATH, GATECREW_BROWSER: "gone" })).toBeUndefined();
  expect(findBrowser(`${PATH}/own`, { PATH })).toBe(`${PATH}/own`);
  expect(findBrowser(`${PATH}/gone`, { PATH })).toBe(`${PATH}/chromium`);
});
