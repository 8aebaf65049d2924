/** Starts headless Chromium, inside its own sandbox wherever that can work. */
import { spawn } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { readlink, rm } from "node:fs/promises";
import { availableParallelism, tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { Duplex } from "node:stream";
import { CannotJudge, messageOf } from "../protocol/errors.ts";
import { Devtools } from "./devtools.ts";
import { findBrowser, playwrightsOwn } from "./find-browser.ts";

const unwantedFeatures = [
  // They call home.
  "AimEnabled,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch",
  // They change or delay a navigation.
  "AvoidUnnecessaryBeforeUnloadCheckSync,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades",
  "AvoidCorsURLLoaderRestartOnRedirect,DestroyProfileOnBrowserClose,PaintHolding,RenderDocument",
  "Translate",
  // They load pages of the browser's own window, at a second of processor time each.
  "InitialWebUI,LensOverlay,WebUIOmniboxAimPopup,WebUIOmniboxPopup,WebUIReloadButton",
  // Each navigation would start a process that the next one throws away.
  "SpareRendererForSitePerProcess",
];

const flags = [
  "--headless --remote-debugging-pipe --no-startup-window --no-first-run --mute-audio",
  `--disable-features=${unwantedFeatures.join()}`,
  "--enable-features=CDPScreenshotNewSurface,SkipListAccountsWithoutGaiaCookies",
  // Nothing but the game uses the network, the keyring or the processor.
  "--disable-quic --disable-background-networking --disable-component-update --disable-sync",
  "--disable-breakpad --disable-default-apps --disable-extensions --disable-field-trial-config",
  "--disable-component-extensions-with-background-pages --metrics-recording-only",
  "--optimization-guide-performance-class=8 --disable-updater-scheduler --disable-stack-profiler",
  "--password-store=basic --use-mock-keychain --disable-dev-shm-usage",
  // A page that nobody sees runs at full speed, and starts anew when it is opened again.
  "--disable-background-timer-throttling --disable-renderer-backgrounding --disable-hang-monitor",
  "--disable-ipc-flooding-protection --disable-back-forward-cache",
  // Every machine looks like one desktop with a mouse, and has WebGL.
  "--force-color-profile=srgb --accept-lang=en-US --hide-scrollbars --enable-unsafe-swiftshader",
  "--blink-settings=primaryHoverType=2,availableHoverTypes=2," +
    "primaryPointerType=4,availablePointerTypes=4",
  // WebRTC would otherwise go round the proxy that keeps a page to its own server.
  "--webrtc-ip-handling-policy=disable_non_proxied_udp",
  "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
].flatMap((line) => line.split(" "));

const engineFlags = [
  // Most runs end before V8's optimizing compilers have paid off, and all they made is garbage.
  "--invocation-count-for-maglev=3000 --invocation-count-for-turbofan=60000",
  "--initial-old-space-size=256 --min-semi-space-size=32 --no-flush-bytecode",
  // Two tabs fill two cores. A compiler's own thread would wait for one, and the game run on slowly.
  ...(availableParallelism() <= 2 ? ["--no-concurrent-recompilation"] : []),
].join(" ");

const startSeconds = 120;

/** A window that is not minimized would be painted on each load, toolbar and all. */
export const unseenWindow = { newWindow: true, windowState: "minimized" } as const;

export interface Chromium {
  readonly devtools: Devtools;
  /** Resolves once it has ended, for whatever reason, and its profile is deleted. */
  readonly ended: Promise<void>;
  close(): Promise<void>;
}

/** A Chromium that is killed also leaves the folder of its socket, which the profile links to. */
const discard = async (profile: string): Promise<void> => {
  const socket = await readlink(join(profile, "SingletonSocket")).catch(() => "");
  for (const folder of [
    profile,
    ...(/chrom/i.test(basename(dirname(socket))) ? [dirname(socket)] : []),
  ]) {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => {});
  }
};

/** It ends by itself when this process does, as its pipe then closes. */
const start = async (program: string, isSandboxed: boolean): Promise<Chromium> => {
  const profile = mkdtempSync(join(tmpdir(), "gatecrew-browser-"));
  const words = [
    ...flags,
    `--js-flags=${engineFlags}`,
    `--user-data-dir=${profile}`,
    ...(isSandboxed ? [] : ["--no-sandbox"]),
  ];
  // In a group of its own, Ctrl-C leaves it to be closed by the scope that owns it.
  const detached = process.platform !== "win32";
  const child = spawn(program, words, {
    detached,
    stdio: ["ignore", "ignore", "pipe", "pipe", "pipe"],
  });
  let said = "";
  const hear = (text: unknown) => {
    said = (said + String(text)).slice(-2000);
  };
  child.on("error", hear).stderr?.on("data", hear);
  const ended = new Promise((resolve) => child.once("close", resolve)).then(() => discard(profile));
  // Nothing in the profile is worth the time of an orderly end.
  const close = () => {
    try {
      if (child.pid && child.exitCode === null && child.signalCode === null) {
        process.kill(detached ? -child.pid : child.pid, "SIGKILL");
      }
    } catch {
      // It has ended meanwhile.
    }
    return ended;
  };
  const [, , stderr, requests, replies] = child.stdio;
  child.once("exit", () => setTimeout(() => stderr?.destroy(), 50));
  const patience = setTimeout(close, startSeconds * 1000);
  try {
    if (!(requests instanceof Duplex && replies instanceof Duplex)) throw new Error("No pipes.");
    const devtools = new Devtools(requests, replies);
    // Hidden pages can be opened only beside an ordinary one.
    await devtools.browser.send("Target.createTarget", { url: "about:blank", ...unseenWindow });
    return { devtools, ended, close };
  } catch {
    await close();
    throw new Error(said.trim() || "it ended at once");
  } finally {
    clearTimeout(patience);
  }
};

const noBrowser = (): CannotJudge =>
  new CannotJudge({
    message: process.env.GATECREW_BROWSER
      ? `GATECREW_BROWSER names "${process.env.GATECREW_BROWSER}", which is no program. ` +
        "Set it to the path of Chromium or Chrome, or unset it."
      : "No browser was found. Install Chromium or Chrome, or set GATECREW_BROWSER to its path.",
  });

export const startChromium = async (): Promise<Chromium> => {
  const program = findBrowser(playwrightsOwn());
  if (program === undefined) throw noBrowser();
  // Chromium refuses its sandbox to root, and cannot make one where user namespaces are denied.
  return start(program, process.getuid?.() !== 0)
    .catch((cause: unknown) => {
      if (!/sandbox|namespace/i.test(messageOf(cause))) throw cause;
      return start(program, false);
    })
    .catch((cause: unknown) => {
      const [reason] = messageOf(cause).split("\n");
      const message = `The browser ${program} did not start: ${reason}`;
      throw new CannotJudge({ message: `${message}\nSet GATECREW_BROWSER to one that does.` });
    });
};
