/** The parts of Phaser that the driver reads, from 3.16 to 4, and how it finds the game. */
import type { Box, Point } from "../page-api.ts";

export interface Emitter {
  on(event: string, listener: () => void): void;
  once(event: string, listener: () => void): void;
  eventNames(): Array<string | symbol>;
}

export interface DataManager {
  readonly list: Record<string, unknown>;
  set(key: string, value: unknown): void;
}

export interface Frame {
  readonly name: string | number;
  readonly texture: Texture;
  readonly realWidth: number;
  readonly realHeight: number;
}

export interface Texture {
  readonly key: string;
  readonly frames: Record<string, Frame | undefined>;
  readonly frameTotal: number;
  get(name?: unknown): Frame;
}

export interface Body {
  readonly x?: number;
  readonly y?: number;
  readonly width?: number;
  readonly height?: number;
  readonly velocity?: Point;
  readonly enable?: boolean;
  readonly immovable?: boolean;
  readonly isStatic?: boolean;
  /** 1 for a static Arcade body. */
  readonly physicsType?: number;
  readonly blocked?: Sides;
  readonly touching?: Sides;
  readonly bounds?: { readonly min: Point; readonly max: Point };
  readonly gameObject?: GameObject;
  reset?(x: number, y: number): void;
}

type Sides = Readonly<Record<"down" | "left" | "right", boolean>>;

export interface GameObject {
  readonly type: string;
  readonly name: unknown;
  x?: number;
  y?: number;
  readonly visible?: boolean;
  readonly alpha?: number;
  readonly rotation?: number;
  readonly scaleX?: number;
  readonly scaleY?: number;
  readonly flipX?: boolean;
  readonly flipY?: boolean;
  readonly isTinted?: boolean;
  readonly tintTopLeft?: number;
  readonly tint?: number;
  readonly tilePositionX?: number;
  readonly tilePositionY?: number;
  readonly tileScaleX?: number;
  readonly tileScaleY?: number;
  /** The edges of a nine-slice. */
  readonly leftWidth?: number;
  readonly rightWidth?: number;
  readonly topHeight?: number;
  readonly bottomHeight?: number;
  readonly width?: number;
  readonly height?: number;
  readonly originX?: number;
  readonly originY?: number;
  readonly scrollFactorX?: number;
  readonly scrollFactorY?: number;
  readonly blendMode?: number;
  readonly cameraFilter?: number;
  readonly mask?: unknown;
  readonly filters?: Record<"internal" | "external", { readonly list: Array<unknown> }> | null;
  readonly list?: ReadonlyArray<GameObject>;
  readonly texture?: Texture;
  readonly frame?: Frame;
  readonly displayTexture?: Texture;
  readonly displayFrame?: Frame;
  readonly tileset?: ReadonlyArray<unknown>;
  readonly isCropped?: boolean;
  readonly _crop?: Box;
  readonly anims?: { readonly isPlaying: boolean; readonly currentAnim?: { key: string } | null };
  readonly text?: unknown;
  readonly style?: {
    readonly color?: unknown;
    readonly strokeThickness?: number;
    readonly resolution?: number;
  };
  readonly context?: CanvasRenderingContext2D | null;
  readonly padding?: Partial<Record<"left" | "right" | "top" | "bottom", number>>;
  readonly isFilled?: boolean;
  readonly fillAlpha?: number;
  /** A shape's outline, as x and y in turn. */
  readonly pathData?: ReadonlyArray<number>;
  readonly commandBuffer?: ReadonlyArray<number>;
  readonly node?: Element | null;
  readonly data?: DataManager | null;
  readonly body?: Body | null;
  readonly input?: {
    readonly enabled: boolean;
    readonly draggable: boolean;
    readonly dropZone: boolean;
    readonly hitArea?: Partial<Box> & { readonly radius?: number };
  } | null;
  willRender?(camera: Camera): boolean;
  depthSort?(): void;
  setData?(key: string, value: unknown): void;
  getAliveParticleCount?(): number;
  getTileAtWorldXY?(x: number, y: number): { readonly collides: boolean } | null;
}

