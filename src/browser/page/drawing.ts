/** Skips the drawing of frames that nobody looks at, and photographs the others. */
import { HalfSize } from "./half-size.ts";
import { beforeCall, define } from "./patch.ts";
import type { Camera, Game, GameObject, Renderer } from "./phaser.ts";
import { aside } from "./random.ts";
import type { Recall } from "./recall.ts";
import { deferUploads } from "./uploads.ts";

/** `dry` does all of the renderer's work except the draw calls themselves. */
export type DrawingMode = "skip" | "dry" | "draw";

const drawCalls = [
  "clear",
  "drawArrays",
  "drawElements",
  "drawArraysInstanced",
  "drawElementsInstanced",
  "blitFramebuffer",
];

/** Input picks the top object by this list, which the renderer fills as it draws. */
const fillRenderList = (camera: Camera, objects: ReadonlyArray<GameObject>): void => {
  for (const object of objects) {
    camera.renderList?.push(object);
    if (!Array.isArray(object.list)) continue;
    // A layer sorts its children only as it is drawn.
    object.depthSort?.();
    fillRenderList(
      camera,
      object.list.filter((child) => child.willRender?.(camera)),
    );
  }
};

const skipCamera = (parameters: ReadonlyArray<unknown>): void => {
  const camera = parameters.at(-1) as Camera;
  camera.emit("prerender", camera);
  if (Array.isArray(parameters[1])) fillRenderList(camera, parameters[1]);
  camera.emit("postrender", camera);
};

const gpuQuestion = "has a GPU";

/** In software it costs a third of each frame. */
const forgoMultisampling = (): void => {
  const { prototype } = HTMLCanvasElement;
  const { getContext } = prototype;
  define(prototype, "getContext", function (this: unknown, kind: unknown, options?: object) {
    const isWebGl = String(kind).includes("webgl");
    return Reflect.apply(getContext, this, [
      kind,
      isWebGl ? { ...options, antialias: false } : options,
    ]);
  });
};

interface Taker {
  readonly take: (canvas: HTMLCanvasElement) => void;
  /** The most pixels across that it has a use for. */
  readonly width: number;
}

export class Drawing {
  mode: DrawingMode = "skip";
  private isDry = false;
  private isRehearsing = false;
  private hasDrawn = false;
  private isSoftware = false;
  /** Set while a frame is drawn at half its size. */
  private halfSize?: HalfSize;
  private readonly takers: Array<Taker> = [];

  constructor(private readonly recall: Recall) {
    if (recall.isJagged && recall.answer(gpuQuestion) === false) forgoMultisampling();
  }

  /** Call when the game has its renderer. */
  attach(game: Game): void {
    const { renderer, canvas } = game;
    if (renderer === null || canvas === null) return;
    const { preRender, render, postRender } = renderer;
    const halfSize = renderer.gl && new HalfSize(renderer.gl);
    let mode = this.mode;
    const really = (method: Renderer["render"], parameters: Array<unknown> = []) => {
      this.isDry = mode === "dry";
      try {
        aside(() => method.apply(renderer, parameters));
      } finally {
        this.isDry = false;
      }
    };
    renderer.preRender = () => {
      mode = this.modeFor(game);
      this.isRehearsing = false;
      if (mode === "draw") this.beforeDrawing(renderer);
      this.halfSize = mode === "draw" && this.isHalfEnough(renderer, canvas) ? halfSize : undefined;
      if (mode === "skip") renderer.emit?.("prerender");
      else really(preRender);
    };
    renderer.render = (...parameters) =>
      mode === "skip" ? skipCamera(parameters) : really(render, parameters);
    renderer.postRender = () => {
      if (mode === "skip") renderer.emit?.("postrender");
      else really(postRender);
      if (mode !== "draw") return;
      // A WebGL canvas can be read only in the task that drew it.
      const drawn = this.halfSize?.cutOut(canvas) ?? canvas;
      this.halfSize = undefined;
      for (const { take } of this.takers.splice(0)) take(drawn);
    };
    if (renderer.gl === undefined || this.recall.isBlind) return;
    this.isSoftware = !hasGpu(renderer.gl);
    this.recall.learn(gpuQuestion, !this.isSoftware);
    deferUploads(renderer.gl);
    this.interceptDrawCalls(renderer.gl);
  }

  /** Has the next frame drawn. An extra frame would move a following camera. */
  onNextFrame(take: Taker["take"], width = Infinity): void {
    this.takers.push({ take, width });
  }

  /** Has the next frame run dry at least, to meet what only the renderer throws. */
  rehearse(): void {
    this.isRehearsing = true;
  }

  /** Draws outside the game's loop, which an error may have ended. */
  drawNow({ renderer, scene }: Game, take: (canvas: HTMLCanvasElement) => void): void {
    if (renderer === null) return;
    this.onNextFrame(take);
    try {
      renderer.preRender();
      try {
        scene.render(renderer);
      } finally {
        renderer.postRender();
      }
    } catch {
      // A game that broke while drawing is pictured as far as it got.
    }
  }

  private beforeDrawing({ gl, renderNodes }: Renderer): void {
    if (this.hasDrawn || gl === undefined) return;
    this.hasDrawn = true;
    if (this.recall.isBlind) this.recall.miss("pixels");
    // In software, a shader that picks among many textures pays for all of them on each pixel.
    if (this.isSoftware) renderNodes?.setMaxParallelTextureUnits?.(1);
  }

  private isHalfEnough({ snapshotState }: Renderer, canvas: HTMLCanvasElement): boolean {
    if (!this.isSoftware || !this.recall.isCoarse || snapshotState?.callback) return false;
    return this.takers.every(({ width }) => width <= canvas.width / 2);
  }

  private modeFor({ renderer, domContainer }: Game): DrawingMode {
    if (this.takers.length > 0 || renderer?.snapshotState?.callback) return "draw";
    // It is the renderer that moves a game's HTML elements into place.
    const isNeeded = this.isRehearsing || domContainer?.firstChild;
    return this.mode === "skip" && isNeeded ? "dry" : this.mode;
  }

  private interceptDrawCalls(gl: WebGLRenderingContext): void {
    for (const name of drawCalls) {
      const call: unknown = Reflect.get(gl, name);
      if (typeof call !== "function") continue;
      define(gl, name, (...parameters: Array<unknown>) => {
        if (this.isDry) return;
        const draw = () => call.apply(gl, parameters);
        if (this.halfSize === undefined) draw();
        else if (!this.halfSize.draw(draw)) this.recall.miss("detail");
      });
    }
    for (const name of ["readPixels", "copyTexImage2D", "copyTexSubImage2D"]) {
      beforeCall(gl, name, () => this.halfSize && this.recall.miss("detail"));
    }
  }
}

export const hasGpu = (gl: WebGLRenderingContext | undefined): boolean => {
  const info = gl?.getExtension("WEBGL_debug_renderer_info");
  const name = info ? String(gl?.getParameter(info.UNMASKED_RENDERER_WEBGL)) : "software";
  return !/swiftshader|llvmpipe|software|basic render/i.test(name);
};
