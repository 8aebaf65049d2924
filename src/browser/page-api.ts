/** What Node and the driver inside the page say to each other. All of it is plain JSON. */
import type { Condition } from "./conditions.ts";
import type { Given, Step } from "./steps.ts";
import type { TraceEvent } from "./trace.ts";

export const framesPerSecond = 60;
/** A function of the page, there only while Node follows a run step by step. */
export const followerName = "__gatecrewFollower";
export const thumbnailWidth = 640;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** In CSS pixels. */
export interface Fit {
  readonly window: Box;
  readonly canvas: Box;
  /** CSS pixels to one screen pixel. */
  readonly zoom: number;
}

export type State = Readonly<Record<string, unknown>>;

/** Work that a run leaves out, as nothing in it will tell the difference. */
export interface Shortcuts {
  /** What the real browser answered in earlier runs of this build, by question. */
  readonly known: State;
  /** It has no real WebGL. */
  readonly isBlind: boolean;
  /** Known sounds are not decoded. */
  readonly isDeaf: boolean;
  /** A thumbnail's frame is drawn at half its size. */
  readonly isCoarse: boolean;
  /** Without a GPU, the edges of triangles are not smoothed. */
  readonly isJagged: boolean;
}

/** What a run turned out to need after all. */
export type Lack = "answers" | "detail" | "pixels" | "samples";

export interface BootOptions {
  readonly given: Given;
  readonly shortcuts?: Shortcuts;
  /** Set when a run goes on after a reload: storage is kept, and so are these. */
  readonly resumed?: { readonly frame: number; readonly baseline: State };
}

/** Why a step or a goal did not hold. */
export interface Mismatch {
  readonly reason: string;
  readonly expected?: string;
  readonly actual?: string;
}

export interface Picture {
  readonly label: string;
  readonly frame: number;
  /** A `data:` URL of a JPEG. */
  readonly url: string;
}

/** Something wrong with the game itself, whatever was being tested. */
export interface Fault {
  /** The first three end the run. */
  readonly kind: "boot" | "error" | "hang" | "texture" | "nan" | "blank" | "notice";
  readonly message: string;
  readonly frame: number;
  readonly scene?: string;
  readonly stack?: string;
  readonly picture?: Picture;
  /** The URL of a file that arrived and could not be decoded. It counts as a failed load. */
  readonly undecoded?: string;
}

export const isFatal = ({ kind }: Fault): boolean => ["boot", "error", "hang"].includes(kind);

/** A line of a playthrough's timeline. */
export interface TimelineLine {
  readonly frame: number;
  readonly kind: "scene" | "sample" | "note";
  readonly text: string;
  /** The whole state as `key=value`. A bot's note has none. */
  readonly state?: ReadonlyArray<string>;
}

/** What happened since Node last asked. */
export interface Happenings {
  readonly frame: number;
  readonly events: ReadonlyArray<TraceEvent>;
  readonly faults: ReadonlyArray<Fault>;
  readonly pictures: ReadonlyArray<Picture>;
  readonly timeline: ReadonlyArray<TimelineLine>;
  /** The game called `location.reload()`. */
  readonly wantsReload: boolean;
  readonly learnt: Shortcuts["known"];
  readonly lack?: Lack;
}

/** One object, as a bot or an agent sees it. docs/contracts.md explains each field. */
export interface ObjectView extends Point {
  readonly id: number;
  readonly name: string;
  readonly type: string;
  readonly scene: string;
  readonly vx: number;
  readonly vy: number;
  readonly width: number;
  readonly height: number;
  readonly screen: Point;
  readonly visible: boolean;
  readonly interactive: boolean;
  readonly angle: number;
  readonly alpha: number;
  readonly texture?: string;
  readonly frame?: string | number;
  readonly animation: string | null;
  readonly text?: string;
  readonly data: State;
  readonly body?: Box & {
    readonly onFloor: boolean;
    readonly blockedLeft: boolean;
    readonly blockedRight: boolean;
  };
}

/** How an object is painted. */
export interface Looks {
  readonly flip: { readonly x: boolean; readonly y: boolean };
  /** Such as `#ff0000`. */
  readonly tint: string | null;
  /** A tile sprite's scroll. */
  readonly tile?: Point;
}

