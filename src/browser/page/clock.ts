/** Virtual time: timers, animation frames and dates move only when the driver says so. */
import { framesPerSecond } from "../page-api.ts";
import { define } from "./patch.ts";

const realTimeout = window.setTimeout.bind(window);
export const realNow = performance.now.bind(performance);
export const realSleep = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => realTimeout(resolve, milliseconds));

/** Resolves once every promise reaction that is ready has run. */
export const nextTask = (): Promise<unknown> =>
  "scheduler" in window ? scheduler.postTask(() => {}) : realSleep(0);

/** Lets the game's own chains of `await` run on before the next frame. */
const reactions = async (): Promise<void> => {
  for (let link = 0; link < 32; link++) await undefined;
};

const framesBetweenTurns = 20;

/** A hair over a 60th of a second: at exactly that, rounding skips or doubles physics steps. */
const frameMilliseconds = 1000 / framesPerSecond + 1e-6;
const epoch = Date.UTC(2025, 0, 15, 12);

interface Timer {
  readonly id: number;
  due: number;
  readonly every?: number;
  readonly run: () => void;
}

export class Clock {
  now = 100;
  private lastId = 0;
  private frames = 0;
  private lastTurn = 0;
  private readonly timers = new Map<number, Timer>();
  private readonly frameCallbacks = new Map<number, FrameRequestCallback>();

  constructor(private readonly onError: (error: unknown) => void) {}

  install(): void {
    const timer =
      (repeats: boolean) =>
      (handler: unknown, delay?: unknown, ...parameters: Array<unknown>) => {
        const callback = typeof handler === "function" ? handler : new Function(String(handler));
        return this.after(Number(delay) || 0, () => callback.apply(window, parameters), repeats);
      };
    const cancel = (id: number) => this.cancel(id);
    Object.assign(window, {
      setTimeout: timer(false),
      setInterval: timer(true),
      clearTimeout: cancel,
      clearInterval: cancel,
      cancelIdleCallback: cancel,
      requestIdleCallback: (callback: IdleRequestCallback) =>
        this.after(1, () => callback({ didTimeout: false, timeRemaining: () => 0 })),
      requestAnimationFrame: (callback: FrameRequestCallback) => {
        this.frameCallbacks.set(++this.lastId, callback);
        return this.lastId;
      },
      cancelAnimationFrame: (id: number) => this.frameCallbacks.delete(id),
    });
    define(performance, "now", () => this.now);
    const date = () => epoch + Math.floor(this.now);
    Date.now = date;
    window.Date = new Proxy(Date, {
      construct: (RealDate, parts, target) =>
        Reflect.construct(RealDate, parts.length === 0 ? [date()] : parts, target),
      apply: (RealDate) => new RealDate(date()).toString(),
    });
  }

  /** At least a millisecond, so that a timer which renews itself cannot stop time. */
  after(milliseconds: number, run: () => void, repeats = false): number {
    const delay = Math.max(1, milliseconds);
    const id = ++this.lastId;
    this.timers.set(id, { id, due: this.now + delay, every: repeats ? delay : undefined, run });
    return id;
  }

  cancel(id: number): void {
    this.timers.delete(id);
  }

  get millisecondsToNextTimer(): number {
    return (this.nextTimer()?.due ?? Number.POSITIVE_INFINITY) - this.now;
  }

  get wantsFrame(): boolean {
    return this.frameCallbacks.size > 0;
  }

  async fireNextTimer(): Promise<void> {
    const timer = this.nextTimer();
    if (timer === undefined) return;
    this.now = Math.max(this.now, timer.due);
    if (timer.every === undefined) this.timers.delete(timer.id);
    else timer.due += timer.every;
    this.guarded(timer.run);
    await reactions();
  }

  /** Runs the timers of one frame, and then the frame. */
  async advance(): Promise<void> {
    const end = this.now + frameMilliseconds;
    while (this.now + this.millisecondsToNextTimer <= end) await this.fireNextTimer();
    this.now = end;
    for (const [id, callback] of [...this.frameCallbacks]) {
      if (this.frameCallbacks.delete(id)) this.guarded(() => callback(end));
    }
    await reactions();
    // The browser and the watchdog get a turn only now and then: it costs more than a frame.
    if (++this.frames % framesBetweenTurns !== 0 && realNow() - this.lastTurn < 200) return;
    await nextTask();
    this.lastTurn = realNow();
  }

  private nextTimer(): Timer | undefined {
    let first: Timer | undefined;
    for (const timer of this.timers.values()) {
      if (first === undefined || timer.due < first.due) first = timer;
    }
    return first;
  }

  private guarded(run: () => void): void {
    try {
      run();
    } catch (error) {
      this.onError(error);
    }
  }
}
