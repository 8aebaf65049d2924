/** Finds a Chromium to drive: GATECREW_BROWSER, then Playwright's own, then PATH. */
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import type * as Playwright from "playwright-core";
import { isProgram } from "../workspace/search-path.ts";

const programs = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];

/** Installers on these systems put nothing on PATH. */
const usualPlaces: Readonly<Partial<Record<NodeJS.Platform, ReadonlyArray<string>>>> = {
  darwin: [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
  ],
  win32: ["C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe"],
};

/** Playwright takes as long to load as Chromium to start, so it is asked only if it has any. */
export const playwrightsOwn = (): string => {
  const { GATECREW_BROWSER, PLAYWRIGHT_BROWSERS_PATH, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const home = homedir();
  const caches = [XDG_CACHE_HOME, LOCALAPPDATA, join(home, ".cache"), join(home, "Library/Caches")];
  const hasAny = caches.some((cache) => cache && existsSync(join(cache, "ms-playwright")));
  if (GATECREW_BROWSER || !(hasAny || PLAYWRIGHT_BROWSERS_PATH)) return "";
  const { chromium }: typeof Playwright = createRequire(import.meta.url)("playwright-core");
  return chromium.executablePath();
};

/** A browser that GATECREW_BROWSER names is the only one tried. */
export const findBrowser = (
  playwrightsOwn: string,
  { GATECREW_BROWSER: named, PATH = "" }: NodeJS.ProcessEnv = process.env,
): string | undefined => {
  const folders = PATH.split(delimiter).filter(Boolean);
  const onPath = (name: string) => folders.map((folder) => join(folder, name));
  const candidates = named
    ? [...onPath(named), resolve(named)]
    : [playwrightsOwn, ...programs.flatMap(onPath), ...(usualPlaces[process.platform] ?? [])];
  return candidates.find(isProgram);
};
