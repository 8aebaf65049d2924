/** Starts headless Chromium, inside its own sandbox wherever that can work. */
import type { Browser } from "playwright-core";
import { CannotJudge, messageOf } from "../protocol/errors.ts";
import { findBrowser } from "./find-browser.ts";

const flags = [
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

export const launch = async (): Promise<Browser> => {
  const { chromium } = await import("playwright-core");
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
