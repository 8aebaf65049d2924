/** One run of a game from a fresh boot, as Node drives it and remembers it. */

import * as Option from "effect/Option";
import * as Schema from "effect/Schema";
import { CannotJudge, messageOf } from "../protocol/errors.ts";
import type { Condition } from "./conditions.ts";
import { shareOfProcessor } from "./crowding.ts";
import { Lacking } from "./experience.ts";
import {
  type BootOptions,
  type BotOutcome,
  type Exploration,
  type ExploreOptions,
  type Fault,
  type Happenings,
  isFatal,
  type LayoutReading,
  type Mismatch,
  type PageApi,
  type Picture,
  type Playing,
  type Replayed,
  type ReplayOptions,
  type Shortcuts,
  type Snapshot,
  type StepOutcome,
} from "./page-api.ts";
import type { Given, Step } from "./steps.ts";
import { Crashed, Hung, type Load, type Tab } from "./tab.ts";
import { TraceEvent } from "./trace.ts";

/** All that a run leaves behind. */
export interface Recording {
  readonly given: Given;
  readonly frames: number;
  readonly events: ReadonlyArray<TraceEvent>;
  readonly faults: ReadonlyArray<Fault>;
  readonly pictures: ReadonlyArray<Picture>;
  readonly timeline: Happenings["timeline"];
  readonly failedLoads: ReadonlyArray<Load>;
  readonly hasBooted: boolean;
  readonly end?: Snapshot;
  /** Taken when asked for, and after a fatal fault. */
  readonly lastPicture?: Picture;
  readonly endsBlank?: boolean;
}

const undecodable = "HTTP 200, but it cannot be decoded";

/** Unwinds a script once the game can be played no further. */
export class GameOver extends Error {}

export class Session {
  frame = 0;
  /** Real time from asking for the page to its first screen. */
  bootSeconds = 0;
  /** Set when what was given could not be arranged. */
  unarranged?: Mismatch;
  /** Set it to have the end pictured. */
  wantsPicture = false;
  /** For later runs of this build. */
  readonly learnt: Record<string, unknown> = {};
  private hasBooted = false;
  private wantsReload = false;
  private unabsorbed: Array<TraceEvent> = [];
  private attended: ReadonlyArray<Condition> = [];
  private readonly call: ReturnType<typeof this.tab.api<PageApi>>;
  private readonly events: Array<TraceEvent> = [];
  private readonly faults: Array<Fault> = [];
  private readonly undecoded: Array<Load> = [];
  private readonly pictures: Array<Picture> = [];
  private readonly timeline: Array<Happenings["timeline"][number]> = [];

  constructor(
    private readonly tab: Tab,
    private readonly url: string,
    private readonly given: Given,
    private readonly shortcuts?: Shortcuts,
  ) {
    this.call = tab.api<PageApi>();
  }

  async boot(resumed?: BootOptions["resumed"]): Promise<void> {
    const started = performance.now();
    const { given, shortcuts } = this;
    await this.tab.visit(this.url, { given, shortcuts, resumed }).catch((cause) => {
      if (cause instanceof Hung || cause instanceof Crashed) throw cause;
      throw this.unreachable(/net::\w+/.exec(messageOf(cause))?.[0] ?? messageOf(cause));
    });
    this.unarranged = (await this.played(this.awaitBoot())).mismatch;
    this.hasBooted = true;
    const waited = this.tab.waitedSeconds;
    const worked = (performance.now() - started) / 1000 - waited;
    this.bootSeconds = waited + worked * shareOfProcessor();
  }

  async step(step: Step, muted = false): Promise<StepOutcome> {
    const outcome = step.reload
      ? { scenes: "" }
      : await this.played(this.call("step", step, muted));
    if (step.reload || this.wantsReload) await this.reload();
    return outcome;
  }

  /** Plays on from the present frame, with the events that are due from then on. */
  async replay(options: ReplayOptions): Promise<Replayed> {
    const due = options.events.slice(this.events.length);
    const reloadAt = due.findIndex(([frame, kind]) => kind === "reload" && frame <= options.frames);
    const events = reloadAt < 0 ? due : due.slice(0, reloadAt);
    const frames = due[reloadAt]?.[0] ?? options.frames;
    const first = await this.played(this.call("replay", { ...options, events, frames }));
    if (reloadAt < 0) return first;
    await this.reload();
    const rest = await this.replay(options);
    return {
      objects: rest.objects,
      reached: first.reached.map((frame, index) => frame ?? rest.reached[index] ?? null),
      frameMilliseconds: [...first.frameMilliseconds, ...rest.frameMilliseconds],
    };
  }

