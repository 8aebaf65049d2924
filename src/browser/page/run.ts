/** One life of the page: its clock, its game, its input and all that has happened. */
import {
  type BootOptions,
  type Fault,
  followerName,
  type Happenings,
  isFatal,
  type Picture,
  type TimelineLine,
} from "../page-api.ts";
import type { TraceEvent } from "../trace.ts";
import { installAudio } from "./audio.ts";
import { installWebGl } from "./blind-gl.ts";
import { Clock, nextTask, realNow } from "./clock.ts";
import { Drawing } from "./drawing.ts";
import { Health, noteComplaint, traceFallbacks } from "./health.ts";
import { Input } from "./input.ts";
import { installKnownFiles } from "./known-files.ts";
import { traceOrigins } from "./origins.ts";
import { type Game, type Loader, membersOf, onGame, status } from "./phaser.ts";
import { pictureOf } from "./pictures.ts";
import { plain, shown } from "./plain.ts";
import { aside, installRandom } from "./random.ts";
import { RealWork } from "./real-work.ts";
import { Recall } from "./recall.ts";
import { Sight } from "./sight.ts";
import { installSurroundings } from "./surroundings.ts";
import { baselineOf, type Moment, noBaseline } from "./testing.ts";
import { Witness } from "./witness.ts";

/** Unwinds the driver after a fault that ends the run. */
export class Stopped extends Error {}

const follower: ((json: string) => void) | undefined = Reflect.get(window, followerName);

const mostFaults = 20;
const framesBetweenLooks = 6;
const loaderPatienceMilliseconds = 10_000;

/** Refusals that come from playing in a headless browser with no real hand. */
const environmental = /^(NotAllowedError|AbortError|NotSupportedError)$/;
const phaserComplaints =
  /Missing animation|not found|Invalid Tileset|Failed to process file|Error decoding audio/;

export class Run implements Moment {
  readonly clock = new Clock((error) => this.threw(error));
  readonly input = new Input(this);
  readonly drawing: Drawing;
  readonly realWork = new RealWork();
  readonly sounds: Array<string> = [];
  /** Called after each frame. */
  readonly watchers = new Set<() => void>();
  readonly witness: Witness = new Witness(this);
  game?: Game;
  /** Frames since the end of boot. */
  frame = 0;
  baseline = noBaseline;
  isStopped = false;
  /** Real time spent waiting for files, which is no part of a frame's cost. */
  waitedMilliseconds = 0;
  private seen?: Sight;
  private ticks = 0;
  private hasInteracted: boolean;
  private wantsReload = false;
  private readonly recall: Recall;
  private readonly health = new Health();
  private readonly reported = new Set<string>();
  private readonly abandoned = new WeakSet<Loader>();
  private readonly events: Array<TraceEvent> = [];
  private readonly faults: Array<{ -readonly [Key in keyof Fault]: Fault[Key] }> = [];
  private readonly pictures: Array<Picture> = [];
  private readonly timeline: Array<TimelineLine> = [];

  constructor(readonly options: BootOptions) {
    // A player who has got to a later scene has pressed something on the way.
    this.hasInteracted = options.given.scene !== undefined && options.resumed === undefined;
    Object.assign(Error, { stackTraceLimit: 40 });
    installRandom(options.given.seed ?? 1);
    this.clock.install();
    this.realWork.install();
    this.recall = new Recall(options.shortcuts, () => {
      this.isStopped = true;
    });
    this.drawing = new Drawing(this.recall);
    if (options.shortcuts !== undefined) {
      installWebGl(this.recall);
      installKnownFiles(this.recall, this.realWork, () => this.game);
    }
    installSurroundings(options, {
      // A page may forward to its game, and a dev server reloads it once it has bundled.
      mayLeave: () => this.game === undefined,
      onReload: () => {
        this.wantsReload = true;
      },
    });
    installAudio(this.clock, {
      isAllowed: () => this.hasInteracted,
      onTone: () => this.sounds.push("tone"),
    });
    this.listenForTrouble();
    onGame((game) => this.adopt(game));
  }

  get sight(): Sight {
    if (this.game === undefined) throw new Stopped();
    this.seen ??= new Sight(this.game);
    return this.seen;
  }

  /** Call after anything that may have changed the game. */
  lookAgain(): void {
    this.seen = undefined;
  }

  mark(soundsPlayed = this.sounds.length): void {
    this.lookAgain();
    this.baseline = baselineOf(this.sight, soundsPlayed);
    this.witness.mark();
  }

  record(event: TraceEvent): void {
    if (/down|touch/.test(event[1])) this.hasInteracted = true;
    this.events.push(event);
    follower?.(JSON.stringify(event));
    this.lookAgain();
  }

  note(text: string, kind: TimelineLine["kind"] = "note", state?: TimelineLine["state"]): void {
    this.timeline.push({ frame: this.frame, kind, text, state });
  }

  /** Pictures the next frame. */
  photograph(label: string, width?: number): void {
    this.drawing.onNextFrame(
      (canvas) => this.pictures.push(pictureOf(this, canvas, label, width)),
      width,
    );
  }

  /** Each fault is reported once. One that lets the run go on is pictured on the next frame. */
  report(found: Omit<Fault, "frame">): void {
    const fault = { scene: this.sceneKey, ...found, frame: this.frame };
    const isTooMany = this.reported.size >= mostFaults && fault.kind === "notice";
    if (this.isStopped || this.reported.has(fault.message) || isTooMany) return;
    this.reported.add(fault.message);
    this.faults.push(fault);
    this.isStopped = isFatal(fault);
    if (this.isStopped || fault.picture !== undefined || this.reported.size > mostFaults) return;
    this.drawing.onNextFrame((canvas) => {
      fault.picture = pictureOf(this, canvas, fault.kind);
    });
  }

