/** One browser for a whole run: launched on first use, its tabs lent out and kept warm. */
import { availableParallelism } from "node:os";
import * as Effect from "effect/Effect";
import type { Scope } from "effect/Scope";
import { CannotJudge, messageOf } from "../protocol/errors.ts";
import { type Build, Builds, mostBuilds, type Site } from "./builds.ts";
import { type Chromium, startChromium } from "./chromium.ts";
import type { DarkroomApi } from "./darkroom-api.ts";
import { Experience, Lacking, type Pictured } from "./experience.ts";
import darkroom from "./page/darkroom.ts?script";
import { GameOver, type Recording, Session } from "./session.ts";
import { type Server, serve } from "./site.ts";
import type { Given } from "./steps.ts";
import { Crashed, Hung, Tab, type TabOptions } from "./tab.ts";

/** Files that the pool serves, or a running server. */
export type Source = Build | { readonly url: string };

export interface Played<A> extends Recording {
  /** What the script returned. Absent when a fatal fault cut it short. */
  readonly value?: A;
  /** The page's own origin, and whether it was kept from all others. */
  readonly origin: string;
  readonly isOffline: boolean;
}

export interface PoolOptions {
  readonly hangSeconds: number;
  /** Lets pages reach other servers than their own. */
  readonly network?: boolean;
}

export interface PlayOptions {
  /** Waits for the browser to be idle, and holds it. */
  readonly alone?: boolean;
  /** It will take pictures. Without this, a run that comes to want one is played twice. */
  readonly pictured?: Pictured;
}

export interface Pool {
  /** How many runs at once are faster than one after the other. */
  readonly lanes: number;
  /** Boots the game and runs the script, which may be run more than once. */
  play<A>(
    source: Source,
    given: Given,
    script: (session: Session) => Promise<A>,
    options?: PlayOptions,
  ): Effect.Effect<Played<A>, CannotJudge>;
  develop<A>(work: (call: Darkroom) => Promise<A>): Effect.Effect<A, CannotJudge>;
  readonly probe: Effect.Effect<void, CannotJudge>;
}

type Darkroom = ReturnType<typeof Tab.prototype.api<DarkroomApi>>;

const darkroomSource: Source = {
  version: "darkroom",
  files: () => Buffer.from("<!doctype html>"),
};

class Tabs {
  private started?: Promise<{ readonly browser: Chromium; readonly server: Server }>;
  private readonly builds: Builds;
  private readonly experienceOfUrls = new Experience(false);
  private readonly idle = new Map<string, Array<() => Promise<Tab>>>();
  private readonly visited = new WeakMap<Tab, Set<string>>();

  constructor(readonly options: PoolOptions) {
    this.builds = new Builds(!options.network);
  }

  /** A browser that has died is launched again. */
  start() {
    this.started ??= this.launch().catch((cause: unknown) => {
      this.started = undefined;
      throw cause;
    });
    return this.started;
  }

  /** Work that the browser's death cuts short is done once more, in a new one. */
  async surviving<A>(work: () => Promise<A>, signal: AbortSignal, isSecond = false): Promise<A> {
    const { browser } = await this.start();
    try {
      return await work();
    } catch (cause) {
      if (browser.devtools.isConnected || signal.aborted) throw cause;
      await browser.close();
      if (!isSecond) return this.surviving(work, signal, true);
      const message = "The browser died twice. Check that the machine has memory to spare.";
      throw new CannotJudge({ message });
    }
  }

  async siteOf(source: Source): Promise<Site> {
    if ("url" in source) return { ...source, experience: this.experienceOfUrls };
    return this.builds.siteOf(source, (await this.start()).server.port);
  }

  /** A tab goes back to the pool only if `work` says that it is still sound. */
  async lend<A>(
    source: Source,
    { hasWindow, phone }: Pick<TabOptions, "hasWindow" | "phone">,
    signal: AbortSignal,
    work: (tab: Tab, keep: () => void) => Promise<A>,
  ): Promise<A> {
    const { browser, server } = await this.start();
    // The pool's server is every page's proxy, and refuses all but the sites that it holds.
    const bypass = ["<-loopback>", ...("url" in source ? [hostAndPort(source.url)] : [])].join();
    const proxy = { proxyServer: `http://127.0.0.1:${server.port}`, proxyBypassList: bypass };
    const { network, hangSeconds } = this.options;
    const kind = `${hasWindow} ${phone} ${bypass}`;
    const spare = this.idle.get(kind) ?? [];
    this.idle.set(kind, spare);
    const fresh = () =>
      Tab.open(browser.devtools, { hangSeconds, hasWindow, phone, ...(!network && { proxy }) });
    const tab = await (spare.pop() ?? fresh)();
    const close = () => tab.close();
    let isSound = false;
    signal.addEventListener("abort", close);
    try {
      signal.throwIfAborted();
      return await work(tab, () => {
        isSound = true;
      });
    } finally {
      signal.removeEventListener("abort", close);
      if (isSound && !signal.aborted && !this.isFull(tab, source)) spare.push(async () => tab);
      else await close().then(() => spare.unshift(() => tab.successor()));
    }
  }

  async close(): Promise<void> {
    const running = await this.started?.catch(() => undefined);
    await running?.browser.close();
  }

  /** A tab's caches hold megabytes of each version that it has shown, until it is closed. */
  private isFull(tab: Tab, source: Source): boolean {
    const versions = this.visited.get(tab) ?? new Set();
    this.visited.set(tab, versions.add("url" in source ? source.url : source.version));
    return versions.size >= mostBuilds;
  }