  explore(options: ExploreOptions): Promise<Exploration> {
    return this.played(this.call("explore", options));
  }

  bot(script: string, objective: string, frames: number, goal?: Condition): Promise<BotOutcome> {
    return this.played(this.call("bot", script, objective, frames, goal ?? null));
  }

  measure(names: ReadonlyArray<string>): Promise<LayoutReading> {
    return this.played(this.call("measure", names));
  }

  /** Has the page count what these will ask about, also after a reload. */
  async attend(conditions: ReadonlyArray<Condition>): Promise<void> {
    this.attended = conditions;
    if (conditions.length > 0) await this.call("attend", conditions);
  }

  test(condition: Condition): Promise<Mismatch | undefined> {
    return this.call("test", condition);
  }

  hasGpu(): Promise<boolean> {
    return this.call("hasGpu");
  }

  heapBytes(): Promise<number> {
    return this.tab.heapBytes();
  }

  absorb({ frame, events, faults, pictures, timeline, wantsReload, learnt }: Happenings): void {
    Object.assign(this.learnt, learnt);
    this.frame = frame;
    this.unabsorbed = [];
    this.wantsReload = wantsReload;
    for (const event of events) this.events.push(event);
    for (const line of timeline) this.timeline.push(line);
    for (const fault of faults) {
      if (fault.undecoded === undefined) this.faults.push(fault);
      else this.undecoded.push({ url: fault.undecoded, type: "xhr", problem: undecodable });
    }
    this.pictures.push(...pictures);
  }

  /** From now on, the recording is up to date even if the page dies in the middle of a call. */
  follow(): Promise<void> {
    const read = Schema.decodeUnknownOption(Schema.parseJson(Schema.Union(Schema.Int, TraceEvent)));
    return this.tab.follow((json) => {
      const news = Option.getOrUndefined(read(json));
      if (typeof news === "object") this.unabsorbed.push(news);
      else if (news !== undefined && this.hasBooted) this.frame = news;
    });
  }

  /** What is known without asking the page again. */
  get recording(): Recording {
    const { given, frame: frames, faults, pictures, timeline, hasBooted } = this;
    const events = [...this.events, ...this.unabsorbed];
    const failedLoads = [...this.tab.loads, ...this.undecoded];
    return { given, frames, events, faults, pictures, timeline, hasBooted, failedLoads };
  }

  async finish(): Promise<Recording> {
    const end = await this.call("snapshot");
    const isFaulty = this.faults.some((fault) => fault.kind !== "notice" && !fault.picture);
    if (!this.wantsPicture && !isFaulty) return { ...this.recording, end };
    if (this.shortcuts?.isBlind) throw new Lacking("picture");
    const { picture, isBlank, hasHtml } = await this.call("lastLook");
    const url = picture === undefined || hasHtml ? await this.tab.screenshot() : picture.url;
    const lastPicture = { label: "end", frame: this.frame, url };
    return { ...this.recording, end, lastPicture, endsBlank: isBlank };
  }

  /** Until it has a game, the page may go on to another, where the driver starts anew. */
  private async awaitBoot(forwardsLeft = 3): ReturnType<PageApi["boot"]> {
    try {
      return await this.call("boot");
    } catch (cause) {
      if (!/navigated|context was destroyed/.test(messageOf(cause))) throw cause;
      if (forwardsLeft === 0) throw this.unreachable("it keeps forwarding to other pages");
      return this.awaitBoot(forwardsLeft - 1);
    }
  }

  private async reload(): Promise<void> {
    const resumed = { frame: this.frame, baseline: await this.call("baseline") };
    this.events.push([this.frame, "reload"]);
    await this.boot(resumed);
    await this.attend(this.attended);
  }

  private async played<A>(playing: Playing<A>): Promise<A> {
    const { outcome, happenings } = await playing;
    if (happenings.lack !== undefined) throw new Lacking(happenings.lack);
    this.absorb(happenings);
    if (outcome === undefined || this.faults.some(isFatal)) throw new GameOver();
    return outcome;
  }

  private unreachable(reason: string): CannotJudge {
    return new CannotJudge({
      message: `${this.url} could not be opened (${reason}). Check the address and its server.`,
    });
  }
}