export interface Camera extends Box {
  readonly id: number;
  readonly visible: boolean;
  readonly alpha: number;
  readonly scrollX: number;
  readonly scrollY: number;
  readonly zoom: number;
  readonly zoomX?: number;
  readonly zoomY?: number;
  readonly rotation: number;
  readonly originX: number;
  readonly originY: number;
  readonly backgroundColor: { readonly alpha: number };
  readonly fadeEffect?: { readonly isComplete: boolean; readonly alpha: number };
  readonly shakeEffect?: { readonly isRunning: boolean };
  readonly renderList?: Array<GameObject>;
  readonly _follow?: GameObject | null;
  emit(event: string, camera: Camera): void;
}

/** Phaser 3 has a set of its own. */
type Members<A> = Set<A> | { readonly entries: Array<A> };

export const membersOf = <A>(set: Members<A> | undefined): Array<A> =>
  set instanceof Set ? [...set] : (set?.entries ?? []);

export interface LoaderFile {
  readonly type: string;
  readonly key: string;
  readonly src: string;
  readonly bytesTotal: number;
  readonly xhrLoader: unknown;
  data: unknown;
  onProcess(): void;
  onProcessComplete(): void;
}

export interface Loader {
  readonly inflight?: Members<LoaderFile>;
  /** Those that have arrived and are being decoded. */
  readonly queue?: Members<LoaderFile>;
  isLoading(): boolean;
  update(): void;
  readonly progress: number;
}

export interface Scene {
  readonly sys: {
    readonly settings: { readonly key: string; readonly status: number; readonly visible: boolean };
    readonly events: Emitter;
    readonly displayList: { readonly list: ReadonlyArray<GameObject> };
    readonly cameras: { readonly main?: Camera; readonly cameras: ReadonlyArray<Camera> };
    readonly scenePlugin: { start(key: string, data?: unknown): void };
    readonly load?: Loader;
    readonly input?: {
      readonly enabled: boolean;
      readonly keyboard?: (Emitter & { readonly keys: ReadonlyArray<unknown> }) | null;
    };
    readonly arcadePhysics?: {
      readonly world?: Record<"bodies" | "staticBodies", Members<Body>>;
    };
    readonly matterPhysics?: { intersectPoint?(x: number, y: number): Array<Body> };
  };
}

export interface Renderer {
  readonly gl?: WebGLRenderingContext;
  readonly snapshotState?: { readonly callback: unknown };
  readonly renderNodes?: { setMaxParallelTextureUnits?(count: number): void };
  emit?(event: string, ...parts: Array<unknown>): void;
  preRender(): void;
  render(...sceneChildrenCamera: Array<unknown>): void;
  postRender(): void;
}

export interface Game {
  readonly isRunning: boolean;
  readonly canvas: HTMLCanvasElement | null;
  readonly domContainer?: HTMLElement | null;
  readonly renderer: Renderer | null;
  readonly events: Emitter;
  readonly registry: DataManager;
  readonly scale: { readonly width: number; readonly height: number };
  readonly scene: { readonly scenes: ReadonlyArray<Scene>; render(renderer: Renderer): void };
  readonly sound?: { readonly mute: boolean; add(key: string, config?: unknown): Emitter } | null;
  readonly textures: {
    readonly list: Record<string, Texture | undefined>;
    get(key?: unknown): Texture;
    getPixelAlpha(x: number, y: number, key: string, frame: string | number): number | null;
  };
}

export const status = { running: 5, paused: 6, shutdown: 8 };

const isGame = (candidate: object): candidate is Game =>
  "loop" in candidate && "scene" in candidate && "textures" in candidate;

/** Every Game's constructor assigns `pendingDestroy`, also in a minified bundle with no globals. */
export const onGame = (found: (game: Game) => void): void => {
  Object.defineProperty(Object.prototype, "pendingDestroy", {
    configurable: true,
    set(this: object, value: unknown) {
      const plain = { value, writable: true, configurable: true, enumerable: true };
      Object.defineProperty(this, "pendingDestroy", plain);
      if (!isGame(this)) return;
      Reflect.deleteProperty(Object.prototype, "pendingDestroy");
      this.events.once("destroy", () => onGame(found));
      found(this);
    },
  });
};
