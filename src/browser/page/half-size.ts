/**
 * Draws a frame at half its size, into a corner of the canvas. Without a GPU, drawing costs by the
 * pixel, and a thumbnail needs a quarter of them.
 */

/** Phaser 4's own uses of a pixel's place: for noise, and for shapes, by a scale that can be set. */
const harmless =
  /#ifdef ALPHA_DISCARD_STRATEGY_DITHER[^#]*#endif|gl_FragCoord.xy \* uFragToContext/g;

interface Traits {
  /** It paints the same at any size. */
  readonly isScalable: boolean;
  readonly placeScale: WebGLUniformLocation | null;
}

export class HalfSize {
  private readonly traits = new WeakMap<WebGLProgram, Traits>();

  constructor(private readonly gl: WebGLRenderingContext) {}

  /** Makes a draw call. False if its shader would paint something else at this size. */
  draw(call: () => void): boolean {
    const { gl } = this;
    if (gl.getParameter(gl.FRAMEBUFFER_BINDING) !== null) {
      call();
      return true;
    }
    const [viewport, scissor] = [gl.getParameter(gl.VIEWPORT), gl.getParameter(gl.SCISSOR_BOX)];
    const program: WebGLProgram | null = gl.getParameter(gl.CURRENT_PROGRAM);
    const { isScalable = true, placeScale = null } = program ? this.traitsOf(program) : {};
    const [x, y, left, top] = program && placeScale ? gl.getUniform(program, placeScale) : [];
    const resize = (share: number) => {
      const scaled = (box: Int32Array) => box.map((value) => Math.round(value * share));
      Reflect.apply(gl.viewport, gl, scaled(viewport));
      Reflect.apply(gl.scissor, gl, scaled(scissor));
      if (placeScale) gl.uniform4f(placeScale, x / share, y / share, left, top);
    };
    resize(0.5);
    call();
    resize(1);
    return isScalable;
  }

  /** The corner, as a canvas of its own. */
  cutOut(canvas: HTMLCanvasElement): HTMLCanvasElement {
    const [width, height] = [Math.round(canvas.width / 2), Math.round(canvas.height / 2)];
    const corner = Object.assign(document.createElement("canvas"), { width, height });
    const pen = corner.getContext("2d", { willReadFrequently: true });
    pen?.drawImage(canvas, 0, height - canvas.height);
    return corner;
  }

  private traitsOf(program: WebGLProgram): Traits {
    const { gl } = this;
    const traits = this.traits.get(program) ?? {
      isScalable: !gl
        .getAttachedShaders(program)
        ?.some((it) => gl.getShaderSource(it)?.replace(harmless, "").includes("gl_FragCoord")),
      placeScale: gl.getUniformLocation(program, "uFragToContext"),
    };
    this.traits.set(program, traits);
    return traits;
  }
}