  private async launch() {
    const browser = await startChromium();
    const server = await serve((url) => this.builds.reply(url));
    browser.ended.then(() => {
      server.close();
      this.idle.clear();
      this.started = undefined;
    });
    return { browser, server };
  }
}

const hostAndPort = (url: string): string => {
  const { hostname, port, protocol } = new URL(url);
  return `${hostname}:${port || (protocol === "https:" ? 443 : 80)}`;
};

/** Stops the loop and pictures the game, as far as a page in that state allows. */
const afterHang = async (tab: Tab, session: Session, seconds: number): Promise<Recording> => {
  const { stack, happenings } = await tab
    .breakIn()
    .catch(() => ({ stack: "", happenings: undefined }));
  if (happenings !== undefined) session.absorb(happenings);
  session.wantsPicture = true;
  const recording = await session.finish().catch(() => session.recording);
  const message = `one frame did not end within ${seconds} s`;
  const hang = {
    kind: "hang",
    message,
    stack,
    frame: session.frame,
    scene: recording.end?.scene,
  } as const;
  return { ...recording, faults: [...recording.faults, hang] };
};

const play = async <A>(
  tabs: Tabs,
  source: Source,
  given: Given,
  script: (session: Session) => Promise<A>,
  signal: AbortSignal,
  pictured: Pictured,
): Promise<Played<A>> => {
  const { url, experience } = await tabs.siteOf(source);
  const place = { origin: new URL(url).origin, isOffline: !tabs.options.network };
  // A hang or a crash counts only if it happens again, and that time the debugger is watching.
  const attempt = (isSecond: boolean, mustSee: Pictured) =>
    tabs.lend(
      source,
      { hasWindow: isSecond || (mustSee !== false && experience.needsWindow), phone: given.window },
      signal,
      async (tab, keep): Promise<Played<A>> => {
        const shortcuts = isSecond ? undefined : experience.shortcuts(mustSee);
        const session = new Session(tab, url, given, shortcuts);
        if (isSecond) await tab.enableDebugger().then(() => session.follow());
        try {
          const value = await session
            .boot()
            .then(() => script(session))
            .catch((cause: unknown) =>
              cause instanceof GameOver ? undefined : Promise.reject(cause),
            );
          const recording = await session.finish();
          experience.learn(session.learnt, recording.hasBooted);
          if (!isSecond) keep();
          return { ...recording, ...place, value };
        } catch (cause) {
          if (cause instanceof Lacking) keep();
          if (!isSecond) throw cause;
          if (cause instanceof Hung) {
            return { ...(await afterHang(tab, session, tabs.options.hangSeconds)), ...place };
          }
          if (!(cause instanceof Crashed)) throw cause;
          const message = "the page crashed twice, most likely out of memory";
          const crash = { kind: "hang", message, frame: session.frame } as const;
          return { ...session.recording, ...place, faults: [crash] };
        }
      },
    );
  const first = (mustSee: Pictured): Promise<Played<A>> =>
    attempt(false, mustSee).catch((cause: unknown) => {
      if (cause instanceof Hung || cause instanceof Crashed) return attempt(true, true);
      if (!(cause instanceof Lacking)) throw cause;
      experience.need(cause);
      return first(true);
    });
  return first(pictured);
};

const inBrowser = <A>(work: (signal: AbortSignal) => Promise<A>): Effect.Effect<A, CannotJudge> =>
  Effect.tryPromise({
    try: work,
    catch: (cause) =>
      cause instanceof CannotJudge
        ? cause
        : new CannotJudge({ message: `The browser driver failed: ${messageOf(cause)}` }),
  });

export const makePool = (options: PoolOptions): Effect.Effect<Pool, never, Scope> =>
  Effect.gen(function* () {
    const tabs = new Tabs(options);
    yield* Effect.addFinalizer(() => Effect.promise(() => tabs.close()));
    const inTabs = <A>(work: (signal: AbortSignal) => Promise<A>) =>
      inBrowser((signal) => tabs.surviving(() => work(signal), signal));
    // While one tab waits for its loads another plays, and a short run can pass a long one.
    const lanes = Math.min(4, Math.max(2, availableParallelism()));
    const semaphore = yield* Effect.makeSemaphore(lanes);
    const develop: Pool["develop"] = (work) =>
      semaphore.withPermits(1)(
        inTabs((signal) =>
          tabs.lend(darkroomSource, { hasWindow: false }, signal, async (tab, keep) => {
            await tab.visit((await tabs.siteOf(darkroomSource)).url);
            await tab.evaluate(darkroom);
            const result = await work(tab.api<DarkroomApi>());
            keep();
            return result;
          }),
        ),
      );
    const openTab = Effect.ignore(develop(async () => {}));
    const openTabs = Effect.all([openTab, openTab], { concurrency: 2 });
    const scope = yield* Effect.scope;
    return {
      lanes,
      play: (source, given, script, { alone, pictured = false } = {}) =>
        semaphore.withPermits(alone ? lanes : 1)(
          inTabs((signal) => play(tabs, source, given, script, signal, pictured)),
        ),
      develop,
      // The tabs open while the first game is still being built.
      probe: inBrowser(() => tabs.start()).pipe(
        Effect.zipRight(Effect.forkIn(openTabs, scope)),
        Effect.asVoid,
      ),
    };
  });
