/** One page in a browser context of its own, with a watchdog on every call into it. */
import { unseenWindow } from "./chromium.ts";
import { shareOfProcessor } from "./crowding.ts";
import type { Channel, Devtools } from "./devtools.ts";
import { Lacking } from "./experience.ts";
import driver from "./page/driver.ts?script";
import noPeers from "./page/no-peers.ts?script";
import { type BootOptions, followerName, type Happenings, type PageApi } from "./page-api.ts";
import { deviceOf, type PhoneName } from "./windows.ts";

/** The page's main thread has not come up for air. */
export class Hung extends Error {}
/** The page's process died, as when memory runs out. */
export class Crashed extends Error {}

export interface Load {
  readonly url: string;
  readonly type: string;
  readonly problem?: string;
}

export interface TabOptions {
  readonly proxy?: { readonly proxyServer: string; readonly proxyBypassList: string };
  readonly hangSeconds: number;
  /** Only a page in a window can be screenshot. One without is much cheaper to open anew. */
  readonly hasWindow: boolean;
  readonly phone?: PhoneName;
}

interface Home extends TabOptions {
  readonly devtools: Devtools;
  readonly browserContextId: string;
}

type Method<Api, Name extends keyof Api> = Extract<Api[Name], (...input: never) => unknown>;

const driverName = "gatecrew-driver";
const pingSeconds = 0.25;
const answerSeconds = 120;

/** Has game time wait for the scripts that a page asks for once it has loaded. */
const tellOfModules = (cdp: Channel): void => {
  const loading = new Set<string>();
  let hasLoaded = false;
  const tell = (...parts: Parameters<PageApi["noteModule"]>) => {
    const expression = `__gatecrew.noteModule(...${JSON.stringify(parts)})`;
    cdp.send("Runtime.evaluate", { expression }).catch(() => {});
  };
  cdp.on("Page.frameNavigated", ({ frame }) => {
    hasLoaded &&= frame.parentId !== undefined;
  });
  cdp.on("Page.domContentEventFired", () => {
    hasLoaded = true;
  });
  cdp.on("Network.requestWillBeSent", ({ requestId, type, loaderId }) => {
    // A worker's script has no loader, and its end is told to the worker alone.
    if (!hasLoaded || type !== "Script" || loaderId === "") return;
    loading.add(requestId);
    tell(requestId, true);
  });
  const ended = ({ requestId }: { readonly requestId: string }) => {
    if (loading.delete(requestId)) tell(requestId, false);
  };
  cdp.on("Network.loadingFinished", ended);
  cdp.on("Network.loadingFailed", ended);
};

export class Tab {
  /** The requests since the page was last opened that failed. */
  loads: Array<Load> = [];
  /** The longest that a request since then has waited for its server. */
  waitedSeconds = 0;
  private startScript?: string;
  private readonly scripts = new Map<string, string>();
  private readonly requests = new Map<string, string>();
  private hasCrashed = false;

  private constructor(
    private readonly home: Home,
    private readonly targetId: string,
    private readonly cdp: Channel,
  ) {
    cdp.once("Inspector.targetCrashed", () => {
      this.hasCrashed = true;
    });
    cdp.on("Network.requestWillBeSent", ({ requestId, request }) =>
      this.requests.set(requestId, request.url),
    );
    cdp.on("Network.responseReceived", ({ requestId, type, response }) => {
      const { url, status, timing } = response;
      this.waitedSeconds = Math.max(this.waitedSeconds, (timing?.receiveHeadersEnd ?? 0) / 1000);
      if (status < 400 || !this.requests.delete(requestId)) return;
      this.loads.push({ url, type: type.toLowerCase(), problem: `HTTP ${status}` });
    });
    cdp.on("Network.loadingFailed", ({ requestId, type, errorText, blockedReason }) => {
      const url = this.requests.get(requestId);
      if (url === undefined || errorText === "net::ERR_ABORTED") return;
      this.loads.push({ url, type: type.toLowerCase(), problem: errorText || blockedReason });
    });
    tellOfModules(cdp);
    // The driver answers `alert` and its kind. This is a page that asks whether to leave it.
    cdp.on("Page.javascriptDialogOpening", () =>
      cdp.send("Page.handleJavaScriptDialog", { accept: true }).catch(() => {}),
    );
  }

