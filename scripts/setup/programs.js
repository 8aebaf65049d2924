// Gets the programs that npm does not bring: a browser, the sandbox and Redis.
import { join } from "node:path";
import {
  howToInstall,
  installPackages,
  isRoot,
  root,
  runs,
  SetupError,
  say,
  succeeds,
} from "./machine.js";

const playwright = (...args) =>
  succeeds([process.execPath, join(root, "node_modules/playwright-core/cli.js"), ...args]);

/** Looks as the built program does. Playwright is slow to load, so it is asked last. */
async function works() {
  const { findBrowser } = await import("../../dist/find-browser.js");
  const isUsable = (path) => path !== undefined && runs(path);
  if (isUsable(findBrowser(""))) return true;
  const { chromium } = await import("playwright-core");
  return isUsable(findBrowser(chromium.executablePath()));
}

export async function getBrowser() {
  if (await works()) return;
  if (process.env.GATECREW_BROWSER) {
    throw new SetupError(
      `GATECREW_BROWSER is ${process.env.GATECREW_BROWSER}, which does not run: fix or unset it.`,
    );
  }
  if (!process.env.PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD) {
    say("Downloading Chromium with Playwright…");
    const isDownloaded = playwright("install", "--no-shell", "chromium");
    // A bare system lacks the libraries that the download links to.
    if (isDownloaded && isRoot() && !(await works())) playwright("install-deps", "chromium");
    if (await works()) return;
  }
  installPackages(["chromium"]);
  if (await works()) return;
  throw new SetupError(
    `Install Chrome or Chromium${howToInstall("chromium")}, or set GATECREW_BROWSER to its path.`,
  );
}

/** macOS has its sandbox built in. */
export function getSandbox() {
  if (process.platform !== "linux" || runs("bwrap")) return;
  installPackages(["bubblewrap"]);
  if (runs("bwrap")) return;
  throw new SetupError(
    `Install bubblewrap${howToInstall("bubblewrap")}: gates run their commands in it.`,
  );
}

export function getRedis() {
  if (runs("redis-server")) return;
  installPackages(["redis-server"]);
  if (runs("redis-server")) return;
  throw new SetupError(
    `Install Redis${howToInstall("redis-server")}: the queue's tests start a server of their own.`,
  );
}
