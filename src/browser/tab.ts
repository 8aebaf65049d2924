/** One page in a browser context of its own, with a watchdog on every call into it. */
import type { Browser, BrowserContext, CDPSession, Page } from "playwright-core";
import driver from "./page/driver.ts?script";
import { type BootOptions, type Happenings, viewport } from "./page-api.ts";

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
  readonly proxy?: { readonly server: string; readonly bypass: string };
  readonly hangSeconds: number;
}

type Method<Api, Name extends keyof Api> = Extract<Api[Name], (...input: never) => unknown>;

const driverName = "gatecrew-driver";
const pingSeconds = 0.25;

export class Tab {
  /** The requests since the page was last opened that failed. */
  loads: Array<Load> = [];
  private origin = "";
  private startScript?: string;
  private readonly scripts = new Map<string, string>();
  private hasCrashed = false;

  private constructor(
    private readonly context: BrowserContext,
    private readonly page: Page,
    private readonly cdp: CDPSession,
    private readonly hangSeconds: number,
  ) {
    page.once("crash", () => {
      this.hasCrashed = true;
    });
    page.on("response", (response) => {
      if (response.status() < 400) return;
      const type = response.request().resourceType();
      this.loads.push({ url: response.url(), type, problem: `HTTP ${response.status()}` });
    });
    page.on("requestfailed", (request) => {
      const problem = request.failure()?.errorText;
      if (problem === "net::ERR_ABORTED") return;
      this.loads.push({ url: request.url(), type: request.resourceType(), problem });
    });
  }

  static async open(browser: Browser, { proxy, hangSeconds }: TabOptions): Promise<Tab> {
    const context = await browser.newContext({
      viewport,
      proxy,
      locale: "en-US",
      timezoneId: "UTC",
      serviceWorkers: "block",
      acceptDownloads: false,
    });
    const page = await context.newPage();
    const cdp = await context.newCDPSession(page);
    const source = `${driver}\n//# sourceURL=${driverName}`;
    // A window that nobody sees would still be painted on each load, toolbar and all.
    const bounds = { windowState: "minimized" } as const;
    const { windowId } = await cdp.send("Browser.getWindowForTarget");
    await cdp.send("Browser.setWindowBounds", { windowId, bounds });
    await cdp.send("Page.enable");
    await cdp.send("Page.addScriptToEvaluateOnNewDocument", { source });
    return new Tab(context, page, cdp, hangSeconds);
  }

  /** Loads a page, under the driver if there are options for it. Gives the HTTP status. */
  async visit(url: string, options?: BootOptions): Promise<number> {
    const { cdp } = this;
    const [identifier, origin] = [this.startScript, this.origin];
    const source = options ? `__gatecrewStart(${JSON.stringify(options)})` : "";
    const stored = { origin, storageTypes: "cookies,indexeddb,cache_storage" };
    const [added] = await this.watched(
      Promise.all([
        cdp.send("Page.addScriptToEvaluateOnNewDocument", { source }),
        identifier && cdp.send("Page.removeScriptToEvaluateOnNewDocument", { identifier }),
        origin && !options?.resumed && cdp.send("Storage.clearDataForOrigin", stored),
      ]),
    );
    this.startScript = added.identifier;
    this.origin = new URL(url).origin;
    // Going to the same address with a fragment would only scroll.
    if (url.includes("#")) await this.page.goto("about:blank");
    this.loads = [];
    const waitUntil = options ? "commit" : "load";
    const response = await this.page.goto(url, { waitUntil, timeout: 120_000 });
    return response?.status() ?? 200;
  }

  /** Calls the page's `__gatecrew`. Here JSON from the page takes its declared type. */
  api<Api>() {
    return <Name extends keyof Api & string>(name: Name, ...input: Parameters<Method<Api, Name>>) =>
      this.evaluate(`__gatecrew.${name}(...${JSON.stringify(input)})`) as Promise<
        Awaited<ReturnType<Method<Api, Name>>>
      >;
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
    const taking = this.cdp.send("Page.captureScreenshot", { format: "jpeg", quality: 85 });
    return `data:image/jpeg;base64,${(await this.watched(taking)).data}`;
  }

  /** In use after a full collection, array buffers included. */
  async heapBytes(): Promise<number> {
    await this.cdp.send("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize } = await this.cdp.send("Runtime.getHeapUsage");
    return usedSize + (backingStorageSize ?? 0);
  }

  async close(): Promise<void> {
    await this.context.close().catch(() => {});
  }

  private async evaluate(expression: string): Promise<unknown> {
    const { result, exceptionDetails } = await this.watched(
      this.cdp.send("Runtime.evaluate", { expression, awaitPromise: true, returnByValue: true }),
    );
    if (exceptionDetails === undefined) return result.value;
    throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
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
        } else if (++asked * pingSeconds >= this.hangSeconds) reject(new Hung());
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