  static async open(devtools: Devtools, options: TabOptions): Promise<Tab> {
    const context = await devtools.browser.send("Target.createBrowserContext", options.proxy ?? {});
    await devtools.browser.send("Browser.setDownloadBehavior", { ...context, behavior: "deny" });
    return Tab.openIn({ devtools, ...context, ...options });
  }

  private static async openIn(home: Home): Promise<Tab> {
    const { devtools, browserContextId } = home;
    const { browser } = devtools;
    const kind = home.hasWindow ? unseenWindow : { hidden: true, background: true };
    const page = { browserContextId, url: "about:blank", ...kind };
    const { targetId } = await browser.send("Target.createTarget", page);
    const { sessionId } = await browser.send("Target.attachToTarget", { targetId, flatten: true });
    const cdp = devtools.channel(sessionId);
    const source = `${driver}\n//# sourceURL=${driverName}`;
    await Promise.all([
      cdp.send("Page.enable"),
      cdp.send("Network.enable", { maxTotalBufferSize: 1, maxResourceBufferSize: 1 }),
      cdp.send("Emulation.setDeviceMetricsOverride", deviceOf(home.phone)),
      cdp.send("Emulation.setFocusEmulationEnabled", { enabled: true }),
      cdp.send("Emulation.setLocaleOverride", { locale: "en-US" }),
      cdp.send("Emulation.setTimezoneOverride", { timezoneId: "UTC" }),
      cdp.send("Page.addScriptToEvaluateOnNewDocument", { source }),
      home.proxy && cdp.send("Page.addScriptToEvaluateOnNewDocument", { source: noPeers }),
    ]);
    return new Tab(home, targetId, cdp);
  }

  /** A new page in the context of this closed one. */
  successor(): Promise<Tab> {
    return Tab.openIn(this.home);
  }

  /** Its context stays, as disposing of one closes the hidden pages of all the others too. */
  async close(): Promise<void> {
    const { home, targetId } = this;
    await home.devtools.browser.send("Target.closeTarget", { targetId }).catch(() => {});
  }

  /** Opens a page, under the driver if there are options for it. Fails as its request does. */
  async visit(url: string, options?: BootOptions): Promise<void> {
    const { cdp } = this;
    const identifier = this.startScript;
    const source = options ? `__gatecrewStart(${JSON.stringify(options)})` : "";
    const stored = { origin: new URL(url).origin, storageTypes: "cookies,indexeddb,cache_storage" };
    const [added] = await this.watched(
      Promise.all([
        cdp.send("Page.addScriptToEvaluateOnNewDocument", { source }),
        identifier && cdp.send("Page.removeScriptToEvaluateOnNewDocument", { identifier }),
        !options?.resumed && cdp.send("Storage.clearDataForOrigin", stored),
      ]),
    );
    this.startScript = added.identifier;
    // Going to the same address with a fragment would only scroll.
    if (url.includes("#")) await this.navigate("about:blank");
    this.loads = [];
    this.waitedSeconds = 0;
    this.requests.clear();
    await this.navigate(url);
    const refusal = this.loads.find(({ type }) => type === "document");
    if (refusal !== undefined) throw new Error(refusal.problem);
  }

  /** Runs a script in the page, and gives its value as JSON has it. */
  async evaluate(expression: string): Promise<unknown> {
    const { result, exceptionDetails } = await this.watched(
      this.cdp.send("Runtime.evaluate", { expression, awaitPromise: true, returnByValue: true }),
    );
    if (exceptionDetails === undefined) return result.value;
    throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
  }

  /** Calls the page's `__gatecrew`. Here JSON from the page takes its declared type. */
  api<Api>() {
    return <Name extends keyof Api & string>(name: Name, ...input: Parameters<Method<Api, Name>>) =>
      this.evaluate(`__gatecrew.${name}(...${JSON.stringify(input)})`) as Promise<
        Awaited<ReturnType<Method<Api, Name>>>
      >;
  }

