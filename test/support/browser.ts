// A browser under Playwright, for tests of the pages that people open.
import { chromium } from "playwright-core";
import { findBrowser } from "../../src/browser/find-browser.ts";

/** These load pages of the browser's own window, at a second of processor time each. */
const slow = "InitialWebUI,WebUIOmniboxAimPopup,WebUIOmniboxPopup,WebUIReloadButton";
const callingHome = "AimEnabled,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints";
const delaying = "HttpsUpgrades,PaintHolding,PreconnectToSearch,RenderDocument";

export const launch = () =>
  chromium.launch({
    executablePath: findBrowser(chromium.executablePath()),
    args: [`--disable-features=${slow},${callingHome},${delaying}`, "--disable-quic"],
  });