  drain(): Happenings {
    const { frame, wantsReload } = this;
    this.wantsReload = false;
    return {
      frame,
      wantsReload,
      ...this.recall.drain(),
      events: this.events.splice(0),
      faults: this.faults.splice(0),
      pictures: this.pictures.splice(0),
      timeline: this.timeline.splice(0),
    };
  }

  async tick(frames = 1): Promise<void> {
    for (let done = 0; done < frames; done++) {
      await this.settle();
      this.frame++;
      follower?.(String(this.frame));
      await this.clock.advance();
      await this.settle();
      if (this.game !== undefined && ++this.ticks % framesBetweenLooks === 0) {
        for (const symptom of aside(() => this.health.look(this.sight))) this.report(symptom);
      }
      for (const watch of this.watchers) watch();
    }
  }

  /** Runs `work` with a watcher in place. */
  async watching<A>(watch: () => void, work: () => Promise<A>): Promise<A> {
    this.watchers.add(watch);
    try {
      return await work();
    } finally {
      this.watchers.delete(watch);
    }
  }

  /** Holds time still until nothing loads or decodes. */
  async settle(): Promise<void> {
    let idleSince = Infinity;
    let stuckSince = Infinity;
    for (;;) {
      this.lookAgain();
      if (this.isStopped) throw new Stopped();
      const loaders = this.busyLoaders();
      // Frames drive a loader, and there are none now.
      for (const loader of loaders) this.guarded(() => loader.update());
      if (this.realWork.isPending) [idleSince, stuckSince] = [Infinity, Infinity];
      else if (loaders.length === 0) return;
      else {
        idleSince = Math.min(idleSince, realNow());
        stuckSince = Math.min(stuckSince, idleSince);
        if (realNow() - stuckSince > loaderPatienceMilliseconds) {
          for (const loader of loaders) this.abandoned.add(loader);
        }
        if (await this.fireOverdueTimer(idleSince)) idleSince = Infinity;
      }
      const before = realNow();
      await this.realWork.progress();
      await nextTask();
      this.waitedMilliseconds += realNow() - before;
    }
  }

  /** With nothing in flight, whatever is waiting may be waiting for a timer. */
  async fireOverdueTimer(idleSince: number): Promise<boolean> {
    const wait = this.clock.millisecondsToNextTimer;
    if (wait === Infinity || realNow() - idleSince < Math.min(wait / 4, 500)) return false;
    await this.clock.fireNextTimer();
    return true;
  }

  /** Runs the game's code, where an exception is the game's fault and not the driver's. */
  guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.threw(error);
    }
  }

  /** A scene that is being created when something goes wrong is the likelier culprit. */
  private get sceneKey(): string | undefined {
    if (this.game === undefined) return undefined;
    const starting = this.game.scene.scenes.find(
      ({ sys }) => sys.settings.status > 1 && sys.settings.status < status.running,
    );
    return (starting ?? new Sight(this.game).mainScene)?.sys.settings.key;
  }

  private busyLoaders(): Array<Loader> {
    return (this.game?.scene.scenes ?? []).flatMap(({ sys: { load, settings } }) =>
      settings.status < status.shutdown && load?.isLoading() && !this.abandoned.has(load)
        ? [load]
        : [],
    );
  }

  private urlOfQueued([type, key]: ReadonlyArray<unknown>): string | undefined {
    const file = this.busyLoaders()
      .flatMap(({ queue }) => membersOf(queue))
      .find((queued) => queued.type === type && queued.key === key);
    const url = file?.src ? new URL(file.src, document.baseURI).href : undefined;
    return url?.startsWith("http") ? url : undefined;
  }

  private adopt(game: Game): void {
    this.game = game;
    traceOrigins(game);
    game.events.once("ready", () => traceFallbacks(game));
    game.events.once("boot", () => this.drawing.attach(game));
    const { sound } = game;
    if (!sound) return;
    const add = sound.add;
    sound.add = (key, config) => {
      const added = add.call(sound, key, config);
      added.on?.("play", () => this.sounds.push(key));
      return added;
    };
  }

  private threw(error: unknown, place?: string): void {
    const stack = (error instanceof Error && error.stack) || "";
    const message =
      error instanceof Error
        ? `${error.name}: ${error.message}`
        : shown(plain(error) ?? String(error));
    this.report({ kind: "error", message, stack: place ? `${stack}\n    at ${place}` : stack });
  }

  private listenForTrouble(): void {
    addEventListener("error", ({ error, message, filename, lineno, colno }) => {
      if (message.startsWith("ResizeObserver loop")) return;
      this.threw(error ?? message, `${filename}:${lineno}:${colno}`);
    });
    addEventListener("unhandledrejection", ({ reason }) => {
      if (!(reason instanceof DOMException && environmental.test(reason.name))) this.threw(reason);
    });
    // Sending the console to Node would cost more than the frames do.
    for (const level of ["log", "info", "debug", "warn", "error"] as const) {
      console[level] = (format: unknown, ...values: Array<unknown>) => {
        if (level !== "warn" && level !== "error") return;
        if (typeof format !== "string" || !phaserComplaints.test(format)) return;
        const isOfFile = format.startsWith("Failed to process file");
        const undecoded = isOfFile ? this.urlOfQueued(values) : undefined;
        const message = format.replaceAll("%s", () => String(values.shift()));
        const { stack } = new Error();
        noteComplaint(message, stack);
        this.report({ kind: "notice", message: `Phaser says: ${message}`, stack, undecoded });
      };
    }
  }
}