  /** Has the page tell of each frame and input as it comes, so that a crash loses none. */
  async follow(listener: (json: string) => void): Promise<void> {
    this.cdp.on("Runtime.bindingCalled", ({ payload }) => listener(payload));
    await this.cdp.send("Runtime.enable");
    await this.cdp.send("Runtime.addBinding", { name: followerName });
  }

  /** Needed before a hang, to learn where it is. It keeps scripts from being cached. */
  async enableDebugger(): Promise<void> {
    this.cdp.on("Debugger.scriptParsed", ({ scriptId, url }) => this.scripts.set(scriptId, url));
    await this.cdp.send("Debugger.enable");
  }

  /** Stops an endless loop, and tells where it was and what led to it. */
  async breakIn(): Promise<{ readonly stack: string; readonly happenings?: Happenings }> {
    const { cdp } = this;
    const paused = new Promise<ReadonlyArray<PausedFrame>>((resolve) =>
      cdp.once("Debugger.paused", ({ callFrames }) => resolve(callFrames)),
    );
    await cdp.send("Debugger.pause");
    const frames = await this.watched(paused);
    const { result } = await cdp.send("Runtime.evaluate", {
      expression: "__gatecrew.drain()",
      returnByValue: true,
    });
    const stack = frames.map(
      ({ location: { scriptId, lineNumber, columnNumber = 0 } }) =>
        `    at ${this.scripts.get(scriptId)}:${lineNumber + 1}:${columnNumber + 1}`,
    );
    await cdp.send("Debugger.resume", { terminateOnResume: true });
    return { stack: stack.join("\n"), happenings: result.value };
  }

  /** The whole window, HTML included, as a `data:` URL. */
  async screenshot(): Promise<string> {
    if (!this.home.hasWindow) throw new Lacking("window");
    const taking = this.cdp.send("Page.captureScreenshot", { format: "jpeg", quality: 85 });
    return `data:image/jpeg;base64,${(await this.watched(taking)).data}`;
  }

  /** In use after a full collection, array buffers included. */
  async heapBytes(): Promise<number> {
    await this.cdp.send("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize } = await this.cdp.send("Runtime.getHeapUsage");
    return usedSize + (backingStorageSize ?? 0);
  }

  /** Resolves once the new document is there, before it has loaded. */
  private async navigate(url: string): Promise<void> {
    const committed = new Promise<void>((resolve) => {
      const seen = ({ frame }: { readonly frame: { readonly parentId?: string } }) => {
        if (frame.parentId === undefined) resolve();
        else this.cdp.once("Page.frameNavigated", seen);
      };
      this.cdp.once("Page.frameNavigated", seen);
    });
    const going = this.cdp.send("Page.navigate", { url }).then(({ errorText }) => {
      if (errorText) throw new Error(errorText);
      return committed;
    });
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise((_, reject) => {
      timer = setTimeout(reject, answerSeconds * 1000, new Error("no answer"));
    });
    await Promise.race([going, late]).finally(() => clearTimeout(timer));
  }

  /** The driver yields between frames, so a page that answers no ping is stuck in one. */
  private async watched<A>(work: Promise<A>): Promise<A> {
    let timer: NodeJS.Timeout | undefined;
    const trouble = new Promise<never>((_, reject) => {
      let asked: number | undefined;
      const answered = () => {
        asked = undefined;
      };
      timer = setInterval(() => {
        if (this.hasCrashed) reject(new Crashed());
        if (asked === undefined) {
          asked = 0;
          this.cdp.send("Runtime.evaluate", { expression: "0" }).then(answered, answered);
          return;
        }
        asked += pingSeconds * shareOfProcessor();
        if (asked >= this.home.hangSeconds) reject(new Hung());
      }, pingSeconds * 1000);
    });
    try {
      return await Promise.race([work, trouble]);
    } catch (cause) {
      throw this.hasCrashed ? new Crashed() : cause;
    } finally {
      clearInterval(timer);
    }
  }
}

interface PausedFrame {
  readonly location: { scriptId: string; lineNumber: number; columnNumber?: number };
}
