/** Starts headless Chromium, inside its own sandbox wherever that can work. */
import { createRequire } from "node:module";
import type * as Playwright from "playwright-core";
import { CannotJudge, messageOf } from "../protocol/errors.ts";
import { findBrowser } from "./find-browser.ts";

/** Chromium reads only the last such list, so this one repeats what matters of Playwright's. */
const unwantedFeatures = [
  // They call home.
  "AimEnabled,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch",
  // They change or delay a navigation.
  "AvoidUnnecessaryBeforeUnloadCheckSync,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades",
  "AvoidCorsURLLoaderRestartOnRedirect,DestroyProfileOnBrowserClose,PaintHolding,RenderDocument",
  // They load pages of the browser's own window, at a second of processor time each.
  "InitialWebUI,LensOverlay,WebUIOmniboxAimPopup,WebUIOmniboxPopup,WebUIReloadButton",
];

const flags = [
  `--disable-features=${unwantedFeatures.join()}`,
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  // WebRTC would otherwise go round the proxy that keeps a page to its own server.
  "--webrtc-ip-handling-policy=disable_non_proxied_udp",
  "--force-webrtc-ip-handling-policy",
];

const noBrowser = (): CannotJudge =>
  new CannotJudge({
    message: process.env.GATECREW_BROWSER
      ? `GATECREW_BROWSER names "${process.env.GATECREW_BROWSER}", which is no program. ` +
        "Set it to the path of Chromium or Chrome, or unset it."
      : "No browser was found. Install Chromium or Chrome, or set GATECREW_BROWSER to its path.",
  });

export const launch = async (): Promise<Playwright.Browser> => {
  // `import()` would first scan its megabytes of CommonJS for names, which takes as long again.
  const { chromium }: typeof Playwright = createRequire(import.meta.url)("playwright-core");
  const executablePath = findBrowser(chromium.executablePath());
  if (executablePath === undefined) throw noBrowser();
  const start = (chromiumSandbox: boolean) =>
    chromium.launch({
      executablePath,
      chromiumSandbox,
      args: flags,
      // The scope that owns the browser closes it.
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    });
  // Chromium refuses its sandbox to root, and cannot make one where user namespaces are denied.
  return start(process.getuid?.() !== 0)
    .catch((cause: unknown) => {
      if (!/sandbox|namespace/i.test(messageOf(cause).replaceAll(/--\S+/g, ""))) throw cause;
      return start(false);
    })
    .catch((cause: unknown) => {
      const [reason] = messageOf(cause).split("\n");
      const message = `The browser ${executablePath} did not start: ${reason}`;
      throw new CannotJudge({ message: `${message}\nSet GATECREW_BROWSER to one that does.` });
    });
};