export interface Snapshot {
  readonly scenes: ReadonlyArray<string>;
  /** The running scene that shows the most. */
  readonly scene?: string;
  readonly state: State;
  readonly texts: ReadonlyArray<string>;
  /** Of those with a name and the controls, the most telling first. */
  readonly objects: ReadonlyArray<ObjectView & Looks>;
  /** How many of each kind are left out of `objects`. */
  readonly unlisted: Readonly<Record<"onScreen" | "offScreen", Readonly<Record<string, number>>>>;
  readonly sounds: ReadonlyArray<string>;
  /** Set on a phone. */
  readonly fit?: Fit;
  /** For each scene that has made an object, the stack at its first. */
  readonly origins: Readonly<Record<string, string>>;
  /** Equal for equal scenes, state, objects and number of sounds played. */
  readonly fingerprint: number;
}

export interface StepOutcome {
  readonly mismatch?: Mismatch;
  /** The scenes that were running for most of a `hold`, or else at the start of the step. */
  readonly scenes: string;
}

export interface Measured {
  readonly id: number;
  readonly name: string;
  readonly box: Box;
  /** Without the padding and line spacing of a text. */
  readonly ink: Box;
  readonly isText: boolean;
  /** The shorter side of where it takes a press, in CSS pixels. */
  readonly touchSide: number;
  /** Ids of the containers that it is in. */
  readonly inside: ReadonlyArray<number>;
}

export interface LayoutReading {
  readonly screen: Box;
  /** For each name asked for, its objects on screen. */
  readonly elements: ReadonlyArray<ReadonlyArray<Measured>>;
  readonly problems: ReadonlyArray<string>;
  /** What a player would most likely mind, though the game may mean it so. */
  readonly doubts: ReadonlyArray<string>;
}

export interface Goal {
  readonly reach: Condition;
  readonly frames: number;
}

export interface Exploration {
  /** One sample a game second. */
  readonly samples: ReadonlyArray<{
    readonly frame: number;
    readonly scenes: string;
    readonly objects: number;
    readonly fingerprint: number;
    /** Coarse enough that two runs which got equally far agree on it. */
    readonly situation: string;
    /** How far the goal is; lower is nearer. */
    readonly distance: number;
  }>;
  readonly reached: boolean;
}

export interface ExploreOptions {
  readonly seed: number;
  /** The frame at which to stop. */
  readonly frames: number;
  /** Gives no input at all. */
  readonly idle?: boolean;
  /** With a goal it searches. Without, it lingers in each new scene and inspects it. */
  readonly goal?: Condition;
  /** Of the picture that it takes of each new scene. */
  readonly width?: number;
}

export interface ReplayOptions {
  readonly events: ReadonlyArray<TraceEvent>;
  /** The frame at which to stop. */
  readonly frames: number;
  readonly goals?: ReadonlyArray<Goal>;
  /** Frames to photograph, and the pictures' width. */
  readonly pictures?: { readonly frames: ReadonlyArray<number>; readonly width: number };
  /** Renders each frame and measures its cost. */
  readonly timed?: boolean;
}

export interface Replayed {
  /** For each goal, the frame at which it first held. */
  readonly reached: ReadonlyArray<number | null>;
  readonly frameMilliseconds: ReadonlyArray<number>;
  readonly objects: number;
}

export interface BotOutcome {
  readonly ending: "reached" | "done" | "timeout" | "broke";
  readonly problem?: string;
  readonly stack?: string;
}

/** There is no outcome when a fatal fault stopped the play. */
export type Playing<A> = Promise<{ readonly outcome?: A; readonly happenings: Happenings }>;

export interface PageApi {
  boot(): Playing<{ readonly mismatch?: Mismatch }>;
  step(step: Step, muted: boolean): Playing<StepOutcome>;
  replay(options: ReplayOptions): Playing<Replayed>;
  explore(options: ExploreOptions): Playing<Exploration>;
  /** `script` is a bundle that declares `bot`. */
  bot(
    script: string,
    objective: string,
    frames: number,
    goal: Condition | null,
  ): Playing<BotOutcome>;
  measure(names: ReadonlyArray<string>): Playing<LayoutReading>;
  /** Starts to count the passing texts and effects that these will ask about. */
  attend(conditions: ReadonlyArray<Condition>): void;
  test(condition: Condition): Mismatch | undefined;
  snapshot(): Snapshot;
  baseline(): State;
  hasGpu(): boolean;
  /** Draws the game as it stands, which may disturb it: call it last. */
  lastLook(): { readonly picture?: Picture; readonly isBlank: boolean; readonly hasHtml: boolean };
  drain(): Happenings;
  noteModule(request: string, isLoading: boolean): void;
}
