/** Finds a Chromium to drive: GATECREW_BROWSER, then Playwright's own, then PATH. */
import { accessSync, constants, statSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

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

const isProgram = (path: string): boolean => {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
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
